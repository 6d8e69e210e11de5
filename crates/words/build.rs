//! Watches the English messages.

fn main() {
    // They are embedded by a macro, which cannot tell cargo about new files.
    println!("cargo::rerun-if-changed=../../assets/locales/en");
}

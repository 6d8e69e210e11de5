//! The assets are embedded by a macro, which cannot tell cargo to watch their folder.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}

//! Rebuilds the crate when a variant file is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/variants");
}

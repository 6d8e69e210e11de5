//! Rebuilds the crate when a lesson file is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/lessons");
}

//! Rebuilds the crate when a file of weights or a network is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=weights");
    println!("cargo::rerun-if-changed=networks");
}

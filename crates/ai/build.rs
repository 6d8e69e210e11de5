//! Rebuilds the crate when a file of weights is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=weights");
}

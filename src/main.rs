//! Halma and Chinese Checkers in 3D.

fn main() {}

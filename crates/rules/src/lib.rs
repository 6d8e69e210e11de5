//! The rules of Halma and Chinese Checkers.

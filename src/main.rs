//! Halma and Chinese Checkers in 3D.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> bevy::app::AppExit {
    halma::run()
}

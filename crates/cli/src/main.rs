//! Halma and Chinese Checkers without graphics.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match halma_cli::Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("halma-cli: {error}");
            ExitCode::FAILURE
        }
    }
}

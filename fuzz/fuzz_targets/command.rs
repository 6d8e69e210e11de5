//! Any lines as engine commands: no panic, and a refused line changes nothing.

#![no_main]

use halma_cli::engine::{Query, Request, State};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut state = State::new().unwrap();
    for request in text.lines().filter_map(|line| Request::parse(line).ok()) {
        // A deep count is slow by design.
        if matches!(request, Request::Query(Query::Perft(3..))) {
            continue;
        }
        let before = state.clone();
        if let Err(error) = state.apply(&request) {
            assert_eq!(state, before);
            assert!(!error.to_string().contains('\n'));
        }
    }
});

//! Any text as a position of each variant: no panic, and the two move generators agree on it.

#![no_main]

use std::collections::HashSet;

use halma_rules::{Game, Variant, plain};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::all() {
        let load = |text: &str| Game::from_position(variant, variant.default_options(), text);
        match load(text) {
            Ok(game) => {
                assert_eq!(load(&game.position_text()).as_ref(), Ok(&game));
                let moves: HashSet<_> = game.legal_moves().into_iter().collect();
                assert_eq!(moves, plain::legal_moves(&game).into_iter().collect());
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

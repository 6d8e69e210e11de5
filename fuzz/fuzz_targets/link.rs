//! Any text as a link, and any title through a link and back.

#![no_main]

use halma_rules::{Game, Record, Seat, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = Record::from_link(text).and_then(|record| record.replay()) {
        assert!(!error.to_string().is_empty());
    }
    let variant = &Variant::all()[0];
    let game = Game::new(variant, variant.default_options(), Seat::new(0));
    let record = Record {
        title: Some(text.chars().take(200).collect()),
        ..Record::of(&game)
    };
    assert_eq!(Record::from_link(&record.to_link()), Ok(record));
});

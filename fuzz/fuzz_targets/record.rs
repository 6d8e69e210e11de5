//! Any bytes as a record: no panic, and what is accepted survives being written again.

#![no_main]

use halma_rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::from_bytes(bytes).and_then(|record| record.replay()) {
        Ok(game) => {
            let written = Record::of(&game).to_ron();
            let again = Record::from_bytes(written.as_bytes()).and_then(|record| record.replay());
            assert_eq!(again, Ok(game));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

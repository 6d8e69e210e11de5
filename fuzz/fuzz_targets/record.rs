//! Any bytes as a record: no panic, and a match that opens survives saving and loading.

#![no_main]

use halma_rules::RecordFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| halma_fuzz::check(RecordFile::from_bytes(bytes)));

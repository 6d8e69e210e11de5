//! Zobrist keys: a position's key is the exclusive or of the keys of its pieces.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use halma_rules::{Cell, MAX_SETS, Set};

static PIECE_KEYS: [[u64; 256]; MAX_SETS] = {
    let mut keys = [[0; 256]; MAX_SETS];
    let mut index = 0;
    while index < 256 * MAX_SETS {
        keys[index / 256][index % 256] = scramble(index as u64 + 1);
        index += 1;
    }
    keys
};

/// Spreads the bits of `value`, so that near numbers give unrelated keys.
pub(crate) const fn scramble(value: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let value = value.wrapping_mul(ODD);
    let value = (value ^ value >> 31).wrapping_mul(ODD);
    let value = (value ^ value >> 29).wrapping_mul(ODD);
    value ^ value >> 32
}

/// What a move does to the key of a position.
#[inline]
pub(crate) fn move_key(set: Set, from: Cell, to: Cell) -> u64 {
    let keys = &PIECE_KEYS[set.index()];
    keys[from.index()] ^ keys[to.index()]
}

/// A set of keys, which need no further hashing.
pub(crate) type KeySet = HashSet<u64, BuildHasherDefault<KeyHasher>>;

#[derive(Default)]
pub(crate) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |key, &byte| scramble(key ^ u64::from(byte)));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

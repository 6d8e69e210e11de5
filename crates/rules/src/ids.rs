//! Seats, sets and teams: three kinds of number that must not be mixed up.

use std::fmt;

/// No variant has more sets than this, and so no more seats or teams.
pub const MAX_SETS: usize = 6;

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            /// The value with this index, counted from 0.
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(if index > u8::MAX as usize { u8::MAX } else { index as u8 })
            }

            /// Its place in the variant's order, counted from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

index_type! {
    /// A player. Seats take turns in order, and display from 1.
    Seat
}

index_type! {
    /// The pieces of one colour. A seat owns one or more sets.
    Set
}

index_type! {
    /// Seats that win together. Without partners, each seat is its own team.
    Team
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

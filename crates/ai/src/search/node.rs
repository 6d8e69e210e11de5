//! The position inside a search, with its evaluation kept up to date.

use halma_rules::{Cell, Game, Generator, Layout, Move, Seat, Set, Variant};

use crate::{
    eval::{Evaluation, Field},
    hash::move_key,
};

/// What a good step gains, which is taken for granted where only chains are looked at.
pub(super) const STEP_GAIN: i32 = 400;

/// A step or a chain, and what it adds to the value of its set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub gain: i32,
    pub set: Set,
    pub from: Cell,
    pub to: Cell,
}

impl Candidate {
    pub fn to_move(self) -> Move {
        Move::Go {
            from: self.from,
            to: self.to,
        }
    }
}

/// Some of the sets, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sets(u8);

impl Sets {
    /// The sets of the seats that `chosen` picks.
    pub fn of(variant: &Variant, chosen: impl Fn(Seat) -> bool) -> Self {
        let sets = variant.sets().filter(|&set| chosen(variant.seat_of(set)));
        Self(sets.map(|set| 1 << set.index()).sum())
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = Set> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let set = (left != 0).then(|| Set::new(left.trailing_zeros() as usize))?;
            left &= left - 1;
            Some(set)
        })
    }
}

pub(super) struct Node<'a> {
    layout: Layout,
    evaluation: &'a Evaluation,
    fields: Vec<Field>,
    /// The cells of each set, which are quicker to go through as a list.
    pieces: Vec<Vec<Cell>>,
    /// Where the piece on each cell is in its list.
    slots: [u8; 256],
    /// The set whose target each cell belongs to.
    target_of: [Option<Set>; 256],
    home: Sets,
    /// Tells apart the positions of one search.
    pub key: u64,
}

impl<'a> Node<'a> {
    pub fn new(game: &Game, evaluation: &'a Evaluation) -> Self {
        let (layout, variant) = (*game.layout(), game.variant());
        let mut target_of = [None; 256];
        let mut home = Sets::of(variant, |seat| game.has_finished(seat));
        for set in variant.sets() {
            variant
                .target(set)
                .iter()
                .for_each(|cell| target_of[cell.index()] = Some(set));
            home.0 |= u8::from(layout.is_home(set)) << set.index();
        }
        let fields = variant
            .sets()
            .map(|set| evaluation.of(set).field(game.pieces(set)));
        let pieces: Vec<Vec<_>> = variant
            .sets()
            .map(|set| game.pieces(set).iter().collect())
            .collect();
        let mut slots = [0; 256];
        for (cell, slot) in pieces.iter().flat_map(|cells| cells.iter().zip(0..)) {
            slots[cell.index()] = slot;
        }
        Self {
            layout,
            evaluation,
            fields: fields.collect(),
            pieces,
            slots,
            target_of,
            home,
            key: 0,
        }
    }

    /// How far the team of `seat` is ahead of its average rival.
    pub fn lead(&self, seat: Seat) -> i32 {
        let variant = self.layout.variant();
        let (mut own, mut rivals) = (0, 0);
        for set in variant.sets() {
            let value = |cells| self.evaluation.value(set, cells);
            let ours = variant.team_of(variant.seat_of(set)) == variant.team_of(seat);
            *if ours { &mut own } else { &mut rivals } +=
                value(self.layout.pieces(set)) - value(variant.target(set));
        }
        own - rivals / (variant.team_count() as i32 - 1).max(1)
    }

    #[inline]
    pub fn generator(&self) -> Generator {
        self.layout.generator()
    }

    /// Those of `sets` that are not home yet.
    #[inline]
    pub fn racing(&self, sets: Sets) -> Sets {
        Sets(sets.0 & !self.home.0)
    }

    /// The candidate for a legal move, if it is a step or a chain.
    pub fn candidate(&self, turn: Move) -> Option<Candidate> {
        let Move::Go { from, to } = turn else {
            return None;
        };
        let set = self
            .layout
            .piece_at(from)
            .filter(|_| !self.layout.occupied().contains(to))?;
        let gain = self
            .evaluation
            .of(set)
            .gain(&self.fields[set.index()], from, to);
        Some(Candidate {
            gain,
            set,
            from,
            to,
        })
    }

    /// Visits the steps and chains of `sets`. Swaps are left to the player, who always takes one.
    #[inline]
    pub fn for_each_move(&self, sets: Sets, mut visit: impl FnMut(Candidate)) {
        let generator = self.layout.generator();
        for set in sets.iter() {
            let (values, field) = (self.evaluation.of(set), &self.fields[set.index()]);
            generator.for_each_move(set, &self.pieces[set.index()], |from, to| {
                visit(Candidate {
                    gain: values.gain(field, from, to),
                    set,
                    from,
                    to,
                });
            });
        }
    }

    /// Visits the chains of `sets` that do not lead backwards.
    #[inline]
    pub fn for_each_chain(
        &self,
        generator: &Generator,
        sets: Sets,
        mut visit: impl FnMut(Candidate),
    ) {
        for set in sets.iter() {
            let (values, field) = (self.evaluation.of(set), &self.fields[set.index()]);
            let ahead = |from: Cell| &values.ahead[from.index()];
            generator.for_each_chain(set, &self.pieces[set.index()], ahead, |from, to| {
                visit(Candidate {
                    gain: values.gain(field, from, to),
                    set,
                    from,
                    to,
                });
            });
        }
    }

    /// The gain of the best chain of `sets`, or of a good step if that is more.
    #[inline]
    pub fn best_gain(&self, generator: &Generator, sets: Sets) -> i32 {
        let mut best = STEP_GAIN;
        self.for_each_chain(generator, sets, |candidate| best = best.max(candidate.gain));
        best
    }

    /// Makes a move, and returns what [`unmake`](Self::unmake) needs.
    #[inline]
    pub fn make(&mut self, Candidate { set, from, to, .. }: Candidate) -> Sets {
        let home = self.home;
        self.shift(set, from, to);
        self.notice_if_home(set);
        if let Some(owner) = self.target_of[to.index()].filter(|&owner| owner != set) {
            self.notice_if_home(owner);
        }
        home
    }

    #[inline]
    pub fn unmake(&mut self, Candidate { set, from, to, .. }: Candidate, home: Sets) {
        self.shift(set, to, from);
        self.home = home;
    }

    #[inline]
    fn shift(&mut self, set: Set, from: Cell, to: Cell) {
        self.layout.toggle(set, from);
        self.layout.toggle(set, to);
        let slot = self.slots[from.index()];
        self.slots[to.index()] = slot;
        self.pieces[set.index()][usize::from(slot)] = to;
        self.key ^= move_key(set, from, to);
        self.evaluation
            .of(set)
            .shift(&mut self.fields[set.index()], from, to);
    }

    /// For speed, this overlooks a set that is home with a walled-off cell still empty.
    #[inline]
    fn notice_if_home(&mut self, set: Set) {
        let empty = self.layout.variant().target(set) - self.layout.occupied();
        if empty.is_empty() && self.layout.is_home(set) {
            self.home.0 |= 1 << set.index();
        }
    }
}

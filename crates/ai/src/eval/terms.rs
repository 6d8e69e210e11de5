//! Which weights a piece and a pair of pieces draw on.
//!
//! The weights start with one for each cell, by its place along and across. Then, for each of
//! four stages of the journey, come those for a pair: by its gap along, by its gap across, and by
//! its exact shape if the two are close, or else by whether they are of one class.

use halma_rules::Cell;

use super::{Frame, WHOLE_SHARE};

/// The weights are laid out, and stored, in rows of this many.
pub(super) const ROW: usize = 16;

const ALONG_VALUES: usize = 32;
const ACROSS_VALUES: usize = ROW;
/// Two pieces are close if their gaps along and across sum to less than this.
const CLOSE: usize = 9;
const STAGES: usize = 4;

const CELL_TERMS: usize = ALONG_VALUES * ACROSS_VALUES;
const GAP_ACROSS: usize = ALONG_VALUES;
const SHAPE: usize = GAP_ACROSS + ACROSS_VALUES;
const FAR_APART: usize = SHAPE + CLOSE * CLOSE;
const STAGE_TERMS: usize = (FAR_APART + 2).next_multiple_of(ROW);

pub(super) const TERMS: usize = CELL_TERMS + STAGES * STAGE_TERMS;

pub(super) fn cell_term(frame: &Frame, cell: Cell) -> usize {
    let place = frame.place(cell);
    place.along as usize * ACROSS_VALUES + place.across.unsigned_abs() as usize
}

/// The terms of a pair, each with its share of the two stages that the pair lies between.
#[inline]
pub(super) fn pair_terms(frame: &Frame, a: Cell, b: Cell) -> [(usize, i32); 6] {
    let same_class = a.class() == b.class();
    let (a, b) = (frame.place(a), frame.place(b));
    let along = a.along.abs_diff(b.along) as usize;
    let across = a.across.abs_diff(b.across) as usize;
    let shape = if along + across < CLOSE {
        SHAPE + along * CLOSE + across
    } else {
        FAR_APART + usize::from(same_class)
    };
    let terms = [along, GAP_ACROSS + across.min(ACROSS_VALUES - 1), shape];

    let last_stage = STAGES as i32 - 1;
    let journey = (a.along + b.along) * last_stage * WHOLE_SHARE / (2 * frame.length);
    let stage = (journey / WHOLE_SHARE).min(last_stage - 1);
    let later_share = journey - stage * WHOLE_SHARE;
    std::array::from_fn(|index| {
        let (later, term) = (index / 3, terms[index % 3]);
        let share = if later == 1 {
            later_share
        } else {
            WHOLE_SHARE - later_share
        };
        (
            CELL_TERMS + (stage as usize + later) * STAGE_TERMS + term,
            share,
        )
    })
}

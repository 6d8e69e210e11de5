//! A match as the first release described it.

use halma_match::{LoadError, MAX_TURN_SECONDS, Match, MatchId, MatchResult, Turn};
use halma_rules::{Game, Record, RecordError, Seat, SeatRecord, Variant};

use crate::{Activity, Seating, fresh_id, table::showcase::showcase_match};

/// A game with its players, ready for [`Request::Begin`](crate::Request::Begin).
#[deprecated = "use halma_match::Match"]
#[derive(Clone)]
pub struct Opening {
    /// The game so far.
    pub game: Game,
    /// The turns that can be redone.
    pub undone: Vec<Turn>,
    /// One entry for each of its seats.
    pub seating: Seating,
    /// Seats that have given up, in order.
    pub resigned: Vec<Seat>,
    /// What the table is used for.
    pub activity: Activity,
    /// The saved game that this continues.
    pub saved_as: Option<String>,
}

/// Why a record cannot be put on the table.
#[deprecated = "use halma_match::LoadError"]
#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    /// The record cannot be parsed or replayed.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// One of its seats is wrong.
    #[error("seat {seat}: {reason}")]
    Seat {
        /// The seat's number, from 1.
        seat: usize,
        /// What is wrong with it.
        reason: String,
    },
}

impl Opening {
    /// A match of this game between people.
    pub fn new(game: Game) -> Self {
        Self {
            seating: Seating::humans(game.variant().seat_count()),
            game,
            undone: Vec::new(),
            resigned: Vec::new(),
            activity: Activity::Match,
            saved_as: None,
        }
    }

    /// A match of this variant with its default options.
    pub fn of_variant(variant: &'static Variant) -> Self {
        Self::new(Game::new(variant, variant.default_options(), Seat::new(0)))
    }

    /// The same opening, for another activity.
    pub fn for_activity(self, activity: Activity) -> Self {
        Self { activity, ..self }
    }

    /// A match at the record's last move.
    pub fn from_record(record: &Record) -> Result<Self, OpeningError> {
        let loaded = Match::from_record(record).map_err(|error| match error {
            LoadError::Record(error) => OpeningError::Record(error),
            LoadError::Seat(seat, fault) => OpeningError::Seat {
                seat,
                reason: fault.to_string(),
            },
            _ => unreachable!("a Record has no id and no turn in progress"),
        })?;
        Ok(Self {
            saved_as: None,
            ..Self::from(&loaded)
        })
    }

    /// Whether it has ended, on the board or by resignation.
    pub fn is_over(&self) -> bool {
        MatchResult::of(&self.game, &self.resigned).is_some()
    }

    /// The record that [`Self::from_record`] reads back.
    pub fn to_record(&self) -> Record {
        record_of(&self.game, &self.seating, &self.resigned)
    }

    /// The match that this describes.
    pub fn to_match(&self) -> Result<Match, LoadError> {
        let undone = self.undone.iter();
        let record = Record {
            undone: undone.map(|turn| self.game.move_text(turn.play)).collect(),
            ..self.to_record()
        };
        let id = (self.saved_as.as_deref()).map_or_else(fresh_id, MatchId::for_name);
        Ok(Match::from_record(&record)?.with_id(id))
    }
}

impl From<&Match> for Opening {
    fn from(source: &Match) -> Self {
        Self {
            game: source.game().clone(),
            undone: source.turns()[source.ply()..].to_vec(),
            seating: Seating::of(source),
            resigned: source.resigned().to_vec(),
            activity: Activity::Match,
            saved_as: Some(source.id().to_string()),
        }
    }
}

pub(super) fn record_of(game: &Game, seating: &Seating, resigned: &[Seat]) -> Record {
    let seats = seating.seats.iter().map(|seat| SeatRecord {
        name: seat.name.clone(),
        color: Some(seat.color.name().to_lowercase()),
        player: Some(seat.player.to_string()),
        seconds: seat.seconds.map(|seconds| seconds.min(MAX_TURN_SECONDS)),
    });
    Record {
        seats: seats.take(game.variant().seat_count()).collect(),
        touch_move: seating.touch_move,
        undo: (!seating.undo).then_some(false),
        seed: Some(seating.seed),
        substituted: seating.substituted && !game.history().is_empty(),
        resigned: resigned.iter().map(|seat| seat.index() + 1).collect(),
        ..Record::of(game)
    }
}

/// The title's game. Begin it to go back to the title.
#[deprecated = "use Instruction::title"]
pub fn showcase() -> Opening {
    Opening::new(showcase_match().game().clone()).for_activity(Activity::Showcase)
}

/// What a review keeps for [`Review::opening`](crate::Review::opening).
pub(crate) struct Reviewed(pub(super) Opening);

impl From<&Match> for Reviewed {
    fn from(reviewed: &Match) -> Self {
        Self(Opening::from(reviewed).for_activity(Activity::Review))
    }
}

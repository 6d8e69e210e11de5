//! Everything needed to put a game on the table, and its conversion to and from a record.

use std::collections::BTreeSet;

use halma_rules::{Game, Record, RecordError, Seat, SeatRecord, Variant};

use crate::{Activity, MAX_NAME_CHARS, MAX_TURN_SECONDS, SeatColor, Seating, Turn};

/// A game with its players, ready for [`Request::Begin`](crate::Request::Begin).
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
#[derive(Debug, thiserror::Error)]
pub enum OpeningError {
    /// Its game is wrong.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// One of its seats is wrong.
    #[error("seat {seat}: {reason}")]
    Seat {
        /// Counted from 1.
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

    /// The same, for another use of the table.
    pub fn for_activity(self, activity: Activity) -> Self {
        Self { activity, ..self }
    }

    /// A match at the record's last move.
    pub fn from_record(record: &Record) -> Result<Self, OpeningError> {
        let mut opening = Self::new(record.replay()?);
        let seat_numbered = |number: usize| {
            let variant = opening.game.variant();
            let seat = variant.seats().nth(number.wrapping_sub(1));
            seat.ok_or_else(|| OpeningError::Seat {
                seat: number,
                reason: format!("{} has no such seat", variant.name()),
            })
        };
        for (index, stored) in record.seats.iter().enumerate() {
            let seat = seat_numbered(index + 1)?;
            read_seat(&mut opening.seating, seat, stored).map_err(|reason| OpeningError::Seat {
                seat: index + 1,
                reason,
            })?;
        }
        for &number in &record.resigned {
            let seat = seat_numbered(number)?;
            if !opening.resigned.contains(&seat) {
                opening.resigned.push(seat);
            }
        }
        opening.undone = undone_turns(record, opening.game.clone())?;
        opening.seating.touch_move = record.touch_move;
        opening.seating.undo = record.undo.unwrap_or(true);
        opening.seating.substituted = record.substituted;
        opening.seating.seed = record.seed.unwrap_or(0);
        Ok(opening)
    }

    /// Whether it has ended, on the board or by resignation.
    pub fn is_over(&self) -> bool {
        self.game.is_over() || is_conceded(self.game.variant(), &self.resigned)
    }

    /// The record that [`Self::from_record`] reads back.
    pub fn to_record(&self) -> Record {
        record_of(&self.game, &self.seating, &self.resigned)
    }
}

/// Whether resignations leave nobody to play against.
pub(crate) fn is_conceded(variant: &Variant, resigned: &[Seat]) -> bool {
    let teams: BTreeSet<_> = resigned.iter().map(|&seat| variant.team_of(seat)).collect();
    teams.len() >= (variant.team_count() - 1).max(1)
}

pub(crate) fn record_of(game: &Game, seating: &Seating, resigned: &[Seat]) -> Record {
    let seats = seating.seats.iter().map(|seat| SeatRecord {
        name: storable_name(&seat.name),
        color: Some(seat.color.name().to_lowercase()),
        player: Some(seat.player.to_string()),
        seconds: seat.seconds,
    });
    Record {
        seats: seats.collect(),
        touch_move: seating.touch_move,
        undo: (!seating.undo).then_some(false),
        seed: Some(seating.seed),
        substituted: seating.substituted && !game.history().is_empty(),
        resigned: resigned.iter().map(|seat| seat.index() + 1).collect(),
        ..Record::of(game)
    }
}

fn undone_turns(record: &Record, mut game: Game) -> Result<Vec<Turn>, RecordError> {
    let numbered = (record.moves.len() + 1..).zip(&record.undone);
    let turns = numbered.map(|(number, text)| {
        let turn = game.parse_move(text).and_then(|play| {
            let turn = Turn::of(&game, play);
            game.play(play).map(|()| turn).map_err(Into::into)
        });
        turn.map_err(|reason| RecordError::Move {
            number,
            text: text.clone(),
            reason,
        })
    });
    turns.collect()
}

/// Applied both ways, so that a record reads back as it was written.
fn storable_name(name: &str) -> String {
    let printable = name.chars().filter(|letter| !letter.is_control());
    printable.take(MAX_NAME_CHARS).collect()
}

fn read_seat(seating: &mut Seating, seat: Seat, stored: &SeatRecord) -> Result<(), String> {
    seating[seat].name = storable_name(&stored.name);
    if let Some(name) = &stored.color {
        let color = SeatColor::named(name).ok_or_else(|| {
            let known = SeatColor::ALL.map(SeatColor::name).join(", ");
            format!("\"{name}\" is not a colour; use {}", known.to_lowercase())
        })?;
        seating.recolor(seat, color);
    }
    if let Some(player) = &stored.player {
        seating[seat].player = player.parse()?;
    }
    if stored.seconds > Some(MAX_TURN_SECONDS) {
        return Err(format!("a turn lasts {MAX_TURN_SECONDS} seconds at most"));
    }
    seating[seat].seconds = stored.seconds.filter(|&seconds| seconds > 0);
    Ok(())
}

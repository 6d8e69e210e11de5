//! A match as a record.

use halma_rules::{HandicapRecord, OpenTurnRecord, Record, RecordFile, SeatRecord};

use crate::{Match, OpenTurn};

impl Match {
    /// Everything about the match, for storage. [`Self::from_file`] reads it back.
    pub fn to_file(&self) -> RecordFile {
        let mut file = self.to_export();
        let undone = self.turns[self.ply()..].iter();
        file.record.undone = undone.map(|turn| self.game.move_text(turn.play)).collect();
        file.open_turns = self.open_turn_records(|_| true);
        file
    }

    /// The match for a file that others may read, which does not give away undone moves.
    pub fn to_export(&self) -> RecordFile {
        let mut file = self.to_shared();
        file.open_turns = self.open_turn_records(|ply| ply == self.ply());
        file
    }

    /// The match packed for a link. It has no undone moves, and whoever opens it has a whole turn.
    pub fn to_link(&self) -> String {
        self.to_shared().to_link()
    }

    /// The set-up, the players and the turns played.
    pub fn to_record(&self) -> Record {
        let seats = self.occupants.iter().map(|seat| SeatRecord {
            name: seat.name.clone(),
            color: Some(seat.color.name().to_lowercase()),
            player: Some(seat.player_text()),
            seconds: seat.seconds,
        });
        Record {
            seats: seats.collect(),
            touch_move: self.touch_move,
            undo: (!self.undo).then_some(false),
            seed: Some(self.seed),
            title: self.title.clone(),
            date: self.date,
            substituted: self.was_substituted(),
            resigned: self.resigned.iter().map(|seat| seat.index() + 1).collect(),
            ..Record::of(&self.game)
        }
    }

    fn to_shared(&self) -> RecordFile {
        let mut file = RecordFile::new(self.to_record());
        file.id = Some(self.id.to_string());
        file.series = self.series.to_record(self.variant());
        for (number, occupant) in (1..).zip(&self.occupants) {
            let (handicap, mut record) = (occupant.handicap, HandicapRecord::default());
            (record.seat, record.head_start) = (number, handicap.head_start);
            (record.free_hints, record.no_clock) = (handicap.free_hints, handicap.no_clock);
            file.handicaps.extend(handicap.is_any().then_some(record));
            file.matched.extend(occupant.is_matched.then_some(number));
        }
        file
    }

    /// The open turns whose ply is `wanted`. The present turn is left out if nothing has happened
    /// in it.
    fn open_turn_records(&self, wanted: impl Fn(usize) -> bool) -> Vec<OpenTurnRecord> {
        let seconds = self.seconds_for(self.game.to_move());
        let new = (&self.ply(), &OpenTurn::default().limited_to(seconds));
        let begun = self.open_turns.iter();
        let kept = begun.filter(|&entry| wanted(*entry.0) && entry != new);
        kept.map(|(&ply, turn)| {
            let mut record = OpenTurnRecord::default();
            record.ply = ply;
            record.seconds = turn.clock.map(|clock| clock.seconds);
            record.millis_left = turn.time_left().map(|left| left.as_millis() as u64);
            record.touched = turn.touched.map(|cell| self.game.board().name(cell));
            record
        })
        .collect()
    }
}

//! The single source of truth.

use bevy::prelude::*;
use halma_rules::{Cell, Game, Illegal, Move, Reach, Record, Seat};

use crate::{
    Opening, Player, Seating,
    opening::{is_conceded, record_of},
};

/// What the table is being used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// The game that plays itself behind the title.
    Showcase,
    /// The seating that the new-game screen is choosing.
    Preview,
    /// A real game: the only one that is timed, logged and saved.
    Match,
    /// Stepping through a match.
    Replay,
    /// Looking at a match's best and worst moves.
    Review,
    /// A lesson or a puzzle.
    Exercise,
}

/// A turn as it was played.
#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    /// Who played it.
    pub seat: Seat,
    /// What they played.
    pub play: Move,
    /// How the piece travelled; `None` for a pass or a timeout.
    pub reach: Option<Reach>,
    /// Every cell it touched, ends included.
    pub route: Vec<Cell>,
    /// The hops of its shortest route, which is all that a saved game knows.
    fewest_hops: usize,
}

impl Turn {
    /// What `play` would be in this position, by its shortest route.
    pub fn of(game: &Game, play: Move) -> Self {
        let (reach, route) = match play {
            Move::Go { from, to } => (game.reach(from, to), game.route(from, to)),
            Move::Pass | Move::Timeout => (None, None),
        };
        let turn = Self {
            seat: game.to_move(),
            play,
            reach,
            route: route.unwrap_or_default(),
            fewest_hops: 0,
        };
        Self {
            fewest_hops: turn.hops(),
            ..turn
        }
    }

    /// How many pieces it hopped over.
    pub fn hops(&self) -> usize {
        match self.reach {
            Some(Reach::Hop) => self.route.len() - 1,
            _ => 0,
        }
    }
}

/// The game on the table. It reads as a [`Game`]; only a [`Request`](crate::Request) changes it.
#[derive(Resource, Deref)]
pub struct Rules {
    #[deref]
    game: Game,
    /// The turns played, then those that can be redone.
    turns: Vec<Turn>,
    resigned: Vec<Seat>,
    activity: Activity,
    revision: u64,
    /// The ply and revision that the match was left at, while it is replayed or reviewed.
    bookmark: Option<(usize, u64)>,
}

impl Rules {
    /// Changes with every change, so that a request made for an older position can be dropped.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the table is being used for.
    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// The number of turns that led to this position.
    pub fn ply(&self) -> usize {
        self.game.history().len()
    }

    /// The turns that led to this position.
    pub fn past(&self) -> &[Turn] {
        &self.turns[..self.ply()]
    }

    /// The past, followed by the turns that were undone.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The most hops that a move of this seat has needed. A detour earns nothing.
    pub fn longest_chain(&self, seat: Seat) -> usize {
        let own = self.past().iter().filter(|turn| turn.seat == seat);
        own.map(|turn| turn.fewest_hops).max().unwrap_or(0)
    }

    /// Whether this seat's team has given up.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.resignation_order(seat).is_some()
    }

    pub(crate) fn resignation_order(&self, seat: Seat) -> Option<usize> {
        let team_of = |seat| self.game.variant().team_of(seat);
        let mut resigned = self.resigned.iter();
        resigned.position(|&other| team_of(other) == team_of(seat))
    }

    /// Whether this seat has resigned from a game that goes on, and may take that back.
    pub fn may_rejoin(&self, seating: &Seating, seat: Seat) -> bool {
        seating.undo && self.is_live_for(seat) && self.has_resigned(seat)
    }

    /// Whether moves can be made now, in a game that has this seat.
    pub(crate) fn is_live_for(&self, seat: Seat) -> bool {
        seat.index() < self.variant().seat_count() && self.is_live()
    }

    /// Whether moves can be made now.
    pub fn is_live(&self) -> bool {
        let playable = matches!(self.activity, Activity::Match | Activity::Exercise);
        playable && !self.is_over() && !self.is_conceded()
    }

    /// Whether resignations have ended the game.
    pub fn is_conceded(&self) -> bool {
        is_conceded(self.variant(), &self.resigned)
    }

    /// Who moves for a seat. A beginner plays a resigned seat's pieces out of the others' way.
    pub fn player(&self, seating: &Seating, seat: Seat) -> Player {
        if self.has_resigned(seat) {
            Player::Computer(halma_ai::Level::Beginner)
        } else {
            seating[seat].player
        }
    }

    /// The ply that an undo goes back to: the last turn at which a person had a choice.
    pub fn undo_ply(&self, seating: &Seating) -> Option<usize> {
        let allowed = seating.undo && self.activity == Activity::Match;
        let mut past = self.past().iter();
        past.rposition(|turn| self.was_chosen(turn, seating))
            .filter(|_| allowed)
    }

    /// The ply that a redo goes on to: a person's next choice, or the end.
    pub fn redo_ply(&self, seating: &Seating) -> Option<usize> {
        let (next, end) = (self.ply() + 1, self.turns.len());
        (next <= end && self.activity == Activity::Match).then(|| {
            let choice = (next..end).find(|&ply| self.was_chosen(&self.turns[ply], seating));
            choice.unwrap_or(end)
        })
    }

    /// The game up to this position, with its players.
    pub fn record(&self, seating: &Seating) -> Record {
        record_of(&self.game, seating, &self.resigned)
    }

    /// The match as it stands, whichever of its positions a replay is showing.
    pub fn the_match(&self, seating: &Seating) -> Opening {
        let mut game = self.game.clone();
        let ply = self.bookmark.map_or(self.ply(), |(ply, _)| ply);
        wind(&mut game, &self.turns, ply);
        Opening {
            undone: self.turns[ply..].to_vec(),
            seating: seating.clone(),
            resigned: self.resigned.clone(),
            ..Opening::new(game)
        }
    }

    /// The seat that began.
    pub fn first_seat(&self) -> Seat {
        self.turns.first().map_or(self.to_move(), |turn| turn.seat)
    }

    fn was_chosen(&self, turn: &Turn, seating: &Seating) -> bool {
        self.player(seating, turn.seat) == Player::Human && turn.play != Move::Pass
    }

    pub(crate) fn new(opening: &Opening, revision: u64) -> Self {
        let mut game = opening.game.clone();
        while game.undo().is_some() {}
        let turns = opening.game.history().iter().map(|&play| {
            let turn = Turn::of(&game, play);
            replay(&mut game, play);
            turn
        });
        Self {
            turns: turns.chain(opening.undone.iter().cloned()).collect(),
            game,
            resigned: opening.resigned.clone(),
            activity: opening.activity,
            revision,
            bookmark: (opening.activity != Activity::Match)
                .then_some((opening.game.history().len(), revision)),
        }
    }

    pub(crate) fn play(&mut self, play: Move, route: &[Cell]) -> Result<Turn, Illegal> {
        let mut turn = Turn::of(&self.game, play);
        if let [from, .., to] = *route
            && play == (Move::Go { from, to })
        {
            self.game.check_route(route)?;
            turn.route = route.to_vec();
            if route.len() > 2 {
                turn.reach = Some(Reach::Hop);
            }
        }
        let ply = self.ply();
        self.game.play(play)?;
        self.turns.truncate(ply);
        self.turns.push(turn.clone());
        self.revision += 1;
        Ok(turn)
    }

    pub(crate) fn seek(&mut self, ply: usize) {
        wind(&mut self.game, &self.turns, ply);
        self.revision += 1;
    }

    pub(crate) fn enter(&mut self, activity: Activity) {
        self.activity = activity;
        if activity != Activity::Match {
            self.bookmark = self.bookmark.or(Some((self.ply(), self.revision)));
            self.revision += 1;
        } else if let Some((ply, revision)) = self.bookmark.take() {
            self.seek(ply);
            // It is the same turn as before, and its clock goes on.
            self.revision = revision;
        }
    }

    pub(crate) fn resign(&mut self, seat: Seat) {
        self.resigned.push(seat);
        self.revision += 1;
    }

    pub(crate) fn rejoin(&mut self, seat: Seat) {
        let team_of = |seat| self.game.variant().team_of(seat);
        self.resigned
            .retain(|&other| team_of(other) != team_of(seat));
        self.revision += 1;
    }

    pub(crate) fn withdraw_resignation(&mut self) {
        self.resigned.pop();
        self.revision += 1;
    }
}

/// Takes a game back or on to the position after `ply` of its turns.
fn wind(game: &mut Game, turns: &[Turn], ply: usize) {
    while game.history().len() > ply {
        game.undo();
    }
    for turn in turns.iter().take(ply).skip(game.history().len()) {
        replay(game, turn.play);
    }
}

fn replay(game: &mut Game, play: Move) {
    game.play(play)
        .expect("the move was played from this very position before");
}

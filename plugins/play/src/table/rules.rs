//! The `Rules` resource, which holds the match and is the single source of truth.

use std::ops::Deref;

use bevy::prelude::*;
use halma_match::{Command, Ending, Event, Match, Refusal, Replay, Turn};
use halma_rules::{Game, Seat};

use crate::Remote;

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

impl Activity {
    /// Whether the activity shows the players' own match, and not a scratch one.
    pub fn is_of_the_real_match(self) -> bool {
        matches!(self, Self::Match | Self::Replay | Self::Review)
    }

    /// Whether the activity only shows a match's history, and takes no commands.
    fn only_looks(self) -> bool {
        matches!(self, Self::Showcase | Self::Replay | Self::Review)
    }
}

/// The match on the table. It dereferences to the [`Game`] that is shown, and only an
/// [`Instruction`](crate::Instruction) changes it.
#[derive(Resource)]
pub struct Rules {
    current: Match,
    /// The real match, while a second try at one of its moves is on the table.
    set_aside: Option<Match>,
    /// The position shown, during an activity that only shows the match's history.
    replay: Option<Replay>,
    /// This device's role in the real match, if a server holds it.
    remote: Option<Remote>,
    activity: Activity,
    revision: u64,
}

impl Deref for Rules {
    type Target = Game;

    fn deref(&self) -> &Game {
        (self.replay.as_ref()).map_or(self.current.game(), Replay::game)
    }
}

impl Rules {
    /// The match on the table as it stands, whichever of its positions a replay is showing.
    /// On the title, the new-game screen and in an exercise, it is a scratch match.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The players' own match, if one is being played, replayed, reviewed or tried again.
    pub fn real_match(&self) -> Option<&Match> {
        let shown = self.activity.is_of_the_real_match();
        shown.then_some(&self.current).or(self.set_aside.as_ref())
    }

    /// This device's role in the real match, if a server holds it.
    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref()
    }

    /// Like [`Self::remote`], but `None` while the real match is set aside for a scratch one.
    pub fn remote_on_table(&self) -> Option<&Remote> {
        (self.remote.as_ref()).filter(|_| self.activity.is_of_the_real_match())
    }

    /// Whether the real match is at an online table, and so is not this device's to save or change.
    pub fn is_online(&self) -> bool {
        (self.remote.as_ref()).is_some_and(|remote| !remote.is_own_game)
    }

    /// Whether this seat is played at this device, by a person or a computer.
    pub fn is_played_here(&self, seat: Seat) -> bool {
        (self.remote_on_table()).is_none_or(|remote| remote.own_seats.contains(&seat))
    }

    /// A counter that rises whenever the position shown, the activity or the seats still playing
    /// change, so that stale work can be dropped. Time passing and touching a piece do not raise
    /// it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the table is being used for.
    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// The number of turns that led to the position shown.
    pub fn ply(&self) -> usize {
        self.history().len()
    }

    /// The turns that led to the position shown.
    pub fn past(&self) -> &[Turn] {
        &self.turns()[..self.ply()]
    }

    /// The turns played, followed by those that were undone.
    pub fn turns(&self) -> &[Turn] {
        self.current.turns()
    }

    /// The most hops in one of this seat's moves, counted by the shortest route.
    pub fn longest_chain(&self, seat: Seat) -> usize {
        Turn::longest_chain(self.past(), seat)
    }

    /// Whether this seat's team has given up.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.current.has_resigned(seat)
    }

    /// Whether moves can be made now.
    pub fn is_live(&self) -> bool {
        matches!(self.activity, Activity::Match | Activity::Exercise) && !self.current.is_over()
    }

    /// Whether a resignation has ended the match.
    pub fn is_conceded(&self) -> bool {
        self.current.ending() == Some(Ending::Resignation)
    }

    /// The seat that began.
    pub fn first_seat(&self) -> Seat {
        self.current.first_seat()
    }

    pub(super) fn new(current: Match, activity: Activity) -> Self {
        Self {
            replay: activity.only_looks().then(|| Replay::of(&current)),
            current,
            set_aside: None,
            remote: None,
            activity,
            revision: 0,
        }
    }

    /// Puts another match on the table. An exercise sets the real match aside to come back to.
    pub(super) fn open(&mut self, next: Match, activity: Activity) {
        let before = std::mem::replace(self, Self::new(next, activity));
        self.revision = before.revision + 1;
        if activity == Activity::Exercise {
            let was_real = before.activity.is_of_the_real_match();
            self.set_aside = was_real.then_some(before.current).or(before.set_aside);
            self.remote = before.remote;
        }
    }

    pub(super) fn set_remote(&mut self, remote: Option<Remote>) {
        self.remote = remote;
    }

    /// Applies the server's state of the match. It does nothing if the match is not being played,
    /// or another has just replaced it.
    pub(super) fn catch_up(&mut self, latest: Match, remote: Remote) -> Vec<Event> {
        let is_held = |held: &Remote| held.is_own_game == remote.is_own_game;
        if self.activity != Activity::Match || !self.remote.as_ref().is_some_and(is_held) {
            return Vec::new();
        }
        self.remote = Some(remote);
        let events = self.current.catch_up(latest);
        self.revision += u64::from(events.iter().any(Event::is_play));
        events
    }

    /// Switches between playing, replaying and reviewing. Returns whether that brought the real
    /// match back from where it was set aside.
    pub(super) fn enter(&mut self, activity: Activity) -> bool {
        let real = (self.set_aside).take_if(|_| activity.is_of_the_real_match());
        let came_back = real.is_some();
        if let Some(real) = real {
            (self.current, self.replay) = (real, None);
        }
        let shown = self.replay.take();
        let looks = activity.only_looks();
        self.replay = looks.then(|| shown.unwrap_or_else(|| Replay::of(&self.current)));
        self.activity = activity;
        self.revision += 1;
        came_back
    }

    /// Shows another position. It does nothing while the match is being played.
    pub(super) fn seek(&mut self, ply: usize) {
        let ply = ply.min(self.turns().len());
        if let Some(replay) = (self.replay.as_mut()).filter(|r| r.game().history().len() != ply) {
            replay.seek(ply);
            self.revision += 1;
        }
    }

    /// Passes a command to the match. A replay or a review passes on only a new title or id.
    pub(super) fn apply(&mut self, command: Command, now: u64) -> Result<Vec<Event>, Refusal> {
        if self.replay.is_some() && !matches!(command, Command::SetTitle(_) | Command::SetId(_)) {
            return Ok(Vec::new());
        }
        let events = self.current.apply(command, now)?;
        self.revision += u64::from(events.iter().any(Event::is_play));
        Ok(events)
    }
}

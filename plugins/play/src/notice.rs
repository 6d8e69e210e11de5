//! Things that the players should be told.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_rules::Seat;
use halma_words::Phrase;

use crate::Language;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<Announcement>()
        .add_message::<Fatal>();
}

/// Something to announce. Its text is in the [`Language`] that is shown.
#[derive(Message, Debug, Clone, PartialEq)]
pub enum Notice {
    /// Why a move or a pick was not allowed.
    Refused(String),
    /// This seat had no move.
    Passed(Seat),
    /// This seat ran out of time.
    TimedOut(Seat),
    /// This seat has every piece home.
    Finished(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// A chain of this many hops deserves applause.
    GreatChain(Seat, usize),
    /// A requested action succeeded.
    Done(String),
    /// Something went wrong. The notice stays until it is dismissed.
    Trouble(String),
}

/// Writes [`Notice`]s in the player's language, and logs them in English.
#[derive(SystemParam, Deref, DerefMut)]
pub struct Notices<'w> {
    #[deref]
    writer: MessageWriter<'w, Notice>,
    language: Res<'w, Language>,
}

impl Notices<'_> {
    /// Says why something was not allowed.
    pub fn refuse(&mut self, reason: impl Into<Phrase>) {
        let reason = reason.into();
        debug!("refused: {reason}");
        (self.writer).write(Notice::Refused(self.language.say(reason)));
    }

    /// Says that a requested action succeeded.
    pub fn done(&mut self, news: Phrase) {
        self.writer.write(Notice::Done(self.language.say(news)));
    }

    /// Says that something went wrong.
    pub fn trouble(&mut self, trouble: Phrase) {
        warn!("{trouble}");
        (self.writer).write(Notice::Trouble(self.language.say(trouble)));
    }
}

/// The game cannot go on. The value is the reason, for the player to read.
#[derive(Message, Debug, Clone)]
pub struct Fatal(pub String);

/// Words for a screen reader to speak.
#[derive(Message, Debug, Clone)]
pub struct Announcement(pub String);

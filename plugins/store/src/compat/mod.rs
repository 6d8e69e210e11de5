//! The first release's names, kept working on top of the match. The game itself uses none of them.

#![allow(deprecated)]

pub mod saved_game;

use std::ops::Deref;

use bevy::prelude::*;
use halma_match::Match;
use halma_play::{Notice, Opening, PlaySystems};
use halma_rules::{Record, RecordError};

use self::saved_game::SavedGame;
use crate::{Autosave, SavedGames, Share, SharingSystems, Store, WhenEarlier, sharing};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Transfer>()
        .add_message::<Imported>()
        .add_systems(Update, forward_imports.in_set(PlaySystems::Decide))
        .add_systems(Last, forward_transfers.before(SharingSystems));
}

impl Deref for SavedGames {
    type Target = Vec<SavedGame>;

    fn deref(&self) -> &Vec<SavedGame> {
        (self.released.0).get_or_init(|| self.matches().iter().map(SavedGame::of).collect())
    }
}

impl SavedGames {
    /// The game that "Continue" opens.
    #[deprecated = "use to_continue"]
    pub fn latest_unfinished(&self) -> Option<&SavedGame> {
        self.iter().find(|game| game.is_unfinished())
    }
}

impl Autosave {
    /// A free id for an independent copy of the saved game.
    #[deprecated = "use Store::id_for_copy"]
    pub fn branch(&self, store: &mut Store) -> String {
        let id = self.id.clone().unwrap_or_else(halma_play::fresh_id);
        store.id_for_copy(&id).to_string()
    }
}

/// A job for the platform.
#[deprecated = "use Share, and PlatformJob in a platform"]
#[derive(Message, Debug, Clone)]
pub enum Transfer {
    /// Let the player keep this as a file.
    Export(Record),
    /// Let the player choose a file, and open it.
    Import,
    /// Put a link to this on the clipboard.
    CopyLink(Record),
    /// Open the link on the clipboard.
    PasteLink,
}

/// A game from outside, or the reason why it cannot be opened.
#[deprecated = "use Arrival"]
#[derive(Message, Clone)]
pub struct Imported(pub Result<Opening, String>);

/// The game in a file's bytes.
#[deprecated = "use Match::from_bytes"]
pub fn open_file(name: &str, bytes: &[u8]) -> Result<Opening, String> {
    open(name, Record::from_bytes(bytes))
}

/// The game in a link.
#[deprecated = "use Match::from_link"]
pub fn open_link(link: &str) -> Result<Opening, String> {
    open("The link", Record::from_link(link))
}

fn open(name: &str, record: Result<Record, RecordError>) -> Result<Opening, String> {
    let opening = record
        .map_err(Into::into)
        .and_then(|record| Opening::from_record(&record));
    opening.map_err(|error| format!("{name} cannot be opened: {error}"))
}

fn forward_imports(mut imports: MessageReader<Imported>, mut commands: Commands) {
    for Imported(opening) in imports.read() {
        let arrived = opening.clone().and_then(|opening| {
            let whole = opening.to_match().map_err(|error| error.to_string())?;
            // An opening has no id, so its id is derived from its record.
            Match::from_record(&whole.to_file().record).map_err(|error| error.to_string())
        });
        commands.queue(move |world: &mut World| match arrived {
            Ok(arrived) => sharing::open(world, arrived, WhenEarlier::GoBack),
            Err(reason) => drop(world.write_message(Notice::Trouble(reason))),
        });
    }
}

fn forward_transfers(
    mut transfers: MessageReader<Transfer>,
    mut shares: MessageWriter<Share>,
    mut notices: MessageWriter<Notice>,
) {
    for transfer in transfers.read() {
        let read = |record| Match::from_record(record).map(Box::new);
        let share = match transfer {
            Transfer::Export(record) => read(record).map(Share::Export),
            Transfer::CopyLink(record) => read(record).map(Share::CopyLink),
            Transfer::Import => Ok(Share::Import),
            Transfer::PasteLink => Ok(Share::Paste),
        };
        match share {
            Ok(share) => drop(shares.write(share)),
            Err(error) => drop(notices.write(Notice::Trouble(error.to_string()))),
        }
    }
}

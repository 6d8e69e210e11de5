//! Games going out and coming in. The platform moves the bytes.

use bevy::prelude::*;
use halma_play::{Notice, Opening, PlaySystems, Request};
use halma_rules::{Record, RecordError};

use crate::{SavedGames, Store};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Transfer>()
        .add_message::<Imported>()
        .add_systems(Update, open_imports.in_set(PlaySystems::Decide));
}

/// A job for the platform.
#[derive(Message, Debug, Clone)]
pub enum Transfer {
    /// Let the player keep this as a file.
    Export(Record),
    /// Let the player choose a file, and answer with [`Imported`].
    Import,
    /// Put a link to this on the clipboard.
    CopyLink(Record),
    /// Open the link on the clipboard, and answer with [`Imported`].
    PasteLink,
}

/// A game from outside, or the reason why it cannot be opened.
#[derive(Message, Clone)]
pub struct Imported(pub Result<Opening, String>);

/// The game in a file's bytes.
pub fn open_file(name: &str, bytes: &[u8]) -> Result<Opening, String> {
    open(name, Record::from_bytes(bytes))
}

/// The game in a link.
pub fn open_link(link: &str) -> Result<Opening, String> {
    open("The link", Record::from_link(link))
}

fn open(name: &str, record: Result<Record, RecordError>) -> Result<Opening, String> {
    let opening = record
        .map_err(Into::into)
        .and_then(|record| Opening::from_record(&record));
    opening.map_err(|error| format!("{name} cannot be opened: {error}"))
}

fn open_imports(
    mut imports: MessageReader<Imported>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
    mut games: ResMut<SavedGames>,
    mut store: ResMut<Store>,
) {
    for Imported(opening) in imports.read() {
        match opening {
            Ok(opening) => {
                games.refresh(&mut store);
                let saved_as = games.id_for(opening, &mut store);
                requests.write(Request::begin(Opening {
                    saved_as,
                    ..opening.clone()
                }));
            }
            Err(reason) => drop(notices.write(Notice::Trouble(reason.clone()))),
        }
    }
}

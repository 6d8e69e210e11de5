//! What the desktop and the browser do for the store: they move bytes, and know no formats.

use bevy::prelude::*;

/// What comes before a packed record in a link.
pub const LINK_FRAGMENT: &str = "#game=";

/// A job for the platform.
#[derive(Message, Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum PlatformJob {
    /// Let the player keep this text as a file.
    SaveFile {
        /// A name to suggest, which is safe on every system.
        name: String,
        /// The file's text.
        text: String,
    },
    /// Let the player choose a file, and answer with [`Arrival::File`].
    ChooseFile,
    /// Put the site's address on the clipboard, with this after it.
    CopyLink(String),
    /// Put this whole link on the clipboard.
    CopyAddress(String),
    /// Answer with the clipboard's text in [`Arrival::Text`].
    Paste,
}

/// Something from outside.
#[derive(Message, Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Arrival {
    /// A file that was chosen or dropped.
    File {
        /// What to call it in messages.
        name: String,
        /// Its bytes, up to one past [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
        bytes: Vec<u8>,
    },
    /// A link that was opened, or pasted text: a link, a record or a list of moves.
    Text(String),
}

/// Tells which texts that arrive are for another plugin, and are not games.
#[derive(Resource)]
pub struct OtherLinks(pub fn(&str) -> bool);

/// Whether the browser may delete what is stored. The platform sets it.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct StorageAtRisk(pub bool);

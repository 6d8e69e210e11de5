//! The one interface between the game and wherever its files are.

use std::io;

/// A store of text files. A name is `file.ron` or `folder/file.ron`, and never comes from a player.
pub trait Storage: Send + Sync + 'static {
    /// The file's bytes, or `None` if there is none. It may stop one byte past the size limit.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the file in one step: a reader or a crash finds the old text or the new.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    /// Moves a file to a name that is free.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Deletes a file, if it is there.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The full names of the files in a folder.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}

//! Versioned files over a [`Storage`], and what is done when one is damaged or too new.

use std::collections::BTreeSet;

use bevy::prelude::*;
use halma_play::Notice;
use halma_rules::Record;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Storage;

/// The version of everything but game records, which have their own.
const VERSION: u32 = 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, report_troubles);
}

/// Why a file cannot be used.
pub(crate) enum Unusable {
    /// A later release wrote it.
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    content: T,
}

/// The storage, and what has gone wrong with it.
#[derive(Resource)]
pub struct Store {
    storage: Box<dyn Storage>,
    /// Files that are there but cannot be read, and so must not be replaced.
    untouchable: BTreeSet<String>,
    troubles: Vec<String>,
    /// The last write failed, and the player has been told.
    failing: bool,
}

impl Store {
    pub(crate) fn new(storage: impl Storage) -> Self {
        Self {
            storage: Box::new(storage),
            untouchable: BTreeSet::new(),
            troubles: Vec::new(),
            failing: false,
        }
    }

    /// Whether a file may be written without destroying one that could not be read.
    pub(crate) fn may_replace(&self, name: &str) -> bool {
        !self.untouchable.contains(name)
    }

    /// Reads a file. One that is damaged is set aside, and one that is too new left alone.
    pub(crate) fn read_with<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Unusable>,
    ) -> Option<T> {
        let trouble = match self
            .storage
            .read(name)
            .map(|bytes| bytes.as_deref().map(parse))
        {
            Ok(None) => return None,
            Ok(Some(Ok(content))) => return Some(content),
            Ok(Some(Err(Unusable::Damaged(reason)))) => match self.set_aside(name) {
                Ok(kept_as) => {
                    let trouble =
                        format!("{name} is damaged, and was set aside as {kept_as}: {reason}");
                    self.troubles.push(trouble);
                    return None;
                }
                Err(_) => format!("{name} is damaged, and is left as it is: {reason}"),
            },
            Ok(Some(Err(Unusable::Newer))) => {
                format!("{name} is from a newer version of Halma, and is left as it is")
            }
            Err(error) => format!("{name} cannot be read, and is left as it is: {error}"),
        };
        if self.untouchable.insert(name.to_owned()) {
            self.troubles.push(trouble);
        }
        None
    }

    /// Returns whether the text is now stored.
    pub(crate) fn write_text(&mut self, name: &str, text: &str) -> bool {
        if !self.may_replace(name) {
            return false;
        }
        let failure = self.storage.write(name, text).err();
        // Once is enough: the HUD shows a badge for as long as it lasts.
        if let Some(error) = failure.as_ref().filter(|_| !self.failing) {
            (self.troubles).push(format!("Halma cannot save, but you can play on: {error}"));
        }
        self.failing = failure.is_some();
        !self.failing
    }

    pub(crate) fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.read_with(name, parse_document)
    }

    pub(crate) fn write<T: Serialize + DeserializeOwned>(&mut self, name: &str, content: &T) {
        // Another window, or another release, may have been at the file since it was read.
        self.read::<T>(name);
        let document = Document {
            version: VERSION,
            content,
        };
        let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
        let text = dialect().to_string_pretty(&document, layout);
        self.write_text(name, &(text.expect("documents are plain data") + "\n"));
    }

    pub(crate) fn remove(&mut self, name: &str) {
        if let Err(error) = self.storage.remove(name) {
            self.troubles
                .push(format!("{name} cannot be deleted: {error}"));
        }
    }

    /// The names of a folder's RON files, without folder and extension.
    pub(crate) fn list(&mut self, folder: &str) -> Vec<String> {
        let names = self.storage.list(folder).unwrap_or_else(|error| {
            if self.untouchable.insert(folder.to_owned()) {
                (self.troubles).push(format!("The saved {folder} cannot be listed: {error}"));
            }
            Vec::new()
        });
        let stem = |name: &String| {
            Some(
                name.get(folder.len() + 1..)?
                    .strip_suffix(".ron")?
                    .to_owned(),
            )
        };
        names.iter().filter_map(stem).collect()
    }

    fn set_aside(&self, name: &str) -> std::io::Result<String> {
        let taken = self.storage.list("damaged")?;
        let free = (1..)
            .map(|number| format!("damaged/{number}-{}", name.replace('/', "-")))
            .find(|candidate| !taken.contains(candidate))
            .unwrap_or_default();
        self.storage.rename(name, &free).map(|()| free)
    }
}

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .with_recursion_limit(4 * Record::MAX_NESTING)
}

fn parse_document<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |reason: &dyn ToString| Unusable::Damaged(reason.to_string());
    if bytes.len() > Record::MAX_BYTES {
        return Err(damaged(&"it is too large"));
    }
    let text = halma_rules::decode_text(bytes).map_err(|error| damaged(&error))?;
    match dialect().from_str::<Header>(&text) {
        Ok(header) if header.version > VERSION => Err(Unusable::Newer),
        _ => (dialect().from_str::<Document<T>>(&text))
            .map(|document| document.content)
            .map_err(|error| damaged(&error)),
    }
}

fn report_troubles(mut store: ResMut<Store>, mut notices: MessageWriter<Notice>) {
    for trouble in store.troubles.drain(..) {
        warn!("{trouble}");
        notices.write(Notice::Trouble(trouble));
    }
}

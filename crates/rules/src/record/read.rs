//! Reads records as people and editors save them.

use std::collections::BTreeMap;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{
    Record, RecordError, RecordFile, dialect, file::Fields, lenient::AnyCase, link, list, mistake,
};
use crate::{OptionError, excerpt::excerpt, move_list};

impl RecordFile {
    /// Like [`from_text`](Self::from_text), for a file in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        Self::read(&decode_text(bytes)?)
    }

    /// Reads a record, a link or a bare list of moves, in time proportional to its length. The
    /// variant, options and moves come back in their usual spelling.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }

    fn read(text: &str) -> Result<Self, RecordError> {
        match Self::read_ron(text)? {
            Some(file) => Ok(file),
            None if link::is_link(text) => Self::from_link(text),
            None => list::read(text).map(Self::new),
        }
    }

    /// Reads a record in RON. Returns `None` if the text is not meant to be one.
    pub(super) fn read_ron(text: &str) -> Result<Option<Self>, RecordError> {
        let mut file = match parse(text) {
            Ok(fields) => Self::from(fields),
            Err(mistake) => return mistake.map_or(Ok(None), Err),
        };
        file.record.check_version()?;
        if file.record.version == 1 && file.needs_version_2() {
            let reason = "a record with an id, open turns, handicaps or a series needs version: 2";
            return Err(RecordError::whole(reason));
        }
        file.record.tidy()?;
        file.check_text_lengths()?;
        Ok(Some(file))
    }

    fn check_text_lengths(&self) -> Result<(), RecordError> {
        let record = &self.record;
        let seats = record.seats.iter();
        let texts = [&self.id, &record.start, &record.title]
            .into_iter()
            .flatten();
        check_lengths(
            (texts.chain([&record.variant]))
                .chain(record.options.keys().chain(record.options.values()))
                .chain(seats.clone().map(|seat| &seat.name))
                .chain(seats.flat_map(|seat| seat.color.iter().chain(&seat.player)))
                .chain(record.moves.iter().chain(&record.undone))
                .chain(self.open_turns.iter().flat_map(|turn| &turn.touched)),
        )
    }
}

/// Parses a record, or says what is wrong with it. Version 1 allowed unusual spaces and capital
/// letters in places where RON does not. Players' names may contain both, so they are replaced only
/// if the record does not parse as it is.
fn parse(text: &str) -> Result<Fields, Option<RecordError>> {
    let parse = |text: &str| dialect().from_str(text).map(|AnyCase(fields)| fields);
    parse(text).or_else(|_| {
        let is_odd_space = |c: char| !c.is_ascii() && c.is_whitespace() || c == '\u{FEFF}';
        let text = text.replace(is_odd_space, " ");
        parse(&text)
            .or_else(|error| parse(&lowercase(&text)).map_err(|_| mistake::explain(&text, &error)))
    })
}

/// The text in lower case, as in `0x1f`, except for the words that RON wants with a capital.
fn lowercase(text: &str) -> String {
    let ends_word = |c: char| !c.is_ascii_alphanumeric();
    let words = text.split_inclusive(ends_word);
    let lower = words.map(|word| match word.trim_end_matches(ends_word) {
        "Some" | "None" | "Record" | "SeatRecord" => word.to_owned(),
        _ => word.to_ascii_lowercase(),
    });
    lower.collect()
}

pub(super) fn check_lengths<'a>(
    texts: impl IntoIterator<Item = &'a String>,
) -> Result<(), RecordError> {
    match (texts.into_iter()).find(|text| text.len() > Record::MAX_TEXT_BYTES) {
        Some(text) => Err(RecordError::whole(format!(
            "the text {} is too long; the limit is {} bytes",
            excerpt(text),
            Record::MAX_TEXT_BYTES
        ))),
        None => Ok(()),
    }
}

impl Record {
    /// Like [`RecordFile::from_bytes`], but drops the id and the open turns.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Ok(RecordFile::from_bytes(bytes)?.record)
    }

    fn tidy(&mut self) -> Result<(), RecordError> {
        let tidy = |text: &str| text.trim().to_lowercase();
        self.variant = tidy(&self.variant);
        let mut options = BTreeMap::new();
        for (name, value) in &self.options {
            let (name, value) = (tidy(name), tidy(value));
            if options
                .insert(name.clone(), value.clone())
                .is_some_and(|other| other != value)
            {
                return Err(OptionError::Repeated(name).into());
            }
        }
        self.options = options;
        for texts in [&mut self.moves, &mut self.undone] {
            let moves = texts.iter().flat_map(|text| move_list(text));
            *texts = moves.take(Self::MAX_MOVES + 1).collect();
        }
        self.check_limits()
    }
}

/// The text of a file, with no byte-order mark and `\n` at the end of each line.
pub fn decode_text(bytes: &[u8]) -> Result<String, RecordError> {
    // A byte-order mark overrides this choice. Version 1 also allowed UTF-16 without one.
    let unmarked = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_damaged) = unmarked.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.split_once(char::REPLACEMENT_CHARACTER) {
        Some(_) if is_damaged && text.contains('\0') => Err(RecordError::not_a_game()),
        Some((before, _)) if is_damaged => Err(RecordError::after(
            before,
            "this is not UTF-8 text; save the file as UTF-8",
        )),
        _ => Ok(text.trim_start_matches('\u{FEFF}').to_owned()),
    }
}

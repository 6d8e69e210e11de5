//! Reads records as people and editors save them.

use std::collections::BTreeMap;

use super::{Record, RecordError, RecordFile, dialect, file::Fields, scan};
use crate::{OptionError, notation::move_parts};

impl RecordFile {
    /// Reads a file in UTF-8 or UTF-16, in time proportional to its length. The variant, options
    /// and moves come back in their usual spelling.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = scan::prepare(&decode_text(bytes)?)?;
        let fields: Fields = dialect()
            .from_str(&text)
            .map_err(|error| RecordError::Syntax {
                line: error.span.end.line,
                reason: error.code.to_string().chars().take(300).collect(),
            })?;
        let mut file = Self::from(fields);
        file.record.check_limits()?;
        if file.record.version == 1 && file.needs_version_2() {
            let reason = "a record with an id or open turns needs version: 2";
            return Err(RecordError::after("", reason));
        }
        file.record.tidy()?;
        Ok(file)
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
        for text in &mut self.moves {
            *text = move_parts(text)
                .collect::<Vec<_>>()
                .join("-")
                .to_ascii_lowercase();
        }
        Ok(())
    }
}

/// The text of a file, with no byte-order mark and `\n` at the end of each line.
pub fn decode_text(bytes: &[u8]) -> Result<String, RecordError> {
    // A record starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => decode_utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, _, ..] => decode_utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let before = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
            RecordError::after(&before, "this is not UTF-8 text; save the file as UTF-8")
        })?,
    };
    Ok(text
        .trim_start_matches('\u{FEFF}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, RecordError> {
    const BROKEN: &str = "this is not valid UTF-16 text";
    let (pairs, rest) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| RecordError::after(&text, BROKEN))?);
    }
    if rest.is_empty() {
        Ok(text)
    } else {
        Err(RecordError::after(&text, BROKEN))
    }
}

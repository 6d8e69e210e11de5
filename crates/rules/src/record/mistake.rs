//! Says in a player's words why the RON parser refused a record.

use std::fmt;

use ron::{Error, error::SpannedError};
use serde::de::{Deserializer as _, IgnoredAny, MapAccess, Visitor};

use super::{Record, RecordError, dialect, lenient::Word};
use crate::excerpt::excerpt;

/// The mistake in `text`, or `None` if the text is not meant to be a record.
pub(super) fn explain(text: &str, error: &SpannedError) -> Option<RecordError> {
    if let Some(version) = version(text).filter(|&version| version > Record::VERSION.into()) {
        return Some(RecordError::NewerVersion(version));
    }
    let end = &error.span.end;
    let lines = text.split_inclusive('\n').skip(end.line - 1);
    let next = lines.flat_map(str::chars).nth(end.col - 1);
    let lowercase = text.to_ascii_lowercase();
    let reason = match &error.code {
        _ if is_blank(text) => return Some(RecordError::Empty),
        Error::ExpectedNamedStructLike("Record")
        | Error::ExpectedDifferentStructName {
            expected: "Record", ..
        }
        | Error::ExpectedAttribute => return None,
        _ if !lowercase.contains("version") && !lowercase.contains("variant") => return None,
        Error::UnclosedBlockComment => {
            let before = &text[..text.rfind("/*").unwrap_or(0)];
            return Some(RecordError::after(before, "this comment is never closed"));
        }
        Error::ExpectedStringEnd => "this quote is never closed".into(),
        _ if next.is_none() => "the record stops before its end; was it cut short?".into(),
        Error::MissingStructField { field, .. } => {
            return Some(RecordError::whole(format!("the record has no {field}")));
        }
        _ if matches!(next, Some('‘'..='„' | '\'' | '«')) => {
            "use straight quotes (\") here".into()
        }
        _ if next.is_some_and(|c| c.is_control() && !c.is_whitespace()) => {
            "a control character is in the way".into()
        }
        code => reason(code),
    };
    Some(RecordError::Syntax {
        line: end.line,
        reason,
    })
}

fn reason(error: &Error) -> String {
    let fixed = match error {
        Error::NoSuchStructField {
            expected, found, ..
        } => {
            let (found, names) = (excerpt(found), expected.join(", "));
            return format!("{found} does not belong here; choose from {names}");
        }
        Error::DuplicateStructField { field, .. } => return format!("{field} is given twice"),
        Error::InvalidValueForType { expected, .. } if expected.starts_with("moves") => {
            return format!("write {expected}");
        }
        // Only this crate's own adapters produce this error, so its text is fit to show.
        Error::Message(message) => message,
        Error::ExpectedString => "put this text in straight quotes (\")",
        Error::ExpectedInteger
        | Error::InvalidIntegerDigit { .. }
        | Error::UnderscoreAtBeginning => "write a whole number here",
        Error::IntegerOutOfBounds => "this number is too large, or below zero",
        Error::InvalidEscape(_) => "write a backslash in a text as \\\\",
        Error::ExpectedArray => "write a list in square brackets here",
        Error::ExpectedMap => r#"write options as in {"long-hops": "true"}"#,
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "put each entry of this list in round brackets"
        }
        Error::ExpectedMapColon => "a colon is missing",
        Error::ExpectedComma
        | Error::ExpectedArrayEnd
        | Error::ExpectedMapEnd
        | Error::ExpectedOptionEnd
        | Error::ExpectedStructLikeEnd => "a comma or a closing bracket is missing",
        Error::TrailingCharacters => "there is more text after the end of the record",
        _ => "this part of the record cannot be read",
    };
    fixed.to_owned()
}

/// Whether there is nothing but spaces and comments.
fn is_blank(text: &str) -> bool {
    ron::Deserializer::from_str(text).is_ok_and(|parser| parser.remainder().is_empty())
}

/// The record's version, whatever else it holds and even if it is damaged further on.
fn version(text: &str) -> Option<u64> {
    struct Search<'a>(&'a mut Option<u64>);

    impl<'de> Visitor<'de> for Search<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a record")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            while let Some(Word(name)) = fields.next_key()? {
                if name == "version" {
                    *self.0 = Some(fields.next_value()?);
                    break;
                }
                fields.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut version = None;
    let mut parser = ron::Deserializer::from_str_with_options(text, &dialect()).ok()?;
    // `Search` stops at the version and leaves the rest unread, so the parser's result is ignored.
    drop(parser.deserialize_struct("Record", &[], Search(&mut version)));
    version
}

//! One pass over a record's text before the RON parser sees it.
//!
//! The pass enforces the limits, so that no input makes the parser slow; finds the version, so
//! that a newer record is recognised whatever else it holds; and forgives capitals in field names
//! and unusual spaces. It keeps every line break, so line numbers stay true.

use super::{Record, RecordError};

/// A real record has under a hundred field names, numbers and flags.
const MAX_WORDS: usize = 1000;

/// The text for the parser: comments removed, and field names in lower case.
pub(super) fn prepare(text: &str) -> Result<String, RecordError> {
    let mut clean = String::with_capacity(text.len());
    let mut rest = text;
    let (mut depth, mut words) = (0_usize, 0);
    let mut last_word = "";
    while let Some(first) = rest.chars().next() {
        let refuse = |reason: &str| RecordError::after(&text[..text.len() - rest.len()], reason);
        let (kind, length) = next_token(rest, first).map_err(refuse)?;
        let token = &rest[..length];
        match kind {
            Kind::Blank => clean.extend(token.chars().map(|c| if c == '\n' { c } else { ' ' })),
            Kind::Quoted if length > Record::MAX_TEXT_BYTES + 2 => {
                return Err(refuse("this quoted text is too long"));
            }
            Kind::Quoted => clean.push_str(token),
            Kind::Word if words == MAX_WORDS => return Err(refuse("too many fields")),
            Kind::Word => {
                if depth == 1
                    && last_word.eq_ignore_ascii_case("version")
                    && let Ok(version) = token.parse::<u64>()
                    && version > Record::VERSION.into()
                {
                    return Err(RecordError::NewerVersion(version));
                }
                words += 1;
                last_word = token;
                if ["Some", "None", "Record", "SeatRecord"].contains(&token) {
                    clean.push_str(token);
                } else {
                    clean.push_str(&token.to_ascii_lowercase());
                }
            }
            Kind::Mark => {
                match first {
                    '(' | '[' | '{' if depth == Record::MAX_NESTING => {
                        return Err(refuse("brackets are nested too deeply"));
                    }
                    '(' | '[' | '{' => depth += 1,
                    ')' | ']' | '}' => depth = depth.saturating_sub(1),
                    '“' | '”' | '„' => return Err(refuse("use straight quotes (\") here")),
                    _ if first.is_control() => {
                        return Err(refuse("a control character is in the way"));
                    }
                    _ => {}
                }
                clean.push(first);
            }
        }
        rest = &rest[length..];
    }
    if clean.trim().is_empty() {
        return Err(RecordError::Empty);
    }
    Ok(clean)
}

enum Kind {
    /// A space or a comment.
    Blank,
    Quoted,
    Word,
    Mark,
}

/// The kind and the length in bytes of the token that `text` starts with.
fn next_token(text: &str, first: char) -> Result<(Kind, usize), &'static str> {
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    Ok(if first.is_whitespace() || first == '\u{FEFF}' {
        (Kind::Blank, first.len_utf8())
    } else if text.starts_with("//") {
        (Kind::Blank, text.find('\n').unwrap_or(text.len()))
    } else if text.starts_with("/*") {
        (
            Kind::Blank,
            block_comment_length(text).ok_or("this comment is never closed")?,
        )
    } else if first == '"' || text.starts_with("r\"") || text.starts_with("r#") {
        (
            Kind::Quoted,
            quoted_length(text).ok_or("this quote is never closed")?,
        )
    } else if in_word(first) {
        (Kind::Word, text.find(|c| !in_word(c)).unwrap_or(text.len()))
    } else {
        (Kind::Mark, first.len_utf8())
    })
}

/// Block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut open, mut at) = (1, 2);
    while open > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (open, at) = (open + 1, at + 2),
            b"*/" => (open, at) = (open - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

fn quoted_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = raw.len() - raw.trim_start_matches('#').len();
        let body = raw[hashes..].strip_prefix('"')?;
        let closer = format!("\"{}", &raw[..hashes]);
        return Some(text.len() - body.len() + body.find(&closer)? + closer.len());
    }
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

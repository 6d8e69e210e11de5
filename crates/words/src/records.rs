//! Why a record cannot be opened, as phrases.

use halma_rules::{MoveError, OptionError, Options, PositionError, Record, RecordError, Variant};

use crate::{Phrase, say};

/// A record's own text is cut to this many characters in a message.
const EXCERPT_CHARS: usize = 40;

fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(EXCERPT_CHARS).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{}{more}", start.escape_debug())
}

/// [`RecordError::Syntax`] holds its reason as English text. The reasons that any player can meet
/// have messages. The rest are advice on a record's syntax, for those who write one by hand.
fn syntax(reason: &str) -> Phrase {
    let usual = [
        say!("record-not-a-game"),
        say!("record-cut-short"),
        say!("record-not-utf-8"),
    ];
    let found = usual.into_iter().find(|usual| usual.to_string() == reason);
    found.unwrap_or_else(|| say!("record-syntax", advice = reason))
}

impl From<&RecordError> for Phrase {
    fn from(error: &RecordError) -> Self {
        match error {
            RecordError::TooLarge => say!("record-too-large", limit = Record::MAX_BYTES >> 20),
            RecordError::TooManyMoves => say!("record-too-long", limit = Record::MAX_MOVES),
            RecordError::NewerVersion(version) => {
                say!("record-newer", version = version.to_string())
            }
            RecordError::VersionZero => say!("record-version-zero"),
            RecordError::Empty => say!("record-empty"),
            RecordError::Syntax { line: 0, reason } => syntax(reason),
            RecordError::Syntax { line, reason } => {
                say!("record-line", line = *line, reason = syntax(reason))
            }
            RecordError::DamagedLink => say!("record-damaged-link"),
            RecordError::Variant(unknown) => {
                let known = Phrase::commas(Variant::all().iter().map(Variant::name));
                say!("record-no-variant", text = excerpt(&unknown.0), known)
            }
            RecordError::Option(error) => error.into(),
            RecordError::Start(reason) => say!("record-start", reason),
            &RecordError::First { first, seats } => say!("record-first", first, seats),
            RecordError::Move {
                number,
                text,
                reason,
            } => say!(
                "record-move",
                number = *number,
                text = excerpt(text),
                reason
            ),
        }
    }
}

impl From<&OptionError> for Phrase {
    fn from(error: &OptionError) -> Self {
        match error {
            OptionError::Name(name) => {
                let known = Phrase::commas(Options::NAMES);
                say!("record-no-option", text = excerpt(name), known)
            }
            OptionError::Repeated(name) => say!("record-option-twice", text = excerpt(name)),
            OptionError::Value {
                name,
                value,
                choices,
            } => {
                let (first, last) = choices.split_once(" or ").unwrap_or_default();
                say!(
                    "record-option-value",
                    name,
                    first,
                    last,
                    text = excerpt(value)
                )
            }
        }
    }
}

impl From<&MoveError> for Phrase {
    fn from(error: &MoveError) -> Self {
        match error {
            MoveError::Form(text) => say!("record-not-a-move", text = excerpt(text)),
            MoveError::Cell(text) => say!("record-no-cell", text = excerpt(text)),
            MoveError::Illegal(illegal) => (*illegal).into(),
        }
    }
}

impl From<&PositionError> for Phrase {
    fn from(error: &PositionError) -> Self {
        match error {
            &PositionError::Seat(seats) => say!("record-position-seat", seats),
            &PositionError::SetCount(found, needed) => say!("record-position-sets", found, needed),
            &PositionError::PieceCount(set, found, needed) => {
                say!(
                    "record-position-pieces",
                    set = set.index() + 1,
                    found,
                    needed
                )
            }
            PositionError::Cell(text) => say!("record-no-cell", text = excerpt(text)),
            PositionError::Shared(cell) => say!("record-position-shared", cell),
        }
    }
}

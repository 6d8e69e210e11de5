//! The versioned wrapper round every stored file that is not a game record.

use std::{collections::BTreeMap, fmt};

use halma_rules::Record;
use halma_words::{Phrase, say};
use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, MapAccess, Visitor},
};

const VERSION: u32 = 1;

/// Why a file cannot be used.
#[derive(Debug)]
pub(crate) enum Unusable {
    Newer,
    TooLarge,
    Syntax(usize),
    Content(halma_match::LoadError),
}

impl From<Unusable> for Phrase {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::Newer => say!("file-newer"),
            Unusable::TooLarge => say!("file-too-large"),
            Unusable::Syntax(line) => say!("file-syntax", line),
            Unusable::Content(error) => Phrase::from(&error),
        }
    }
}

impl From<halma_match::LoadError> for Unusable {
    fn from(error: halma_match::LoadError) -> Self {
        match error {
            halma_match::LoadError::Record(error) if error.is_newer_version() => Self::Newer,
            error => Self::Content(error),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    content: T,
}

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .with_recursion_limit(4 * Record::MAX_NESTING)
}

pub(crate) fn to_text<T: Serialize>(content: &T) -> String {
    let version = VERSION;
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
    let text = dialect().to_string_pretty(&Document { version, content }, layout);
    text.expect("documents are plain data") + "\n"
}

pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    parse_up_to(Record::MAX_BYTES, bytes)
}

pub(crate) fn parse_up_to<T: DeserializeOwned>(limit: usize, bytes: &[u8]) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    if bytes.len() > limit {
        return Err(Unusable::TooLarge);
    }
    let text = halma_rules::decode_text(bytes).map_err(|error| Unusable::Content(error.into()))?;
    match dialect().from_str::<Document<T>>(&text) {
        Ok(document) if document.version <= VERSION => Ok(document.content),
        Ok(_) => Err(Unusable::Newer),
        Err(error) => Err(match dialect().from_str::<Header>(&text) {
            Ok(header) if header.version > VERSION => Unusable::Newer,
            _ => Unusable::Syntax(error.span.end.line),
        }),
    }
}

/// Reads a struct whose fields all have defaults. Returns it with the names of the fields whose
/// values were wrong, and so were left at their defaults.
pub(crate) fn parse_good_fields<T: DeserializeOwned>(
    bytes: &[u8],
) -> Result<(T, Vec<String>), Unusable> {
    let whole = match parse(bytes) {
        Ok(content) => return Ok((content, Vec::new())),
        Err(whole) => whole,
    };
    let Fields(mut fields) = parse(bytes)?;
    let read = |fields: &str| dialect().from_str::<T>(&format!("({fields})")).ok();
    let field = |name: &String, value: &RawValue| format!("{name}: {}\n,", value.get_ron());
    let wrong = fields.extract_if(.., |name, value| read(&field(name, value)).is_none());
    let wrong = wrong.map(|(name, _)| name).collect();
    let good: String = fields.iter().map(|(name, raw)| field(name, raw)).collect();
    Ok((read(&good).ok_or(whole)?, wrong))
}

/// The fields of any struct, with their values unread.
struct Fields(BTreeMap<String, Box<RawValue>>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Fields", &[], Fields(BTreeMap::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a struct")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry()? {
            self.0.insert(name, value);
        }
        Ok(self)
    }
}

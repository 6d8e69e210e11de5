//! Serde adapters for records that were typed by hand: capitals in names, and moves as one text.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

use super::{OpenTurnRecord, SeatRecord};

/// A bare word, such as the name of a field, in lower case.
pub(super) struct Word(pub String);

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(String::new()))
    }
}

impl Visitor<'_> for Word {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a word")
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Self, E> {
        Ok(Self(word.to_ascii_lowercase()))
    }
}

/// A struct, with the name that RON allows before its opening bracket.
pub(super) trait Named {
    const NAME: &'static str;
}

impl Named for SeatRecord {
    const NAME: &'static str = "SeatRecord";
}

impl Named for OpenTurnRecord {
    const NAME: &'static str = "OpenTurnRecord";
}

/// A struct whose field names may be in any letter case.
pub(super) struct AnyCase<T>(pub T);

impl<'de, T: Deserialize<'de> + Named> Deserialize<'de> for AnyCase<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(T::NAME, &[], AnyCase(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for AnyCase<PhantomData<T>> {
    type Value = AnyCase<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(AnyCase(fields))).map(AnyCase)
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for AnyCase<A> {
    type Error = A::Error;

    fn next_key_seed<K>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error>
    where
        K: DeserializeSeed<'de>,
    {
        let field = |Word(name)| seed.deserialize(name.into_deserializer());
        self.0.next_key()?.map(field).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}

/// A list of structs whose field names may be in any letter case.
pub(super) fn structs<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Named,
{
    let items = Vec::<AnyCase<T>>::deserialize(deserializer)?;
    Ok(items.into_iter().map(|item| item.0).collect())
}

/// `true` or `false`, in any letter case.
pub(super) fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    let word = Word::deserialize(deserializer).ok();
    let flag = word.and_then(|word| word.0.parse().ok());
    flag.ok_or_else(|| D::Error::custom("write true or false here"))
}

pub(super) fn optional_flag<'de, D: Deserializer<'de>>(d: D) -> Result<Option<bool>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Flag(#[serde(deserialize_with = "flag")] bool);

    Ok(Option::<Flag>::deserialize(d)?.map(|flag| flag.0))
}

/// A list of texts, or one text that holds all the moves.
pub(super) fn moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Moves;

    impl<'de> Visitor<'de> for Moves {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(r#"moves, as in ["d1-e5", "n1-m5"]"#)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
            Ok(vec![text.to_owned()])
        }

        fn visit_seq<A: SeqAccess<'de>>(self, texts: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(texts))
        }
    }

    deserializer.deserialize_any(Moves)
}

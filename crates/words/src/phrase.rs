//! Text that has not been put into a language yet.

use std::{borrow::Cow, fmt};

use crate::Words;

/// A message with its arguments: `say!("to-move", name = occupant)`. A lone `count` is short for
/// `count = count`. An argument is anything that converts into a [`Phrase`].
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::message($id)$(.with(stringify!($name), $crate::say!(@value $name $($value)?).into()))*
    };
}

/// Text that can be shown in any language. [`say!`] makes a phrase from a message. A string or a
/// number converts into a phrase that is shown unchanged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase(pub(crate) Kind);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind {
    Text(Cow<'static, str>),
    Number(i64),
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Phrase)>,
        /// The fallback text, if no language has the message.
        otherwise: Option<String>,
    },
}

impl Phrase {
    #[doc(hidden)]
    pub fn message(id: &'static str) -> Self {
        Self::with_id(id.into())
    }

    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: Self) -> Self {
        if let Kind::Message { arguments, .. } = &mut self.0 {
            arguments.push((name, value));
        }
        self
    }

    fn with_id(id: Cow<'static, str>) -> Self {
        Self(Kind::Message {
            id,
            arguments: Vec::new(),
            otherwise: None,
        })
    }

    /// The message `<kind>-<name>`, for things that data files name, such as variants and sets.
    pub fn of(kind: &str, name: &str) -> Self {
        Self::with_id(format!("{kind}-{name}").into())
    }

    /// Sets the fallback text for when there is no such message, as for a set that a player has
    /// added.
    pub fn or(mut self, text: &str) -> Self {
        if let Kind::Message { otherwise, .. } = &mut self.0 {
            *otherwise = Some(text.to_owned());
        }
        self
    }

    /// Joins a label and a value: "Label: value".
    pub fn labelled(label: impl Into<Self>, value: impl Into<Self>) -> Self {
        say!("labelled", label, value)
    }

    /// Joins items as "A, B and C".
    pub fn and(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(second) if !items.is_empty() => {
                say!("list-and", first = Self::commas(items), second)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// Joins items as "A, B, C".
    pub fn commas(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        join(items, |first, second| say!("list-commas", first, second))
    }

    /// Joins items as "A · B · C".
    pub fn facts(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        join(items, |first, second| say!("list-facts", first, second))
    }

    /// Joins whole sentences, one after another.
    pub fn sentences(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        join(items, |first, second| say!("list-sentences", first, second))
    }

    /// Joins items with each on a line of its own.
    pub fn lines(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        join(items, |first, second| say!("list-lines", first, second))
    }
}

fn join(
    items: impl IntoIterator<Item: Into<Phrase>>,
    pair: fn(Phrase, Phrase) -> Phrase,
) -> Phrase {
    let items = items.into_iter().map(Into::into);
    items.reduce(pair).unwrap_or_default()
}

/// The empty phrase.
impl Default for Phrase {
    fn default() -> Self {
        Self(Kind::Text("".into()))
    }
}

/// Writes the phrase in English, for logs and for functions that return English.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Words::english().text_of(self))
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Self {
        phrase.clone()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(Kind::Text(text.into()))
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Selects the variant `[yes]` or `[no]`.
impl From<bool> for Phrase {
    fn from(is_so: bool) -> Self {
        Self(Kind::Text(if is_so { "yes" } else { "no" }.into()))
    }
}

/// The phrase that the error carries, or else the system's message.
impl From<&std::io::Error> for Phrase {
    fn from(error: &std::io::Error) -> Self {
        match error
            .get_ref()
            .and_then(|inner| inner.downcast_ref::<Self>())
        {
            Some(phrase) => phrase.clone(),
            None => error.to_string().into(),
        }
    }
}

/// Lets an [`std::io::Error`] carry a phrase.
impl std::error::Error for Phrase {}

macro_rules! from_numbers {
    ($($number:ty)*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self(Kind::Number(i64::try_from(number).unwrap_or(i64::MAX)))
            }
        }
    )*};
}

from_numbers!(u8 u16 u32 u64 usize i16 i32 i64);

//! The fitted weights, and the files in `weights/` that hold them.

use std::fmt;

use halma_rules::{Set, Variant};
use include_dir::{Dir, include_dir};

use super::terms::{ROW, TERMS};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/weights");

/// Corrections to the rule of thumb, one for each term. They display as the text of their file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub [i16; TERMS]);

impl Default for Weights {
    fn default() -> Self {
        Self([0; TERMS])
    }
}

impl Weights {
    /// The number of weights.
    pub const COUNT: usize = TERMS;

    /// Those of the most similar variant that has the same board and yards, or else all zero.
    pub fn shipped(variant: &Variant) -> Self {
        let course = |of: &Variant| (of.board(), of.start(Set::new(0)).len());
        let alike = Variant::all()
            .iter()
            .filter(|other| course(other) == course(variant));
        alike
            .filter_map(|other| Some((other, FILES.get_file(format!("{}.txt", other.name()))?)))
            .min_by_key(|(other, _)| {
                (
                    *other != variant,
                    other.sets().len().abs_diff(variant.sets().len()),
                )
            })
            .and_then(|(_, file)| Self::parse(file.contents_utf8()?))
            .unwrap_or_default()
    }

    fn parse(text: &str) -> Option<Self> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let numbers = lines
            .flat_map(str::split_whitespace)
            .map(|word| word.parse().ok());
        numbers
            .collect::<Option<Vec<i16>>>()?
            .try_into()
            .ok()
            .map(Self)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunks(ROW).try_for_each(|row| {
            writeln!(
                f,
                "{}",
                row.iter().map(i16::to_string).collect::<Vec<_>>().join(" ")
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_whole_and_is_used_by_its_variant() {
        for file in FILES.files() {
            let name = file.path().file_stem().unwrap().to_str().unwrap();
            let weights = Weights::parse(file.contents_utf8().unwrap()).expect(name);
            assert_eq!(Weights::shipped(Variant::named(name).unwrap()), weights);
            assert_eq!(Weights::parse(&weights.to_string()), Some(weights));
        }
    }
}

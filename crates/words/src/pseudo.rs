//! The pseudo-language.

use std::borrow::Cow;

const VOWELS: &str = "aeiouAEIOU";
const ACCENTED: &str = "áéîöüÁÉÎÖÜ";

/// Puts an accent on every vowel, and repeats letters until the text is 40% longer.
pub(crate) fn lengthen(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    // The extra length still to add, in fifths of a letter. It starts near a half, for rounding.
    let mut owed = 2;
    for letter in text.chars() {
        let accented = VOWELS
            .find(letter)
            .and_then(|nth| ACCENTED.chars().nth(nth));
        longer.push(accented.unwrap_or(letter));
        owed += 2;
        while owed >= 5 && letter.is_alphabetic() {
            longer.push(
                accented
                    .unwrap_or(letter)
                    .to_lowercase()
                    .next()
                    .unwrap_or(letter),
            );
            owed -= 5;
        }
    }
    longer.into()
}

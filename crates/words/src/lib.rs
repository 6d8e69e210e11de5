//! The game's text in every language.

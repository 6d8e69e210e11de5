//! Turns pointers and keys into intents.

//! Playing at a table that a server holds.

//! The messages between a table's server and its devices.

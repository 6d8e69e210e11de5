//! Sound through Kira.

//! How a server is set up.

use std::{net::SocketAddr, path::PathBuf};

use halma_protocol::Key;

/// How a server is set up.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where it listens. With port 0 the system picks one.
    pub listen: SocketAddr,
    /// The folder of its SQLite file, which is made if need be.
    pub data: PathBuf,
    /// A PostgreSQL database to use instead of SQLite.
    pub database: Option<String>,
    /// The built web game. Without one, the phone page is at `/`.
    pub site: Option<PathBuf>,
    /// Makes it a desktop's own server, with one sofa table that only this key may create.
    pub home: Option<Key>,
    /// Whether the last address of `X-Forwarded-For` is the device's.
    pub behind_proxy: bool,
    /// Whether clocks and computers wait for each move to be shown.
    pub paced: bool,
    /// How much it takes.
    pub limits: Limits,
}

impl Config {
    /// A public server on SQLite, with no site and the usual limits.
    pub fn new(listen: SocketAddr, data: impl Into<PathBuf>) -> Self {
        Self {
            listen,
            data: data.into(),
            database: None,
            site: None,
            home: None,
            behind_proxy: false,
            paced: true,
            limits: Limits::default(),
        }
    }
}

/// How much a server takes. A rate may be used up at once, and then comes back evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// A socket's messages in 10 seconds.
    pub messages: u32,
    /// An address's new sockets in a minute.
    pub connections: u32,
    /// An address's new tables in a minute.
    pub creations: u32,
    /// An address's tries in a minute at tables where it has no seat, with right codes or wrong.
    pub guesses: u32,
    /// An address's open sockets.
    pub sockets_per_address: usize,
    /// All open sockets.
    pub sockets: usize,
    /// A table's watchers.
    pub watchers: usize,
    /// All stored tables.
    pub tables: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            messages: 100,
            connections: 240,
            creations: 10,
            guesses: 20,
            sockets_per_address: 100,
            sockets: 15_000,
            watchers: 50,
            tables: 100_000,
        }
    }
}

impl Limits {
    /// No limit on a socket or an address, for tests that play many devices from one machine.
    pub fn none() -> Self {
        Self {
            messages: u32::MAX,
            connections: u32::MAX,
            creations: u32::MAX,
            guesses: u32::MAX,
            sockets_per_address: usize::MAX,
            ..Self::default()
        }
    }
}

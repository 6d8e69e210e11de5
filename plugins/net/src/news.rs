//! What the menus ask of tables, and what they are told.

use std::{io, net::SocketAddr};

use bevy::prelude::*;
use halma_match::Match;
use halma_protocol::{Cause, Reaction, Why};
use halma_rules::Seat;

use crate::{Invitation, ServerAddress};

/// What a player asks for in a menu.
#[derive(Message, Debug, Clone)]
#[non_exhaustive]
pub enum TableRequest {
    /// Makes an online table for this match, and sits in its first person's seat.
    Make(Box<Match>),
    /// Goes to an online table.
    Join(Invitation),
    /// Gives up this device's seats at the online table for good.
    Leave,
    /// Lets phones take seats in the game being played, and in those that follow it.
    OpenToPhones,
    /// Sends the phones away, and plays on here.
    CloseToPhones,
}

/// Something to tell the players.
#[derive(Message, Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum TableNews {
    /// The table could not be reached, or has ended.
    Failed(Failure),
    /// The server turned a request down.
    Rejected(Why),
    /// Something other than a turn changed at the table.
    Happened(Cause),
    /// This seat, or else a watcher, reacted.
    Reacted(Option<Seat>, Reaction),
    /// A request was not sent, because the connection is lost.
    NotConnected,
}

/// Why there is no table.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Failure {
    /// No server has been named.
    NoServer,
    /// The platform gave no way to connect, or no random numbers for a key.
    NoNetwork,
    /// Nothing at this address answers as a server does.
    Unreachable(ServerAddress),
    /// The server said no.
    Refused(Why),
    /// The table's match is from a later release.
    Unreadable,
    /// This device's own server cannot listen at this address.
    CannotListen(SocketAddr, io::ErrorKind),
    /// This device's own server cannot start, for this reason.
    CannotServe(String),
}

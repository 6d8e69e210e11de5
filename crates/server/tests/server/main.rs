//! The server, through real sockets on loopback.

mod clocks;
#[cfg(target_os = "linux")]
mod cluster;
mod crowds;
mod http;
mod messages;
mod online;
mod outages;
mod refusals;
mod sofa;
mod support;

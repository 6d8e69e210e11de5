//! A device's requests that have no answer yet.

use crate::{Action, ClientMessage, Request, ServerMessage};

/// Numbers a device's requests at one table, and keeps each until it is answered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outbox {
    next_id: u32,
    waiting: Vec<Request>,
}

impl Outbox {
    /// The message that asks for this action, chosen at the table's `at`.
    pub fn request(&mut self, at: u32, action: Action) -> ClientMessage {
        let request = Request::new(self.next_id, at, action);
        self.next_id = self.next_id.saturating_add(1);
        self.waiting.push(request.clone());
        ClientMessage::Do(request)
    }

    /// Updates the outbox from a server message. Returns the action that it answers, if any.
    pub fn note(&mut self, message: &ServerMessage) -> Option<Action> {
        match *message {
            ServerMessage::Snapshot(ref table) => self.next_id = self.next_id.max(table.next_id),
            ServerMessage::Done { id } | ServerMessage::Rejected { id, .. } => {
                let index = self.waiting.iter().position(|request| request.id == id)?;
                return Some(self.waiting.remove(index).action);
            }
            _ => {}
        }
        None
    }

    /// The requests to resend after a new socket's first snapshot. The server ignores repeats.
    pub fn unanswered(&self) -> impl Iterator<Item = ClientMessage> {
        self.waiting.iter().cloned().map(ClientMessage::Do)
    }

    /// Whether every request has its answer.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

//! The outbox: confirmed events on their way to a game's backend, each at least once.

mod sender;
mod webhook;

pub(crate) use sender::{LastTries, OutboxSender};
pub(crate) use webhook::Webhook;

//! What a client reports, as plain values.

use tickseal_view::payload_of;

use crate::{Change, Client, ClientError, EventStatus, Notice, State, Value, World};
use tickseal_world::engine::{describe_fields, unknown_name};

fn text(text: impl ToString) -> Value {
    Value::Text(text.to_string())
}

fn number(number: impl TryInto<i128>) -> Value {
    number.try_into().map_or(Value::None, Value::Int)
}

/// What to assign to `current` so that its part at `path` becomes `value`.
pub(super) fn patch(current: &Value, path: &str, value: &Value) -> Result<Value, String> {
    if path.is_empty() {
        return Ok(value.clone());
    }
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let (mut items, index) = match current {
        Value::Fields(fields) => {
            let known: Vec<_> = fields.iter().map(|(name, _)| name.as_str()).collect();
            let part =
                current.get(name).ok_or_else(|| unknown_name("input field", name, &known))?;
            return Ok(Value::Fields(vec![(name.into(), patch(part, rest, value)?)]));
        }
        Value::Vector(parts) => (
            parts.map(Value::Float).to_vec(),
            ["x", "y", "z"].iter().position(|axis| *axis == name),
        ),
        Value::List(items) => (items.clone(), name.parse().ok()),
        _ => (Vec::new(), None),
    };
    let item = index.and_then(|index| items.get_mut(index));
    let item = item.ok_or_else(|| format!("the input has no part {name:?} in {current}"))?;
    *item = patch(item, rest, value)?;
    Ok(Value::List(items))
}

pub(super) fn status(client: &Client) -> Value {
    let failure = client.session.failure();
    let outcome = client.confirmed().and_then(World::outcome);
    let phase = match failure {
        Some(ClientError::MatchOver) => "over",
        Some(_) if outcome.is_some() => "over",
        Some(_) => "lost",
        None if client.confirmed().is_none() => "joining",
        None if !client.is_connected() => "reconnecting",
        None => "playing",
    };
    let tick_of = |world: Option<&World>| world.map_or(Value::None, |world| number(world.tick().0));
    describe_fields([
        ("phase", text(phase)),
        ("message", failure.map_or(text(""), text)),
        ("seats", Value::List(client.seats().iter().map(|seat| number(seat.0)).collect())),
        ("predicted_tick", tick_of(client.predicted())),
        ("confirmed_tick", tick_of(client.confirmed())),
        ("outcome", outcome.map_or(Value::None, State::describe)),
    ])
}

pub(super) fn change(change: &Change, client: &Client) -> Option<Value> {
    let key = |key: &dyn std::fmt::Debug| text(format_args!("{key:?}"));
    Some(match change {
        Change::NodeShown(id) => {
            let node = client.views().node(*id);
            describe_fields([
                ("kind", text("node_shown")),
                ("node", number(id.index())),
                ("entity", node.map_or(Value::None, |node| number(node.entity().number()))),
                ("mesh", node.map_or(Value::None, |node| text(node.mesh_name()))),
            ])
        }
        Change::NodeHidden(id) => {
            describe_fields([("kind", text("node_hidden")), ("node", number(id.index()))])
        }
        Change::SoundStarted(voice) => describe_fields([
            ("kind", text("sound_started")),
            ("voice", key(&voice.id)),
            ("entity", number(voice.entity.number())),
            ("clip", text(&voice.clip)),
            ("volume", Value::Float(voice.volume.into())),
            ("looping", Value::Bool(voice.looping)),
            ("offset_seconds", Value::Float(voice.offset.as_secs_f64())),
        ]),
        Change::SoundStopped(id) => {
            describe_fields([("kind", text("sound_stopped")), ("voice", key(id))])
        }
        Change::Event(event) => describe_fields([
            ("kind", text("event")),
            ("key", key(&event.key)),
            ("status", text(status_name(event.status))),
            ("is_first", Value::Bool(event.is_first)),
            ("tick", number(event.tick.0)),
            ("name", text(&event.name)),
            ("origin", event.origin.describe()),
            ("target", event.target.map_or(Value::None, |target| number(target.number()))),
            ("payload", payload_of(event, client.session.game())),
        ]),
        Change::Gap { first, last, .. } => describe_fields([
            ("kind", text("gap")),
            ("first", number(first.0)),
            ("last", number(last.0)),
        ]),
        Change::Failed(entity, error) => describe_fields([
            ("kind", text("failed")),
            ("entity", number(entity.number())),
            ("message", text(error)),
        ]),
        _ => return None,
    })
}

fn status_name(status: EventStatus) -> &'static str {
    match status {
        EventStatus::Predicted => "predicted",
        EventStatus::Confirmed => "confirmed",
        EventStatus::Cancelled => "cancelled",
        _ => "unknown",
    }
}

pub(super) fn notice(notice: &Notice) -> Value {
    let kind = match notice {
        Notice::Reconnected => "reconnected",
        Notice::HistoryLost => "history_lost",
        Notice::Desync(_) => "desync",
        Notice::CommandRefused(_) => "command_refused",
        Notice::NotWritten(_) => "not_written",
        Notice::Hook(_) => "hook",
        Notice::PeerLeft { .. } => "peer_left",
        Notice::Stranger(_) => "stranger",
        Notice::InvalidInput { .. } => "invalid_input",
        Notice::ServerRestarting => "server_restarting",
        Notice::ServerShuttingDown { .. } => "server_shutting_down",
        Notice::HostChanged { .. } => "host_changed",
        _ => "other",
    };
    describe_fields([("kind", text(kind)), ("message", text(notice))])
}

//! What happened on a tick, and on which ticks anything did.

use serde::Serialize;
use tickseal::{Origin, Report, Value, World};
use tickseal_world::engine::Command;

use super::state::short;

const MAX_MARKS_OF_A_KIND: usize = 100_000;
const MAX_HAPPENINGS: usize = 200;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Event,
    Command,
    Error,
}

#[derive(Serialize)]
pub(super) struct Happening {
    kind: Kind,
    text: String,
}

fn sender(origin: Origin) -> String {
    match origin {
        Origin::Seat(seat) => format!("seat {seat}"),
        Origin::Entity(id) => format!("entity {id}"),
        _ => "the server".into(),
    }
}

fn in_words(command: &Command) -> Option<String> {
    let names = |code: &tickseal_world::engine::CodeSet| {
        code.keys().cloned().collect::<Vec<_>>().join(", ")
    };
    Some(match command {
        Command::Handover { .. } => return None,
        Command::Join { seat, player, .. } => format!("{player} takes seat {seat}"),
        Command::Leave { seat } => format!("seat {seat} is emptied"),
        Command::Event { origin, name, .. } => format!("{name}, from {}", sender(*origin)),
        Command::Hold { held: true } => "the world is held".into(),
        Command::Hold { held: false } => "the hold is let go".into(),
        Command::Presence { seat, is_away: true } => format!("seat {seat} is away"),
        Command::Presence { seat, is_away: false } => format!("seat {seat} is back"),
        Command::Reveal { value, .. } => format!("a secret is revealed as {value}"),
        Command::Resume { .. } => "the match goes on from a save".into(),
        Command::Configure { .. } => "the room gets its settings".into(),
        Command::Begin { code } => format!("the match begins with {}", names(code)),
        Command::Reload { code } => format!("reload of {}", names(code)),
    })
}

pub(super) fn happenings(
    world: &World,
    commands: &[Command],
    reports: &[Report],
) -> Vec<Happening> {
    let errors = reports.iter().map(|report| (Kind::Error, report.to_string()));
    let commands = commands.iter().filter_map(in_words).map(|text| (Kind::Command, text));
    let events = world.events().map(|event| {
        let payload = Some(event.value())
            .filter(|payload| *payload != Value::None)
            .map(|payload| format!(" {payload}"));
        (
            Kind::Event,
            format!(
                "{}{}, from {}",
                event.name(),
                payload.unwrap_or_default(),
                sender(event.origin())
            ),
        )
    });
    errors
        .chain(commands)
        .chain(events)
        .take(MAX_HAPPENINGS)
        .map(|(kind, text)| Happening { kind, text: short(&text) })
        .collect()
}

/// The ticks that have something of each kind.
#[derive(Default, Serialize)]
pub(super) struct Marks {
    event: Vec<u64>,
    command: Vec<u64>,
    error: Vec<u64>,
}

impl Marks {
    pub fn note(&mut self, world: &World, commands: &[Command], reports: &[Report]) {
        let found = [world.events().next().is_some(), !commands.is_empty(), !reports.is_empty()];
        for (ticks, is_found) in
            [&mut self.event, &mut self.command, &mut self.error].into_iter().zip(found)
        {
            ticks.extend((is_found && ticks.len() < MAX_MARKS_OF_A_KIND).then_some(world.tick().0));
        }
    }
}

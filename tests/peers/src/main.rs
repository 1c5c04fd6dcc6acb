//! Measures Tickseal beside its peers, and prints each ratio of medians. It fails if one misses its target.

mod bare_quinn;
mod bevy_games;
mod composed;
mod entities;
mod full_room;
mod physics;
mod race;
mod scripts;
mod server;
mod shooter_frames;
mod with_bevy;

use std::process::ExitCode;

use race::{Figure, Target};
use serde_json::{Map, json};

const USAGE: &str = "usage: tickseal-peers [--json] [composed] [scripts] [shooter] [entities] [physics] [culling] [server]";
type Group = fn() -> Vec<Figure>;
const GROUPS: [(&str, Group); 7] = [
    ("composed", composed::measure),
    ("scripts", scripts::measure),
    ("shooter", full_room::measure),
    ("entities", entities::measure),
    ("physics", physics::measure_step),
    ("culling", physics::measure_culling),
    ("server", server::measure),
];

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    // Some cases run this program again, for each of their processes.
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve", ..] => return tickseal_server::main(tickseal_tests::empty::game()),
        ["bots", ..] => return tickseal_sim::main(tickseal_tests::empty::game()),
        ["shooter-frames"] => {
            shooter_frames::serve(full_room::PLAYERS);
            return ExitCode::SUCCESS;
        }
        ["bare-server", certificate] => return bare_quinn::serve(certificate),
        ["bare-clients", certificate, address] => return bare_quinn::play(certificate, address),
        _ => {}
    }
    let chosen: Vec<_> = words.iter().filter(|word| *word != "--json").collect();
    if chosen.iter().any(|word| GROUPS.iter().all(|(name, _)| name != word)) {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    let groups = GROUPS
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|word| word == name));
    let figures: Vec<_> = groups.flat_map(|(_, measure)| measure()).collect();
    let is_ok = figures.iter().all(Figure::is_met);
    if chosen.len() < words.len() {
        let mut report: Map<_, _> =
            figures.iter().map(|figure| (figure.key.into(), json!(figure.ratio()))).collect();
        let micros: Map<_, _> =
            figures.iter().map(|figure| (figure.key.into(), json!(figure.micros))).collect();
        report.extend([("micros".into(), micros.into()), ("ok".into(), is_ok.into())]);
        println!("{}", json!(report));
    } else {
        for figure @ Figure { key, micros: [above, below], target } in &figures {
            let target = match target {
                Target::AtLeast(least) => format!("at least {least}"),
                Target::AtMost(most) => format!("at most {most}"),
            };
            println!(
                "{key:<30} {:>7.2}  ({above:.1} µs / {below:.1} µs; {target})",
                figure.ratio()
            );
        }
    }
    if is_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

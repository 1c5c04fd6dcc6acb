//! Prints results, for people or as JSON.

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tickseal_server::shell::{is_attended, say};

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub json: bool,
}

impl Output {
    pub fn report(self, report: &impl Serialize, for_people: impl FnOnce() -> String) {
        match self.json {
            true => say(serde_json::to_string(report).expect("a report has only text for keys")),
            false => say(for_people()),
        }
    }

    /// The first line of a command that has opened a room through a lobby.
    pub fn announce_code(self, code: &str) {
        self.report(&serde_json::json!({"event": "listening", "code": code}), || {
            format!("code  {code}")
        });
    }

    pub fn progress(self, total: u64, unit: &str) -> ProgressBar {
        if self.json || !is_attended() {
            return ProgressBar::hidden();
        }
        let style =
            ProgressStyle::with_template(&format!("{{bar:32}} {{pos}}/{{len}} {unit} {{msg}}"));
        let bar = ProgressBar::new(total).with_finish(indicatif::ProgressFinish::AndClear);
        bar.with_style(style.expect("the template is sound"))
    }
}

/// Users' text, with whatever could steer a terminal spelled out.
pub(crate) fn printable(text: &str) -> String {
    text.chars()
        .flat_map(|c| if c.is_control() { c.escape_default().collect() } else { vec![c] })
        .collect()
}

/// Aligned columns under a header.
pub(crate) fn table<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = std::iter::once(header.map(String::from))
        .chain(rows.into_iter().map(|row| row.map(|cell| printable(&cell))))
        .collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(200)
    });
    let line = |row: &[String; N]| {
        let cells: Vec<_> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A line to add to a result. Hooks that fail alike everywhere are no desync, but are seldom meant.
pub(crate) fn hook_warning(failures: u64) -> String {
    match failures {
        0 => String::new(),
        _ => format!("\nBut hooks failed {failures} time(s): see the warnings above."),
    }
}

pub(crate) fn outcome_line(outcome: &tickseal::Outcome) -> String {
    let warning = if outcome.any_failed { ", and a behavior failed in it" } else { "" };
    format!("The match ended at tick {}{warning}. Its result: {}", outcome.tick, outcome.result)
}

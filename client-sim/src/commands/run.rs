//! `run`: steps a world offline, and shows what became of it.

use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;
use tickseal::engine::StartWatch;
use tickseal::{Checksum, EntityId, Game, Named, Outcome, Report, Value, Watchdog, World};
use tickseal_server::shell::Failure;
use tickseal_world::engine::{GameRules, StartWorld, WorldDetails};

use crate::output::{Output, outcome_line, table};
use crate::setup::{from_json, read_save};

const MAX_LISTED_ERRORS: usize = 1000;
const MAX_TABLE_ROWS: usize = 40;
const MAX_STATE_CHARACTERS: usize = 90;

#[derive(clap::Args)]
pub(crate) struct Run {
    /// How many ticks to step, unless the match ends sooner
    #[arg(long, default_value_t = 600)]
    ticks: u64,
    /// The world's random seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The room's settings
    #[arg(long, value_name = "JSON", default_value = "null", hide_default_value = true)]
    settings: String,
    /// Go on from this portable save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "settings"])]
    from: Option<PathBuf>,
    /// Write a portable save of the last tick
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Serialize)]
struct RunReport<'w> {
    ok: bool,
    ticks: u64,
    checksum: Checksum,
    errors: Vec<Report>,
    entities: Vec<Entity<'w>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<&'w Outcome>,
}

#[derive(Serialize)]
struct Entity<'w> {
    id: EntityId,
    class: &'w str,
    display_name: &'w str,
    position: [f32; 3],
    state: Value,
    disabled: Vec<&'w str>,
}

fn entity(world: &World, id: EntityId) -> tickseal::Result<Entity<'_>> {
    let named = world.narrow::<Named>(id).map(|named| world.read(named)).transpose()?;
    let mut state = world.describe(id)?;
    if let Value::Fields(behaviors) = &mut state {
        behaviors.retain(|(behavior, _)| behavior != <Named as tickseal::Behavior>::NAME);
    }
    Ok(Entity {
        id,
        class: world.name(id)?,
        display_name: named.map_or("", |named| &named.display_name),
        position: world.pose(id)?.position.into(),
        state,
        disabled: world.disabled_behaviors(id)?,
    })
}

impl Run {
    pub fn run(self, game: &Game, output: Output) -> Result<(), Failure> {
        let settings = from_json(game.room_settings(), "--settings", &self.settings)?;
        let watch = Some(Watchdog::default().start());
        let mut world = match &self.from {
            Some(path) => {
                let save = read_save(path)?;
                World::restore_portable(game, &save)
                    .with_context(|| format!("cannot use {path:?}"))?
            }
            None => World::configured(game, self.seed, &settings, watch.clone())?,
        };
        world.set_watch(watch);
        let end = world.tick() + self.ticks;
        let (progress, mut errors) = (output.progress(self.ticks, "ticks"), world.take_reports());
        while world.tick() < end && world.outcome().is_none() {
            world.step()?;
            errors.extend(
                world
                    .take_reports()
                    .into_iter()
                    .take(MAX_LISTED_ERRORS.saturating_sub(errors.len())),
            );
            progress.inc(1);
        }
        drop(progress);
        if let Some(path) = &self.save {
            std::fs::write(path, world.save_portable()?)
                .with_context(|| format!("cannot write {path:?}"))?;
        }
        let entities = world.entities().map(|id| entity(&world, id)).collect::<Result<_, _>>()?;
        let report = RunReport {
            ok: true,
            ticks: world.tick().0,
            checksum: world.checksum(),
            errors,
            entities,
            outcome: world.outcome(),
        };
        output.report(&report, || report.for_people());
        Ok(())
    }
}

impl RunReport<'_> {
    fn for_people(&self) -> String {
        let row = |entity: &Entity<'_>| {
            let ([x, y, z], mut state) = (entity.position, entity.state.clone());
            if let Value::Fields(behaviors) = &mut state {
                behaviors.retain(|(behavior, _)| {
                    !["body", "node", "sound"].contains(&behavior.as_str())
                });
            }
            let mut state = state.to_string();
            if let Some((cut, _)) = state.char_indices().nth(MAX_STATE_CHARACTERS) {
                state.replace_range(cut.., "…");
            }
            [
                entity.id.to_string(),
                entity.class.into(),
                entity.display_name.into(),
                format!("{x:.2}, {y:.2}, {z:.2}"),
                state,
            ]
        };
        let mut lines = vec![table(
            ["id", "class", "name", "position", "state"],
            self.entities.iter().take(MAX_TABLE_ROWS).map(row),
        )];
        lines.extend(
            self.entities
                .len()
                .checked_sub(MAX_TABLE_ROWS + 1)
                .map(|more| format!("and {} more; --json lists all", more + 1)),
        );
        lines.extend(self.errors.iter().take(MAX_TABLE_ROWS).map(Report::to_string));
        lines.extend(self.outcome.map(outcome_line));
        lines.push(format!(
            "\n{} ticks, {} errors, checksum {}",
            self.ticks,
            self.errors.len(),
            self.checksum
        ));
        lines.join("\n")
    }
}

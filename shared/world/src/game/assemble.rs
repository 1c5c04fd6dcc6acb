//! Puts a builder's parts together, and refuses a combination that cannot work.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::classes::{link_classes, sort_kinds};
use super::{CollisionMesh, Game, GameBuilder, GameError, Identity, LevelPlan, Rules};
use super::{MAX_INPUT_DELAY_TICKS, START_LEVEL};
use crate::World;
use crate::level::Level;
use crate::sealed::MAX_SEATS;
use crate::watch::Watch;

impl GameBuilder {
    /// Checks the game, reads its levels, tables and meshes, and starts each level to see that it can.
    pub fn build(self) -> Result<Game, GameError> {
        self.build_watched(None)
    }

    /// Like `build`, with a watch on the hooks that starting those levels runs.
    #[doc(hidden)]
    pub fn build_watched(mut self, watch: Option<Arc<Watch>>) -> Result<Game, GameError> {
        self.check().map_err(GameError::Rules)?;
        let kinds = sort_kinds(std::mem::take(&mut self.kinds)).map_err(GameError::Rules)?;
        let mut files: Vec<_> = std::mem::take(&mut self.levels).into_iter().collect();
        files.sort_by_key(|(name, _)| name != START_LEVEL);
        let levels =
            files.iter().map(|(_, (file_name, contents))| Level::parse(file_name, contents));
        let levels = levels.collect::<Result<Vec<_>, _>>()?;
        Level::add_classes(&levels, &kinds, &mut self.classes)?;
        let mut classes = link_classes(&kinds, &self.classes)
            .map_err(|(class, message)| Level::blame_class(&levels, &class, message))?;
        levels.iter().try_for_each(|level| level.preset_classes(&kinds, &mut classes))?;
        let mut plans = Vec::new();
        for ((name, _), level) in files.iter().zip(&levels) {
            plans.push(LevelPlan { name: name.clone(), spawns: level.spawns(&kinds, &classes)? });
        }
        let meshes = self.read_meshes(&levels)?;
        let index_of = |name: &str| self.classes.keys().position(|class| class == name);
        let tables = self.tables.iter().map(|(name, source)| (source.read)(name, source));
        let mut rules = Rules {
            settings: self.settings,
            columns: (0..).zip(&kinds).map(|(column, kind)| (kind.type_id, column)).collect(),
            player_class: Level::player_class(&levels, &classes)?
                .or(self.player_class.and_then(index_of)),
            starters: self.starters.iter().filter_map(|name| index_of(name)).collect(),
            kinds,
            classes,
            levels: plans,
            tables: tables.collect::<Result<_, _>>()?,
            meshes,
            listed: self.listed,
            input: self.input,
            input_delay: self.input_delay,
            identity: Identity::default(),
        };
        rules.identity = Identity::of(self.name, self.version, &rules);
        let game = Game(Arc::new(rules));
        for (index, level) in levels.iter().enumerate() {
            let started = World::start(&game, 0, None, index, watch.clone());
            started.map_err(|failure| level.blame_spawn(&game, &failure))?;
        }
        Ok(game)
    }

    fn read_meshes(
        &mut self,
        levels: &[Level<'_>],
    ) -> Result<BTreeMap<String, CollisionMesh>, GameError> {
        let unusable = |name: &str, reason| GameError::Mesh { name: name.into(), reason };
        for level in levels {
            for name in level.mesh_names()? {
                if !self.meshes.contains_key(&name) {
                    let mesh = (self.mesh_source)(&name).map_err(|why| unusable(&name, why))?;
                    self.meshes.insert(name, mesh);
                }
            }
        }
        let prepare = |(name, mesh): (String, _)| match CollisionMesh::new(mesh) {
            Ok(mesh) => Ok((name, mesh)),
            Err(reason) => Err(unusable(&name, reason)),
        };
        std::mem::take(&mut self.meshes).into_iter().map(prepare).collect()
    }

    fn check(&mut self) -> Result<(), String> {
        if self.name.len().max(self.version.len()) > 100 {
            return Err("a game's name and version may each take 100 bytes".into());
        }
        if !self.settings.gravity.is_finite() {
            return Err("gravity must be finite".into());
        }
        if !(1..=MAX_SEATS).contains(&self.settings.seats.into()) {
            return Err(format!("a game has 1 to {MAX_SEATS} seats"));
        }
        if self.input_delay.is_empty() || *self.input_delay.end() > MAX_INPUT_DELAY_TICKS {
            return Err(format!(
                "the input delay must be a range within 0..={MAX_INPUT_DELAY_TICKS}"
            ));
        }
        self.input.check()?;
        for data in [&self.listed.room_settings, &self.listed.join_data] {
            data.check(&data.default)?;
        }
        self.mistake.take().map_or(Ok(()), Err)
    }
}

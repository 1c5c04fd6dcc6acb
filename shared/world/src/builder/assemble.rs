//! Puts a builder's parts together, and refuses a combination that cannot work.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::level::Level;
use super::{GameBuilder, GameError};
use crate::event::check_event_name;
use crate::geometry::{Geometry, Heightfield, Meshes, TileMap};
use crate::rules::{
    CodeRegistry, DataType, Identity, Kind, LevelPlan, MAX_INPUT_DELAY_TICKS, Rules,
};
use crate::rules::{
    SHARED_COLUMN, START_LEVEL, Scripted, SharedField, check_types_differ, script_text,
};
use crate::rules::{TypeIndex, blame, check_total, check_types, link_classes, mistake, sort_kinds};
use crate::run::levels;
use crate::sealed::{Code, CodeSet, MAX_SEATS};
use crate::sim_version::SimVersion;
use crate::watch::Watch;
use crate::world::GameRevisions;
use crate::{Behavior, Game, Named, NavAgent, RigidBody, Value, World};

type Kinds = Vec<Arc<Kind<World>>>;

impl GameBuilder {
    /// Checks the game, reads its levels, tables, scripts and meshes, and starts each level to see that it can.
    pub fn build(self) -> Result<Game, GameError> {
        self.build_watched(None)
    }

    /// The first level's settings go before the code's.
    fn take_settings(&mut self, levels: &[Level<'_>]) -> Result<SimVersion, GameError> {
        let pinned =
            self.sim_version.map(SimVersion::numbered).transpose().map_err(GameError::Rules)?;
        let version = Level::sim_version(levels)?.or(pinned).unwrap_or(SimVersion::NEWEST);
        self.settings.plane = Level::plane(levels)?.or(self.settings.plane);
        let features = [
            (self.settings.plane.is_some(), "a game's `plane`"),
            (self.settings.filled_seats > 0 || self.settings.has_stand_ins, "a bot in a seat"),
            (self.settings.has_secrets, "a game with secrets"),
        ];
        for (_, feature) in features.into_iter().filter(|&(is_used, _)| is_used) {
            version.require_v2(feature).map_err(|error| GameError::Rules(error.to_string()))?;
        }
        Ok(version)
    }

    /// Gives the kinds in their order, with the scripts that some class has, and the code that can be swapped.
    fn gather_kinds(
        &mut self,
        levels: &[Level<'_>],
        registry: &mut CodeRegistry<World>,
    ) -> Result<(Kinds, CodeSet), GameError> {
        let (mut code, mut kinds) = (CodeSet::new(), Vec::new());
        for (name, bytes) in &self.scripts {
            if [Named::NAME, SHARED_COLUMN].contains(&name.as_str()) {
                return Err(mistake(
                    name,
                    (1, "the engine needs this name; choose another".into()),
                )
                .into());
            }
            let source = script_text(bytes).map_err(|error| mistake(name, error))?;
            kinds.push(registry.load(name, &source)?);
            code.insert(name.clone(), Code::Script(source));
        }
        let mut optional = crate::builtin::optional_kinds();
        optional.retain(|new| {
            !self.scripts.contains_key(&new.name)
                && self.kinds.iter().all(|kind| kind.name != new.name)
        });
        let rust = self.kinds.iter().chain(&optional);
        let rust = rust.filter(|kind| kind.is_behavior).map(|kind| kind.name.as_str());
        let mut known: Vec<_> = rust.chain(self.scripts.keys().map(String::as_str)).collect();
        known.sort_unstable();
        known.dedup();
        let listed = Level::add_classes(levels, &known, &mut self.classes)?;
        let attachable = Level::attachable(levels, &known)?;
        // One that no entity can have must not make two machines differ.
        let is_used = |name: &String| {
            attachable.contains(name)
                || listed.iter().any(|class| self.classes[class].behaviors.contains(name))
        };
        code.retain(|name, _| is_used(name));
        self.kinds.extend(optional.into_iter().filter(|kind| is_used(&kind.name)));
        kinds.retain(|kind| code.contains_key(&kind.name));
        check_total(&code)?;
        if !kinds.is_empty() {
            self.make_room_for_scripts(&code, &listed);
        }
        for mut kind in std::mem::take(&mut self.kinds) {
            kind.is_reloadable |=
                self.variants.iter().any(|(_, variant)| variant.name == kind.name);
            kind.owns_body = kind.type_id == TypeId::of::<RigidBody>();
            kinds.push(Arc::new(kind));
        }
        let kinds = sort_kinds(kinds).map_err(GameError::Rules)?;
        self.add_variants(&kinds, registry, &mut code).map_err(GameError::Rules)?;
        Ok((kinds, code))
    }

    /// A script hides a Rust behavior of its name from the levels' classes, but not from the code's own.
    fn make_room_for_scripts(&mut self, scripts: &CodeSet, level_classes: &[String]) {
        let plans = self.classes.iter_mut().filter(|(class, _)| !level_classes.contains(class));
        let in_classes =
            plans.flat_map(|(_, plan)| plan.behaviors.iter_mut().chain(&mut plan.update_order));
        let of_kinds =
            self.kinds.iter_mut().filter(|kind| kind.is_behavior).map(|kind| &mut kind.name);
        for name in in_classes.chain(of_kinds).filter(|name| scripts.contains_key(*name)) {
            name.insert_str(0, "built-in ");
        }
        let mut shared =
            Kind::new::<Value, ()>(SHARED_COLUMN.into(), TypeId::of::<SharedField<Scripted>>());
        shared.is_reloadable = true;
        self.kinds.push(shared);
        // A script has no types to declare, so it takes any.
        if self.listed.room_settings.schema.is_empty() {
            self.listed.room_settings = DataType::settings::<Value>();
        }
        if self.listed.join_data.schema.is_empty() {
            self.listed.join_data = DataType::join_data::<Value>();
        }
    }

    fn add_variants(
        &mut self,
        kinds: &[Arc<Kind<World>>],
        registry: &mut CodeRegistry<World>,
        code: &mut CodeSet,
    ) -> Result<(), String> {
        for (variant, mut kind) in std::mem::take(&mut self.variants) {
            let name = kind.name.clone();
            let first = kinds.iter().find(|first| first.name == name && first.script.is_none());
            let first = first.ok_or_else(|| {
                format!("the variant {variant:?} is of `{name}`, which the game does not have")
            })?;
            if first.shared != kind.shared || variant.is_empty() {
                return Err(format!(
                    "a variant of `{name}` needs a name, and the same shared fields"
                ));
            }
            check_types(first, &kind).map_err(|error| error.to_string())?;
            kind.is_reloadable = true;
            registry.variants.insert((name.clone(), String::new()), first.clone());
            registry.variants.insert((name.clone(), variant), Arc::new(kind));
            code.insert(name, Code::default());
        }
        Ok(())
    }

    fn read_meshes(&mut self, levels: &[Level<'_>]) -> Result<Meshes, GameError> {
        let unusable = |name: &str, reason| GameError::Mesh { name: name.into(), reason };
        for level in levels {
            for name in level.mesh_names()? {
                if !self.meshes.contains_key(&name) {
                    let mesh = (self.mesh_source)(&name).map_err(|why| unusable(&name, why))?;
                    self.meshes.insert(name, mesh);
                }
            }
        }
        let meshes = std::mem::take(&mut self.meshes).into_iter();
        let mut all: BTreeMap<_, _> =
            meshes.map(|(name, mesh)| (name, Geometry::Mesh(mesh))).collect();
        let mut add = |name: &str, geometry: Result<Geometry, String>| match all
            .insert(name.into(), geometry?)
        {
            Some(_) => Err("another mesh, heightfield or tile map has its name".to_owned()),
            None => Ok(()),
        };
        for (name, field) in std::mem::take(&mut self.heightfields) {
            add(&name, field.build(&self.mesh_source)).map_err(|why| unusable(&name, why))?;
        }
        for (name, map) in std::mem::take(&mut self.tile_maps) {
            add(&name, map.build()).map_err(|why| unusable(&name, why))?;
        }
        for level in levels {
            level.for_each_table("heightfields", |name, field: Heightfield| {
                add(name, field.build(&self.mesh_source))
            })?;
            level.for_each_table("tile_maps", |name, map: TileMap| add(name, map.build()))?;
        }
        Meshes::new(all).map_err(|(name, reason)| unusable(&name, reason))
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
        if self.settings.filled_seats > self.settings.seats {
            return Err(format!(
                "bots cannot fill {} seats of the game's {}",
                self.settings.filled_seats, self.settings.seats
            ));
        }
        if self.input_delay.is_empty() || *self.input_delay.end() > MAX_INPUT_DELAY_TICKS {
            return Err(format!(
                "the input delay must be a range within 0..={MAX_INPUT_DELAY_TICKS}"
            ));
        }
        let mut commands = self.listed.commands.keys().chain(self.listed.backend_commands.keys());
        commands.try_for_each(|name| check_event_name(name)).map_err(|error| error.to_string())?;
        self.input.check()?;
        for data in [&self.listed.room_settings, &self.listed.join_data] {
            data.check(&data.default)?;
        }
        self.mistake.take().map_or(Ok(()), Err)
    }
}

/// Building a game under a watchdog.
#[easy_ext::ext(BuildWatched)]
impl GameBuilder {
    /// Like `build`, with a watch on the hooks that starting those levels runs.
    pub fn build_watched(mut self, watch: Option<Arc<Watch>>) -> Result<Game, GameError> {
        self.check().map_err(GameError::Rules)?;
        let mut files: Vec<_> = std::mem::take(&mut self.levels).into_iter().collect();
        files.sort_by_key(|(name, _)| name != START_LEVEL);
        let levels =
            files.iter().map(|(_, (file_name, contents))| Level::parse(file_name, contents));
        let levels = levels.collect::<Result<Vec<_>, _>>()?;
        let rules_version = self.take_settings(&levels)?;
        let mut registry = CodeRegistry::new(self.compiler);
        let (kinds, code) = self.gather_kinds(&levels, &mut registry)?;
        let mut classes = link_classes(&kinds, &self.classes).map_err(|misfit| {
            match misfit.behavior.map(|column| &kinds[column]).filter(|kind| kind.script.is_some())
            {
                Some(script) => blame(script, (misfit.part, ""), misfit.message).into(),
                None => Level::blame_class(&levels, &misfit.class, misfit.message),
            }
        })?;
        levels.iter().try_for_each(|level| level.preset_classes(&kinds, &mut classes))?;
        let mut plans = Vec::new();
        for ((name, _), level) in files.iter().zip(&levels) {
            plans.push(LevelPlan { name: name.clone(), spawns: level.spawns(&kinds, &classes)? });
        }
        let meshes = self.read_meshes(&levels)?;
        let index_of = |name: &str| self.classes.keys().position(|class| class == name);
        let player_class =
            Level::player_class(&levels, &classes)?.or(self.player_class.and_then(index_of));
        let class_types = TypeIndex::new(
            self.class_types.iter().filter_map(|&(id, name)| Some((id, index_of(name)?))),
        );
        let starters = self.starters.iter().filter_map(|name| index_of(name)).collect();
        let tables = self.tables.iter().map(|(name, source)| (source.read)(name, source));
        let tables: Vec<_> = tables.collect::<Result<_, _>>()?;
        check_types_differ(&tables).map_err(GameError::Rules)?;
        let is_agent = |&column: &usize| kinds[column].type_id == TypeId::of::<NavAgent>();
        let has_agents = classes.iter().flat_map(|class| &class.columns).any(is_agent);
        let mut rules = Rules {
            emitted_types: Arc::default(),
            settings: self.settings,
            rules_version,
            kinds,
            columns: TypeIndex::new([]),
            classes,
            composition_cache: Arc::default(),
            migrations: self.migrations.into(),
            class_types,
            player_class,
            starters,
            levels: plans.into(),
            tables: tables.into(),
            meshes: meshes.into(),
            listed: self.listed.into(),
            input: self.input.into(),
            input_delay: self.input_delay,
            culling_radius: self.culling_radius,
            identity: Identity::default(),
            code: code.into(),
            code_digest: 0,
            has_scripts: false,
            has_agents,
            registry: CodeRegistry { plans: self.classes, ..registry }.into(),
            nav_cache: Arc::default(),
            presentation: self.presentation.into(),
        };
        rules.index_kinds();
        rules.identity = Identity::of(self.name, self.version, &rules);
        Game(Arc::new(rules)).try_out(&levels, watch)
    }
}

impl Game {
    fn try_out(self, levels: &[Level<'_>], watch: Option<Arc<Watch>>) -> Result<Game, GameError> {
        self.registry.made.lock().expect("nothing else has it yet").push(Arc::downgrade(&self.0));
        for (index, level) in levels.iter().enumerate() {
            let started = levels::start(&self, 0, None, index, watch.clone());
            let world = started.map_err(|failure| level.blame_spawn(&self, &failure))?;
            crate::agents::prepare(&world);
        }
        for (name, variant) in self.registry.variants.keys() {
            self.with_code(&[(name.clone(), Code::Linked(variant.clone()))].into())?;
        }
        Ok(self)
    }
}

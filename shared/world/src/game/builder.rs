//! Gathers a game's parts, and refuses a combination that cannot work.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::MAX_INPUT_DELAY_TICKS;
use super::classes::{link_classes, sort_kinds};
use super::{CollisionMesh, Describer, Game, Identity, Input, InputRules, Mesh, Rules, Settings};
use crate::class::ClassPlan;
use crate::hooks::Kind;
use crate::level::{Level, LevelSpawn};
use crate::state::from_bytes;
use crate::watch::Watch;
use crate::{
    Behavior, Class, Event, LevelError, Named, Node, Random, RigidBody, Seat, Vec3, World,
};

/// Why a game could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The level has a mistake.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// A mesh is missing or unusable.
    #[error("the mesh {name:?} cannot be used: {reason}")]
    #[non_exhaustive]
    Mesh {
        /// The mesh's name.
        name: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The classes, behaviors, input or settings do not fit together.
    #[error("{0}")]
    Rules(String),
}

type MeshSource = Box<dyn Fn(&str) -> Result<Mesh, String>>;

/// Builds a [`Game`]. Machines must build the same one to play together.
#[must_use]
pub struct GameBuilder {
    name: String,
    version: String,
    settings: Settings,
    kinds: Vec<Kind>,
    classes: BTreeMap<String, ClassPlan>,
    player_class: Option<&'static str>,
    starters: Vec<&'static str>,
    level: Option<(String, Vec<u8>)>,
    mesh_source: MeshSource,
    meshes: BTreeMap<String, Mesh>,
    commands: BTreeMap<&'static str, Describer>,
    outbox: BTreeMap<&'static str, Describer>,
    input: InputRules,
    input_delay: RangeInclusive<u8>,
    mistake: Option<String>,
}

impl GameBuilder {
    pub(super) fn new(name: &str) -> Self {
        let settings = Settings {
            gravity: Vec3::new(0.0, -9.81, 0.0),
            call_depth: 16,
            queued_events: 4096,
            context_calls: 1_000_000,
        };
        let builder = GameBuilder {
            name: name.into(),
            version: "0".into(),
            settings,
            kinds: Vec::new(),
            classes: BTreeMap::new(),
            player_class: None,
            starters: Vec::new(),
            level: None,
            mesh_source: Box::new(|_| Err("the game has no source of meshes".into())),
            meshes: BTreeMap::new(),
            commands: BTreeMap::new(),
            outbox: BTreeMap::new(),
            input: InputRules::of::<()>(),
            input_delay: 0..=2,
            mistake: None,
        };
        builder.behavior::<Named>().behavior::<Node>().behavior::<RigidBody>()
    }

    /// The version of the rules, "0" by default. Change it whenever a hook's code changes: nothing
    /// else can tell two builds with the same state apart.
    pub fn version(mut self, version: &str) -> Self {
        self.version = version.into();
        self
    }

    /// Adds a class, and with it its behaviors.
    pub fn class<C: Class>(mut self) -> Self {
        let mut plan = ClassPlan::default();
        C::plan(&mut plan);
        self.kinds.append(&mut plan.kinds);
        if self.classes.get(C::NAME).is_some_and(|known| known.behaviors != plan.behaviors) {
            self.mistake = Some(format!("two different classes are named `{}`", C::NAME));
        }
        self.classes.insert(C::NAME.into(), plan);
        self
    }

    /// Adds a behavior that only a level's classes use.
    pub fn behavior<B: Behavior>(mut self) -> Self {
        Kind::declare::<B>(&mut self.kinds);
        self
    }

    /// Adds a class, of which each player gets an entity on joining and loses it on leaving.
    pub fn player<C: Class>(mut self) -> Self {
        self.player_class = Some(C::NAME);
        self.class::<C>()
    }

    /// Adds a class, of which each world starts with an entity, before those of the level.
    pub fn start_with<C: Class>(mut self) -> Self {
        self.starters.push(C::NAME);
        self.class::<C>()
    }

    /// The type of a seat's input.
    pub fn input<I: Input>(mut self) -> Self {
        if !self.input.is::<I>() {
            self.input = InputRules::of::<I>();
        }
        self
    }

    /// How bots play, and with that the type of input. It is given the bot's predicted world, its
    /// seat, its last input and its own noise. Without one, bots play seeded noise.
    pub fn bot<I: Input>(mut self, bot: fn(&World, Seat, I, &mut Random) -> I) -> Self {
        self.input = InputRules::with_bot(bot);
        self
    }

    /// The ticks by which a client may delay its own input, 0 to 2 by default and 15 at most.
    /// A longer round trip takes more of them, which makes its rollbacks shallower.
    pub fn input_delay(mut self, ticks: RangeInclusive<u8>) -> Self {
        self.input_delay = ticks;
        self
    }

    /// Lets players send `E` as a command. The server refuses any event that is not listed.
    pub fn command<E: Event>(mut self) -> Self {
        self.commands.insert(E::NAME, describer::<E>());
        self
    }

    /// Puts each confirmed `E` in the host's outbox.
    pub fn outbox<E: Event>(mut self) -> Self {
        self.outbox.insert(E::NAME, describer::<E>());
        self
    }

    /// The level, as the contents of a TOML file. Errors call it `file_name`.
    pub fn level(mut self, file_name: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.level = Some((file_name.into(), contents.into()));
        self
    }

    /// Adds a mesh for colliders to use.
    pub fn collision_mesh(mut self, name: &str, mesh: Mesh) -> Self {
        self.meshes.insert(name.into(), mesh);
        self
    }

    /// Where the collision meshes that the level lists come from. They are read by `build`.
    pub fn mesh_source(mut self, source: impl Fn(&str) -> Result<Mesh, String> + 'static) -> Self {
        self.mesh_source = Box::new(source);
        self
    }

    /// The pull on dynamic bodies, 9.81 m/s² down by default.
    pub fn gravity(mut self, gravity: Vec3) -> Self {
        self.settings.gravity = gravity;
        self
    }

    /// How many operations may be running on one entity at once, 16 by default.
    pub fn max_call_depth(mut self, depth: u32) -> Self {
        self.settings.call_depth = depth;
        self
    }

    /// How many events may wait for delivery, 4,096 by default.
    pub fn max_queued_events(mut self, events: u32) -> Self {
        self.settings.queued_events = events;
        self
    }

    /// How many context calls one hook may make before it is stopped, a million by default.
    pub fn max_context_calls(mut self, calls: u32) -> Self {
        self.settings.context_calls = calls;
        self
    }

    /// Checks the game, reads its level and meshes, and starts one world to see that it can.
    pub fn build(self) -> Result<Game, GameError> {
        self.build_watched(None)
    }

    /// Like `build`, with a watch on the hooks that starting that world runs.
    #[doc(hidden)]
    pub fn build_watched(mut self, watch: Option<Arc<Watch>>) -> Result<Game, GameError> {
        self.check().map_err(GameError::Rules)?;
        let kinds = sort_kinds(self.kinds).map_err(GameError::Rules)?;
        let (file_name, contents) = self.level.unwrap_or_default();
        let level = Level::parse(&file_name, &contents)?;
        level.add_classes(&kinds, &mut self.classes)?;
        let mut classes = link_classes(&kinds, &self.classes)
            .map_err(|(class, message)| level.blame_class(&class, message))?;
        let index_of = |name: &str| self.classes.keys().position(|class| class == name);
        let mut spawns: Vec<_> =
            self.starters.iter().filter_map(|name| index_of(name)).map(LevelSpawn::plain).collect();
        spawns.extend(level.spawns(&kinds, &mut classes)?);
        let player_class = level.player_class(&classes)?.or(self.player_class.and_then(index_of));
        let unusable = |name: &str, reason| GameError::Mesh { name: name.into(), reason };
        for name in level.mesh_names()? {
            if !self.meshes.contains_key(&name) {
                let mesh = (self.mesh_source)(&name).map_err(|reason| unusable(&name, reason))?;
                self.meshes.insert(name, mesh);
            }
        }
        let mut meshes = BTreeMap::new();
        for (name, mesh) in self.meshes {
            let mesh = CollisionMesh::new(mesh).map_err(|reason| unusable(&name, reason))?;
            meshes.insert(name, mesh);
        }
        let mut rules = Rules {
            settings: self.settings,
            columns: kinds
                .iter()
                .enumerate()
                .map(|(column, kind)| (kind.type_id, column))
                .collect(),
            kinds,
            classes,
            player_class,
            level: spawns,
            meshes,
            commands: self.commands,
            outbox: self.outbox,
            input: self.input,
            input_delay: self.input_delay,
            identity: Identity::default(),
        };
        rules.identity = Identity::of(self.name, self.version, &rules);
        let game = Game(Arc::new(rules));
        match World::start(&game, 0, watch) {
            Ok(_) => Ok(game),
            Err((spawn, error)) => Err(level.blame_spawn(&game, spawn, &error)),
        }
    }

    fn check(&mut self) -> Result<(), String> {
        if self.name.len().max(self.version.len()) > 100 {
            return Err("a game's name and version may each take 100 bytes".into());
        }
        if !self.settings.gravity.is_finite() {
            return Err("gravity must be finite".into());
        }
        if self.input_delay.is_empty() || *self.input_delay.end() > MAX_INPUT_DELAY_TICKS {
            return Err(format!(
                "the input delay must be a range within 0..={MAX_INPUT_DELAY_TICKS}"
            ));
        }
        self.input.check()?;
        self.mistake.take().map_or(Ok(()), Err)
    }
}

fn describer<E: Event>() -> Describer {
    |payload| Ok(from_bytes::<E>(payload)?.describe())
}

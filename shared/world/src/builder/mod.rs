//! Gathers a game's parts.

mod assemble;
mod declaration;
mod level;

pub use assemble::BuildWatched;
pub use declaration::{DeclareGame, ScriptedBot};
use std::any::TypeId;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::class::ClassPlan;
use crate::geometry::{Heightfield, TileMap};
use crate::rules::{
    ClassSpec, Compiler, DataType, InputRules, Kind, Listed, Mapping, Migrate, Presentation,
};
use crate::rules::{START_LEVEL, Settings, TableSource, read_as};
use crate::sealed::MAX_SEATS;
use crate::state::to_bytes;
use crate::{Behavior, Class, Devices, Event, FileError, Game, Input, Mesh, Named, NavAgent, Node};
use crate::{
    Migration, Outcome, Plane, Random, Result, RigidBody, Seat, State, Value, Vec3, World,
};

/// Why a game could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A level, a table or a script has a mistake.
    #[error(transparent)]
    File(#[from] FileError),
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
    kinds: Vec<Kind<World>>,
    classes: BTreeMap<String, ClassSpec<World>>,
    class_types: Vec<(TypeId, &'static str)>,
    player_class: Option<&'static str>,
    starters: Vec<&'static str>,
    /// By name, each with its file's name and contents.
    levels: BTreeMap<String, (String, Vec<u8>)>,
    tables: BTreeMap<String, TableSource>,
    mesh_source: MeshSource,
    meshes: BTreeMap<String, Mesh>,
    heightfields: BTreeMap<String, Heightfield>,
    tile_maps: BTreeMap<String, TileMap>,
    sim_version: Option<u32>,
    listed: Listed<World>,
    scripts: BTreeMap<String, Vec<u8>>,
    compiler: Option<Compiler<World>>,
    variants: Vec<(String, Kind<World>)>,
    migrations: Vec<Migrate>,
    input: InputRules<World>,
    input_delay: RangeInclusive<u8>,
    culling_radius: Option<f32>,
    mistake: Option<String>,
    presentation: Presentation<World>,
}

impl Game {
    /// Starts a game called `name`.
    pub fn builder(name: &str) -> GameBuilder {
        GameBuilder::new(name)
    }
}

impl GameBuilder {
    fn new(name: &str) -> Self {
        let settings = Settings {
            gravity: Vec3::new(0.0, -9.81, 0.0),
            plane: None,
            call_depth: 16,
            queued_events: 4096,
            context_calls: 1_000_000,
            seats: MAX_SEATS as u8,
            filled_seats: 0,
            has_stand_ins: false,
            has_secrets: false,
        };
        let builder = GameBuilder {
            name: name.into(),
            version: "0".into(),
            settings,
            kinds: Vec::new(),
            classes: BTreeMap::new(),
            class_types: Vec::new(),
            player_class: None,
            starters: Vec::new(),
            levels: [(START_LEVEL.into(), Default::default())].into(),
            tables: BTreeMap::new(),
            scripts: BTreeMap::new(),
            compiler: None,
            variants: Vec::new(),
            migrations: Vec::new(),
            mesh_source: Box::new(|_| Err("the game has no source of meshes".into())),
            meshes: BTreeMap::new(),
            heightfields: BTreeMap::new(),
            tile_maps: BTreeMap::new(),
            sim_version: None,
            listed: Listed {
                commands: BTreeMap::new(),
                backend_commands: BTreeMap::new(),
                outbox: BTreeMap::new(),
                room_settings: DataType::settings::<()>(),
                join_data: DataType::join_data::<()>(),
                command_bots: Vec::new(),
                bot_source: None,
            },
            input: InputRules::of::<()>(),
            input_delay: 0..=2,
            culling_radius: None,
            mistake: None,
            presentation: Presentation { controls: None, scoreboard: None },
        };
        builder
            .behavior::<Named>()
            .behavior::<Node>()
            .behavior::<RigidBody>()
            .behavior::<NavAgent>()
            .outbox::<Outcome>()
    }

    /// The version of the rules, "0" by default. Change it whenever a hook's code changes: nothing
    /// else can tell two builds with the same state apart.
    pub fn version(mut self, version: &str) -> Self {
        self.version = version.into();
        self
    }

    /// Keeps new matches on an older version of the engine's rules, as for a game that was tuned to
    /// them. By default they use the newest, 2. A stored file always runs under the version that it names.
    pub fn sim_version(self, sim_version: u32) -> Self {
        GameBuilder { sim_version: Some(sim_version), ..self }
    }

    /// Adds a class, and with it its behaviors.
    pub fn class<C: Class>(mut self) -> Self {
        let mut plan = ClassPlan::default();
        C::plan(&mut plan);
        self.kinds.append(&mut plan.kinds);
        if self.classes.get(C::NAME).is_some_and(|known| known.behaviors != plan.spec.behaviors) {
            self.mistake = Some(format!("two different classes are named `{}`", C::NAME));
        }
        self.class_types.push((TypeId::of::<C>(), C::NAME));
        self.classes.insert(C::NAME.into(), plan.spec);
        self
    }

    /// Adds a behavior that only a level's classes use, or that is [attached](crate::Ctx::attach) during play.
    pub fn behavior<B: Behavior>(mut self) -> Self {
        Kind::declare::<B>(&mut self.kinds);
        self
    }

    /// Links in other code that a running match can [reload](World::reload_linked) a behavior to. `B` must
    /// have that behavior's name, as `#[behavior(name = "…")]` gives it.
    ///
    /// State is kept by field name. After the reload the column holds `B`, so other code should reach a
    /// behavior that has variants by its operations and events, and not by its type.
    pub fn variant<B: Behavior>(mut self, variant: &str) -> Self {
        Kind::declare::<B>(&mut self.kinds);
        self.variants.extend(self.kinds.pop().map(|kind| (variant.into(), kind)));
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
            self.presentation.controls = None;
        }
        self
    }

    /// How bots play, and with that the type of input. It is given the bot's predicted world, its
    /// seat, its last input and its own noise. Without one, bots play seeded noise.
    pub fn bot<I: Input>(self, bot: fn(&World, Seat, I, &mut Random) -> I) -> Self {
        GameBuilder { input: InputRules::with_bot(bot), ..self.input::<I>() }
    }

    /// Lets the game's [bot](Self::bot) take each of the first `count` seats that has no player.
    ///
    /// Such a bot plays inside the simulation, on every machine, so it must be as deterministic as a
    /// hook. It joins and leaves as a player does, under a name such as `bot 3`. A player who gets
    /// its seat takes over its entity, and a player who leaves hands the entity to a bot.
    pub fn fill_seats(mut self, count: u8) -> Self {
        self.settings.filled_seats = count;
        self
    }

    /// Lets the game's [bot](Self::bot) play for each player who is [away](crate::SeatAway), until that one
    /// is back. It plays inside the simulation, like one that [fills a seat](Self::fill_seats).
    pub fn stand_in_bots(mut self) -> Self {
        self.settings.has_stand_ins = true;
        self
    }

    /// Lets confirmed-only behaviors draw [secrets](crate::Ctx::roll_secret). Somebody must keep the
    /// key to those, so the game then needs a server or a host, and a mesh refuses it.
    pub fn secrets(mut self) -> Self {
        self.settings.has_secrets = true;
        self
    }

    /// Adds a step that brings a [portable save](World::save_portable) up to date. The steps run in
    /// their order on every save that is opened, whichever version wrote it.
    pub fn migrate(
        mut self,
        step: impl Fn(&mut Migration<'_>) -> Result + Send + Sync + 'static,
    ) -> Self {
        self.migrations.push(Box::new(step));
        self
    }

    /// The ticks by which a client may delay its own input, 0 to 2 by default and 15 at most.
    /// A longer round trip takes more of them, which makes its rollbacks shallower.
    pub fn input_delay(mut self, ticks: RangeInclusive<u8>) -> Self {
        self.input_delay = ticks;
        self
    }

    /// Leaves out of a client's prediction each body that is more than `radius` meters from all of its
    /// players, with that entity's behaviors. It changes no confirmed world, and is no part of the game's
    /// identity, so each machine may choose its own. The guide's chapter on physics has the details.
    pub fn cull_prediction(mut self, radius: f32) -> Self {
        if radius.is_nan() || radius <= 0.0 {
            self.mistake =
                Some(format!("the radius of prediction culling must be above 0, not {radius}"));
        }
        GameBuilder { culling_radius: Some(radius), ..self }
    }

    /// Lets players send `E` as a command. The server refuses any event that is not listed.
    pub fn command<E: Event>(mut self) -> Self {
        self.listed.commands.insert(E::NAME, DataType::event::<E>());
        self
    }

    /// Lets the game's backend send `E` through the server's admin port. Its origin is
    /// [`Origin::Server`](crate::Origin::Server), and no player can send it.
    pub fn backend_command<E: Event>(mut self) -> Self {
        self.listed.backend_commands.insert(E::NAME, DataType::event::<E>());
        self
    }

    /// Lets players send `E`, and says when bots do. It is asked once a tick, like [`bot`](Self::bot).
    pub fn bot_command<E: Event>(
        mut self,
        bot: fn(&World, Seat, &mut Random) -> Option<E>,
    ) -> Self {
        let payload = move |world: &World, seat, noise: &mut Random| {
            Ok(bot(world, seat, noise).map(|command| (E::NAME.to_owned(), to_bytes(&command))))
        };
        self.listed.command_bots.push(Box::new(payload));
        self.command::<E>()
    }

    /// Puts each confirmed `E` in the host's outbox. The match's [`Outcome`] always goes there.
    pub fn outbox<E: Event>(mut self) -> Self {
        self.listed.outbox.insert(E::NAME, DataType::event::<E>());
        self
    }

    /// The type of a room's settings, such as a mode or a score to reach. They may take 8 KiB.
    pub fn room_settings<S: State>(mut self) -> Self {
        self.listed.room_settings = DataType::settings::<S>();
        self
    }

    /// The type of what comes with a player who joins, such as a team or a loadout. It may take
    /// 512 bytes. A server that asks for tokens takes it from the token alone.
    pub fn join_data<J: State>(mut self) -> Self {
        self.listed.join_data = DataType::join_data::<J>();
        self
    }

    /// The most players that a match can have, 128 by default. A server may allow fewer.
    pub fn seats(mut self, seats: u8) -> Self {
        self.settings.seats = seats;
        self
    }

    /// The level that a world starts in, as the contents of a TOML file. Errors call it `file_name`,
    /// and [`load_level`](crate::Ctx::load_level) calls it `start`.
    pub fn level(self, file_name: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.level_file(START_LEVEL, file_name, contents.into())
    }

    /// Adds a level for [`load_level`](crate::Ctx::load_level), as the contents of a TOML file.
    pub fn extra_level(mut self, name: &str, contents: impl Into<Vec<u8>>) -> Self {
        if name == START_LEVEL {
            self.mistake = Some(format!("only the first level may be called `{START_LEVEL}`"));
        }
        self.level_file(name, &format!("{name}.toml"), contents.into())
    }

    /// Adds a read-only table, such as of weapons or moves, as the contents of a TOML file. What
    /// that leaves out keeps `T`'s defaults. Hooks find it by its type, with [`Ctx::table`](crate::Ctx::table).
    pub fn table<T: State>(mut self, name: &str, contents: impl Into<Vec<u8>>) -> Self {
        let (file_name, contents) = (format!("{name}.toml"), contents.into());
        self.tables.insert(name.into(), TableSource { file_name, contents, read: read_as::<T> });
        self
    }

    /// Adds a mesh for colliders to use.
    pub fn collision_mesh(mut self, name: &str, mesh: Mesh) -> Self {
        self.meshes.insert(name.into(), mesh);
        self
    }

    /// Adds ground for [`Shape::Heightfield`](crate::Shape::Heightfield). Each row runs along X, and
    /// the rows follow each other along Z. The samples are `spacing` meters apart, and centered on the body.
    pub fn heightfield(mut self, name: &str, spacing: f32, heights: Vec<Vec<f32>>) -> Self {
        self.heightfields
            .insert(name.into(), Heightfield { heights, spacing, ..Heightfield::default() });
        self
    }

    /// Adds tiles for [`Shape::TileMap`](crate::Shape::TileMap). `rows` has a line for each row, in
    /// which every character but a space or a dot is a solid box of the size `tile`.
    pub fn tile_map(mut self, name: &str, plane: Plane, tile: Vec3, rows: &str) -> Self {
        self.tile_maps.insert(name.into(), TileMap { rows: rows.into(), solid: None, tile, plane });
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

    /// Makes it a 2D game: every body and character moves in this plane, and turns only within it.
    pub fn plane(mut self, plane: Plane) -> Self {
        self.settings.plane = Some(plane);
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
    /// Each step of a script counts as ten.
    pub fn max_context_calls(mut self, calls: u32) -> Self {
        self.settings.context_calls = calls;
        self
    }

    /// How a person plays in `tickseal-sim play`, and with that the type of input. `help` is shown
    /// on the page. `map` is given the devices, the predicted world and the player's seat.
    pub fn controls<I: Input>(self, help: &str, map: fn(&Devices, &World, Seat) -> I) -> Self {
        let mut builder = self.input::<I>();
        let mapping: Mapping<World> =
            Box::new(move |devices, world, seat| to_bytes(&map(devices, world, seat)));
        builder.presentation.controls = Some((help.into(), mapping));
        builder
    }

    /// The line that `play` and `inspect` show above the scene. Where there is none, they show the
    /// numbers of the confirmed-only behaviors.
    pub fn scoreboard(mut self, line: fn(&World) -> Option<String>) -> Self {
        self.presentation.scoreboard = Some(line);
        self
    }
}

/// What a game folder and the server's command line need of a builder.
#[easy_ext::ext(BuilderSources)]
#[allow(missing_docs)]
impl GameBuilder {
    pub fn script_with(mut self, compiler: Compiler<World>, name: &str, source: Vec<u8>) -> Self {
        self.compiler = Some(compiler);
        self.scripts.insert(name.into(), source);
        self
    }

    /// A game with no type for it may yet get scripts, which take any.
    pub fn check_join_data(&self, data: &Value) -> Result<(), String> {
        let kind = &self.listed.join_data;
        if kind.schema.is_empty() { Ok(()) } else { kind.bytes_from(data).map(drop) }
    }

    pub fn level_file(mut self, name: &str, file_name: &str, contents: Vec<u8>) -> Self {
        self.levels.insert(name.into(), (file_name.into(), contents));
        self
    }

    /// Replaces a table's contents, or adds one that has no type.
    pub fn table_file(mut self, name: &str, file_name: &str, contents: Vec<u8>) -> Self {
        let read = self.tables.get(name).map_or(read_as::<Value> as _, |known| known.read);
        self.tables
            .insert(name.into(), TableSource { file_name: file_name.into(), contents, read });
        self
    }
}

//! A client in terms that any language has: names, plain values and flat arrays.

mod values;

use std::time::Duration;

use tickseal_world::engine::{GameRules, SharedDevices, WorldByName};

use crate::{Checksum, Client, ClientError, Devices, EntityId, Tick, Value, World};

/// One of a client's two worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorldKind {
    /// The world as the player sees it.
    Predicted,
    /// The world as every machine agrees on it.
    Confirmed,
}

/// A local player's controls, as far as they have been set.
struct Controls {
    input: Vec<u8>,
    /// The fields that were set since the session last had a reading.
    changed: Vec<String>,
}

/// Drives a [`Client`] with no generic method and none of the game's types, for a binding to another
/// language or a tool that runs any game.
///
/// Each frame: [set the inputs](Self::set_input), [`advance`](Self::advance), apply the
/// [`changes`](Self::changes), and [copy the poses](Self::copy_poses). An entity is named by its
/// number, and a node by its index. No argument makes it panic.
///
/// ```no_run
/// # use tickseal::{Client, Facade, Value, WorldKind};
/// # fn frame(facade: &mut Facade, player: u64) -> Result<(), tickseal::ClientError> {
/// facade.set_input(0, "stick.x", &Value::Float(0.5))?;
/// facade.advance(std::time::Duration::from_millis(16))?;
/// let health = facade.state(WorldKind::Predicted, player, "health")?;
///
/// let (mut nodes, mut poses) = ([0; 256], [0.0; 256 * Facade::FLOATS_PER_POSE]);
/// let count = facade.copy_poses(&mut nodes, &mut poses);
/// # Ok(()) }
/// ```
pub struct Facade {
    client: Client,
    controls: Vec<Controls>,
}

fn invalid(problem: impl ToString) -> ClientError {
    ClientError::Invalid(problem.to_string())
}

impl Facade {
    /// The numbers in a pose: the position's x, y and z, the rotation's x, y, z and w, and the
    /// scale's x, y and z.
    pub const FLOATS_PER_POSE: usize = 10;

    /// Takes over a client.
    pub fn new(mut client: Client) -> Self {
        client.checksums = Some(Default::default());
        let neutral = client.session.game().input().neutral();
        let controls = |_| Controls { input: neutral.into(), changed: Vec::new() };
        Facade { controls: (0..client.session.local_players()).map(controls).collect(), client }
    }

    /// The client, for its methods that need no type.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// The same, to change it.
    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.client
    }

    /// The neutral input, which shows the fields that an input has.
    pub fn neutral_input(&self) -> Value {
        let rules = self.client.session.game().input();
        rules.describe(rules.neutral())
    }

    /// Sets one field of a local player's input, which then holds until it is set again.
    ///
    /// `field` is a name, or a path such as `stick.x` or `buttons.2`. An empty one is the whole input.
    /// Setting a field twice before a frame gives two readings, so a short tap is not lost.
    /// A number that is NaN or infinite is made neutral, and a notice says so.
    pub fn set_input(
        &mut self,
        local_player: usize,
        field: &str,
        value: &Value,
    ) -> Result<(), ClientError> {
        let game = self.client.session.game().clone();
        let mut input = self.controls_of(local_player)?.input.clone();
        let patch = values::patch(&game.input().describe(&input), field, value).map_err(invalid)?;
        let (patch, invalid_fields) = game.input().finite_value(&patch);
        game.input().assign(&mut input, &patch).map_err(invalid)?;
        self.client.session.report_invalid_input(local_player, invalid_fields);
        self.note_input(local_player, field, input);
        Ok(())
    }

    /// Sets a local player's whole input from a keyboard, a mouse and a gamepad, by the game's
    /// [`controls`](crate::GameBuilder::controls). It does nothing until that player has a seat.
    pub fn set_devices(
        &mut self,
        local_player: usize,
        devices: &Devices,
    ) -> Result<(), ClientError> {
        self.controls_of(local_player)?;
        let Some((world, &seat)) =
            self.client.predicted().zip(self.client.seats().get(local_player))
        else {
            return Ok(());
        };
        let own = (self.controls.len() > 1).then(|| devices.of_local_player(local_player));
        let input =
            self.client.session.game().map_controls(own.as_ref().unwrap_or(devices), world, seat);
        self.note_input(
            local_player,
            "",
            input.ok_or_else(|| invalid("the game maps no controls"))?,
        );
        Ok(())
    }

    fn controls_of(&self, local_player: usize) -> Result<&Controls, ClientError> {
        let count = self.controls.len();
        self.controls.get(local_player).ok_or_else(|| {
            invalid(format!("there is no local player {local_player}; this client has {count}"))
        })
    }

    fn note_input(&mut self, local_player: usize, field: &str, input: Vec<u8>) {
        let overlaps = |other: &String| {
            let is_within = |inner: &str, outer: &str| {
                outer.is_empty()
                    || inner
                        .strip_prefix(outer)
                        .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            is_within(field, other) || is_within(other, field)
        };
        if self.controls[local_player].changed.iter().any(overlaps) {
            self.give_reading(local_player);
        }
        self.controls[local_player].input = input;
        self.controls[local_player].changed.push(field.into());
    }

    fn give_reading(&mut self, local_player: usize) {
        let controls = &mut self.controls[local_player];
        if !controls.changed.is_empty() {
            controls.changed.clear();
            self.client.session.give_input(local_player, &controls.input);
        }
    }

    /// Sends the command called `name` from a local player, as [`Client::send`] does.
    pub fn send(
        &mut self,
        local_player: usize,
        name: &str,
        payload: &Value,
    ) -> Result<(), ClientError> {
        self.client.send_value_for(local_player, name, payload)
    }

    /// Gives the inputs that were set, and runs a frame as [`Client::advance`] does.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), ClientError> {
        (0..self.controls.len()).for_each(|local_player| self.give_reading(local_player));
        self.client.advance(elapsed)
    }

    /// Where the client stands, as the fields `phase`, `message`, `seats`, `predicted_tick`,
    /// `confirmed_tick` and `outcome`.
    ///
    /// The phase is `joining`, `playing`, `reconnecting`, `over` or `lost`. In the last two the
    /// client has stopped, and the message says why.
    pub fn status(&self) -> Value {
        values::status(&self.client)
    }

    /// What changed with this frame. Each has a `kind`, and the fields of that [`Change`](crate::Change).
    ///
    /// | `kind` | Fields |
    /// |---|---|
    /// | `node_shown` | `node`, and while it is shown `entity` and `mesh` |
    /// | `node_hidden` | `node` |
    /// | `sound_started` | `voice`, `entity`, `clip`, `volume`, `looping`, `offset_seconds` |
    /// | `sound_stopped` | `voice` |
    /// | `event` | `key`, `status`, `is_first`, `tick`, `name`, `origin`, `target`, `payload` |
    /// | `gap` | `first`, `last` |
    /// | `failed` | `entity`, `message` |
    ///
    /// A `voice` and a `key` are texts that are only good for comparing.
    pub fn changes(&self) -> Vec<Value> {
        let changes = self.client.views().changes().iter();
        changes.filter_map(|change| values::change(change, &self.client)).collect()
    }

    /// Takes what has happened since the last call, each as a `kind` and a `message`. The kind is the
    /// name of the [`Notice`](crate::Notice), such as `invalid_input`.
    pub fn take_notices(&mut self) -> Vec<Value> {
        self.client.take_notices().iter().map(values::notice).collect()
    }

    /// Takes the checksum of each tick that was confirmed since the last call, for comparing with
    /// other clients or a replay. Those of the last minute wait.
    pub fn take_checksums(&mut self) -> Vec<(Tick, Checksum)> {
        self.client.checksums.iter_mut().flat_map(|log| log.0.drain(..)).collect()
    }

    /// Copies each visible node's index into `nodes`, and its [pose](Self::FLOATS_PER_POSE) into
    /// `poses`, for as many as both have room for. Gives the count of visible nodes, which may be more.
    pub fn copy_poses(&self, nodes: &mut [u32], poses: &mut [f32]) -> usize {
        let mut visible = self.client.views().nodes().filter(|node| node.visible);
        let places = nodes.iter_mut().zip(poses.chunks_exact_mut(Self::FLOATS_PER_POSE));
        let mut copied = 0;
        for ((index, numbers), node) in places.zip(&mut visible) {
            copied += 1;
            *index = node.id().index() as u32;
            numbers[..3].copy_from_slice(&<[f32; 3]>::from(node.pose.position));
            numbers[3..7].copy_from_slice(&<[f32; 4]>::from(node.pose.rotation));
            numbers[7..].copy_from_slice(&<[f32; 3]>::from(node.scale));
        }
        copied + visible.count()
    }

    /// The entity that a shown node stands for now. A rollback can renumber a new entity, but never its node.
    pub fn node_entity(&self, node: u32) -> Option<u64> {
        tickseal_view::node_at(self.client.views(), node).map(|node| node.entity().number())
    }

    /// The entities that have the behavior called `behavior`.
    pub fn entities_with(&self, world: WorldKind, behavior: &str) -> Result<Vec<u64>, ClientError> {
        let entities = self.world(world)?.entities_with(behavior).map_err(invalid)?;
        Ok(entities.into_iter().map(EntityId::number).collect())
    }

    /// The entity that the player in `seat` controls, if there is one.
    pub fn player_entity(&self, world: WorldKind, seat: u8) -> Option<u64> {
        self.world(world).ok()?.player_entity(crate::Seat(seat)).map(EntityId::number)
    }

    /// The state of an entity's behavior, field by field.
    pub fn state(
        &self,
        world: WorldKind,
        entity: u64,
        behavior: &str,
    ) -> Result<Value, ClientError> {
        self.world(world)?.describe_behavior(entity, behavior).map_err(invalid)
    }

    /// The value of a secret that one of the local players may know, by the number that state holds for it.
    pub fn peek(&self, secret: u64) -> Option<u32> {
        let (world, secret) = (self.client.confirmed()?, Value::Int(secret.into()).to().ok()?);
        self.client.seats().iter().find_map(|&seat| world.peek(seat, secret))
    }

    fn world(&self, kind: WorldKind) -> Result<&World, ClientError> {
        let world = match kind {
            WorldKind::Predicted => self.client.predicted(),
            WorldKind::Confirmed => self.client.confirmed(),
        };
        world.ok_or_else(|| invalid("the client has no world until it has joined"))
    }
}

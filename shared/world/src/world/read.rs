//! The ways to read a world.

use std::sync::Arc;

use super::{BOT_NAME, Game, World};
use crate::columns::{Site, Status};
use crate::event::RawEvent;
use crate::names::unknown_name;
use crate::physics::Outline;
use crate::rules::SharedField;
use crate::state::from_bytes;
use crate::watch::Watch;
use crate::world::GameRules;
use crate::{AnyEvent, Behavior, EntityId, Error, Has, Input, Outcome, Pose, Result, Seat, State};
use crate::{Tick, TimerId, Value, Vec3, poses};

impl World {
    /// The game that this world belongs to.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many times the world has been stepped.
    #[inline]
    pub fn tick(&self) -> Tick {
        self.clock.tick
    }

    /// The seconds of play. They stand still while the world is held.
    pub fn time(&self) -> f64 {
        self.clock.seconds_played()
    }

    /// Whether this world, or one that it was copied from, has run a predicted tick.
    #[inline]
    pub fn is_predicted(&self) -> bool {
        self.predicted
    }

    /// Every entity, in spawn order.
    pub fn entities(&self) -> impl Iterator<Item = EntityId> {
        self.entities.iter().map(|entity| entity.id)
    }

    /// Whether `id` names a living entity.
    #[inline]
    pub fn contains(&self, id: EntityId) -> bool {
        self.entities.contains(id)
    }

    /// The name of the entity's class.
    pub fn name(&self, id: EntityId) -> Result<&str> {
        Ok(&self.game.classes[self.entities.get(id)?.class as usize].name)
    }

    /// The seat that the entity was spawned for, if any.
    #[inline]
    pub fn seat_of(&self, id: EntityId) -> Result<Option<Seat>> {
        Ok(self.entities.get(id)?.seat)
    }

    /// The velocity of the entity's body, or zero if it has none.
    pub fn velocity(&self, id: EntityId) -> Result<Vec3> {
        self.entities.must_live(id).map(|()| self.physics.velocity(id))
    }

    /// A handle to the entity's behavior `B`, if it lives and has one.
    #[inline]
    pub fn narrow<B: Behavior>(&self, id: EntityId) -> Option<Has<B>> {
        self.find::<B>(id).map(|_| Has::new(id))
    }

    /// A behavior's state.
    #[inline]
    pub fn read<B: Behavior>(&self, handle: Has<B>) -> Result<&B> {
        let Site { column, row } = self.site_of::<B>(handle.id())?;
        Ok(&self.columns[column].states().get::<Vec<B>>()[row])
    }

    /// Narrows and reads at once. It is an error if the entity has no such behavior.
    #[inline(always)]
    pub fn state_of<B: Behavior>(&self, id: EntityId) -> Result<&B> {
        match self.find::<B>(id) {
            Some(Site { column, row }) => Ok(&self.columns[column].states().get::<Vec<B>>()[row]),
            None => Err(self.lacks(id, B::NAME)),
        }
    }

    #[cold]
    fn lacks(&self, id: EntityId, behavior: &str) -> Error {
        let missing =
            |class| Error::Unknown(format!("the `{class}` {id} has no `{behavior}`").into());
        self.name(id).map_or_else(|despawned| despawned, missing)
    }

    /// A behavior's props.
    pub fn props<B: Behavior>(&self, handle: Has<B>) -> Result<&B::Props> {
        let Site { column, row } = self.site_of::<B>(handle.id())?;
        Ok(&self.columns[column].props().get::<Vec<B::Props>>()[row])
    }

    /// The entity's shared field `F`, if it lives and has one.
    pub fn shared<F: State>(&self, id: EntityId) -> Option<&F> {
        let Site { column, row } = self.find::<SharedField<F>>(id)?;
        Some(&self.columns[column].states().get::<Vec<F>>()[row])
    }

    /// Whether a failure has disabled this instance.
    pub fn is_disabled<B: Behavior>(&self, handle: Has<B>) -> Result<bool> {
        let Site { column, row } = self.site_of::<B>(handle.id())?;
        Ok(self.columns[column].status(row) == Status::Disabled)
    }

    /// Every instance of `B`, in spawn order.
    pub fn iter<B: Behavior>(&self) -> impl Iterator<Item = (Has<B>, &B)> {
        let column = self.game.column_of::<B>().map(|column| &self.columns[column]);
        column.into_iter().flat_map(|column| {
            let states = column.states().get::<Vec<B>>();
            column.in_order().map(move |row| (Has::new(column.ids()[row]), &states[row]))
        })
    }

    /// The one instance of `B`. It is an error if there is none, or more than one.
    pub fn singleton<B: Behavior>(&self) -> Result<(Has<B>, &B)> {
        let mut instances = self.iter();
        instances.next().filter(|_| instances.next().is_none()).ok_or_else(|| {
            let (name, count) = (B::NAME, self.iter::<B>().count());
            Error::invalid(format!("`{name}` is no singleton: the world has {count} of it"))
        })
    }

    /// The events that the last step delivered, in order. A copy starts with none.
    pub fn events(&self) -> impl Iterator<Item = AnyEvent<'_>> {
        self.events.delivered().iter()
    }

    /// The entity's parent, if it has one.
    pub fn parent_of(&self, id: EntityId) -> Result<Option<EntityId>> {
        Ok(self.entities.get(id)?.parent)
    }

    /// The entity's children, in spawn order.
    pub fn children_of(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        self.entities.children_of(id)
    }

    /// Where the entity is: its body's pose, if it has one. A child with no body moves with its parent.
    pub fn pose(&self, id: EntityId) -> Result<Pose> {
        poses::pose(&self.entities, &self.physics, id)
    }

    /// Whether a behavior or the app holds the world.
    pub fn is_held(&self) -> bool {
        self.holds.is_held()
    }

    /// Whether the entity is frozen on the current tick.
    pub fn is_frozen(&self, id: EntityId) -> Result<bool> {
        Ok(self.entities.get(id)?.is_frozen)
    }

    /// In how many ticks of play a timer fires, if it is waiting.
    pub fn ticks_left(&self, timer: TimerId) -> Option<u32> {
        let left = self.timers.get(timer)?.due.saturating_sub(self.ticks_of_play());
        Some(u32::try_from(left).unwrap_or(u32::MAX))
    }

    /// The taken seats, in order, each with its player's id.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.seats.players()
    }

    /// The id of the player in `seat`: the name in its token, or else the one that it gave. It is
    /// the same after a reconnect.
    pub fn player_id(&self, seat: Seat) -> Option<&str> {
        self.seats.occupant(seat).map(|occupant| occupant.player.as_str())
    }

    /// Whether the player in `seat` has lost the link, and may yet come back.
    pub fn is_away(&self, seat: Seat) -> bool {
        self.seats.occupant(seat).is_some_and(|occupant| occupant.is_away)
    }

    /// Whether the game's bot plays `seat`: it [fills](crate::GameBuilder::fill_seats) the seat, or
    /// [stands in](crate::GameBuilder::stand_in_bots) for a player who is away.
    pub fn is_bot(&self, seat: Seat) -> bool {
        let stands_in = self.game.settings.has_stand_ins && self.is_away(seat);
        stands_in || self.seats.occupant(seat).is_some_and(|occupant| occupant.is_bot)
    }

    /// The seat's own entity, while it lives: the one that it got on joining, or the last that was
    /// spawned as [its player](crate::Spawn::player).
    pub fn player_entity(&self, seat: Seat) -> Option<EntityId> {
        self.seats.occupant(seat)?.entity.filter(|&id| self.contains(id))
    }

    /// The room's settings.
    pub fn settings<S: State>(&self) -> Result<S> {
        self.game.room_settings().decode(&self.start.settings)
    }

    /// The join data of the player in `seat`. An empty seat's is the default.
    pub fn join_data<J: State>(&self, seat: Seat) -> Result<J> {
        let kind = self.game.join_data();
        kind.decode(self.seats.occupant(seat).map_or(&kind.default, |occupant| &occupant.join_data))
    }

    /// The input of `seat` on the current tick. An empty seat's is neutral.
    ///
    /// # Panics
    /// If `I` is not the game's input type.
    #[track_caller]
    pub fn input<I: Input>(&self, seat: Seat) -> I {
        self.game.input.assert_is::<I>();
        from_bytes(self.seats.input(&self.game.input, seat)).unwrap_or_default()
    }

    /// The name of the level that it is in. The first is called `start`.
    pub fn level(&self) -> &str {
        &self.game.levels[self.progress.level()].name
    }

    /// How the match ended, once it has. From then on a step changes nothing but the tick.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.progress.outcome()
    }
}

/// What the netcode, the views and the tools read of a world.
#[easy_ext::ext(WorldDetails)]
#[allow(missing_docs)]
impl World {
    /// Names the entity in a way that survives a rollback which only shifts ids.
    pub fn key_of(&self, id: EntityId) -> Result<u64> {
        Ok(self.entities.get(id)?.key)
    }

    pub fn settings_bytes(&self) -> &[u8] {
        &self.start.settings
    }

    /// Every seat's input on the current tick.
    pub fn input_bytes(&self) -> &[u8] {
        self.seats.inputs()
    }

    pub fn watch(&self) -> Option<Arc<Watch>> {
        self.timer.watch().cloned()
    }

    /// Lets the host time this world's hooks, and see one that is stuck. A copy does not take it.
    pub fn set_watch(&mut self, watch: Option<Arc<Watch>>) {
        let names = self.game.kinds.iter().map(|kind| kind.name.clone()).chain([BOT_NAME.into()]);
        self.timer.set_watch(watch.inspect(|watch| watch.learn_names(names)));
    }

    /// The last step's events that the game lists for the outbox: index, name and payload.
    pub fn outbox_events(&self) -> impl Iterator<Item = (u32, &str, Value)> {
        (0..).zip(self.events()).filter_map(|(index, event)| {
            let payload = match self.game.listed.outbox.get(event.name()) {
                Some(listed) => (listed.describe)(event.payload()).ok()?,
                None => self
                    .game
                    .scripts_list(event.name(), |facts| &facts.outbox)
                    .then(|| event.value())?,
            };
            Some((index, event.name(), payload))
        })
    }

    pub fn input_value(&self, seat: Seat) -> Value {
        self.game.input.describe(self.seats.input(&self.game.input, seat))
    }

    pub fn settings_value(&self) -> Value {
        self.game.room_settings().value_of(&self.start.settings)
    }

    pub fn join_data_value(&self, seat: Seat) -> Value {
        let kind = self.game.join_data();
        kind.value_of(
            self.seats.occupant(seat).map_or(&kind.default, |occupant| &occupant.join_data),
        )
    }

    pub fn table_value(&self, name: &str) -> Result<&Value> {
        let tables = &self.game.tables;
        tables.iter().find(|table| table.name == name).map(|table| &table.value).ok_or_else(|| {
            let known: Vec<_> = tables.iter().map(|table| &table.name).collect();
            Error::Unknown(unknown_name("table", name, &known).into())
        })
    }

    /// The entity's colliders, and whether its body is fixed.
    pub fn outlines(&self, id: EntityId) -> (Vec<Outline>, bool) {
        self.physics.outlines(id)
    }

    pub fn scoreboard(&self) -> String {
        self.game.presentation.scoreboard.and_then(|line| line(self)).unwrap_or_else(|| {
            let judges = self
                .columns
                .iter()
                .filter(|column| column.is_confirmed_only() && column.instances() == 1);
            let states = judges
                .flat_map(|column| column.in_order().map(|row| column.states().describe_row(row)));
            let fields = states.flat_map(|state| state.fields().to_vec());
            let numbers = fields.filter(|(_, value)| matches!(value, Value::Int(_)));
            let numbers = numbers.take(6).map(|(name, value)| format!("{name} {value}"));
            let scores = self.players().filter_map(|(seat, name)| {
                Some(format!("{name}: {}", score_of(self, self.player_entity(seat)?)?))
            });
            numbers.chain(scores.take(8)).collect::<Vec<_>>().join(" · ")
        })
    }
}

/// The first whole number in a confirmed-only behavior that the entity has, as others do.
fn score_of(world: &World, id: EntityId) -> Option<Value> {
    let columns = world.columns.iter();
    let mut columns = columns.filter(|column| column.is_confirmed_only() && column.instances() > 1);
    columns.find_map(|column| {
        let state = column.states().describe_row(column.find(id)?);
        state
            .fields()
            .iter()
            .map(|(_, value)| value)
            .find(|it| matches!(it, Value::Int(_)))
            .cloned()
    })
}

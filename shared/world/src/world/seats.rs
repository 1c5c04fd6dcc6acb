//! Who sits where, and what the room and its players were given from outside.

use super::World;
use crate::sealed::MAX_SEATS;
use crate::state::from_bytes;
use crate::{EntityId, Error, Input, Result, Seat, SeatJoined, SeatLeft, State};

#[derive(State)]
pub(crate) struct Occupant {
    player: String,
    pub entity: Option<EntityId>,
    pub join_data: Vec<u8>,
}

impl World {
    /// The taken seats, in order, each with its player's id.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        let seats = (0..=u8::MAX).map(Seat).zip(&self.core.seats);
        seats.filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?.player.as_str())))
    }

    pub(crate) fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.core.seats.get(seat.index())?.as_ref()
    }

    /// The id of the player in `seat`: the name in its token, or else the one that it gave. It is
    /// the same after a reconnect.
    pub fn player_id(&self, seat: Seat) -> Option<&str> {
        self.occupant(seat).map(|occupant| occupant.player.as_str())
    }

    /// The seat's own entity, while it lives: the one that it got on joining, or the last that was
    /// spawned as [its player](crate::Spawn::player).
    pub fn player_entity(&self, seat: Seat) -> Option<EntityId> {
        self.occupant(seat)?.entity.filter(|&id| self.contains(id))
    }

    /// The room's settings.
    pub fn settings<S: State>(&self) -> Result<S> {
        self.game.room_settings().decode(&self.core.settings)
    }

    #[doc(hidden)]
    pub fn settings_bytes(&self) -> &[u8] {
        &self.core.settings
    }

    /// The join data of the player in `seat`. An empty seat's is the default.
    pub fn join_data<J: State>(&self, seat: Seat) -> Result<J> {
        let kind = self.game.join_data();
        kind.decode(self.occupant(seat).map_or(&kind.default, |occupant| &occupant.join_data))
    }

    /// The input of `seat` on the current tick. An empty seat's is neutral.
    ///
    /// # Panics
    /// If `I` is not the game's input type.
    #[track_caller]
    pub fn input<I: Input>(&self, seat: Seat) -> I {
        self.game.input.assert_is::<I>();
        from_bytes(self.input_bytes_of(seat)).unwrap_or_default()
    }

    pub(crate) fn input_bytes_of(&self, seat: Seat) -> &[u8] {
        let size = self.game.input.size();
        let bytes = self.core.inputs.get(seat.index() * size..(seat.index() + 1) * size);
        bytes.unwrap_or(self.game.input.neutral())
    }

    /// Seats a player in the first empty seat.
    pub fn join(&mut self, player: &str) -> Result<Seat> {
        self.join_anywhere(player, &self.game.join_data().default_bytes())
    }

    /// Like [`join`](Self::join), with join data.
    pub fn join_with<J: State>(&mut self, player: &str, data: &J) -> Result<Seat> {
        self.join_anywhere(player, &self.game.join_data().bytes_of(data).map_err(Error::invalid)?)
    }

    fn join_anywhere(&mut self, player: &str, data: &[u8]) -> Result<Seat> {
        let empty = (0..self.game.seats()).map(Seat).find(|&seat| self.occupant(seat).is_none());
        let seat = empty.ok_or(Error::Limit("seats"))?;
        self.act(|world| world.seat_player(seat, player, data)).map(|()| seat)
    }

    /// Empties a seat, and despawns its player's entity.
    pub fn leave(&mut self, seat: Seat) -> Result {
        self.act(|world| world.unseat(seat))
    }

    pub(super) fn seat_player(&mut self, seat: Seat, player: &str, data: &[u8]) -> Result {
        if seat.index() >= MAX_SEATS || self.occupant(seat).is_some() {
            return Err(Error::invalid(format!("seat {seat} cannot be taken")));
        }
        let seats = &mut self.core.seats;
        seats.resize_with(seats.len().max(seat.index() + 1), || None);
        seats[seat.index()] =
            Some(Occupant { player: player.into(), entity: None, join_data: data.into() });
        self.queue_notice(&SeatJoined { seat, player: player.into() });
        self.spawn_player(seat)
    }

    pub(super) fn spawn_player(&mut self, seat: Seat) -> Result {
        let game = self.game.clone();
        let Some(class) = game.player_class else { return Ok(()) };
        let spawned =
            self.spawn_class::<()>(&game.classes[class].name, 1 + u64::from(seat.0), |spawn| {
                spawn.player(seat);
                Ok(())
            });
        self.core.has_failed |= spawned.is_err();
        spawned.map(drop)
    }

    pub(super) fn unseat(&mut self, seat: Seat) -> Result {
        let player = self.player_id(seat).map(str::to_owned);
        let player = player.ok_or_else(|| Error::invalid(format!("seat {seat} is empty")))?;
        let outcome = self.player_entity(seat).map_or(Ok(()), |id| self.destroy(id));
        self.core.seats[seat.index()] = None;
        self.queue_notice(&SeatLeft { seat, player });
        outcome
    }
}

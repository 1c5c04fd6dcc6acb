//! Who sits where, and each seat's input.

use crate::rules::InputRules;
use crate::sealed::MAX_SEATS;
use crate::{EntityId, Error, Random, Result, Seat, State};

#[derive(State, tickseal_macros::Versioned)]
pub(crate) struct Occupant {
    pub player: String,
    pub entity: Option<EntityId>,
    pub join_data: Vec<u8>,
    #[since_sim_version_2]
    pub is_away: bool,
    /// Whether it is a bot that fills the seat, and no player.
    #[since_sim_version_2]
    pub is_bot: bool,
    /// While the game's bot plays the seat.
    #[since_sim_version_2]
    pub bot: Option<BotState>,
}

#[derive(State)]
pub(crate) struct BotState {
    /// It takes the place of the seat's sealed input.
    pub input: Vec<u8>,
    pub noise: Random,
    pub has_failed: bool,
}

#[derive(State, tickseal_macros::Versioned)]
pub(crate) struct Seats {
    seats: Vec<Option<Occupant>>,
    /// End to end from seat 0. Seats past the end are neutral.
    inputs: Vec<u8>,
    /// How many seats bots fill, if a behavior has changed the game's number.
    #[since_sim_version_2]
    pub filled: Option<u8>,
    #[since_sim_version_2]
    has_had_only_bots: bool,
}

impl Seats {
    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        let seats = (0..=u8::MAX).map(Seat).zip(&self.seats);
        seats.filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?.player.as_str())))
    }

    pub fn occupant_mut(&mut self, seat: Seat) -> Option<&mut Occupant> {
        self.seats.get_mut(seat.index())?.as_mut()
    }

    /// Every seat from this one on is empty.
    pub fn end(&self) -> u8 {
        self.seats.len() as u8
    }

    /// By a player, that is.
    pub fn was_never_taken(&self) -> bool {
        self.seats.is_empty() || self.has_had_only_bots
    }

    pub fn is_sound(&self) -> bool {
        self.seats.len() <= MAX_SEATS
    }

    pub fn take(&mut self, seat: Seat, occupant: Occupant) -> Result {
        if seat.index() >= MAX_SEATS || self.occupant(seat).is_some() {
            return Err(Error::invalid(format!("seat {seat} cannot be taken")));
        }
        self.has_had_only_bots = occupant.is_bot && self.was_never_taken();
        self.seats.resize_with(self.seats.len().max(seat.index() + 1), || None);
        self.seats[seat.index()] = Some(occupant);
        Ok(())
    }

    pub fn vacate(&mut self, seat: Seat) {
        self.seats[seat.index()] = None;
    }

    /// Changes a taken seat's own entity, and gives the one that it had.
    pub fn set_entity(&mut self, seat: Seat, entity: Option<EntityId>) -> Option<EntityId> {
        std::mem::replace(&mut self.seats.get_mut(seat.index())?.as_mut()?.entity, entity)
    }

    pub fn inputs(&self) -> &[u8] {
        &self.inputs
    }

    pub fn set_inputs(&mut self, inputs: &[u8]) {
        inputs.clone_into(&mut self.inputs);
    }

    pub fn input<'s, W: 'static>(&'s self, rules: &'s InputRules<W>, seat: Seat) -> &'s [u8] {
        if let Some(bot) = self.occupant(seat).and_then(|occupant| occupant.bot.as_ref()) {
            return &bot.input;
        }
        let size = rules.size();
        self.inputs.get(seat.index() * size..(seat.index() + 1) * size).unwrap_or(rules.neutral())
    }

    pub fn set_input<W: 'static>(&mut self, rules: &InputRules<W>, seat: Seat, input: &[u8]) {
        let end = (seat.index() + 1) * rules.size();
        while self.inputs.len() < end {
            self.inputs.extend_from_slice(rules.neutral());
        }
        self.inputs[end - rules.size()..end].copy_from_slice(input);
    }
}

//! Who sits where, and each seat's input.

use crate::rules::InputRules;
use crate::sealed::MAX_SEATS;
use crate::{EntityId, Error, Result, Seat, State};

#[derive(State)]
pub(crate) struct Occupant {
    pub player: String,
    pub entity: Option<EntityId>,
    pub join_data: Vec<u8>,
}

#[derive(State)]
pub(crate) struct Seats {
    seats: Vec<Option<Occupant>>,
    /// End to end from seat 0. Seats past the end are neutral.
    inputs: Vec<u8>,
}

impl Seats {
    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        let seats = (0..=u8::MAX).map(Seat).zip(&self.seats);
        seats.filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?.player.as_str())))
    }

    pub fn was_never_taken(&self) -> bool {
        self.seats.is_empty()
    }

    pub fn is_sound(&self) -> bool {
        self.seats.len() <= MAX_SEATS
    }

    pub fn take(&mut self, seat: Seat, player: &str, join_data: &[u8]) -> Result {
        if seat.index() >= MAX_SEATS || self.occupant(seat).is_some() {
            return Err(Error::invalid(format!("seat {seat} cannot be taken")));
        }
        self.seats.resize_with(self.seats.len().max(seat.index() + 1), || None);
        self.seats[seat.index()] =
            Some(Occupant { player: player.into(), entity: None, join_data: join_data.into() });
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

//! Prediction culling: a predicted world in which what is far from the players stands as it was confirmed.

use super::World;
use crate::column::Status;
use crate::{EntityId, Seat};

impl World {
    /// Becomes the start of a prediction from `confirmed`, for the players in `seats`.
    #[doc(hidden)]
    pub fn predict_from(&mut self, confirmed: &World, seats: &[Seat]) {
        let place =
            |&seat: &Seat| Some(confirmed.pose(confirmed.player_entity(seat)?).ok()?.position);
        let centers = || {
            seats
                .iter()
                .map(place)
                .collect::<Option<Vec<_>>>()
                .filter(|centers| !centers.is_empty())
        };
        let near = confirmed
            .game
            .culling_radius
            .and_then(|radius| Some(confirmed.physics.nearness(&centers()?, radius)));
        let Some(near) = near.filter(|near| near.contains(&false)) else {
            return self.clone_from(confirmed);
        };
        self.copy_all_but_physics(confirmed);
        self.physics.copy_near(&confirmed.physics, &near);
        // With parts missing, it must never be stepped as a confirmed world.
        self.predicted = true;
        let mut far: Vec<_> = self.physics.culled_entities().collect();
        while let Some(id) = far.pop() {
            far.extend(self.children_of(id).filter(|&child| !self.physics.has_body(child)));
            self.cull_behaviors(id);
        }
        // The schedule is made anew when this changes.
        self.entities.edit();
        self.settle();
    }

    fn cull_behaviors(&mut self, id: EntityId) {
        let Ok(class) = self.class_of(id) else { return };
        for &column in &self.game.classes[class].columns {
            let column = &mut self.columns[column];
            if let Some(row) = column.find(id).filter(|&row| column.status(row) == Status::Enabled)
            {
                column.set_status(row, Status::Culled);
            }
        }
    }
}

//! Calls the collision and trigger hooks for what the last physics step found.

use super::World;
use crate::hooks::{Hook, Kind};
use crate::physics::Contact;
use crate::{EntityId, Game, Phase};

impl World {
    pub(super) fn deliver_contacts(&mut self, game: &Game) {
        // A hook that despawns something in a volume adds an exit, which waits for the next tick.
        let mut due = std::mem::take(&mut self.scratch.contacts);
        std::mem::swap(&mut due, self.physics.pending_contacts());
        for contact in due.drain(..) {
            match contact {
                Contact::Touch { entity, collision, is_new } => {
                    let sides =
                        [(entity, collision), (collision.other, collision.seen_from_other(entity))];
                    if is_new {
                        self.call_both(game, Phase::Collision, sides, |kind| &kind.on_collision);
                    }
                    self.call_both(game, Phase::Collision, sides, |kind| &kind.on_collision_stay);
                }
                Contact::Crossing(trigger) => {
                    let (volume, entrant) = (trigger.volume, trigger.entrant);
                    let same = [(volume, trigger), (entrant, trigger)];
                    self.call_both(game, Phase::Trigger, same, |kind| &kind.on_trigger);
                    self.call_both(
                        game,
                        Phase::Trigger,
                        [(volume, entrant), (entrant, volume)],
                        |kind| {
                            if trigger.entered {
                                &kind.on_trigger_enter
                            } else {
                                &kind.on_trigger_exit
                            }
                        },
                    );
                }
            }
        }
        self.scratch.contacts = due;
    }

    fn call_both<A: Copy>(
        &mut self,
        game: &Game,
        phase: Phase,
        sides: [(EntityId, A); 2],
        hook_of: impl Fn(&Kind) -> &Option<Hook<A>>,
    ) {
        for (id, argument) in sides {
            let Ok(entity) = self.entity(id) else { continue };
            for &column in &game.classes[entity.class as usize].columns {
                if let Some(hook) = hook_of(&game.kinds[column])
                    && let Ok(site) = self.site_in(column, id)
                {
                    self.run_hook(site, phase, |world| hook(world, site, argument));
                }
            }
        }
    }
}

//! Calls the collision and trigger hooks for what the last physics step found.

use super::guard::run_hook;
use crate::physics::Contact;
use crate::rules::{Hook, Kind};
use crate::{EntityId, Game, Phase, World};

pub(crate) fn deliver(world: &mut World, game: &Game, contacts: &[Contact]) {
    for contact in contacts {
        match *contact {
            Contact::Touch { entity, collision, is_new } => {
                let sides =
                    [(entity, collision), (collision.other, collision.seen_from_other(entity))];
                if is_new {
                    call_both(world, game, Phase::Collision, sides, |kind| &kind.on_collision);
                }
                call_both(world, game, Phase::Collision, sides, |kind| &kind.on_collision_stay);
            }
            Contact::Crossing(trigger) => {
                let (volume, entrant) = (trigger.volume, trigger.entrant);
                let same = [(volume, trigger), (entrant, trigger)];
                call_both(world, game, Phase::Trigger, same, |kind| &kind.on_trigger);
                let others = [(volume, entrant), (entrant, volume)];
                call_both(world, game, Phase::Trigger, others, |kind| {
                    if trigger.entered { &kind.on_trigger_enter } else { &kind.on_trigger_exit }
                });
            }
        }
    }
}

fn call_both<A: Copy>(
    world: &mut World,
    game: &Game,
    phase: Phase,
    sides: [(EntityId, A); 2],
    hook_of: impl Fn(&Kind<World>) -> &Option<Hook<World, A>>,
) {
    for (id, argument) in sides {
        let Ok(class) = world.entities.class_of(id) else { continue };
        for &column in &world.compositions.makeup(id, &game.classes[class]).columns {
            if let Some(hook) = hook_of(&game.kinds[column])
                && let Some(site) = world.columns.find(column, id)
            {
                run_hook(world, site, phase, |world| hook(world, site, argument));
            }
        }
    }
}

//! Games of composed classes: one frame with a checksum and an 8-tick rollback.

use tickseal_tests::skirmish::Ending;
use tickseal_tests::{melee, skirmish};

use crate::bevy_games::{self, Despawn};
use crate::race::{Figure, Target, race};

const UNITS: usize = 10_000;
const ROUNDS: usize = 101;
const SKIRMISH_OVER_FLOOR: Target = Target::AtMost(7.0);
/// For ten times the units, and for a game with more behaviors.
const OTHERS_OVER_FLOOR: Target = Target::AtMost(12.0);

pub fn measure() -> Vec<Figure> {
    vec![
        over_floor("composed_over_floor", UNITS, SKIRMISH_OVER_FLOOR),
        beside_bevy(),
        over_floor("composed_100k_over_floor", 10 * UNITS, OTHERS_OVER_FLOOR),
        mixed(),
    ]
}

fn over_floor(key: &'static str, units: usize, target: Target) -> Figure {
    let (mut ours, mut floor) = (skirmish::frames(units), skirmish::Floor::new(units));
    let micros = race(ROUNDS, [&mut || ours.frame(), &mut || floor.frame()]);
    assert!(Ending::of(&ours) == floor.ending(), "both sides must end in the same state");
    Figure { key, micros, target }
}

fn beside_bevy() -> Figure {
    let mut ours = skirmish::frames(UNITS);
    let [mut at_once, mut once_confirmed] = [Despawn::AtOnce, Despawn::OnceConfirmed]
        .map(|despawn| bevy_games::skirmish(UNITS, despawn));
    let [ours_us, at_once_us, once_confirmed_us] = race(
        ROUNDS,
        [&mut || ours.frame(), &mut || at_once.frame(), &mut || once_confirmed.frame()],
    );
    for bevy in [&mut at_once, &mut once_confirmed] {
        assert!(
            bevy_games::ending(bevy) == Ending::of(&ours).0,
            "every side must end in the same state"
        );
    }
    Figure {
        key: "composed_vs_bevy",
        micros: [at_once_us.min(once_confirmed_us), ours_us],
        target: Target::AtLeast(2.0),
    }
}

fn mixed() -> Figure {
    let (mut ours, mut floor) = (melee::frames(UNITS), melee::Floor::new(UNITS));
    let micros = race(ROUNDS, [&mut || ours.frame(), &mut || floor.frame()]);
    assert!(floor.agrees_with(&ours), "both sides must end in the same state");
    Figure { key: "mixed_over_floor", micros, target: OTHERS_OVER_FLOOR }
}

//! The determinism checks, as a game runs them in its own tests.

use tickseal_sim::{Netsim, Synctest};

#[test]
fn the_shooter_passes_the_synctest_and_netsim() {
    let (game, rules) = (shooter::game().build().unwrap(), shooter::Rules { kills_per_level: 3 });
    let carbine = shooter::Loadout { team: None, weapon: "carbine".into() };
    Synctest::new(&game).room_settings(&rules).join_data(&carbine).run().unwrap();
    Netsim::new(&game).room_settings(&rules).seeds(0..3).ticks(1800).run().unwrap();
}

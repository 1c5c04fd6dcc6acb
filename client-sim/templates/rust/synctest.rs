//! Bots play for a minute, and each tick is run in every way that a real match might run it.

#[test]
fn the_game_cannot_desync() {
    tickseal_sim::synctest(&rules::game().build().unwrap());
}

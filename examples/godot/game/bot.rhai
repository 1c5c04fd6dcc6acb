// Strolls to one of the coins.

fn input(world, seat, last) {
    let own = world.player_entity(seat);
    if own == () || !world.chance(0.1) { return; }
    let coins = world.all("coin");
    let way = (world.position_of(coins[seat % coins.len()]) - world.position_of(own)).clamp_length(0.5);
    #{ x: way.x, z: way.z }
}

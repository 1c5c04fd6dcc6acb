// Rolls at the nearest ball, dashes when it is close, and turns back at the edge.

fn input(world, seat, last) {
    let own = world.player_entity(seat);
    // It thinks about five times a second, so a player can outwit it.
    if own == () || !world.chance(0.08) { return; }
    let here = world.position_of(own);
    let way = -here;
    let gap = 100.0;
    if here.length() < 6.5 {
        for other in world.all("roller") {
            let to_other = world.position_of(other) - here;
            if other != own && to_other.length() < gap {
                way = to_other;
                gap = to_other.length();
            }
        }
    }
    let stick = way.normalized();
    #{ x: stick.x, z: stick.z, dash: gap < 3.5 }
}

// Guards the well, and goes for the nearest creep that comes close to it.

const GUARDED_RADIUS = 7.0;

fn input(world, seat, last) {
    let own = world.player_entity(seat);
    if own == () || !world.chance(0.2) { return; }
    let here = world.position_of(own);
    let target = vec3(world.random(-3, 3), 0, world.random(-3, 3));
    let nearest = 100.0;
    for creep in world.all("creep") {
        let there = world.position_of(creep);
        if there.length() < GUARDED_RADIUS && there.distance(here) < nearest {
            target = there;
            nearest = there.distance(here);
        }
    }
    let way = (target - here).clamp_length(1.0);
    #{ x: way.x, z: way.z, strike: nearest < 2.0 }
}

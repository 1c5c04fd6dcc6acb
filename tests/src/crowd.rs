//! A crowd of moving entities, for measuring the world's own cost.

use tickseal::prelude::*;

/// A point that bounces about in a box.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Motes {
    position: Vec3,
    velocity: Vec3,
}

impl Motes {
    /// The one at `index` of a crowd.
    pub fn nth(index: usize) -> Self {
        let mut random = Random::new(index as u64);
        let mut vector = |size: f32| Vec3::from([(); 3].map(|()| random.between(-size..size)));
        Motes { position: vector(100.0), velocity: vector(5.0) }
    }

    /// All of its state.
    pub fn numbers(&self) -> [f32; 6] {
        let Motes { position: at, velocity: on } = self;
        [at.x, at.y, at.z, on.x, on.y, on.z]
    }

    /// The work that every side of the benchmark does.
    #[inline]
    pub fn advance(&mut self, dt: f32) {
        self.position += self.velocity * dt;
        if self.position.x.abs() > 100.0 {
            self.velocity.x = -self.velocity.x;
        }
    }
}

#[behavior]
impl Motes {
    fn update_all(batch: &mut Batch<Self>, dt: f32) -> Result {
        batch.states().iter_mut().for_each(|mote| mote.advance(dt));
        Ok(())
    }
}

/// The same, with an `update` for each.
#[derive(State)]
pub struct Mote(pub Motes);

#[behavior]
impl Mote {
    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        ctx.state().0.advance(dt);
        Ok(())
    }
}

class!(Batched = [Motes]);
class!(Single = [Mote]);

/// A world of `count` entities, with `update_all` or with an `update` each.
pub fn crowd(count: usize, batched: bool) -> World {
    let game = Game::builder("crowd")
        .class::<Batched>()
        .class::<Single>()
        .build()
        .expect("the game is sound");
    let mut world = World::new(&game, 0).expect("it has no level");
    for mote in (0..count).map(Motes::nth) {
        let spawned = match batched {
            true => world.spawn_with(Batched, |spawn| *spawn.state() = mote),
            false => world.spawn_with(Single, |spawn| *spawn.state() = Mote(mote)),
        };
        spawned.expect("no hook can fail");
    }
    world
}

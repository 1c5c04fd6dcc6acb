//! Verifies the golden replay. It needs no file or argument, so it also runs as bare wasm.
//!
//! Given a number of bodies, it then prints a hash of a whole save of such a pile, to compare between builds.

use std::error::Error;
use std::hash::{DefaultHasher, Hasher};

use tickseal::World;

const PILE_TICKS: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    tickseal_portable::verify_golden()?;
    let Some(bodies) = std::env::args().nth(1) else { return Ok(()) };
    let game = tickseal_portable::pile(bodies.parse()?).sim_version(2).build()?;
    let mut world = World::new(&game, 0)?;
    (0..PILE_TICKS).try_for_each(|_| world.step())?;
    let mut hasher = DefaultHasher::new();
    hasher.write(&world.save());
    println!("{:016x}", hasher.finish());
    Ok(())
}

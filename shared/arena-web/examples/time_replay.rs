//! The native side of the browser's benchmark: verifies a replay of the arena, and prints its last
//! tick, its checksum and the milliseconds that this took.

use std::error::Error;
use std::io::Cursor;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("give a replay's path")?)?;
    let game = tickseal_arena::game().build()?;
    let started = Instant::now();
    let mut replay = tickseal::Replay::open(&game, Cursor::new(bytes))?;
    while replay.step()? {}
    let milliseconds = started.elapsed().as_secs_f64() * 1e3;
    println!("{} {} {milliseconds}", replay.world().tick(), replay.checksum());
    Ok(())
}

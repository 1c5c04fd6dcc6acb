//! Runs a replay, forward and to any tick.

use std::io::{Read, Seek};

use tickseal_world::engine::{
    GameRevisions, KnownSecrets, ShortChecksum, StepWorld, WorldDetails, WorldSecrets,
};
use tickseal_world::{Checksum, Game, Report, Tick, World};

use super::{ReplayError, TickReader};
use crate::records::LogPosition;

const KEYFRAME_EVERY_TICKS: u64 = 120;
/// Measured as saves. In memory they take a few times that.
const MAX_KEYFRAME_BYTES: usize = 512 << 20;
const WEIGH_EVERY_KEYFRAMES: usize = 16;

/// A recorded match, run again and checked tick by tick.
///
/// Stepping takes memory that does not grow. From its first [`seek`](Self::seek) on, it keeps a
/// copy of the world every 120 ticks, so a seek among ticks already passed runs fewer than that.
/// Each time that those copies pass 512 MiB, it keeps half as many.
pub struct Replay<R> {
    ticks: TickReader<R>,
    world: World,
    checksum: Checksum,
    /// In order, from tick 0.
    keyframes: Vec<(World, LogPosition)>,
    keeps_keyframes: bool,
    keyframe_spacing: u64,
    first_bad_tick: Option<Tick>,
    ticks_run: u64,
}

impl<R: Read> Replay<R> {
    /// Starts at tick 0, under the `sim_version` that recorded it. Another game's replay is refused by name.
    pub fn open(game: &Game, input: R) -> Result<Self, ReplayError> {
        let mut ticks = TickReader::open(input)?;
        let header = ticks.header();
        let game = game
            .adopt(&header.identity, "the replay", "this build")
            .map_err(ReplayError::OtherGame)?;
        let (seed, start) = (header.info.seed, ticks.position());
        let game = game
            .with_code(&ticks.first_code().unwrap_or_default())
            .map_err(|error| ReplayError::OtherGame(format!("its scripts do not load: {error}")))?;
        let mut world = World::new(&game, seed).map_err(|error| {
            ReplayError::OtherGame(format!("the level does not start: {error}"))
        })?;
        world.set_known_secrets(KnownSecrets::Told(Default::default()));
        let keyframes = start.map(|position| (world.clone(), position)).into_iter().collect();
        Ok(Replay {
            ticks,
            checksum: world.checksum(),
            world,
            keyframes,
            keeps_keyframes: false,
            keyframe_spacing: KEYFRAME_EVERY_TICKS,
            first_bad_tick: None,
            ticks_run: 0,
        })
    }

    /// The world at the current tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// That world's checksum.
    pub fn checksum(&self) -> Checksum {
        self.checksum
    }

    /// Takes the reports of hooks that failed in the ticks run so far.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.world.take_reports()
    }

    /// Runs the next tick. Gives false at the end.
    pub fn step(&mut self) -> Result<bool, ReplayError> {
        if let Some(tick) = self.first_bad_tick {
            return Err(ReplayError::Desync { tick });
        }
        let Some((sealed, check)) = self.ticks.next_tick()? else { return Ok(false) };
        self.world.step_sealed(sealed);
        self.ticks_run += 1;
        self.checksum = self.world.checksum();
        let tick = self.world.tick();
        if self.checksum.short() != check {
            self.first_bad_tick = Some(tick);
            return Err(ReplayError::Desync { tick });
        }
        if self.keeps_keyframes
            && self.ticks.ticks_read().is_multiple_of(self.keyframe_spacing)
            && let Err(index) =
                self.keyframes.binary_search_by_key(&tick, |(world, _)| world.tick())
            && let Some(position) = self.ticks.position()
        {
            self.keyframes.insert(index, (self.world.clone(), position));
            self.thin_keyframes();
        }
        Ok(true)
    }

    fn thin_keyframes(&mut self) {
        let count = self.keyframes.len();
        if count.is_multiple_of(WEIGH_EVERY_KEYFRAMES)
            && self.world.save().len().saturating_mul(count) > MAX_KEYFRAME_BYTES
        {
            self.keyframe_spacing *= 2;
            let skipped = Tick(self.ticks.tick().0 - self.ticks.ticks_read());
            self.keyframes.retain(|(world, _)| {
                world.tick().since(skipped).is_multiple_of(self.keyframe_spacing)
            });
        }
    }
}

/// What the tools need of a replay.
#[easy_ext::ext(ReplayDetails)]
impl<R: Read> Replay<R> {
    /// Lets a watchdog see this replay's hooks.
    pub fn set_watch(&mut self, watch: std::sync::Arc<tickseal_world::engine::Watch>) {
        self.world.set_watch(Some(watch));
    }

    /// The commands of the tick that the last step ran.
    pub fn commands(&self) -> &[tickseal_world::engine::Command] {
        self.ticks.commands()
    }

    /// How many ticks it has run, those of seeks included.
    pub fn ticks_run(&self) -> u64 {
        self.ticks_run
    }
}

impl<R: Read + Seek> Replay<R> {
    /// Goes to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: Tick) -> Result<(), ReplayError> {
        self.keeps_keyframes = true;
        if let Some((world, position)) =
            self.keyframes.iter().rev().find(|(world, _)| world.tick() <= tick)
            && !(world.tick()..=tick).contains(&self.world.tick())
        {
            self.ticks.go_back(*position, world.tick(), world.input_bytes())?;
            self.world.clone_from(world);
            (self.checksum, self.first_bad_tick) = (self.world.checksum(), None);
        }
        while self.world.tick() < tick && self.step()? {}
        Ok(())
    }
}

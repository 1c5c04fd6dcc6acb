//! The world that GGRS's `SyncTestSession` rolls back on every tick.
//!
//! GGRS compares re-runs only with each other, and only at a distance of 2 or more. So each is also
//! compared here with the tick's first run, whose world is kept to name the fields.

use ggrs::{GgrsRequest, SessionBuilder, SyncTestSession};
use tickseal::{Checksum, World};
use tickseal_world::engine::{SealedTick, StepWorld};

use super::{SynctestFailure, cannot_run, differs};

struct Types;

impl ggrs::Config for Types {
    /// The ticks are ours to keep, since they hold commands too.
    type Input = ();
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = ();
    type Address = ();
}

#[derive(Clone)]
struct Slot {
    first_run: World,
    checksum: Checksum,
    sealed: SealedTick,
    /// What GGRS last asked to save for this tick.
    saved: World,
}

pub(super) struct Reruns {
    session: SyncTestSession<Types>,
    world: World,
    /// GGRS's number for the tick of `world`. It is not the tick's own in a match that went on from a save.
    frame: usize,
    /// A ring, by frame.
    slots: Vec<Slot>,
}

impl Reruns {
    /// `world` is a second start of the same level.
    pub fn new(first: &World, world: World, distance: u8) -> Result<Self, SynctestFailure> {
        if world.checksum() != first.checksum() {
            return Err(differs("rerun", first, &world));
        }
        let (distance, checksum) = (usize::from(distance), first.checksum());
        let builder = SessionBuilder::new().with_num_players(1).map_err(cannot_run)?;
        let builder =
            builder.with_max_prediction_window(distance + 1).with_check_distance(distance);
        let slot = Slot {
            first_run: first.clone(),
            checksum,
            sealed: SealedTick::default(),
            saved: first.clone(),
        };
        Ok(Reruns {
            session: builder.start_synctest_session().map_err(cannot_run)?,
            world,
            frame: 0,
            slots: vec![slot; distance + 2],
        })
    }

    /// Catches up with `first`, which has just run `sealed`.
    pub fn follow(
        &mut self,
        first: &World,
        checksum: Checksum,
        sealed: &SealedTick,
    ) -> Result<(), SynctestFailure> {
        let count = self.slots.len();
        let slot = &mut self.slots[(self.frame + 1) % count];
        slot.first_run.clone_from(first);
        (slot.checksum, slot.sealed) = (checksum, sealed.clone());
        if slot.first_run.checksum() != checksum {
            return Err(differs("copy", first, &slot.first_run));
        }
        self.session.add_local_input(0, ()).map_err(cannot_run)?;
        for request in self.session.advance_frame().map_err(cannot_run)? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let slot = &mut self.slots[frame as usize % count];
                    slot.saved.clone_from(&self.world);
                    cell.save(frame, None, Some(slot.saved.checksum().0.into()));
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    self.frame = frame as usize;
                    self.world.clone_from(&self.slots[self.frame % count].saved);
                }
                GgrsRequest::AdvanceFrame { .. } => {
                    self.frame += 1;
                    let slot = &self.slots[self.frame % count];
                    self.world.step_sealed(&slot.sealed);
                    if self.world.checksum() != slot.checksum {
                        return Err(differs("rerun", &slot.first_run, &self.world));
                    }
                }
            }
        }
        Ok(())
    }
}

//! A client's two worlds: the confirmed one, stepped from sealed ticks alone, and the predicted
//! one, a throwaway copy that runs ahead of it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use tickseal_world::engine::{
    DecodeError, GameRules, KnownSecrets, Reader, SealedTick, ShortChecksum, StepWorld, Watch,
    WorldDetails, WorldSecrets,
};
use tickseal_world::{Checksum, Difference, Game, Report, Seat, Secret, Tick, World};

use crate::observer::Observer;
use crate::session::Quality;
use crate::session::rollback::{Revision, Rollback, WINDOW_TICKS};
use crate::session::throttle::Throttle;
use crate::wire::Delta;

/// Bounds the work of one call, so that a client which is catching up still draws frames.
const MAX_CONFIRMED_PER_CALL: u64 = 240;

/// The inputs that this client has given, for the ticks from `first` on.
#[derive(Default)]
pub(crate) struct Played {
    pub seats: Vec<Seat>,
    pub first: Tick,
    /// Each row is every local player's input, end to end.
    pub rows: VecDeque<Vec<u8>>,
}

impl Played {
    pub fn next_tick(&self) -> Tick {
        self.first + self.rows.len() as u64
    }

    pub fn forget_through(&mut self, tick: Tick) {
        let count = (tick + 1).since(self.first);
        self.rows.drain(..self.rows.len().min(count as usize));
        self.first = self.first + count;
    }

    /// Turns the inputs of the tick before `tick` into the guess at its own.
    fn guess(&self, game: &Game, tick: Tick, inputs: &mut [u8]) {
        let size = game.input().size().max(1);
        inputs.chunks_exact_mut(size).for_each(|input| game.input().predict(input));
        let row = tick.0.checked_sub(self.first.0).and_then(|index| self.rows.get(index as usize));
        for (seat, played) in self.seats.iter().zip(row.iter().flat_map(|row| row.chunks(size))) {
            if let Some(input) = inputs.chunks_exact_mut(size).nth(seat.index()) {
                input.copy_from_slice(played);
            }
        }
    }
}

/// Why the confirmed world cannot go on.
pub(crate) enum StepError {
    /// Its checksum is not the room's. It stays at that tick, to be compared.
    Desync,
    Malformed(DecodeError),
}

#[derive(Default)]
pub(crate) struct Progress {
    pub rollback_depth: Option<u64>,
    pub stalled: bool,
    /// The target, if the frame ended before the confirmed world had caught up.
    pub cut_short_of: Option<Tick>,
}

impl Progress {
    /// How many of the sealed ticks up to `received` are due and have not been run.
    pub fn ticks_behind(&self, confirmed: Tick, received: Tick) -> u64 {
        self.cut_short_of.map_or(0, |target| target.min(received).since(confirmed))
    }

    pub fn count_rollback(&self, quality: &mut Quality) {
        quality.rollbacks += u64::from(self.rollback_depth.is_some());
        quality.rerun_ticks += self.rollback_depth.unwrap_or(0);
        quality.max_depth = quality.max_depth.max(self.rollback_depth.unwrap_or(0));
    }
}

pub(crate) struct Timeline {
    confirmed: World,
    checksum: Checksum,
    predicted: World,
    rollback: Rollback,
    revision: Revision,
    /// Of confirmed ticks that GGRS has not been given yet.
    unfed: VecDeque<Revision>,
    sealed: SealedTick,
    guess: Vec<u8>,
    /// Whether its ticks come with no check, and get that of its own confirmed world.
    is_self_sealed: bool,
    /// In a game that culls, the confirmed tick that the prediction started from.
    culled_at: Option<Tick>,
    /// Whether the predicted world is further ahead than this machine can afford, and so waits uncorrected.
    is_held_back: bool,
}

impl Timeline {
    pub fn new(mut confirmed: World, watch: Option<&Arc<Watch>>) -> Self {
        confirmed.set_known_secrets(KnownSecrets::Told(Arc::default()));
        let mut predicted = confirmed.clone();
        confirmed.set_watch(watch.cloned());
        predicted.set_watch(watch.cloned());
        Timeline {
            checksum: confirmed.checksum(),
            rollback: Rollback::new(confirmed.tick()),
            revision: 0,
            unfed: VecDeque::new(),
            sealed: SealedTick { inputs: confirmed.input_bytes().to_vec(), commands: Vec::new() },
            guess: Vec::new(),
            is_self_sealed: false,
            culled_at: None,
            is_held_back: false,
            confirmed,
            predicted,
        }
    }

    pub fn self_sealed(self) -> Self {
        Timeline { is_self_sealed: true, ..self }
    }

    pub fn confirmed(&self) -> &World {
        &self.confirmed
    }

    pub fn checksum(&self) -> Checksum {
        self.checksum
    }

    pub fn predicted(&self) -> &World {
        &self.predicted
    }

    pub fn know_secrets(&mut self, told: &Arc<BTreeMap<Secret, u32>>) {
        for world in [&mut self.confirmed, &mut self.predicted] {
            world.set_known_secrets(KnownSecrets::Told(told.clone()));
        }
    }

    pub fn is_over(&self) -> bool {
        self.confirmed.outcome().is_some()
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        self.confirmed.take_reports()
    }

    pub fn audit(&self, played: &Played) -> Vec<Difference> {
        if self.is_held_back {
            return Vec::new();
        }
        let (mut afresh, mut guess) = (self.confirmed.clone(), self.sealed.inputs.clone());
        if self.predicted.is_predicted() {
            afresh.predict_from(&self.confirmed, &played.seats);
        }
        while afresh.tick() < self.predicted.tick() {
            played.guess(afresh.game(), afresh.tick() + 1, &mut guess);
            afresh.step_guessed(&guess);
        }
        if afresh.checksum() == self.predicted.checksum() {
            Vec::new()
        } else {
            self.predicted.diff(&afresh)
        }
    }

    /// Brings the predicted world toward `target`, confirming what `next_sealed` has on the way.
    pub fn advance(
        &mut self,
        target: Tick,
        played: &Played,
        throttle: &mut Throttle,
        mut next_sealed: impl FnMut(Tick) -> Option<Vec<u8>>,
        observer: &mut dyn Observer,
    ) -> Result<Progress, StepError> {
        let (shown_before, mut progress) = (self.predicted.tick(), Progress::default());
        if target <= shown_before || self.is_over() {
            return Ok(progress);
        }
        let most = self.confirmed.tick() + MAX_CONFIRMED_PER_CALL;
        let culls = self.confirmed.game().culls_prediction();
        let mut now = observer.stopwatch();
        let deadline = throttle.catch_up_deadline(now);
        let mut stale = false;
        while self.confirmed.tick() < target
            && !self.is_over()
            && progress.cut_short_of.is_none()
            && let Some(mut delta) = next_sealed(self.confirmed.tick() + 1)
        {
            let revision = self.revision;
            let diverged = self.confirm(&mut delta, played, observer)?;
            stale |= diverged;
            if self.confirmed.tick() >= shown_before {
                observer.shown(&self.confirmed);
            }
            let started = std::mem::replace(&mut now, observer.stopwatch());
            throttle.note_confirmed(now - started, diverged || culls || revision != self.revision);
            progress.cut_short_of =
                Some(target).filter(|_| self.confirmed.tick() == most || now >= deadline);
        }
        if self.is_over() {
            self.predicted.clone_from(&self.confirmed);
            observer.shown(&self.confirmed);
            return Ok(progress);
        }
        let max_depth = progress.cut_short_of.map(|_| 0).or(throttle.max_depth());
        let target = max_depth.map_or(target, |depth| target.min(self.confirmed.tick() + depth));
        self.is_held_back = target <= shown_before;
        progress.stalled = self.is_held_back && progress.cut_short_of.is_none();
        self.drive_rollback(target, &mut progress);
        // What is culled moves only by being copied again.
        let base = Some(self.confirmed.tick()).filter(|_| culls);
        stale |= std::mem::replace(&mut self.culled_at, base) != base;
        if stale || progress.rollback_depth.is_some() || self.confirmed.tick() > shown_before {
            self.predicted.predict_from(&self.confirmed, &played.seats);
        }
        let ticks = self.rollback.tick().since(self.predicted.tick());
        while self.predicted.tick() < self.rollback.tick() {
            self.predicted.input_bytes().clone_into(&mut self.guess);
            played.guess(self.predicted.game(), self.predicted.tick() + 1, &mut self.guess);
            self.predicted.step_guessed(&self.guess);
            observer.predicted(&self.predicted);
            if self.predicted.tick() >= shown_before {
                observer.shown(&self.predicted);
            }
        }
        let started = std::mem::replace(&mut now, observer.stopwatch());
        throttle.note_predicted(now - started, ticks);
        throttle.end_frame(now);
        Ok(progress)
    }

    /// Gives whether the tick did something that its prediction left out.
    fn confirm(
        &mut self,
        bytes: &mut [u8],
        played: &Played,
        observer: &mut dyn Observer,
    ) -> Result<bool, StepError> {
        let game = self.confirmed.game();
        self.guess.clone_from(&self.sealed.inputs);
        played.guess(game, self.confirmed.tick() + 1, &mut self.guess);
        let delta = Delta::read(&mut Reader::new(bytes), game.input().size())
            .map_err(StepError::Malformed)?;
        delta.apply(&mut self.sealed, game.input().neutral()).map_err(StepError::Malformed)?;
        self.revision = self.revision.wrapping_add(u32::from(self.sealed.inputs != self.guess));
        self.unfed.push_back(self.revision);
        let diverged = self.confirmed.step_sealed(&self.sealed);
        observer.tamper(&mut self.confirmed);
        self.checksum = self.confirmed.checksum();
        if self.is_self_sealed {
            Delta::set_check(bytes, self.checksum.short());
        } else if self.checksum.short() != delta.check {
            observer.unchecked(bytes);
            return Err(StepError::Desync);
        }
        observer.confirmed(&self.confirmed, self.checksum, bytes);
        Ok(diverged)
    }

    fn drive_rollback(&mut self, target: Tick, progress: &mut Progress) {
        if self.confirmed.tick() > self.rollback.tick() + WINDOW_TICKS {
            // A jump: nothing that was predicted is left to correct.
            (self.rollback, self.revision) = (Rollback::new(self.confirmed.tick()), 0);
            self.unfed.clear();
        }
        while self.rollback.tick() < target && !progress.stalled {
            while self.rollback.wants_sealed()
                && let Some(revision) = self.unfed.pop_front()
            {
                self.rollback.feed(revision);
            }
            let before = self.rollback.tick();
            progress.rollback_depth = progress.rollback_depth.max(self.rollback.advance());
            progress.stalled = self.rollback.tick() == before;
        }
    }
}

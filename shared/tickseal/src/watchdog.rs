//! Times hooks, and ends the process when one spins without ever calling its context.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use crate::World;
use tickseal_world::engine::{Watch, WorldDetails};

const LOOK_EVERY: Duration = Duration::from_millis(100);

/// Reports slow hooks, and catches one that is stuck.
///
/// A thread cannot be stopped from outside, so a stuck hook ends the process, with exit code 1
/// and a message that names it. A client has a watchdog by default.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Watchdog {
    budget: Duration,
    patience: Duration,
}

impl Default for Watchdog {
    fn default() -> Self {
        Watchdog { budget: Duration::from_millis(2), patience: Duration::from_secs(5) }
    }
}

impl Watchdog {
    /// The wall time that one call may take, 2 ms by default. Ten slow calls in a row are reported.
    pub fn budget(self, budget: Duration) -> Self {
        Watchdog { budget, ..self }
    }

    /// How long one call may run before it counts as stuck, 5 s by default. A process that a
    /// debugger has paused does not count.
    pub fn patience(self, patience: Duration) -> Self {
        Watchdog { patience, ..self }
    }

    /// Watches an offline world for as long as it lives.
    pub fn guard(self, world: &mut World) {
        world.set_watch(Some(self.start()));
    }

    fn look_after_in_thread(self, watch: Watch) -> Arc<Watch> {
        let watch = Arc::new(watch);
        let weak = Arc::downgrade(&watch);
        std::thread::spawn(move || self.look_after(&weak));
        watch
    }

    fn look_after(self, watch: &Weak<Watch>) {
        let (mut last_call, mut stuck_for) = (None, Duration::ZERO);
        while let Some(running) = watch.upgrade().map(|watch| watch.running()) {
            let call = running.as_ref().map(|hook| hook.call);
            stuck_for = if std::mem::replace(&mut last_call, call) == call {
                stuck_for + LOOK_EVERY
            } else {
                Duration::ZERO
            };
            if let Some(hook) = running.filter(|_| stuck_for >= self.patience) {
                eprintln!(
                    "error: the hook {} has been stuck for {:?}",
                    hook.description, self.patience
                );
                std::process::exit(1);
            }
            std::thread::sleep(LOOK_EVERY);
        }
    }
}

/// Starting a watchdog's thread.
#[easy_ext::ext(StartWatch)]
impl Watchdog {
    /// A watch for the worlds that one thread steps.
    pub fn start(self) -> Arc<Watch> {
        let started = Instant::now();
        self.look_after_in_thread(Watch::new(self.budget, move || started.elapsed()))
    }

    /// The same without the budget, which spares each hook two readings of the clock.
    pub fn start_untimed(self) -> Arc<Watch> {
        self.look_after_in_thread(Watch::new(self.budget, || Duration::ZERO))
    }

    /// The same, adding up what each behavior costs.
    pub fn start_profiling(self) -> Arc<Watch> {
        let started = Instant::now();
        self.look_after_in_thread(Watch::new(self.budget, move || started.elapsed()).profiling())
    }
}

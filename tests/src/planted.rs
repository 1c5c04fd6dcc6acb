//! Games with one planted bug each, to prove that the synctest catches it.

use std::cell::Cell;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use tickseal::Value;
use tickseal::prelude::*;
use tickseal_world::engine::{AssignError, DecodeError, Reader, Schema};

/// The tick on which each bug first acts.
pub const BUG_TICK: u64 = 40;

/// A number with a hand-written `State` that forgets it: in the save if `SAVE`, or else in the copy.
#[derive(Default)]
struct Forgotten<const SAVE: bool>(u64);

impl<const SAVE: bool> State for Forgotten<SAVE> {
    const TYPE_NAME: &'static str = "Forgotten";

    fn copy_from(&mut self, other: &Self) {
        if SAVE {
            self.0 = other.0;
        }
    }

    fn write(&self, out: &mut Vec<u8>) {
        if !SAVE {
            self.0.write(out);
        }
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        if SAVE { Ok(()) } else { self.0.read(input) }
    }

    fn describe(&self) -> Value {
        self.0.describe()
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        self.0.assign(value)
    }

    fn schema(schema: &mut Schema) {
        u64::schema(schema);
    }
}

#[derive(State)]
struct Buggy {
    value: u64,
    unsaved: Forgotten<true>,
    uncopied: Forgotten<false>,
}

op!(Probe = "probe");

#[derive(State)]
struct Oracle;

#[behavior(confirmed_only)]
impl Oracle {
    #[op]
    fn probe(_: &mut Ctx<Self>, _: Probe) -> Result {
        Ok(())
    }
}

static COUNTER: AtomicU64 = AtomicU64::new(0);
static CACHE: OnceLock<u64> = OnceLock::new();
static WAS_PREDICTED: AtomicBool = AtomicBool::new(false);
thread_local!(static LOCAL: Cell<u64> = const { Cell::new(0) });

#[behavior(props = String, requires(Probe))]
impl Buggy {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        if ctx.props() == "process-constant-in-init" {
            ctx.state().value = std::process::id().into();
        }
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.tick().0 < BUG_TICK {
            return Ok(());
        }
        let is_predicted = ctx.call(Probe).if_confirmed()?.is_none();
        let (state, bug) = ctx.split();
        match bug.as_str() {
            "failing-hook" => return Err(Error::custom("planted")),
            "unsaved-field" => state.unsaved.0 += 1,
            "uncopied-field" => state.uncopied.0 += 1,
            "address" => state.value = std::ptr::from_ref(state) as u64,
            "leaked-prediction" if is_predicted => WAS_PREDICTED.store(true, Relaxed),
            "leaked-prediction" => state.value += u64::from(WAS_PREDICTED.swap(false, Relaxed)),
            bug if !is_predicted => state.value = outside_value(bug),
            _ => {}
        }
        Ok(())
    }
}

fn outside_value(bug: &str) -> u64 {
    match bug {
        "static-counter" => COUNTER.fetch_add(1, Relaxed),
        "thread-local" => LOCAL.replace(LOCAL.get() + 1),
        "wall-clock" => SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64),
        "unseeded-random" => RandomState::new().hash_one(0),
        "hash-order" => (0..64)
            .map(|key| (key, ()))
            .collect::<HashMap<u64, ()>>()
            .keys()
            .fold(0, |hash: u64, key| hash.rotate_left(5) ^ key),
        "first-use-cache" => u64::from(CACHE.set(1).is_ok()),
        "process-constant" => std::process::id().into(),
        _ => 0,
    }
}

class!(Host = [Buggy, Oracle]);

/// The game with the bug of this name. With any other name it has none.
pub fn game(bug: &str) -> GameBuilder {
    let level = format!("[[spawn]]\nclass = \"Host\"\nprops.buggy = {bug:?}");
    Game::builder("planted").class::<Host>().level("planted.toml", level)
}

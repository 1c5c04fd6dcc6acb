//! How views, recorders and checks follow a session's two worlds.

use std::time::Duration;

use tickseal_world::{Checksum, Game, World};

use crate::wire::MatchInfo;

/// The match that a session is in.
#[allow(missing_docs)]
pub struct JoinedMatch<'s> {
    /// The game under the match's `sim_version`.
    pub game: &'s Game,
    pub info: MatchInfo,
    pub room: &'s str,
    pub player: &'s str,
    pub is_mesh: bool,
}

/// Whether a session that has stopped ran the last tick of its part in the match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastTick {
    /// It did, so nothing that it predicted past that tick happens.
    Confirmed,
    /// It left, or was cut off, and the match may have gone on as it predicted.
    Missed,
}

macro_rules! observer {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*);)*) => {
        /// Hears what happens to the two worlds, in order.
        #[allow(unused_variables)]
        pub trait Observer {
            /// A clock that runs while ticks do, by which a session finds that its machine is slow.
            /// With one that stands still, it never does.
            fn stopwatch(&self) -> Duration {
                Duration::ZERO
            }

            $($(#[$doc])* fn $name(&mut self, $($argument: $type),*) {})*
        }

        impl Observer for Observers<'_> {
            fn stopwatch(&self) -> Duration {
                self.0.iter().map(|observer| observer.stopwatch()).max().unwrap_or_default()
            }

            $(fn $name(&mut self, $($argument: $type),*) {
                self.0.iter_mut().for_each(|observer| observer.$name($($argument),*));
            })*
        }

        impl<O: Observer> Observer for Option<O> {
            fn stopwatch(&self) -> Duration {
                self.as_ref().map_or(Duration::ZERO, O::stopwatch)
            }

            $(fn $name(&mut self, $($argument: $type),*) {
                self.iter_mut().for_each(|observer| observer.$name($($argument),*));
            })*
        }
    };
}

observer! {
    /// The match is known. This comes once, before any tick.
    fn joined(joined: &JoinedMatch<'_>);
    /// Both worlds start again from this snapshot.
    fn loaded(world: &World);
    /// The confirmed world ran the tick that `delta` codes.
    fn confirmed(world: &World, checksum: Checksum, delta: &[u8]);
    /// A tick is sound, but the confirmed world came out wrong on it or is not going to run it.
    fn unchecked(delta: &[u8]);
    /// The predicted world ran a tick.
    fn predicted(world: &World);
    /// This is the best knowledge of a tick from the one last shown on. It may come more than once.
    fn shown(world: &World);
    /// A chance to break the confirmed world before its checksum is taken, to try the desync report.
    fn tamper(world: &mut World);
    /// The session has stopped for good, and no tick follows. This comes once.
    fn stopped(last_tick: LastTick);
    /// A frame ends, `fraction` of the way from the tick before the predicted world's to its own.
    fn frame(predicted: &World, fraction: f32, elapsed: Duration);
}

/// Several observers, which hear each thing in turn.
pub struct Observers<'o>(pub &'o mut [&'o mut dyn Observer]);

impl Observer for () {}

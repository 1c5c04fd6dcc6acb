//! What a client does in a frame, without its network.

use std::hint::black_box;

use tickseal::{Watchdog, World};

/// The ticks that each frame predicts.
pub const DEPTH: usize = 8;
/// The seconds of a tick.
pub const DT: f32 = 1.0 / 60.0;

/// A client's two worlds, with its default watchdog.
pub struct ClientFrames {
    /// It moves on by a tick in each frame.
    pub confirmed: World,
    /// It is [`DEPTH`] ticks ahead.
    pub predicted: World,
}

impl ClientFrames {
    /// Starts from this world.
    pub fn new(mut confirmed: World) -> Self {
        let mut predicted = confirmed.clone();
        Watchdog::default().guard(&mut confirmed);
        Watchdog::default().guard(&mut predicted);
        ClientFrames { confirmed, predicted }
    }

    /// Confirms a tick, takes its checksum, copies the world and predicts.
    pub fn frame(&mut self) {
        self.confirmed.step().unwrap();
        black_box(self.confirmed.checksum());
        self.predicted.clone_from(&self.confirmed);
        (0..DEPTH).for_each(|_| self.predicted.step_predicted());
    }
}

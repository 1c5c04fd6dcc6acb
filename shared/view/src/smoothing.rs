//! Interpolates a pose between ticks, and spreads a rollback's correction over a few frames.

use std::time::Duration;

use tickseal::{Pose, Quat, Tick, Vec3};

/// In this time, about two thirds of a correction is shown.
const CORRECTION_SECONDS: f32 = 0.05;

#[derive(Clone, Copy)]
pub(crate) struct Smoothing {
    pub snap_distance: f32,
}

impl Default for Smoothing {
    fn default() -> Self {
        Smoothing { snap_distance: 4.0 }
    }
}

pub(crate) struct Track {
    tick: Tick,
    previous: Pose,
    current: Pose,
    /// What is still added to hide the corrections so far.
    error: Pose,
}

impl Track {
    pub fn new(tick: Tick, pose: Pose) -> Self {
        Track { tick, previous: pose, current: pose, error: Pose::default() }
    }

    /// Takes the pose of a later tick, or a better one for the same tick.
    pub fn set(&mut self, tick: Tick, pose: Pose, smoothing: Smoothing) {
        let moved = pose.position - self.current.position;
        if moved.length() > smoothing.snap_distance || tick < self.tick {
            *self = Track::new(tick, pose);
        } else if tick > self.tick {
            (self.tick, self.previous, self.current) = (tick, self.current, pose);
        } else if pose != self.current {
            let turned = pose.rotation * self.current.rotation.inverse();
            self.error = Pose {
                position: self.error.position - moved,
                rotation: self.error.rotation * turned.inverse(),
            };
            self.previous = Pose {
                position: self.previous.position + moved,
                rotation: turned * self.previous.rotation,
            };
            self.current = pose;
        }
    }

    pub fn sample(&mut self, fraction: f32, elapsed: Duration) -> Pose {
        let shown = 1.0 - (-elapsed.as_secs_f32() / CORRECTION_SECONDS).exp();
        self.error =
            blend(self.error, Pose { position: Vec3::ZERO, rotation: Quat::IDENTITY }, shown);
        let pose = blend(self.previous, self.current, fraction.clamp(0.0, 1.0));
        Pose {
            position: pose.position + self.error.position,
            rotation: self.error.rotation * pose.rotation,
        }
    }
}

fn blend(from: Pose, to: Pose, fraction: f32) -> Pose {
    Pose {
        position: from.position.lerp(to.position, fraction),
        rotation: from.rotation.lerp(to.rotation, fraction),
    }
}

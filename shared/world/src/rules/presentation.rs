//! What a game tells the `play` and `inspect` tools. None of it is identity, or reaches a world.

use crate::{Seat, Vec3};

/// A stick that rests is never quite at zero.
const DEAD_ZONE: f32 = 0.15;

/// The keyboard, mouse and gamepad, as the page of `tickseal-sim play` reads them.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct Devices {
    keys: Vec<String>,
    buttons: Vec<bool>,
    axes: Vec<f32>,
    pointer: Option<[f32; 3]>,
}

impl Devices {
    /// Whether a key is down, by the browser's code for it: `KeyE`, `Space`, `ShiftLeft`. The main
    /// mouse button is `Mouse0`.
    pub fn key(&self, code: &str) -> bool {
        self.keys.iter().any(|key| key == code)
    }

    /// Whether a button of the standard gamepad is down. The four on its face are 0 to 3.
    pub fn button(&self, index: usize) -> bool {
        self.buttons.get(index) == Some(&true)
    }

    /// An axis of the gamepad, from -1 to 1. The left stick is 0 and 1, and the right 2 and 3.
    pub fn axis(&self, index: usize) -> f32 {
        self.axes
            .get(index)
            .filter(|axis| axis.abs() > DEAD_ZONE)
            .map_or(0.0, |axis| axis.clamp(-1.0, 1.0))
    }

    /// WASD, the arrow keys and the left stick as one: rightward and downward, each from -1 to 1.
    /// In the page's first view those are the world's X and Z.
    pub fn stick(&self) -> [f32; 2] {
        let held = |codes: [&str; 2]| f32::from(codes.iter().any(|code| self.key(code)));
        let x = held(["KeyD", "ArrowRight"]) - held(["KeyA", "ArrowLeft"]) + self.axis(0);
        let z = held(["KeyS", "ArrowDown"]) - held(["KeyW", "ArrowUp"]) + self.axis(1);
        [x, z].map(|axis| axis.clamp(-1.0, 1.0))
    }

    /// The point of the scene that the mouse is over.
    pub fn pointer(&self) -> Option<Vec3> {
        self.pointer.filter(|point| point.iter().all(|part| part.is_finite())).map(Vec3::from)
    }
}

/// Gives the bytes of an input.
pub(crate) type Mapping<W> = Box<dyn Fn(&Devices, &W, Seat) -> Vec<u8> + Send + Sync>;

pub(crate) struct Presentation<W> {
    pub controls: Option<(String, Mapping<W>)>,
    pub scoreboard: Option<fn(&W) -> Option<String>>,
}

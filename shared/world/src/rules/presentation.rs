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
    /// The buttons and the axes of each gamepad after the first.
    more_pads: Vec<(Vec<bool>, Vec<f32>)>,
    /// Whose they are, if several players share the machine.
    #[serde(skip)]
    shared_by: Option<usize>,
}

impl Devices {
    /// Which of the players at this machine they are read for, counted from 0. Each has a gamepad of
    /// its own, and all share the keyboard.
    pub fn local_player(&self) -> usize {
        self.shared_by.unwrap_or(0)
    }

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
    /// In the page's first view those are the world's X and Z. Where players share the machine, the
    /// first has WASD and the second the arrows.
    pub fn stick(&self) -> [f32; 2] {
        let held = |codes: [&str; 2]| {
            let mut own = (0..2).filter(|&player| self.shared_by.is_none_or(|own| own == player));
            f32::from(own.any(|player| self.key(codes[player])))
        };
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

/// Sharing a machine between players.
#[easy_ext::ext(SharedDevices)]
impl Devices {
    /// Whether any key or mouse button is down.
    pub fn has_key_down(&self) -> bool {
        !self.keys.is_empty()
    }

    /// What one of several players at the machine has of them.
    pub fn of_local_player(&self, local_player: usize) -> Devices {
        let (buttons, axes) = match local_player.checked_sub(1) {
            Some(index) => self.more_pads.get(index).cloned().unwrap_or_default(),
            None => (self.buttons.clone(), self.axes.clone()),
        };
        Devices { buttons, axes, shared_by: Some(local_player), ..self.clone() }
    }
}

//! What a game tells the `play` and `inspect` tools. None of it is identity, or reaches a world.

use super::{Game, GameBuilder, Input};
use crate::state::to_bytes;
use crate::{Seat, Vec3, World};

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

type Mapping = Box<dyn Fn(&Devices, &World, Seat) -> Vec<u8> + Send + Sync>;

#[derive(Default)]
pub(crate) struct Presentation {
    pub(super) controls: Option<(String, Mapping)>,
    scoreboard: Option<fn(&World) -> Option<String>>,
}

impl GameBuilder {
    /// How a person plays in `tickseal-sim play`, and with that the type of input. `help` is shown
    /// on the page. `map` is given the devices, the predicted world and the player's seat.
    pub fn controls<I: Input>(self, help: &str, map: fn(&Devices, &World, Seat) -> I) -> Self {
        let mut builder = self.input::<I>();
        let mapping: Mapping =
            Box::new(move |devices, world, seat| to_bytes(&map(devices, world, seat)));
        builder.presentation.controls = Some((help.into(), mapping));
        builder
    }

    /// The line that `play` and `inspect` show above the scene. Where there is none, they show the
    /// numbers of the confirmed-only behaviors.
    pub fn scoreboard(mut self, line: fn(&World) -> Option<String>) -> Self {
        self.presentation.scoreboard = Some(line);
        self
    }
}

#[doc(hidden)]
impl Game {
    pub fn controls_help(&self) -> Option<&str> {
        self.presentation.controls.as_ref().map(|(help, _)| help.as_str())
    }

    /// The bytes of an input, if the game maps controls.
    pub fn map_controls(&self, devices: &Devices, world: &World, seat: Seat) -> Option<Vec<u8>> {
        self.presentation.controls.as_ref().map(|(_, map)| map(devices, world, seat))
    }
}

impl World {
    #[doc(hidden)]
    pub fn scoreboard(&self) -> String {
        self.game().presentation.scoreboard.and_then(|line| line(self)).unwrap_or_else(|| {
            let judges = self
                .columns
                .iter()
                .filter(|column| column.confirmed_only && column.states.count() == 1);
            let fields = judges.flat_map(|column| column.states.describe_row(0).fields().to_vec());
            let numbers = fields.filter(|(_, value)| matches!(value, crate::Value::Int(_)));
            numbers
                .take(6)
                .map(|(name, value)| format!("{name} {value}"))
                .collect::<Vec<_>>()
                .join(" · ")
        })
    }
}

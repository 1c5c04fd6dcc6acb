//! Runs a Tickseal world in a GGRS `P2PSession` of the game's own, over whichever socket that has.
//!
//! GGRS never runs a tick again that it predicted rightly, so it cannot tell a game when a tick is final.
//! [`GgrsWorld`] keeps two worlds for that reason. The confirmed one runs each tick once, when every
//! player's input for it has come, and only there do confirmed-only behaviors run. The predicted one follows GGRS.

mod saves;

use std::collections::VecDeque;
use std::time::Duration;

use ggrs::{Config, Frame, GgrsError, GgrsRequest, InputStatus, P2PSession};
use saves::Saves;
use tickseal::{Checksum, Input, Report, Seat, Tick, Value, Views, World};
use tickseal_netcode::observer::Observer;
use tickseal_view::ViewObserver;
use tickseal_world::engine::{Command, GameRules, SealedTick, StepWorld, to_bytes};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/ggrs.md")]
struct Manual;

/// Why a frame did not run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// GGRS refused, as it does until the peers have found each other. Nothing has changed.
    #[error(transparent)]
    Ggrs(#[from] GgrsError),
    /// The world and the session do not go together.
    #[error("{0}")]
    Invalid(String),
    /// GGRS changed the inputs of a tick that it had called final, so this peer cannot go on. That can happen
    /// when one of three or more peers is lost, and the others had not heard equally much of it.
    #[error("GGRS took back the confirmed tick {0}")]
    TakenBack(Tick),
}

/// The inputs of one of GGRS's frames.
#[derive(Clone, PartialEq)]
struct FrameInputs {
    bytes: Vec<u8>,
    disconnected: Vec<Seat>,
}

/// A world that a `P2PSession` drives. GGRS's player handle N plays seat N.
pub struct GgrsWorld<T: Config> {
    confirmed: World,
    predicted: World,
    views: Views,
    /// The tick of GGRS's frame 0.
    base: Tick,
    /// The frames that GGRS has run and may run again, from `first_frame` on.
    frames: VecDeque<FrameInputs>,
    first_frame: Frame,
    disconnected: Vec<Seat>,
    saves: Saves<T::State>,
    newly_confirmed: Vec<(Tick, Checksum)>,
    taken_back: Option<Tick>,
}

impl<T: Config<Input: Input>> GgrsWorld<T> {
    /// Takes the world that every peer starts from, with the players [joined](World::join) in the order of their handles.
    pub fn new(world: World, mut views: Views) -> Result<Self, Error> {
        if world.is_predicted() {
            return Err(Error::Invalid("a match cannot start from a predicted world".into()));
        }
        if world.game().has_secrets() {
            let problem = "this game has secrets, and peers have nobody to keep their key";
            return Err(Error::Invalid(problem.into()));
        }
        if !world.game().input().is::<T::Input>() {
            let input = std::any::type_name::<T::Input>();
            return Err(Error::Invalid(format!("the session's input {input} is not the game's")));
        }
        ViewObserver(&mut views).loaded(&world);
        Ok(GgrsWorld {
            predicted: world.clone(),
            base: world.tick(),
            confirmed: world,
            views,
            frames: VecDeque::new(),
            first_frame: 0,
            disconnected: Vec::new(),
            saves: Saves::default(),
            newly_confirmed: Vec::new(),
            taken_back: None,
        })
    }

    /// Calls the session's `advance_frame` and does all that it requests. Add the local inputs first, and call this 60 times a second.
    ///
    /// A player whom GGRS disconnects leaves the world, on the first tick that has no input of theirs.
    pub fn advance_frame(&mut self, session: &mut P2PSession<T>) -> Result<(), Error> {
        self.check(session)?;
        let requests = session.advance_frame()?;
        let mut is_stale = self.record(requests, session.max_prediction())?;
        let shown = self.predicted.tick();
        let final_frames = session.current_frame().min(session.confirmed_frame() + 1);
        self.newly_confirmed.clear();
        while self.frame_of(&self.confirmed) < final_frames {
            is_stale |= self.confirm(shown);
        }
        if is_stale || self.confirmed.tick() > shown || self.confirmed.game().culls_prediction() {
            let handles = session.local_player_handles().into_iter();
            let seats: Vec<_> = handles.map(|handle| Seat(handle as u8)).collect();
            self.predicted.predict_from(&self.confirmed, &seats);
        }
        self.predict(shown, session.current_frame());
        // With sparse saving, GGRS loads frames from before the confirmed one.
        let oldest = self.frame_of(&self.confirmed) - 2 * session.max_prediction() as Frame - 2;
        while self.first_frame < oldest {
            self.frames.pop_front();
            self.first_frame += 1;
        }
        Ok(())
    }

    fn check(&self, session: &P2PSession<T>) -> Result<(), Error> {
        let seats = self.confirmed.game().seats();
        if let Some(tick) = self.taken_back {
            Err(Error::TakenBack(tick))
        } else if session.num_players() > seats.into() {
            let players = session.num_players();
            Err(Error::Invalid(format!(
                "the game has {seats} seat(s), and the session {players} players"
            )))
        } else if session.current_frame() != self.first_frame + self.frames.len() as Frame {
            let problem = "the session has run frames without this world; give each match a new session and a new world";
            Err(Error::Invalid(problem.into()))
        } else {
            Ok(())
        }
    }

    fn frame_of(&self, world: &World) -> Frame {
        world.tick().since(self.base) as Frame
    }

    /// Notes the inputs of each frame that GGRS asks for. Gives whether any differ from what was predicted.
    fn record(&mut self, requests: Vec<GgrsRequest<T>>, window: usize) -> Result<bool, Error> {
        let mut next = self.first_frame + self.frames.len() as Frame;
        let mut has_changed = false;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => self.saves.save(cell, frame, window),
                GgrsRequest::LoadGameState { frame, .. } => next = frame,
                GgrsRequest::AdvanceFrame { inputs } => {
                    let inputs = self.encode(&inputs);
                    let is_final = next < self.frame_of(&self.confirmed);
                    let index = usize::try_from(next - self.first_frame).ok();
                    match index.map(|index| self.frames.get_mut(index)) {
                        Some(None) => self.frames.push_back(inputs),
                        Some(Some(known)) if *known == inputs => {}
                        Some(Some(known)) if !is_final => (*known, has_changed) = (inputs, true),
                        _ => {
                            let tick = self.base + (next as u64 + 1);
                            return Err(Error::TakenBack(*self.taken_back.insert(tick)));
                        }
                    }
                    next += 1;
                }
            }
        }
        Ok(has_changed)
    }

    fn encode(&self, inputs: &[(T::Input, InputStatus)]) -> FrameInputs {
        let rules = self.confirmed.game().input();
        let mut frame = FrameInputs { bytes: Vec::new(), disconnected: Vec::new() };
        for (seat, (input, status)) in (0..).map(Seat).zip(inputs) {
            let mut bytes = to_bytes(input);
            // No server has checked what a peer sent, and a NaN must not reach the physics.
            rules.make_finite(&mut bytes);
            // GGRS takes a guess of 0.0 as right for -0.0, so peers would confirm different bits.
            if bytes.contains(&0x80) {
                let canonical = without_negative_zeros(rules.describe(&bytes));
                rules.assign(&mut bytes, &canonical).ok();
            }
            frame.bytes.extend(bytes);
            frame.disconnected.extend((*status == InputStatus::Disconnected).then_some(seat));
        }
        frame
    }

    /// Runs the next confirmed tick. Gives whether it did something that its prediction left out.
    fn confirm(&mut self, shown: Tick) -> bool {
        let frame = self.frame_of(&self.confirmed);
        let inputs = &self.frames[(frame - self.first_frame) as usize];
        let leaving = inputs.disconnected.iter().filter(|seat| !self.disconnected.contains(seat));
        let commands = leaving.map(|&seat| Command::Leave { seat }).collect();
        self.disconnected.clone_from(&inputs.disconnected);
        let diverged =
            self.confirmed.step_sealed(&SealedTick { inputs: inputs.bytes.clone(), commands });
        let checksum = self.confirmed.checksum();
        self.saves.confirm(frame + 1, checksum);
        self.newly_confirmed.push((self.confirmed.tick(), checksum));
        let mut views = ViewObserver(&mut self.views);
        views.confirmed(&self.confirmed, checksum, &[]);
        if self.confirmed.tick() >= shown {
            views.shown(&self.confirmed);
        }
        diverged
    }

    fn predict(&mut self, shown: Tick, until: Frame) {
        for frame in self.frame_of(&self.predicted)..until {
            self.predicted.step_guessed(&self.frames[(frame - self.first_frame) as usize].bytes);
            let mut views = ViewObserver(&mut self.views);
            views.predicted(&self.predicted);
            if self.predicted.tick() >= shown {
                views.shown(&self.predicted);
            }
        }
    }

    /// Makes the picture's next frame, `fraction` of the way from the last tick to the newest, and `elapsed` after the last picture.
    /// Call it once for each picture, since events wait in the views until then.
    pub fn present(&mut self, fraction: f32, elapsed: Duration) -> &Views {
        self.views.present(&self.predicted, fraction, elapsed);
        &self.views
    }

    /// The world as the player sees it.
    pub fn predicted(&self) -> &World {
        &self.predicted
    }

    /// The world as every peer agrees on it, some ticks behind the predicted one.
    pub fn confirmed(&self) -> &World {
        &self.confirmed
    }

    /// The ticks that the last [`advance_frame`](Self::advance_frame) confirmed, each with its checksum.
    pub fn newly_confirmed(&self) -> &[(Tick, Checksum)] {
        &self.newly_confirmed
    }

    /// Takes the reports of hooks that failed on confirmed ticks.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.confirmed.take_reports()
    }
}

fn without_negative_zeros(value: Value) -> Value {
    match value {
        Value::Float(number) => Value::Float(number + 0.0),
        Value::Vector(parts) => Value::Vector(parts.map(|part| part + 0.0)),
        Value::List(items) => Value::List(items.into_iter().map(without_negative_zeros).collect()),
        Value::Fields(fields) => Value::Fields(
            fields.into_iter().map(|(name, field)| (name, without_negative_zeros(field))).collect(),
        ),
        other => other,
    }
}

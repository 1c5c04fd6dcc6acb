//! A seat in a running match.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value as Json, json};
use tickseal::{
    Client, ClientError, Devices, Facade, Game, InstantReplay, Notice, Quality, Random, Views,
};
use tickseal_server::shell::{Failure, NO_ROOM};
use tickseal_view::sketch::{self, Sketch};
use tickseal_world::engine::GameRules;

use super::{Answer, Question, Subject, out_of_place};
use crate::output::outcome_line;
use crate::relay::{Impairment, Relay};

const FRAME: Duration = Duration::from_millis(4);
/// A page that has been silent for this long holds no key.
const PAGE_TIMEOUT: Duration = Duration::from_secs(1);
const SAMPLE_EVERY: Duration = Duration::from_millis(250);
const KEPT_SAMPLES: usize = 120;
const KEPT_NOTICES: usize = 5;
/// How much of the match an instant replay shows.
pub(crate) const REPLAY_SECONDS: u32 = 6;

/// A quarter of a second of the connection.
#[derive(Serialize)]
struct Sample {
    number: u64,
    seconds: f64,
    /// The mean of the rollbacks in it, if it had any.
    depth: Option<f64>,
    rtt_ms: f64,
    late_inputs: u64,
    kib_down: f64,
    kib_up: f64,
}

pub(crate) struct Live<'r> {
    game: Game,
    facade: Facade,
    title: String,
    /// In a local match.
    relay: Option<&'r Relay>,
    started: Instant,
    advanced_at: Instant,
    devices: (Devices, Instant),
    /// The input and the noise of the bot that stands in where a game maps no controls.
    stand_in: (Vec<u8>, Random),
    sampled: (Quality, Instant),
    samples: VecDeque<Sample>,
    notices: VecDeque<String>,
    ending: Option<ClientError>,
    /// While the page shows one in place of the match.
    replay: Option<InstantReplay>,
}

impl<'r> Live<'r> {
    pub fn new(game: &Game, client: Client, title: String, relay: Option<&'r Relay>) -> Self {
        let (now, (samples, notices, ending)) = (Instant::now(), Default::default());
        Live {
            game: game.clone(),
            facade: Facade::new(client),
            title,
            relay,
            started: now,
            advanced_at: now,
            devices: (Devices::default(), now),
            stand_in: (game.input().neutral().into(), Random::new(0)),
            sampled: (Quality::default(), now),
            samples,
            notices,
            ending,
            replay: None,
        }
    }

    fn give_input(&mut self) -> Result<(), ClientError> {
        if self.devices.1.elapsed() > PAGE_TIMEOUT {
            self.devices.0 = Devices::default();
        }
        for (local_player, seat) in self.facade.client().seats().to_vec().into_iter().enumerate() {
            let Some(world) = self.facade.client().predicted() else { break };
            if self.game.controls_help().is_some() {
                self.facade.set_devices(local_player, &self.devices.0)?;
                continue;
            }
            let (input, noise) = &mut self.stand_in;
            let played = self.game.input().bot(world, seat, input, noise);
            played.map_err(|error| ClientError::Invalid(format!("the bot failed: {error}")))?;
            self.facade.set_input(local_player, "", &self.game.input().describe(input))?;
        }
        Ok(())
    }

    /// A speed of 0 goes back to the match.
    fn start_replay(&mut self, speed: f32) {
        let last = Duration::from_secs(REPLAY_SECONDS.into());
        let replay = self.facade.client().instant_replay(last, Views::new());
        self.replay = replay.ok().filter(|_| speed > 0.0);
        self.replay.iter_mut().for_each(|replay| replay.set_speed(speed));
    }

    fn sample(&mut self) {
        let now = self.facade.client().quality();
        let (before, at) = std::mem::replace(&mut self.sampled, (now, Instant::now()));
        let rate = |now: u64, before: u64| {
            now.saturating_sub(before) as f64 / 1024.0 / at.elapsed().as_secs_f64()
        };
        let rollbacks = now.rollbacks - before.rollbacks;
        self.samples.push_back(Sample {
            number: self.samples.back().map_or(1, |last| last.number + 1),
            seconds: self.started.elapsed().as_secs_f64(),
            depth: (rollbacks > 0)
                .then(|| (now.rerun_ticks - before.rerun_ticks) as f64 / rollbacks as f64),
            rtt_ms: now.round_trip.as_secs_f64() * 1e3,
            late_inputs: now.late_inputs.saturating_sub(before.late_inputs),
            kib_down: rate(now.bytes_down, before.bytes_down),
            kib_up: rate(now.bytes_up, before.bytes_up),
        });
        self.samples.drain(..self.samples.len().saturating_sub(KEPT_SAMPLES));
    }

    fn gather_notices(&mut self) {
        let notices = self.facade.client_mut().take_notices().into_iter();
        self.notices.extend(
            notices
                .filter(|notice| *notice != Notice::Reconnected)
                .map(|notice| notice.to_string()),
        );
        self.notices.drain(..self.notices.len().saturating_sub(KEPT_NOTICES));
    }

    fn frame(&self, samples_after: u64) -> Json {
        let worlds = self.facade.client().predicted().zip(self.facade.client().confirmed());
        let status = self.facade.status();
        let message = match (
            &self.ending,
            self.facade.client().confirmed().and_then(|world| world.outcome()),
        ) {
            (Some(_), Some(outcome)) => outcome_line(outcome),
            (Some(error), None) => error.to_string(),
            (None, _) => String::new(),
        };
        let scene = match &self.replay {
            Some(replay) => Some(Sketch::of(replay.world()).smoothed(replay.views())),
            None => worlds.map(|(predicted, confirmed)| {
                Sketch::of(predicted).smoothed(self.facade.client().views()).with_ghosts(confirmed)
            }),
        };
        json!({
            "status": status.get("phase"), "message": message, "seat": self.facade.client().seats().first(), "notices": self.notices,
            "ticks": worlds.map(|(predicted, confirmed)| [predicted.tick(), confirmed.tick()]),
            "scene": scene, "is_replay": self.replay.is_some(), "seats": self.facade.client().seats(),
            "samples": self.samples.iter().filter(|sample| sample.number > samples_after).collect::<Vec<_>>(),
        })
    }

    fn about(&self) -> Json {
        let network = self.relay.map(Relay::impairment).map(|now| {
            json!({"rtt_ms": now.round_trip.as_millis(), "jitter_ms": now.jitter.as_millis(), "loss_percent": (now.loss * 100.0).round()})
        });
        json!({"view": "live", "game": self.game.name(), "title": self.title, "controls": self.game.controls_help(), "network": network})
    }
}

impl Subject for Live<'_> {
    fn work(&mut self) -> Result<Duration, Failure> {
        let elapsed = std::mem::replace(&mut self.advanced_at, Instant::now()).elapsed();
        self.replay.take_if(|replay| !replay.advance(elapsed));
        if self.ending.is_some() {
            return Ok(if self.replay.is_some() { FRAME } else { Duration::from_secs(60) });
        }
        self.give_input()?;
        self.ending = self.facade.advance(elapsed).err();
        if self.ending == Some(ClientError::MatchOver) {
            self.start_replay(1.0);
        }
        self.gather_notices();
        if self.facade.client().confirmed().is_none() {
            // The snapshot would dwarf the chart of bandwidth.
            self.sampled = (self.facade.client().quality(), Instant::now());
        } else if self.sampled.1.elapsed() >= SAMPLE_EVERY {
            self.sample();
        }
        // With no match to show, there is no reason to stay.
        if self.facade.client().confirmed().is_none() {
            self.outcome().map(|()| FRAME)
        } else {
            Ok(FRAME)
        }
    }

    fn answer(&mut self, question: Question) -> Answer {
        match (question, &self.relay) {
            (Question::About, _) => Ok(self.about()),
            (Question::Mesh { key }, _) => {
                let client = self.facade.client();
                Ok(json!(sketch::mesh(
                    client.predicted().into_iter().chain(client.confirmed()),
                    &key
                )?))
            }
            (Question::Live { devices, samples_after }, _) => {
                self.devices = (devices, Instant::now());
                // A tap may be in this question alone.
                self.give_input().map_err(|error| error.to_string())?;
                Ok(self.frame(samples_after))
            }
            (
                Question::Network {
                    rtt_ms: rtt_ms @ 0..=2000,
                    jitter_ms: jitter_ms @ 0..=2000,
                    loss_percent: loss @ 0..=100,
                },
                Some(relay),
            ) => {
                let [round_trip, jitter] =
                    [rtt_ms, jitter_ms].map(|ms| Duration::from_millis(ms.into()));
                relay.set_impairment(Impairment {
                    round_trip,
                    jitter,
                    loss: f32::from(loss) / 100.0,
                    duplicates: 0.0,
                });
                Ok(Json::Null)
            }
            (Question::InstantReplay { speed }, _) => {
                if self.ending.is_some() {
                    self.advanced_at = Instant::now();
                }
                self.start_replay(speed);
                Ok(Json::Null)
            }
            (Question::Network { .. }, Some(_)) => {
                Err("times go up to 2000 ms, and loss up to 100%".into())
            }
            _ => out_of_place(),
        }
    }

    fn outcome(&self) -> Result<(), Failure> {
        match &self.ending {
            None | Some(ClientError::MatchOver) => Ok(()),
            Some(error) => Err(Failure(NO_ROOM, error.to_string())),
        }
    }
}

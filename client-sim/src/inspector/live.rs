//! A seat in a running match.

use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};
use tickseal::{Client, ClientError, Facade, Fingerprint, Game, InstantReplay, Random, Views};
use tickseal_netcode::session::dismissed;
use tickseal_netcode::wire::Dismissal;
use tickseal_server::shell::{Failure, NO_ROOM};
use tickseal_view::sketch::{self, Sketch};
use tickseal_world::engine::GameRules;

use super::notices::Notices;
use super::samples::Samples;
use super::steering::Steering;
use super::{Answer, Question, Subject, out_of_place};
use crate::output::outcome_line;
use crate::relay::{Impairment, Relay};

const FRAME: Duration = Duration::from_millis(4);
/// A join that takes longer than this is most likely going nowhere.
const SLOW_JOIN: Duration = Duration::from_secs(2);
const MAX_SHOWN_WARNINGS: usize = 16;
/// How much of the match an instant replay shows.
pub(crate) const REPLAY_SECONDS: u32 = 6;

/// Where the page's match runs.
pub(crate) trait MatchSource {
    /// Makes a client, for the first time or in place of the last.
    fn join(&mut self, last: Option<LastMatch<'_>>) -> Result<Client, Failure>;

    fn title(&self) -> String;

    /// The simulated network of a local match.
    fn relay(&self) -> Option<&Relay> {
        None
    }

    /// What it knows its server by, if the user gave that.
    fn fingerprint_mut(&mut self) -> Option<&mut Fingerprint> {
        None
    }

    /// Why the match does not run the scripts that are on the disk.
    fn file_error(&self) -> Option<String> {
        None
    }

    /// The same for the game's other files.
    fn file_warning(&mut self) -> Option<String> {
        None
    }
}

/// The client that is being replaced, and why it stopped, if it has.
#[derive(Clone, Copy)]
pub(crate) struct LastMatch<'c> {
    pub client: &'c Client,
    pub ending: Option<&'c ClientError>,
}

pub(crate) struct Live<'s> {
    game: Game,
    // The client leaves before a local server stops.
    facade: Facade,
    source: Box<dyn MatchSource + 's>,
    is_spectator: bool,
    has_been_seen: bool,
    joined_at: Instant,
    advanced_at: Instant,
    steering: Steering,
    /// The input and the noise of the bot that stands in where a game maps no controls.
    stand_in: (Vec<u8>, Random),
    samples: Samples,
    notices: Notices,
    ending: Option<ClientError>,
    /// While the page shows one in place of the match.
    replay: Option<InstantReplay>,
}

impl<'s> Live<'s> {
    pub fn join(
        game: &Game,
        mut source: Box<dyn MatchSource + 's>,
        is_spectator: bool,
    ) -> Result<Self, Failure> {
        Ok(Live {
            game: game.clone(),
            facade: Facade::new(source.join(None)?),
            source,
            is_spectator,
            has_been_seen: false,
            joined_at: Instant::now(),
            advanced_at: Instant::now(),
            steering: Steering::default(),
            stand_in: (game.input().neutral().into(), Random::new(0)),
            samples: Samples::new(),
            notices: Notices::default(),
            ending: None,
            replay: None,
        })
    }

    fn join_again(&mut self, fingerprint: Option<&str>) -> Result<(), String> {
        // A double click or a second window must not undo the join that is under way.
        let is_in_local_match =
            self.source.relay().is_some() && self.facade.client().confirmed().is_some();
        if self.ending.is_none() && !is_in_local_match {
            return Ok(());
        }
        let fingerprint = fingerprint.map(str::trim).filter(|text| !text.is_empty());
        if let Some((text, known)) = fingerprint.zip(self.source.fingerprint_mut()) {
            *known = text.parse::<Fingerprint>().map_err(|error| error.to_string())?;
        }
        let last = LastMatch { client: self.facade.client(), ending: self.ending.as_ref() };
        let client = self.source.join(Some(last)).map_err(|Failure(_, problem)| problem)?;
        self.facade = Facade::new(client);
        self.joined_at = Instant::now();
        self.advanced_at = Instant::now();
        self.samples.skip(self.facade.client().quality());
        self.notices = Notices::default();
        self.ending = None;
        self.replay = None;
        Ok(())
    }

    fn give_input(&mut self) -> Result<(), ClientError> {
        for (local_player, seat) in self.facade.client().seats().to_vec().into_iter().enumerate() {
            let Some(world) = self.facade.client().predicted() else { break };
            if self.game.controls_help().is_some() {
                self.facade.set_devices(local_player, &self.steering.devices())?;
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

    fn advance(&mut self, elapsed: Duration) -> Result<(), Failure> {
        self.give_input()?;
        self.ending = self.facade.advance(elapsed).err();
        match self.facade.client().confirmed() {
            // The snapshot would dwarf the chart of bandwidth.
            None => self.samples.skip(self.facade.client().quality()),
            Some(_) => self.samples.note(self.facade.client().quality()),
        }
        match &self.ending {
            None => {}
            Some(ClientError::MatchOver) => self.start_replay(1.0),
            // With no match to show and no page to say why, there is no reason to stay.
            Some(_) if !self.has_been_seen && self.facade.client().confirmed().is_none() => {
                return self.outcome();
            }
            Some(error) => tracing::warn!("out of the match: {error}"),
        }
        Ok(())
    }

    fn message(&self) -> String {
        let client = self.facade.client();
        match (&self.ending, client.confirmed().and_then(|world| world.outcome())) {
            (Some(_), Some(outcome)) => outcome_line(outcome),
            (Some(error), None) if *error == dismissed(Dismissal::shutdown()) => {
                "the server has shut down".into()
            }
            (Some(error), None) => error.to_string(),
            (None, _) if !client.is_connected() && self.joined_at.elapsed() > SLOW_JOIN => {
                "The server has not let this client in yet. Is it running?".into()
            }
            (None, _) => String::new(),
        }
    }

    fn file_warnings(&mut self) -> Vec<String> {
        let game = self.facade.client().confirmed().map_or(&self.game, |world| world.game());
        let of_scripts = game.warnings().into_iter().map(|warning| warning.to_string());
        self.source.file_warning().into_iter().chain(of_scripts).take(MAX_SHOWN_WARNINGS).collect()
    }

    fn frame(&mut self, steers: bool, samples_after: u64) -> Json {
        // A server that keeps no data has a new certificate after each start.
        let needs_fingerprint = matches!(self.ending, Some(ClientError::BadServer(_)))
            && self.source.fingerprint_mut().is_some();
        let file_warnings = self.file_warnings();
        let client = self.facade.client();
        let worlds = client.predicted().zip(client.confirmed());
        let scene = match &self.replay {
            Some(replay) => Some(Sketch::of(replay.world()).smoothed(replay.views())),
            None => worlds.map(|(predicted, confirmed)| {
                Sketch::of(predicted).smoothed(client.views()).with_ghosts(confirmed)
            }),
        };
        json!({
            "title": self.source.title(),
            "status": self.facade.status().get("phase"),
            "message": self.message(),
            "needs_fingerprint": needs_fingerprint,
            "is_steered_elsewhere": !steers && !self.is_spectator && self.game.controls_help().is_some(),
            "seat": client.seats().first(),
            "seats": client.seats(),
            "notices": self.notices.describe(),
            "file_error": self.source.file_error(),
            "file_warnings": file_warnings,
            "ticks": worlds.map(|(predicted, confirmed)| [predicted.tick(), confirmed.tick()]),
            "scene": scene,
            "is_replay": self.replay.is_some(),
            "samples": self.samples.after(samples_after),
        })
    }

    fn about(&self) -> Json {
        let network = self.source.relay().map(Relay::impairment).map(|now| {
            json!({"rtt_ms": now.round_trip.as_millis(), "jitter_ms": now.jitter.as_millis(), "loss_percent": (now.loss * 100.0).round()})
        });
        json!({
            "view": "live",
            "game": self.game.name(),
            "title": self.source.title(),
            "controls": self.game.controls_help(),
            "is_spectator": self.is_spectator,
            "network": network,
        })
    }
}

impl Subject for Live<'_> {
    fn work(&mut self) -> Result<Duration, Failure> {
        let elapsed = std::mem::replace(&mut self.advanced_at, Instant::now()).elapsed();
        self.replay.take_if(|replay| !replay.advance(elapsed));
        if self.ending.is_none() {
            self.advance(elapsed)?;
        }
        let new = self.facade.client_mut().take_notices();
        self.notices.update(new, self.facade.client().confirmed());
        if self.ending.is_some() {
            self.notices.forget_server();
        }
        Ok(FRAME)
    }

    fn answer(&mut self, question: Question) -> Answer {
        self.has_been_seen = true;
        match (question, self.source.relay()) {
            (Question::About, _) => Ok(self.about()),
            (Question::Mesh { key }, _) => {
                let client = self.facade.client();
                Ok(json!(sketch::mesh(
                    client.predicted().into_iter().chain(client.confirmed()),
                    &key
                )?))
            }
            (Question::Live { window, devices, samples_after }, _) => {
                let steers = self.steering.offer(window, devices);
                // A tap may be in this question alone.
                self.give_input().map_err(|error| error.to_string())?;
                Ok(self.frame(steers, samples_after))
            }
            (Question::JoinAgain { fingerprint }, _) => {
                self.join_again(fingerprint.as_deref()).map(|()| Json::Null)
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

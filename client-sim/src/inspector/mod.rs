//! The web page of `play` and `inspect`.
//!
//! The page asks, and this process answers between two frames of its own work. Nothing is pushed, so
//! a slow or closed tab only asks less.

mod desync;
mod live;
mod notices;
mod recording;
mod samples;
mod state;
mod steering;
mod timeline;
mod web;

use std::net::SocketAddr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

pub(crate) use desync::Desync;
pub(crate) use live::{LastMatch, Live, MatchSource, REPLAY_SECONDS};
pub(crate) use recording::Recording;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use tickseal::Devices;
use tickseal_server::shell::Failure;
use tokio::sync::oneshot;

use crate::output::Output;

const MAX_WAITING_QUESTIONS: usize = 16;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub(crate) enum Question {
    /// Which view to show, and all that seldom changes.
    About,
    Mesh {
        key: String,
    },
    Live {
        /// Tells the windows that show the page apart.
        #[serde(default)]
        window: u32,
        devices: Devices,
        samples_after: u64,
    },
    JoinAgain {
        fingerprint: Option<String>,
    },
    InstantReplay {
        speed: f32,
    },
    Network {
        rtt_ms: u16,
        jitter_ms: u16,
        loss_percent: u8,
    },
    Tick {
        tick: u64,
        entity: Option<u64>,
    },
}

type Answer = Result<Json, String>;

enum Call {
    Ask(Question, oneshot::Sender<Answer>),
    Stop,
}

pub(crate) trait Subject {
    /// Does a little of its own work, and gives how long it can then rest.
    fn work(&mut self) -> Result<Duration, Failure>;

    fn answer(&mut self, question: Question) -> Answer;

    /// How the command ends, once it is told to.
    fn outcome(&self) -> Result<(), Failure> {
        Ok(())
    }
}

fn out_of_place() -> Answer {
    Err("this view has no such question".into())
}

#[derive(clap::Args)]
pub(crate) struct Page {
    /// The page's address, on loopback. Port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:0")]
    http: SocketAddr,
}

impl Page {
    /// Serves until SIGTERM or Ctrl-C.
    pub fn show(&self, subject: &mut dyn Subject, output: Output) -> Result<(), Failure> {
        let (caller, calls) = mpsc::sync_channel(MAX_WAITING_QUESTIONS);
        let url = format!("http://{}/", web::start(self.http, caller)?);
        output.report(&json!({"event": "listening", "url": url}), || {
            format!("Open {url} in a browser. Ctrl-C stops.")
        });
        let mut work_at = Instant::now();
        loop {
            if Instant::now() >= work_at {
                work_at = Instant::now() + subject.work()?;
            }
            match calls.recv_timeout(work_at.saturating_duration_since(Instant::now())) {
                Ok(Call::Ask(question, reply)) => drop(reply.send(subject.answer(question))),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Call::Stop) | Err(RecvTimeoutError::Disconnected) => return subject.outcome(),
            }
        }
    }
}

//! Drives GGRS, which finds wrong predictions, orders rollbacks and enforces the window.
//!
//! GGRS never sees a byte from the network, because a malformed message can abort the process.
//! A second session in this process plays the remote side, and its input is what was sealed.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use ggrs::{GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder, SessionState};
use tickseal_world::Tick;

/// How many ticks a client may predict before it stalls. It must cover a whole round trip.
pub const WINDOW_TICKS: u64 = 30;

const OWN: usize = 0;
const SEALED: usize = 1;

/// Stands for all of a sealed tick, whatever its size. It rises on each tick that is not what the
/// tick before it foretold, so GGRS's guess of "the same again" is right exactly when ours is.
pub type Revision = u32;

struct Types;

impl ggrs::Config for Types {
    type Input = Revision;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = ();
    type Address = ();
}

type Mailbox = Arc<Mutex<Vec<((), Message)>>>;

struct Pipe {
    outgoing: Mailbox,
    incoming: Mailbox,
}

impl ggrs::NonBlockingSocket<()> for Pipe {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.outgoing.lock().unwrap_or_else(PoisonError::into_inner).push(((), message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.incoming.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn session(
    local: usize,
    remote: usize,
    outgoing: &Mailbox,
    incoming: &Mailbox,
) -> P2PSession<Types> {
    // GGRS reads the wall clock for these, and must never act on it.
    let never = Duration::from_secs(1 << 30);
    let pipe = Pipe { outgoing: outgoing.clone(), incoming: incoming.clone() };
    SessionBuilder::new()
        .with_max_prediction_window(WINDOW_TICKS as usize)
        .with_disconnect_timeout(never)
        .with_disconnect_notify_delay(never)
        .add_player(PlayerType::Local, local)
        .and_then(|builder| builder.add_player(PlayerType::Remote(()), remote))
        .and_then(|builder| builder.start_p2p_session(pipe))
        .expect("one local and one remote handle make a valid session")
}

/// GGRS's side of one client's timeline.
pub struct Rollback {
    /// The tick of GGRS's frame 0.
    base: Tick,
    session: P2PSession<Types>,
    feeder: P2PSession<Types>,
}

impl Rollback {
    /// Starts at the tick `base`.
    pub fn new(base: Tick) -> Self {
        let (up, down) = (Mailbox::default(), Mailbox::default());
        let (mut session, mut feeder) =
            (session(OWN, SEALED, &up, &down), session(SEALED, OWN, &down, &up));
        while [&session, &feeder].iter().any(|side| side.current_state() != SessionState::Running) {
            session.poll_remote_clients();
            feeder.poll_remote_clients();
        }
        Rollback { base, session, feeder }
    }

    /// The tick that the predicted world should be at.
    pub fn tick(&self) -> Tick {
        self.base + self.session.current_frame() as u64
    }

    /// Whether the next sealed tick is one that has been, or is about to be, predicted.
    pub fn wants_sealed(&self) -> bool {
        self.feeder.current_frame() <= self.session.current_frame()
    }

    /// Gives it the next sealed tick.
    pub fn feed(&mut self, revision: Revision) {
        run_frame(&mut self.feeder, SEALED, revision);
    }

    /// Advances by a tick, unless the window is full. Gives the depth of a rollback, if one is due.
    pub fn advance(&mut self) -> Option<u64> {
        let before = self.session.current_frame();
        run_frame(&mut self.session, OWN, 0).map(|frame| (before - frame) as u64)
    }
}

/// Gives the frame that GGRS asks to load. The worlds stay with us, so it saves nothing.
fn run_frame(
    session: &mut P2PSession<Types>,
    handle: usize,
    input: Revision,
) -> Option<ggrs::Frame> {
    session.add_local_input(handle, input).expect("the handle is local");
    let mut loaded = None;
    for request in session.advance_frame().expect("the session is running") {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
            GgrsRequest::LoadGameState { frame, .. } => loaded = Some(frame),
            GgrsRequest::AdvanceFrame { .. } => {}
        }
    }
    session.events().for_each(drop);
    loaded
}

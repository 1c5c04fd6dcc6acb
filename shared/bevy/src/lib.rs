//! Plays a Tickseal match in Bevy.
//!
//! Add [`TicksealPlugin`], and insert a [`Match`] to join one. Give its input before [`TicksealSystems`]. After them,
//! each of the views' nodes has an entity with a [`Follower`] and a `Transform`, and the frame's messages can be read.

mod followers;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
pub use followers::Follower;
use tickseal::{Change, Client, ClientError, Facade, FeedEvent, Notice};

/// Runs the [`Match`], whenever there is one.
pub struct TicksealPlugin;

/// The systems that run the client's frame, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TicksealSystems;

impl Plugin for TicksealPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<StatesPlugin>() {
            app.add_plugins(StatesPlugin);
        }
        app.init_state::<Connection>()
            .add_message::<GameEvent>()
            .add_message::<ViewChange>()
            .add_message::<ClientNotice>()
            .add_systems(PreUpdate, set_state)
            .add_systems(Update, (advance, followers::follow).chain().in_set(TicksealSystems));
    }
}

/// The match that the app is in, which is its [`Client`]. Remove or replace it to leave, and its followers go too.
#[derive(Resource)]
pub struct Match {
    facade: Facade,
    error: Option<ClientError>,
    frames: u64,
}

impl Match {
    /// Takes over a client that has not been advanced yet.
    pub fn new(client: Client) -> Self {
        Match { facade: Facade::new(client), error: None, frames: 0 }
    }

    /// Why the client has stopped, once the [`Connection`] is `Over` or `Lost`.
    pub fn error(&self) -> Option<&ClientError> {
        self.error.as_ref()
    }

    /// The client by names and plain values, for a game folder, whose input and state have no Rust types.
    pub fn facade(&self) -> &Facade {
        &self.facade
    }

    /// The same, to set an input or send a command.
    pub fn facade_mut(&mut self) -> &mut Facade {
        &mut self.facade
    }
}

impl std::ops::Deref for Match {
    type Target = Client;

    fn deref(&self) -> &Client {
        self.facade.client()
    }
}

impl std::ops::DerefMut for Match {
    fn deref_mut(&mut self) -> &mut Client {
        self.facade.client_mut()
    }
}

/// How far the [`Match`] is. It changes at the start of the next frame, before `Update`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Connection {
    /// There is none.
    #[default]
    Offline,
    /// The client has no world yet.
    Joining,
    /// It is in the match.
    Playing,
    /// It has lost its link, and is getting it back by itself.
    Reconnecting,
    /// The match has ended.
    Over,
    /// The client has stopped for another reason, which [`Match::error`] gives.
    Lost,
}

/// One of the game's events was predicted, confirmed or cancelled. Start effects when it `is_first`.
#[derive(Message, Clone, Debug, Deref)]
pub struct GameEvent(pub FeedEvent);

/// Any other change of the views that is not about a node, such as a sound to start or to stop.
#[derive(Message, Clone, Debug, Deref)]
pub struct ViewChange(pub Change);

/// Something that is worth a line in a log, or a word to the player.
#[derive(Message, Clone, Debug, Deref)]
pub struct ClientNotice(pub Notice);

/// Once a frame, and not in `FixedUpdate`: the client keeps its own 60 Hz.
fn advance(
    game: Option<ResMut<Match>>,
    // Virtual time is clamped after a long frame, which would put the client's clock out.
    time: Res<Time<Real>>,
    mut events: MessageWriter<GameEvent>,
    mut changes: MessageWriter<ViewChange>,
    mut notices: MessageWriter<ClientNotice>,
) {
    let Some(mut game) = game else { return };
    // The time before a client was made, such as a long load, must not count toward its timeouts.
    let elapsed = if game.frames == 0 { default() } else { time.delta() };
    game.frames += 1;
    game.error = game.facade.advance(elapsed).err();
    for change in game.views().changes() {
        match change {
            Change::NodeShown(_) | Change::NodeHidden(_) => {}
            Change::Event(event) => _ = events.write(GameEvent(event.clone())),
            other => _ = changes.write(ViewChange(other.clone())),
        }
    }
    notices.write_batch(game.take_notices().into_iter().map(ClientNotice));
}

fn set_state(
    game: Option<Res<Match>>,
    state: Res<State<Connection>>,
    mut next: ResMut<NextState<Connection>>,
) {
    let now = game.map_or(Connection::Offline, |game| match (&game.error, game.confirmed()) {
        (Some(ClientError::MatchOver), _) => Connection::Over,
        (Some(_), Some(world)) if world.outcome().is_some() => Connection::Over,
        (Some(_), _) => Connection::Lost,
        (None, None) => Connection::Joining,
        (None, Some(_)) if game.is_connected() => Connection::Playing,
        (None, Some(_)) => Connection::Reconnecting,
    });
    if now != *state.get() {
        next.set(now);
    }
}

//! Gathers, frame by frame, what an engine must change to match the world.

use std::time::Duration;

use tickseal::{Checksum, EntityId, Error, Tick, World};
use tickseal_netcode::observer::{LastTick, Observer};

use crate::feed::Feed;
use crate::scene::Scene;
use crate::voices::Voices;
use crate::{FeedEvent, MeshLoader, NodeId, SceneNode, View, Voice, VoiceId};

/// One thing that the app should do to its scene, its audio or its interface.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// Show this node. Its mesh, if it has one, is loaded. An id that the app has seen before
    /// comes from the pool, and is for the same mesh as then.
    NodeShown(NodeId),
    /// Hide this node, which goes back to the pool.
    NodeHidden(NodeId),
    /// Start this sound.
    SoundStarted(Voice),
    /// Stop this sound, if it is still playing.
    SoundStopped(VoiceId),
    /// An event was predicted, confirmed or cancelled.
    Event(FeedEvent),
    /// The client skipped these ticks by loading a snapshot, so the app hears none of their events.
    /// An app that counts events should read the world's state again.
    #[non_exhaustive]
    Gap {
        /// The first tick that it skipped.
        first: Tick,
        /// The last one.
        last: Tick,
    },
    /// A mesh could not be loaded, or a view's hook failed.
    Failed(EntityId, Error),
}

/// What a player sees and hears of a world. The app pulls it once a frame.
///
/// A client keeps its views up to date. With an offline world, call [`observe`](Self::observe)
/// after each step and [`present`](Self::present) before each frame.
#[derive(Default)]
pub struct Views {
    scene: Scene,
    voices: Voices,
    feed: Feed,
    is_feed_only: bool,
    gathering: Vec<Change>,
    presented: Vec<Change>,
}

impl Views {
    /// Views that load no meshes, and leave those to the app by their names.
    pub fn new() -> Self {
        Views::default()
    }

    /// Loads meshes with `loader`.
    #[must_use]
    pub fn loader(mut self, loader: impl MeshLoader) -> Self {
        self.scene.loader = Some(Box::new(loader));
        self
    }

    /// Gives a `V` to each entity that has a node and `V`'s behavior.
    #[must_use]
    pub fn view<V: View>(mut self) -> Self {
        self.scene.view_makers.push(crate::view::make::<V>);
        self
    }

    /// Leaves predicted and cancelled events out of the changes.
    #[must_use]
    pub fn confirmed_events_only(mut self) -> Self {
        self.feed.confirmed_only = true;
        self
    }

    /// A move or a correction longer than this, in meters, is shown at once. The default is 4.
    #[must_use]
    pub fn snap_distance(mut self, meters: f32) -> Self {
        self.scene.smoothing.snap_distance = meters;
        self
    }

    /// Puts a node that the app has made for `mesh` in the pool. Whatever takes it waits for no load.
    pub fn hand_over(&mut self, mesh: &str) -> NodeId {
        self.scene.hand_over(mesh)
    }

    /// Takes note of the step that `world` has just run.
    pub fn observe(&mut self, world: &World) {
        self.hear(world);
        self.track(world);
    }

    fn hear(&mut self, world: &World) {
        self.feed.hear(world, &mut self.gathering);
        if !self.is_feed_only {
            self.voices.hear(world);
        }
    }

    fn track(&mut self, world: &World) {
        if !self.is_feed_only {
            self.scene.track(world);
        }
    }

    /// Starts again from a restored world.
    pub fn restart(&mut self, world: &World) {
        self.feed.restart(world.tick(), &mut self.gathering);
        self.voices.restart();
        self.track(world);
    }

    /// Makes a frame, `fraction` of the way from the tick before `world`'s to its own, and
    /// `elapsed` after the last frame.
    pub fn present(&mut self, world: &World, fraction: f32, elapsed: Duration) {
        if !self.is_feed_only {
            self.scene.present(world, fraction, elapsed, &mut self.gathering);
            self.voices.present(world, &mut self.gathering);
        }
        self.presented.clear();
        std::mem::swap(&mut self.presented, &mut self.gathering);
    }

    /// What changed with this frame, in order. The next frame replaces it.
    pub fn changes(&self) -> &[Change] {
        &self.presented
    }

    /// The nodes that are shown, each with its pose for this frame.
    pub fn nodes(&self) -> impl Iterator<Item = &SceneNode> {
        self.scene.shown().map(|entry| &entry.node)
    }

    /// One of those nodes.
    pub fn node(&self, id: NodeId) -> Option<&SceneNode> {
        self.scene.entry(id).map(|entry| &entry.node)
    }

    /// A node's view, for its transient fields.
    pub fn get<V: View>(&self, id: NodeId) -> Option<&V> {
        self.scene
            .entry(id)?
            .views
            .iter()
            .find_map(|view| (&**view as &dyn std::any::Any).downcast_ref())
    }
}

/// The shown node whose id has this index.
pub fn node_at(views: &Views, index: u32) -> Option<&SceneNode> {
    views.node(NodeId(index))
}

/// Views with no nodes and no sounds, for a check that wants only the events.
pub fn feed_only_views() -> Views {
    Views { is_feed_only: true, ..Views::default() }
}

/// Keeps views up to date with a session.
pub struct ViewObserver<'v>(pub &'v mut Views);

impl Observer for ViewObserver<'_> {
    fn loaded(&mut self, world: &World) {
        self.0.restart(world);
    }

    fn confirmed(&mut self, world: &World, _: Checksum, _: &[u8]) {
        self.0.hear(world);
    }

    fn predicted(&mut self, world: &World) {
        self.0.hear(world);
    }

    fn shown(&mut self, world: &World) {
        self.0.track(world);
    }

    fn stopped(&mut self, last_tick: LastTick) {
        self.0.feed.stop(last_tick, &mut self.0.gathering);
        self.0.voices.stop();
    }

    fn frame(&mut self, predicted: &World, fraction: f32, elapsed: Duration) {
        self.0.present(predicted, fraction, elapsed);
    }
}

//! Makes the app's audio match the world's `sound` state, and starts each sound once despite rollbacks.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::{EntityId, TICKS_PER_SECOND, Tick, World};
use tickseal_world::engine::{WorldDetails, xxh3_64_with_seed};

use crate::occurrences::{Key, MAX_MOVE_TICKS, Occurrences};
use crate::{Change, Sound, Source};

/// A sound that a rollback reveals this soon is played whole, since its start is what one hears.
const PLAYED_WHOLE_TICKS: u64 = 30;
/// No rollback brings back a sound that has been gone for this long.
const REMEMBERED_TICKS: u64 = 120;

/// Names one playing of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VoiceId(Key);

/// A sound for the app to start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Voice {
    /// What will name it if it must stop.
    pub id: VoiceId,
    /// The entity that makes it.
    pub entity: EntityId,
    /// The audio's name.
    pub clip: String,
    /// From 0 to 1.
    pub volume: f32,
    /// Whether it repeats.
    pub looping: bool,
    /// How far into the clip to start.
    pub offset: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Playback {
    /// The app was told to start it, and not to stop it.
    Playing,
    /// It was stopped on this tick, and resumes if a rollback takes that back.
    Stopped(Tick),
    /// It is never started again.
    Over,
}

struct KnownVoice {
    playback: Playback,
    is_looping: bool,
    /// Whether the world of this frame has it.
    is_current: bool,
    last_seen: Tick,
}

#[derive(Default)]
pub(crate) struct Voices {
    starts: Occurrences<()>,
    /// The voice that each start belongs to, by its source and its tick.
    ids: BTreeMap<(u64, Tick), VoiceId>,
    known: BTreeMap<VoiceId, KnownVoice>,
    has_presented: bool,
}

/// Each source that has been played, with its entity, its key and the tick of its start.
fn played_sources(
    world: &World,
    is_wanted: impl Fn(Tick) -> bool + Copy,
) -> impl Iterator<Item = (EntityId, u64, Tick, &Source)> {
    world.iter::<Sound>().flat_map(move |(handle, sound)| {
        sound.sources.iter().filter_map(move |(name, source)| {
            let since = source.started.filter(|&since| is_wanted(since))?;
            let key = xxh3_64_with_seed(name.as_bytes(), world.key_of(handle.id()).ok()?);
            Some((handle.id(), key, since, source))
        })
    })
}

impl Voices {
    pub fn restart(&mut self) {
        self.has_presented = false;
        // Ticks that are run again after a restore are heard again.
        self.known.retain(|_, known| known.playback == Playback::Playing);
    }

    pub fn hear(&mut self, world: &World) {
        let tick = world.tick();
        self.starts.begin_tick(tick, world.is_predicted());
        for (_, source, ..) in played_sources(world, |since| since == tick) {
            let (key, _) = self.starts.hear(source, |()| true, |_| ());
            self.ids.insert((source, tick), VoiceId(key));
        }
        if !world.is_predicted() {
            self.starts.end_confirmed_tick();
        }
    }

    /// No tick follows, so no start is going to come back.
    pub fn stop(&mut self) {
        self.starts.take_if(|_| true);
    }

    pub fn present(&mut self, world: &World, changes: &mut Vec<Change>) {
        let now = world.tick();
        let mut started = Vec::new();
        for (entity, key, since, source) in played_sources(world, |_| true) {
            let id = self.ids.get(&(key, since)).copied().unwrap_or(VoiceId(Key(since, key, 0)));
            let age = now.since(since);
            let before = self.known.get(&id).map(|known| known.playback);
            let offset = match before {
                None if self.has_presented && age <= PLAYED_WHOLE_TICKS => Some(0),
                None => Some(age),
                // Sooner than this, the stop may only have moved.
                Some(Playback::Stopped(at)) if now.0.abs_diff(at.0) > MAX_MOVE_TICKS => Some(age),
                Some(_) => None,
            };
            let voice = offset.map(|offset| source.voice(id, entity, offset));
            let playback = match &voice {
                Some(Some(_)) => Playback::Playing,
                Some(None) => Playback::Over,
                None => before.unwrap_or(Playback::Over),
            };
            started.extend(voice.flatten());
            self.known.insert(
                id,
                KnownVoice {
                    playback,
                    is_looping: source.looping,
                    is_current: true,
                    last_seen: now,
                },
            );
        }
        self.stop_those_gone(now, &started, changes);
        if !world.is_predicted() {
            // Such a world has no rollbacks, so a sound that comes back is meant to.
            self.known
                .retain(|_, known| known.last_seen == now || known.playback == Playback::Playing);
        }
        changes.extend(started.into_iter().map(Change::SoundStarted));
        self.ids.retain(|&(_, since), id| {
            now.since(since) <= REMEMBERED_TICKS || self.known.contains_key(id)
        });
        self.has_presented = true;
    }

    fn stop_those_gone(&mut self, now: Tick, started: &[Voice], changes: &mut Vec<Change>) {
        self.known.retain(|&id, known| {
            if std::mem::take(&mut known.is_current) {
                return true;
            }
            let is_replaced = started.iter().any(|voice| voice.id.0.1 == id.0.1);
            let start = self.starts.get(id.0).filter(|start| !start.is_current);
            let may_come_later = start.is_some_and(|start| now < start.tick + MAX_MOVE_TICKS);
            if known.playback == Playback::Playing && (is_replaced || !may_come_later) {
                changes.push(Change::SoundStopped(id));
                // The tail of the last footstep is not worth hearing if the next one is taken back.
                known.playback = if is_replaced && !known.is_looping {
                    Playback::Over
                } else {
                    Playback::Stopped(now)
                };
            }
            known.playback == Playback::Playing
                || now.0.abs_diff(known.last_seen.0) <= REMEMBERED_TICKS
        });
    }
}

impl Source {
    /// `None` if it is over.
    fn voice(&self, id: VoiceId, entity: EntityId, age_ticks: u64) -> Option<Voice> {
        let (age, length) =
            (age_ticks as f64 / f64::from(TICKS_PER_SECOND), f64::from(self.seconds));
        (self.looping || age < length).then(|| Voice {
            id,
            entity,
            clip: self.clip.clone(),
            volume: self.volume,
            looping: self.looping,
            offset: Duration::try_from_secs_f64(age % length).unwrap_or_default(),
        })
    }
}

//! Sound. State says what has been playing since when, and the view makes the audio match.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::{Ctx, EntityId, Error, Result, State, TICKS_PER_SECOND, Tick, World, behavior, op};

use crate::Change;

/// A sound that a rollback reveals this soon is played whole, since its start is what one hears.
const PLAYED_WHOLE_TICKS: u64 = 30;

/// `sound`: an entity's named sound sources.
#[derive(State)]
#[non_exhaustive]
pub struct Sound {
    /// The sources, by the names that [`Play`] and [`Stop`] take.
    pub sources: BTreeMap<String, Source>,
}

/// One thing that an entity can play.
#[derive(State, Clone, Debug)]
#[non_exhaustive]
pub struct Source {
    /// The audio, by the name that the app knows.
    pub clip: String,
    /// From 0 to 1.
    #[default(1.0)]
    pub volume: f32,
    /// The clip's length, so that a late joiner skips one that is over.
    #[default(1.0)]
    pub seconds: f32,
    /// Whether it repeats until stopped.
    pub looping: bool,
    /// When it was last played, unless it was stopped since.
    pub started: Option<Tick>,
}

impl Source {
    /// A source that plays `clip` once.
    pub fn new(clip: &str, seconds: f32) -> Self {
        Source { clip: clip.into(), seconds, ..Source::default() }
    }
}

op!(
    /// Plays the source of this name from its start.
    pub Play(String) = "sound:play"
);
op!(
    /// Stops the source of this name.
    pub Stop(String) = "sound:stop"
);

#[behavior]
impl Sound {
    #[op]
    fn play(ctx: &mut Ctx<Self>, Play(name): Play) -> Result {
        let now = ctx.tick();
        ctx.state().set_started(&name, Some(now))
    }

    #[op]
    fn stop(ctx: &mut Ctx<Self>, Stop(name): Stop) -> Result {
        ctx.state().set_started(&name, None)
    }
}

impl Sound {
    fn set_started(&mut self, name: &str, started: Option<Tick>) -> Result {
        let Some(source) = self.sources.get_mut(name) else {
            let known: Vec<_> = self.sources.keys().collect();
            return Err(Error::Unknown(
                format!("unknown sound source {name:?}; known: {known:?}").into(),
            ));
        };
        source.started = started;
        Ok(())
    }
}

/// Names one playing of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VoiceId(u64, Tick);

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

#[derive(Default)]
pub(crate) struct Voices {
    /// Each with whether the world still has it, and whether the app was told to start it.
    known: BTreeMap<VoiceId, (bool, bool)>,
    has_presented: bool,
}

impl Voices {
    pub fn restart(&mut self) {
        self.has_presented = false;
    }

    pub fn present(&mut self, world: &World, changes: &mut Vec<Change>) {
        let mut started = Vec::new();
        for (handle, sound) in world.iter::<Sound>() {
            for (name, source) in &sound.sources {
                let (Some(since), Ok(key)) = (source.started, world.key_of(handle.id())) else {
                    continue;
                };
                let id =
                    VoiceId(tickseal::__private::xxh3_64_with_seed(name.as_bytes(), key), since);
                let known = self.known.entry(id).or_insert_with(|| {
                    let age = world.tick().since(since);
                    let is_fresh = self.has_presented && age <= PLAYED_WHOLE_TICKS;
                    let voice = source.voice(id, handle.id(), if is_fresh { 0 } else { age });
                    let is_audible = voice.is_some();
                    started.extend(voice.map(Change::SoundStarted));
                    (true, is_audible)
                });
                known.0 = true;
            }
        }
        let gone = self.known.extract_if(.., |_, (is_current, _)| !std::mem::take(is_current));
        changes.extend(
            gone.filter(|(_, (_, was_started))| *was_started)
                .map(|(id, _)| Change::SoundStopped(id)),
        );
        changes.append(&mut started);
        self.has_presented = true;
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

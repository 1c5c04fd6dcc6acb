//! The `sound` behavior, whose state says what has been playing since when.

use std::collections::BTreeMap;

use tickseal::{Ctx, Error, Result, State, Tick, behavior, op};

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

//! What a hook, or a call into the world, can fail with.

use crate::{EntityId, State, Value};

/// The result of a hook or of a call into the world.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a hook or a call failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The entity is gone. Most hooks are forgiven for passing this on.
    #[error("entity {0} was despawned, or has not spawned yet")]
    Despawned(EntityId),
    /// A confirmed-only behavior was called on a predicted tick. This never disables the caller.
    #[error("this needs a confirmed tick, and the world is predicted")]
    Unconfirmed,
    /// The behavior that was called is disabled. It is forgiven wherever `Despawned` is.
    #[error("the behavior that was called on entity {0} is disabled")]
    Disabled(EntityId),
    /// Calls are nested deeper than the game allows.
    #[error("calls on entity {0} are nested too deeply")]
    TooDeep(EntityId),
    /// `on_create` tried to reach beyond its own entity.
    #[error("`on_create` cannot reach another entity; do that in `init`")]
    DuringCreate,
    /// A documented limit was reached, such as that of the event queue.
    #[error("the limit on {0} was reached")]
    Limit(&'static str),
    /// A hook made more context calls, or a script more steps, than the game allows.
    #[error("the hook ran for too long, past its limit of steps, and was stopped")]
    Runaway,
    /// A name that the game does not know. The text lists those that it does.
    #[error("{0}")]
    Unknown(Box<str>),
    /// An argument makes no sense, such as a position that is not finite.
    #[error("{0}")]
    Invalid(Box<str>),
    /// A hook panicked.
    #[error("panicked: {0}")]
    Panicked(Box<str>),
    /// A script went wrong, as a Rust hook would panic. The text has its file and line.
    #[error("{0}")]
    Script(Box<str>),
    /// The game's own error, from [`Error::custom`].
    #[error("{0}")]
    Custom(Box<str>),
}

/// The kind of an [`Error`]. Unlike a message, it is the same in every build.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)] // Each is described at the `Error` variant of its name.
pub enum ErrorCode {
    #[default]
    Custom,
    Despawned,
    Unconfirmed,
    Disabled,
    TooDeep,
    DuringCreate,
    Limit,
    Runaway,
    Unknown,
    Invalid,
    Panicked,
    /// A hook keeps running past its time budget. Only the host hears of this.
    Slow,
    Script,
}

/// An error code as a script sees it.
#[easy_ext::ext(ErrorCodeName)]
impl ErrorCode {
    /// As JSON and scripts spell it.
    pub fn name(self) -> String {
        let spell = |(index, letter): (usize, char)| {
            (letter.is_uppercase() && index > 0)
                .then_some('_')
                .into_iter()
                .chain(letter.to_lowercase())
        };
        format!("{self:?}").chars().enumerate().flat_map(spell).collect()
    }
}

impl Error {
    /// An error of the game's own.
    pub fn custom(message: impl std::fmt::Display) -> Self {
        Error::Custom(message.to_string().into())
    }

    pub(crate) fn invalid(message: impl Into<Box<str>>) -> Self {
        Error::Invalid(message.into())
    }

    /// The kind of this error.
    pub fn code(&self) -> ErrorCode {
        match self {
            Error::Despawned(_) => ErrorCode::Despawned,
            Error::Unconfirmed => ErrorCode::Unconfirmed,
            Error::Disabled(_) => ErrorCode::Disabled,
            Error::TooDeep(_) => ErrorCode::TooDeep,
            Error::DuringCreate => ErrorCode::DuringCreate,
            Error::Limit(_) => ErrorCode::Limit,
            Error::Runaway => ErrorCode::Runaway,
            Error::Unknown(_) => ErrorCode::Unknown,
            Error::Invalid(_) => ErrorCode::Invalid,
            Error::Panicked(_) => ErrorCode::Panicked,
            Error::Script(_) => ErrorCode::Script,
            Error::Custom(_) => ErrorCode::Custom,
        }
    }
}

impl Value {
    /// The defaults of `T`, with the parts that this names laid over them.
    pub fn to<T: State>(&self) -> Result<T> {
        let mut typed = T::default();
        if *self != Value::None {
            typed.assign(self).map_err(|error| Error::invalid(error.to_string()))?;
        }
        Ok(typed)
    }
}

//! Events, and the flat queue that holds them.

use serde::{Deserialize, Serialize};

use crate::state::from_bytes;
use crate::{EntityId, Error, ErrorCode, Phase, Result, Seat, State, Tick, Value};

/// A named message with a typed payload. Declare one with [`event!`](crate::event).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an event",
    note = "declare it with `event!(pub {Self} {{ field: u32 }} = \"its:name\");`"
)]
pub trait Event: State {
    /// The name that subscriptions match.
    const NAME: &'static str;
}

/// Declares an event: `event!(pub Refill { rounds: u32 } = "ammo:refill");`.
///
/// The payload may also be a tuple, or left out.
#[macro_export]
macro_rules! event {
    ($(#[$meta:meta])* $vis:vis $name:ident $(($($item:ty),* $(,)?))?
     $({ $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? })? = $text:literal) => {
        $crate::__message!($(#[$meta])* $vis $name $(($($item),*))? $({ $($(#[$doc])* $field: $type),* })?);
        impl $crate::Event for $name {
            const NAME: &'static str = $text;
        }
    };
}

/// Who emitted an event.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Origin {
    /// The world itself, the server and its backend, or the app of an offline world.
    #[default]
    Server,
    /// The player in this seat, by a command. The server vouches for the seat.
    Seat(Seat),
    /// A behavior of this entity.
    #[serde(skip)]
    Entity(EntityId),
}

/// Refuses the names of the world's own events, which listeners and backends must be able to trust.
///
/// Those that `sim_version` 2 added are not among them, since a game may have had such a name first.
#[inline]
pub fn check_event_name(name: &str) -> Result {
    let own = [
        ScriptError::NAME,
        SeatJoined::NAME,
        SeatLeft::NAME,
        Reloaded::NAME,
        LevelLoaded::NAME,
        Outcome::NAME,
    ];
    match own.contains(&name) {
        true => Err(Error::invalid(format!("only the world itself may send `{name}`"))),
        false => Ok(()),
    }
}

macro_rules! engine_events {
    ($($(#[$doc:meta])* $name:ident = $text:literal { $($fields:tt)* })*) => {$(
        $(#[$doc])*
        #[derive(State, Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $name { $($fields)* }

        impl Event for $name {
            const NAME: &'static str = $text;
        }
    )*};
}

engine_events! {
    /// `script-error`: a hook failed. Its message goes to the host alone, in a [`Report`](crate::Report).
    ScriptError = "script-error" {
        /// The behavior's name.
        pub behavior: String,
        /// The entity that it is on.
        pub entity: EntityId,
        /// The hook that failed.
        pub phase: Phase,
        /// The kind of failure.
        pub code: ErrorCode,
        /// Whether the instance is now disabled.
        pub disabled: bool,
    }
    /// `seat:joined`: a player took a seat.
    SeatJoined = "seat:joined" {
        /// The seat.
        pub seat: Seat,
        /// The player's id.
        pub player: String,
    }
    /// `seat:left`: a seat was emptied.
    SeatLeft = "seat:left" {
        /// The seat.
        pub seat: Seat,
        /// The id of the player who had it.
        pub player: String,
    }

    /// `seat:away`: a seat's player has lost the link, and keeps the seat for now.
    SeatAway = "seat:away" {
        /// The seat.
        pub seat: Seat,
        /// The player's id.
        pub player: String,
    }
    /// `seat:back`: a player who was away has returned.
    SeatBack = "seat:back" {
        /// The seat.
        pub seat: Seat,
        /// The player's id.
        pub player: String,
    }

    /// `behavior:reloaded`: a behavior has been given other code.
    Reloaded = "behavior:reloaded" {
        /// Its name.
        pub behavior: String,
    }

    /// `level:loaded`: a new level's entities are all there.
    LevelLoaded = "level:loaded" {
        /// Its name.
        pub level: String,
    }
}

/// How a match ended. It is also the event `match:ended`, which the outbox and the app get.
#[derive(State, Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The match's last tick.
    pub tick: Tick,
    /// What [`Ctx::end_match`](crate::Ctx::end_match) was given. It is [`Value::None`] if a
    /// behavior's failure ended the match.
    pub result: Value,
    /// Whether any behavior failed during the match, so that the result may not be what the rules meant.
    pub any_failed: bool,
}

impl Event for Outcome {
    const NAME: &'static str = "match:ended";
}

impl Outcome {
    /// The result, if it is an `R`.
    pub fn get<R: State>(&self) -> Option<R> {
        let mut result = R::default();
        result.assign(&self.result).ok()?;
        (result.describe() == self.result).then_some(result)
    }
}

/// An event of any type.
#[derive(Clone, Copy)]
pub struct AnyEvent<'q> {
    header: &'q Header,
    name: &'q str,
    payload: &'q [u8],
}

impl<'q> AnyEvent<'q> {
    /// Its name.
    pub fn name(&self) -> &'q str {
        self.name
    }

    /// Who emitted it.
    pub fn origin(&self) -> Origin {
        self.header.origin
    }

    /// The one entity that it was sent to, if it was not sent to all.
    pub fn target(&self) -> Option<EntityId> {
        self.header.target
    }

    /// Its payload, if it is an `E`.
    pub fn get<E: Event>(&self) -> Option<E> {
        (self.name == E::NAME).then(|| self.decode().ok()).flatten()
    }

    /// Its payload as plain data. It is there only in a game with scripts, whose events need have no type.
    pub fn value(&self) -> Value {
        from_bytes(&self.payload[self.payload().len()..]).unwrap_or_default()
    }

    pub(crate) fn decode<E: Event>(&self) -> Result<E> {
        if self.header.is_untyped {
            return self
                .value()
                .to()
                .map_err(|error| Error::invalid(format!("in the event `{}`, {error}", self.name)));
        }
        from_bytes(self.payload()).map_err(|_| {
            Error::invalid(format!(
                "two event types with different fields are named `{}`",
                self.name
            ))
        })
    }
}

/// An event as the feed keeps it.
#[easy_ext::ext(RawEvent)]
#[allow(missing_docs)]
impl<'q> AnyEvent<'q> {
    pub fn payload(&self) -> &'q [u8] {
        &self.payload[..self.payload.len().saturating_sub(self.header.value_bytes as usize)]
    }

    pub fn is_untyped(&self) -> bool {
        self.header.is_untyped
    }

    /// Names the emitter in a way that survives a rollback which shifts entity ids.
    pub fn source_key(&self) -> u64 {
        self.header.source_key
    }
}

/// An event's payload that is kept for later.
#[derive(State)]
pub(crate) struct Payload {
    /// Its bytes, if the event has a Rust type.
    pub typed: Option<Vec<u8>>,
    pub value: Value,
}

#[derive(State, Clone, Copy)]
pub(crate) struct Header {
    pub origin: Origin,
    pub target: Option<EntityId>,
    pub source_key: u64,
    /// In a game with scripts, a payload ends in the same as a [`Value`]. This is that part's length.
    pub value_bytes: u32,
    /// Whether that part is all, since the game has no type for this script's event.
    pub is_untyped: bool,
}

/// Names and payloads lie end to end, so that emitting and copying allocate nothing.
#[derive(State)]
pub(crate) struct Queue {
    /// Each event's header, and where its name and its payload end.
    entries: Vec<(Header, u32, u32)>,
    names: String,
    payloads: Vec<u8>,
}

impl Queue {
    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        self.names.len() + self.payloads.len()
    }

    pub fn push(&mut self, header: Header, name: &str, payload: impl FnOnce(&mut Vec<u8>)) {
        self.names.push_str(name);
        payload(&mut self.payloads);
        self.entries.push((header, self.names.len() as u32, self.payloads.len() as u32));
    }

    /// Moves all of `other`'s events to its end.
    pub fn append(&mut self, other: &mut Queue) {
        for event in other.iter() {
            self.push(*event.header, event.name, |out| out.extend_from_slice(event.payload));
        }
        other.truncate(0);
    }

    pub fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
        let (name_end, payload_end) = self.ends(self.entries.len());
        self.names.truncate(name_end);
        self.payloads.truncate(payload_end);
    }

    /// Where the first `count` events end.
    fn ends(&self, count: usize) -> (usize, usize) {
        let last = self.entries[..count].last();
        last.map_or((0, 0), |&(_, name, payload)| (name as usize, payload as usize))
    }

    fn get(&self, index: usize) -> Option<AnyEvent<'_>> {
        let (start, end) = (self.ends(index), self.ends(index + 1));
        Some(AnyEvent {
            header: &self.entries[index].0,
            name: self.names.get(start.0..end.0)?,
            payload: self.payloads.get(start.1..end.1)?,
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = AnyEvent<'_>> {
        (0..self.len()).map_while(|index| self.get(index))
    }

    /// Whether a queue that came from a save has every part in its place.
    pub fn is_whole(&self) -> bool {
        self.iter().count() == self.len()
            && self.ends(self.len()) == (self.names.len(), self.payloads.len())
    }
}

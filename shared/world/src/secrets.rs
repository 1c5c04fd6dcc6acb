//! Handles to values that the world does not hold, and how each value follows from a key.
//!
//! Only whoever seals the ticks has the key. A value enters the world when it is revealed, as a sealed command.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher24;

use crate::state::{SharedMap, duplicate};
use crate::{Error, Event, Result, Seat, State};

/// The most secrets that a world keeps, and the most decks.
pub const MAX_SECRETS: usize = 1 << 16;
/// Finding a card takes a step for each one before it.
const MAX_CARDS: u32 = 1024;
/// Keeps a tick small.
const REVEALS_PER_TICK: usize = 256;

/// A handle to a hidden number. It can be kept in state, where it tells nobody anything.
/// The default one names no secret.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Secret(u64);

/// A handle to a hidden shuffle. It can be kept in state. The default one has no cards.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deck(u64);

/// `secret:revealed`: everyone now knows a secret, and the world has forgotten it.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SecretRevealed {
    /// Its handle.
    pub secret: Secret,
    /// What was rolled, or which card it is. Both count from 0.
    pub value: u32,
}

impl Event for SecretRevealed {
    const NAME: &'static str = "secret:revealed";
}

/// What a match's secrets follow from.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct SecretKey(pub [u8; 16]);

impl std::fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("SecretKey(..)")
    }
}

impl SecretKey {
    /// For a world that has nobody to hide anything from.
    pub fn from_seed(seed: u64) -> Self {
        SecretKey(u128::from(seed).to_le_bytes())
    }

    /// SipHash is a pseudorandom function: without the key, its outputs say nothing of each other.
    fn below(&self, bound: u32, handle: u64, draw: u32) -> u32 {
        let message = [handle, draw.into()].map(u64::to_le_bytes);
        let bits = SipHasher24::new_with_key(&self.0).hash(message.as_flattened());
        ((u128::from(bits) * u128::from(bound)) >> 64) as u32
    }

    /// Runs a Fisher-Yates shuffle up to `position`.
    fn card(&self, deck: Deck, cards: u32, position: u32) -> u32 {
        let mut order: Vec<u32> = (0..cards).collect();
        for place in 0..=position {
            order.swap(place as usize, (place + self.below(cards - place, deck.0, place)) as usize);
        }
        order[position as usize]
    }
}

#[derive(State, Clone, Copy)]
enum Source {
    #[default]
    Roll {
        sides: u32,
    },
    Card {
        deck: Deck,
        cards: u32,
        position: u32,
    },
}

#[derive(State)]
struct Hidden {
    source: Source,
    /// Each seat that may know it, with the number of that grant.
    known_to: Vec<(Seat, u64)>,
}

#[derive(State, Clone, Copy)]
struct Shuffle {
    cards: u32,
    dealt: u32,
}

#[derive(State)]
pub(crate) struct Secrets {
    /// Secrets and decks share their numbers, so no two draw the same bits.
    last_id: u64,
    /// Rises each time that a seat may know one more secret.
    last_grant: u64,
    hidden: SharedMap<Secret, Hidden>,
    decks: SharedMap<Deck, Shuffle>,
    to_reveal: SharedMap<Secret, ()>,
}

/// What this machine knows of the values. It is neither saved nor hashed, and no hook can reach it.
#[derive(Clone, Default)]
pub enum KnownSecrets {
    /// All of them, in an offline world.
    #[default]
    FromSeed,
    /// Those that a server has told.
    Told(Arc<BTreeMap<Secret, u32>>),
}

impl Secrets {
    /// One with no secret, whose handles and grants go on from these.
    pub fn continued(&self) -> Secrets {
        Secrets { last_id: self.last_id, last_grant: self.last_grant, ..Secrets::default() }
    }

    fn next_id(&mut self, kept: usize, what: &'static str) -> Result<u64> {
        if kept >= MAX_SECRETS {
            return Err(Error::Limit(what));
        }
        self.last_id += 1;
        Ok(self.last_id)
    }

    fn hide(&mut self, source: Source, seat: Option<Seat>) -> Result<Secret> {
        let secret = Secret(
            self.next_id(self.hidden.len(), "secrets that are neither revealed nor discarded")?,
        );
        self.hidden.insert(secret, Hidden { source, known_to: Vec::new() });
        seat.map_or(Ok(()), |seat| self.show(secret, seat)).map(|()| secret)
    }

    pub fn roll(&mut self, sides: u32, seat: Option<Seat>) -> Result<Secret> {
        if sides == 0 {
            return Err(Error::invalid("a hidden roll needs at least one side"));
        }
        self.hide(Source::Roll { sides }, seat)
    }

    pub fn shuffle(&mut self, cards: u32) -> Result<Deck> {
        if !(1..=MAX_CARDS).contains(&cards) {
            return Err(Error::invalid(format!("a deck has 1 to {MAX_CARDS} cards, not {cards}")));
        }
        let deck =
            Deck(self.next_id(self.decks.len(), "decks that are neither dealt out nor discarded")?);
        self.decks.insert(deck, Shuffle { cards, dealt: 0 });
        Ok(deck)
    }

    pub fn deal(&mut self, deck: Deck, seat: Option<Seat>) -> Result<Option<Secret>> {
        let Some(&Shuffle { cards, dealt }) = self.decks.get(&deck) else { return Ok(None) };
        let card = self.hide(Source::Card { deck, cards, position: dealt }, seat)?;
        match dealt + 1 {
            dealt if dealt < cards => self.decks.insert(deck, Shuffle { cards, dealt }),
            _ => self.discard_deck(deck),
        }
        Ok(Some(card))
    }

    pub fn cards_left(&self, deck: Deck) -> u32 {
        self.decks.get(&deck).map_or(0, |shuffle| shuffle.cards - shuffle.dealt)
    }

    fn find(&self, secret: Secret) -> Result<&Hidden> {
        self.hidden.get(&secret).ok_or_else(|| {
            Error::invalid(format!(
                "secret {} was revealed or discarded, or was never drawn",
                secret.0
            ))
        })
    }

    pub fn show(&mut self, secret: Secret, seat: Seat) -> Result {
        let mut hidden = duplicate(self.find(secret)?);
        if !self.is_known_to(secret, seat) {
            self.last_grant += 1;
            hidden.known_to.push((seat, self.last_grant));
            self.hidden.insert(secret, hidden);
        }
        Ok(())
    }

    /// A hook that asks on every tick asks once more before it hears the answer, and that is no mistake.
    pub fn ask_to_reveal(&mut self, secret: Secret) -> Result {
        if secret != Secret::default() && self.is_over(secret) {
            return Ok(());
        }
        self.find(secret)?;
        self.to_reveal.insert(secret, ());
        Ok(())
    }

    /// Forgets a secret that was to be revealed. Gives whether this is one.
    pub fn finish_revealing(&mut self, secret: Secret) -> bool {
        self.to_reveal.remove(&secret) && self.hidden.remove(&secret)
    }

    /// One that is about to be revealed still is.
    pub fn discard(&mut self, secret: Secret) {
        if self.to_reveal.get(&secret).is_none() {
            self.hidden.remove(&secret);
        }
    }

    pub fn discard_deck(&mut self, deck: Deck) {
        self.decks.remove(&deck);
    }

    pub fn is_known_to(&self, secret: Secret, seat: Seat) -> bool {
        self.hidden
            .get(&secret)
            .is_some_and(|hidden| hidden.known_to.iter().any(|grant| grant.0 == seat))
    }

    /// Whether it has been drawn, and has since been revealed or discarded.
    pub fn is_over(&self, secret: Secret) -> bool {
        secret.0 <= self.last_id && self.hidden.get(&secret).is_none()
    }

    pub fn value(&self, secret: Secret, key: &SecretKey) -> Option<u32> {
        Some(match self.hidden.get(&secret)?.source {
            Source::Roll { sides } => key.below(sides, secret.0, 0),
            Source::Card { deck, cards, position } => key.card(deck, cards, position),
        })
    }

    /// What the next tick is to reveal.
    pub fn due_reveals(&self, key: &SecretKey) -> impl Iterator<Item = (Secret, u32)> {
        let due = self.to_reveal.iter().take(REVEALS_PER_TICK);
        due.filter_map(|(&secret, ())| Some((secret, self.value(secret, key)?)))
    }

    pub fn last_grant(&self) -> u64 {
        self.last_grant
    }

    /// The secrets that any of `seats` has been granted since the grant `after`.
    pub fn granted(&self, seats: &[Seat], after: u64) -> impl Iterator<Item = Secret> {
        let is_news = move |(seat, grant): &(Seat, u64)| *grant > after && seats.contains(seat);
        let granted =
            self.hidden.iter().filter(move |(_, hidden)| hidden.known_to.iter().any(is_news));
        granted.map(|(&secret, _)| secret)
    }

    /// Fails if a secret or a begun deck would change under another key.
    pub fn check_no_key_is_needed(&self) -> Result {
        match (self.hidden.len(), self.decks.iter().filter(|(_, deck)| deck.dealt > 0).count()) {
            (0, 0) => Ok(()),
            (secrets, decks) => Err(Error::invalid(format!(
                "the world has {secrets} secrets and {decks} begun decks, and no save holds the key to them; `reveal`, `discard` or `discard_deck` each before saving"
            ))),
        }
    }

    pub fn digests(&self) -> [u64; 5] {
        [
            self.last_id,
            self.last_grant,
            self.hidden.digest(),
            self.decks.digest(),
            self.to_reveal.digest(),
        ]
    }

    /// Whether one that came from a save can be worked with.
    pub fn is_sound(&self) -> bool {
        let is_within = |position, cards| position < cards && cards <= MAX_CARDS;
        self.last_id.max(self.last_grant) < 1 << 48
            && self.hidden.len() <= MAX_SECRETS
            && self.decks.iter().all(|(_, deck)| is_within(deck.dealt, deck.cards))
            && self.hidden.iter().all(|(_, hidden)| match hidden.source {
                Source::Roll { .. } => true,
                Source::Card { cards, position, .. } => is_within(position, cards),
            })
    }
}

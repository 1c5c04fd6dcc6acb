//! The context's secrets: hidden rolls and hidden shuffles.

use crate::behavior::ConfirmedOnly;
use crate::secrets::Secrets;
use crate::{Behavior, Ctx, Deck, Error, Result, Seat, Secret};

impl<B: Behavior> Ctx<'_, B> {
    fn secrets(&mut self) -> Result<&mut Secrets> {
        let world = self.change();
        if !world.game.settings.has_secrets {
            return Err(Error::invalid(
                "the game has not declared secrets; add `.secrets()` to its builder, or `secrets = true` to game.toml",
            ));
        }
        world.must_be_confirmed().map(|()| &mut world.secrets)
    }

    /// Rolls a hidden number from 0 up to, but not including, `sides`. Only `seat` learns it, or
    /// with `None` nobody does. No hook learns it until it is [revealed](Self::reveal).
    pub fn roll_secret(&mut self, sides: u32, seat: impl Into<Option<Seat>>) -> Result<Secret>
    where
        B: ConfirmedOnly,
    {
        self.secrets()?.roll(sides, seat.into())
    }

    /// Shuffles the numbers from 0 up to, but not including, `cards`, of which there may be 1,024.
    pub fn shuffle(&mut self, cards: u32) -> Result<Deck>
    where
        B: ConfirmedOnly,
    {
        self.secrets()?.shuffle(cards)
    }

    /// Deals a deck's next card to `seat`, or with `None` face down. Gives `None` if it has no more.
    pub fn deal(&mut self, deck: Deck, seat: impl Into<Option<Seat>>) -> Result<Option<Secret>>
    where
        B: ConfirmedOnly,
    {
        self.secrets()?.deal(deck, seat.into())
    }

    /// How many cards of a deck have not been dealt.
    pub fn cards_left(&self, deck: Deck) -> u32 {
        self.look().secrets.cards_left(deck)
    }

    /// Lets one more seat learn a secret, as when a card is passed on.
    pub fn show(&mut self, secret: Secret, seat: Seat) -> Result
    where
        B: ConfirmedOnly,
    {
        self.secrets()?.show(secret, seat)
    }

    /// Makes a secret public. On the next tick, everyone hears [`SecretRevealed`](crate::SecretRevealed)
    /// with its value, and the handle is spent: revealing it again does nothing. A tick reveals up to 256, oldest first.
    pub fn reveal(&mut self, secret: Secret) -> Result
    where
        B: ConfirmedOnly,
    {
        self.secrets()?.ask_to_reveal(secret)
    }

    /// Forgets a secret that will never be revealed. A world keeps at most 65,536.
    pub fn discard(&mut self, secret: Secret) -> Result
    where
        B: ConfirmedOnly,
    {
        self.secrets().map(|secrets| secrets.discard(secret))
    }

    /// Forgets the rest of a deck. The cards that it has dealt stay. A world keeps at most 65,536 decks.
    pub fn discard_deck(&mut self, deck: Deck) -> Result
    where
        B: ConfirmedOnly,
    {
        self.secrets().map(|secrets| secrets.discard_deck(deck))
    }
}

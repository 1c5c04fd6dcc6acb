//! The context's view of the match as a whole: its data, its level and its end.

use std::sync::Arc;

use crate::behavior::ConfirmedOnly;
use crate::{Behavior, Ctx, EntityId, Error, Result, Seat, State};

impl<B: Behavior> Ctx<'_, B> {
    /// The room's settings, of the type that [`GameBuilder::room_settings`](crate::GameBuilder::room_settings) names.
    pub fn settings<S: State>(&self) -> Result<S> {
        self.look().settings()
    }

    /// The join data of the player in `seat`. An empty seat's is the default.
    pub fn join_data<J: State>(&self, seat: Seat) -> Result<J> {
        self.look().join_data(seat)
    }

    /// The id of the player in `seat`, which is the same after a reconnect.
    pub fn player_id(&self, seat: Seat) -> Option<&str> {
        self.look().player_id(seat)
    }

    /// Whether the player in `seat` has lost the link, and may yet come back.
    pub fn is_away(&self, seat: Seat) -> bool {
        self.look().is_away(seat)
    }

    /// Whether the game's bot plays `seat`, because it fills the seat or stands in for its player.
    pub fn is_bot(&self, seat: Seat) -> bool {
        self.look().is_bot(seat)
    }

    /// Changes how many seats are [filled with bots](crate::GameBuilder::fill_seats), from the next tick.
    pub fn fill_seats(&mut self, count: u8) -> Result {
        let world = self.change();
        world.game.rules_version.require_v2("a bot in a seat")?;
        let seats = world.game.seats();
        if count > seats {
            return Err(Error::invalid(format!(
                "bots cannot fill {count} seats of the game's {seats}"
            )));
        }
        world.seats.filled = Some(count);
        Ok(())
    }

    /// One of the game's read-only tables. It is no borrow of the context, and costs no copy.
    pub fn table<T: State>(&self) -> Result<Arc<T>> {
        self.look().game().table()
    }

    /// The name of the current level. The first is called `start`.
    pub fn level(&self) -> &str {
        self.look().level()
    }

    /// Changes the level after this tick's events.
    ///
    /// The entities in `keep` carry over with their children, and all others are despawned. Seats
    /// stay taken, and one whose entity has gone gets a new one. So does a class of
    /// [`start_with`](crate::GameBuilder::start_with). [`LevelLoaded`](crate::LevelLoaded) follows.
    pub fn load_level(&mut self, name: &str, keep: &[EntityId]) -> Result
    where
        B: ConfirmedOnly,
    {
        let world = self.change();
        world.must_be_confirmed()?;
        world.progress.ask_for_level(world.game.level_named(name)?, keep);
        Ok(())
    }

    /// Ends the match after this tick's events. The [`Outcome`](crate::Outcome) goes to the outbox
    /// and to every client. If a tick ends it twice, the first result stands.
    pub fn end_match(&mut self, result: impl State) -> Result
    where
        B: ConfirmedOnly,
    {
        self.change().must_be_confirmed()?;
        self.world.progress.ask_for_end(result.describe())
    }
}

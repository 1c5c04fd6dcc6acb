//! Plays a client's or a peer's seats with the game's bot.

use tickseal::{Game, Random, Seat, World};

/// A command that a bot wants sent: its local player, its name and its payload.
pub(crate) type Wish = (u8, &'static str, Vec<u8>);

pub(crate) struct Autoplay {
    game: Game,
    noise: Random,
    pub wishes: Vec<Wish>,
}

impl Autoplay {
    pub fn new(game: &Game, seed: u64) -> Self {
        Autoplay { game: game.clone(), noise: Random::new(seed), wishes: Vec::new() }
    }

    /// Turns a local player's last input into its next. With no world to see, it plays noise.
    pub fn play(&mut self, world: Option<&World>, local: usize, seat: Seat, input: &mut [u8]) {
        let Some(world) = world else { return self.game.input().noise(input, &mut self.noise) };
        self.game.input().bot(world, seat, input, &mut self.noise);
        let command = self.game.bot_command(world, seat, &mut self.noise);
        self.wishes.extend(command.map(|(name, payload)| (local as u8, name, payload)));
    }
}

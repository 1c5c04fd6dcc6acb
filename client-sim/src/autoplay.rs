//! Plays a session's seats with the game's bot, and checks that the session takes what the bot meant.

use std::collections::VecDeque;

use tickseal::{Game, Random, Seat, World};
use tickseal_netcode::session::InputSource;
use tickseal_world::engine::{GameRules, InputRules};

/// Gives the next input of a local player, in place of the game's bot.
pub(crate) type InputScript = Box<dyn FnMut(usize, &mut [u8])>;

/// A command's name and payload.
pub(crate) type SentCommand = (String, Vec<u8>);

#[derive(Clone)]
struct Player {
    /// What the bot chose last.
    wanted: Vec<u8>,
    /// What the session should make of that.
    expected: Vec<u8>,
}

pub(crate) struct Autoplay {
    game: Game,
    noise: Random,
    players: Vec<Player>,
    commands: VecDeque<(u8, String, Vec<u8>)>,
    /// Each command that it has sent, if it is to keep them.
    pub sent_commands: Option<Vec<SentCommand>>,
    /// The first input that the session got wrong, or the first failure of a bot that is a script.
    pub problem: Option<String>,
}

impl Autoplay {
    pub fn new(game: &Game, seed: u64) -> Self {
        let neutral = game.input().neutral();
        let player = Player { wanted: neutral.into(), expected: neutral.into() };
        Autoplay {
            game: game.clone(),
            noise: Random::new(seed),
            players: vec![player; tickseal_netcode::wire::MAX_LOCAL_PLAYERS.into()],
            commands: VecDeque::new(),
            sent_commands: None,
            problem: None,
        }
    }

    /// Gives the session the readings of an input that `choose` makes from the last one.
    pub fn play(
        &mut self,
        local_player: usize,
        give: &mut dyn FnMut(&[u8]),
        choose: impl FnOnce(&mut [u8], &mut Random),
    ) {
        let (rules, player) = (self.game.input(), &mut self.players[local_player]);
        let before = player.wanted.clone();
        choose(&mut player.wanted, &mut self.noise);
        if player.wanted == before {
            return give(&player.wanted);
        }
        player.expected.clone_from(&player.wanted);
        match rules.make_finite(&mut player.expected).is_empty() {
            true => {
                readings(rules, before, &player.wanted).iter().for_each(|reading| give(reading))
            }
            false => give(&player.wanted),
        }
    }
}

/// A player's hands move between two ticks, so a change comes as several readings: the stick is still
/// where it was, then it moves and the buttons go down, and then they are up again. A reading that the
/// game's own rule would not fold into `wanted` is left out.
fn readings(rules: &InputRules, before: Vec<u8>, wanted: &[u8]) -> Vec<Vec<u8>> {
    let folds_to_wanted = |earlier: &[u8], later: &[u8]| {
        let mut folded = earlier.to_vec();
        rules.gather(&mut folded, later);
        folded == wanted && rules.is_valid(earlier) && rules.is_valid(later)
    };
    let mut released = wanted.to_vec();
    for (index, &neutral) in
        rules.neutral().iter().enumerate().filter(|&(index, &neutral)| wanted[index] != neutral)
    {
        released[index] = neutral;
        if !folds_to_wanted(wanted, &released) {
            released[index] = wanted[index];
        }
    }
    let before = folds_to_wanted(&before, wanted).then_some(before);
    let released = (released != wanted).then_some(released);
    [before, Some(wanted.to_vec()), released].into_iter().flatten().collect()
}

impl InputSource for Autoplay {
    /// With no world to see, it plays noise.
    fn read(
        &mut self,
        world: Option<&World>,
        local_player: usize,
        seat: Seat,
        give: &mut dyn FnMut(&[u8]),
    ) {
        let game = self.game.clone();
        let Some(world) = world else {
            return self.play(local_player, give, |input, noise| game.input().noise(input, noise));
        };
        let mut played = Ok(());
        self.play(local_player, give, |input, noise| {
            played = game.input().bot(world, seat, input, noise)
        });
        match played.and_then(|()| game.bot_command(world, seat, &mut self.noise)) {
            Ok(command) => self
                .commands
                .extend(command.map(|(name, payload)| (local_player as u8, name, payload))),
            Err(error) => _ = self.problem.get_or_insert(format!("its bot failed: {error}")),
        }
    }

    fn taken(&mut self, local_player: usize, input: &[u8]) {
        let expected = &self.players[local_player].expected;
        if input != expected && self.problem.is_none() {
            let [expected, taken] =
                [expected, input].map(|input| self.game.input().describe(input));
            self.problem =
                Some(format!("its bot gave the input {expected}, and its session took {taken}"));
        }
    }

    fn next_command(&mut self) -> Option<(u8, String, Vec<u8>)> {
        let (local_player, name, payload) = self.commands.pop_front()?;
        self.sent_commands.iter_mut().for_each(|sent| sent.push((name.clone(), payload.clone())));
        Some((local_player, name, payload))
    }
}

/// The bot, or a script in its place.
pub(crate) struct ScriptOrBot<'a>(pub Option<&'a mut InputScript>, pub &'a mut Autoplay);

impl InputSource for ScriptOrBot<'_> {
    fn read(
        &mut self,
        world: Option<&World>,
        local_player: usize,
        seat: Seat,
        give: &mut dyn FnMut(&[u8]),
    ) {
        match &mut self.0 {
            Some(script) => self.1.play(local_player, give, |input, _| script(local_player, input)),
            None => self.1.read(world, local_player, seat, give),
        }
    }

    fn taken(&mut self, local_player: usize, input: &[u8]) {
        self.1.taken(local_player, input);
    }

    fn next_command(&mut self) -> Option<(u8, String, Vec<u8>)> {
        self.1.next_command()
    }
}

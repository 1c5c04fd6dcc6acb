//! Where a synctest's ticks come from: the game's bot, seeded noise or a replay.

use std::fs::File;
use std::io::BufReader;

use tickseal::{Game, Origin, Random, Seat, Tick, World};
use tickseal_netcode::replay::TickReader;
use tickseal_world::engine::{Command, GameRevisions, GameRules, SealedTick, WorldSecrets};

use super::{Synctest, SynctestFailure, cannot_run};

/// Where bots stand in, the last player is away for these ticks of every ten seconds.
const AWAY_TICKS: std::ops::Range<u64> = 200..320;

fn absence(world: &World, players: u8) -> Option<Command> {
    let seat = Seat(players.checked_sub(1)?);
    let is_away = AWAY_TICKS.contains(&(world.tick().0 % 600));
    (world.game().has_stand_ins() && world.is_away(seat) != is_away)
        .then_some(Command::Presence { seat, is_away })
}

enum Source {
    Bots { players: u8, only_noise: bool, random: Random, sealed: SealedTick },
    Replay(Box<TickReader<BufReader<File>>>),
}

pub(super) struct Script {
    /// The test's, under the `sim_version` of its replay if it has one.
    pub game: Game,
    pub seed: u64,
    source: Source,
}

impl Script {
    pub fn new(test: &Synctest) -> Result<Self, SynctestFailure> {
        let Some(path) = &test.replay else {
            let (game, players) = (&test.game, test.players.min(test.game.seats()));
            let join = |seat: Seat| Command::Join {
                seat,
                player: format!("bot-{seat}"),
                data: test
                    .setup
                    .join_data_of(seat.index())
                    .unwrap_or(game.join_data().default_bytes()),
            };
            let settings =
                test.setup.settings.clone().map(|settings| Command::Configure { settings });
            let commands = game
                .first_command()
                .into_iter()
                .chain(settings)
                .chain((0..players).map(Seat).map(join))
                .collect();
            let sealed =
                SealedTick { inputs: game.input().neutral().repeat(players.into()), commands };
            let source = Source::Bots {
                players,
                only_noise: test.noise,
                random: Random::new(test.seed ^ 1),
                sealed,
            };
            return Ok(Script { game: game.clone(), seed: test.seed, source });
        };
        let unusable =
            |problem: &dyn std::fmt::Display| cannot_run(format!("cannot use {path:?}: {problem}"));
        let file = File::open(path).map_err(|error| unusable(&error))?;
        let reader = TickReader::open(BufReader::new(file)).map_err(|error| unusable(&error))?;
        let game = test.game.adopt(&reader.header().identity, "the replay", "this build");
        let game = game.map_err(|mismatch| unusable(&mismatch))?;
        Ok(Script { game, seed: reader.header().info.seed, source: Source::Replay(reader.into()) })
    }

    pub fn next_tick(&mut self, world: &World) -> Result<Option<&SealedTick>, SynctestFailure> {
        match &mut self.source {
            Source::Replay(reader) => {
                Ok(reader.next_tick().map_err(cannot_run)?.map(|(sealed, _)| sealed))
            }
            Source::Bots { players, only_noise, random, sealed } => {
                let (rules, seats) = (world.game().input(), (0..*players).map(Seat));
                if world.tick() == Tick(0) {
                    return Ok(Some(sealed));
                }
                sealed.commands = world.reveals(&world.offline_key());
                sealed.commands.extend(absence(world, *players));
                for seat in seats {
                    // A game that has only commands has an input of no bytes.
                    let input = &mut sealed.inputs[seat.index() * rules.size()..][..rules.size()];
                    let failed = |error| {
                        cannot_run(format!("the bot failed on tick {}: {error}", world.tick()))
                    };
                    match only_noise {
                        true => rules.noise(input, random),
                        false => rules.bot(world, seat, input, random).map_err(failed)?,
                    }
                    let command = world.game().bot_command(world, seat, random).map_err(failed)?;
                    if let Some((name, payload)) = command.filter(|_| !world.is_away(seat)) {
                        sealed.commands.push(Command::Event {
                            origin: Origin::Seat(seat),
                            name,
                            payload,
                        });
                    }
                }
                Ok(Some(sealed))
            }
        }
    }
}

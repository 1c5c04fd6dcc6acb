//! Gives `game.toml` its meaning: the name, the input and the seats of a game that is a folder.

use std::sync::Arc;

use super::GameBuilder;
use crate::document::{Document, Item};
use crate::rules::{DeclaredInput, ScriptMistake, script_text};
use crate::saved::DeclaredMigration;
use crate::sealed::MAX_SEATS;
use crate::world::GameRules;
use crate::{Error, FileError, Game, Random, Result, Seat, State, Value, World};

const FORMAT: u32 = 1;

/// A game's bot that is a script.
pub trait ScriptedBot: Send + Sync + 'static {
    /// The fields in which its next input differs from its last, or none.
    fn input(&self, world: &World, seat: Seat, last: Value, noise: &mut Random) -> Result<Value>;

    /// The name and the payload of a command that it sends now.
    fn command(
        &self,
        world: &World,
        seat: Seat,
        noise: &mut Random,
    ) -> Result<Option<(String, Value)>>;
}

fn set<T: State>(root: &Item<'_>, key: &str, setting: &mut T) -> Result<(), FileError> {
    root.get(key).map_or(Ok(()), |item| item.to().map(|value| *setting = value))
}

fn require(root: &Item<'_>, key: &str, is_sound: bool, problem: String) -> Result<(), FileError> {
    root.get(key).filter(|_| !is_sound).map_or(Ok(()), |item| Err(item.error(problem)))
}

/// What a game folder declares of itself.
#[easy_ext::ext(DeclareGame)]
impl GameBuilder {
    /// Takes the contents of `game.toml`. One with a name of its own starts a new game, which has nothing of this one.
    pub fn declare(mut self, file_name: &str, contents: &[u8]) -> Result<GameBuilder, FileError> {
        let document = Document::parse(file_name, contents)?;
        let root = document.root();
        let mut format = FORMAT;
        set(&root, "format", &mut format)?;
        require(
            &root,
            "format",
            format == FORMAT,
            format!("this build reads format {FORMAT} only"),
        )?;
        root.allow_keys(&[
            "format",
            "name",
            "version",
            "seats",
            "fill_seats",
            "stand_in_bots",
            "secrets",
            "help",
            "input",
            "migration",
        ])?;
        let mut name = self.name.clone();
        set(&root, "name", &mut name)?;
        require(
            &root,
            "name",
            (1..=100).contains(&name.len()),
            "a game's name takes 1 to 100 bytes".into(),
        )?;
        if name != self.name {
            self = Game::builder(&name);
        }
        set(&root, "version", &mut self.version)?;
        let settings = &mut self.settings;
        set(&root, "seats", &mut settings.seats)?;
        let seats = settings.seats;
        require(
            &root,
            "seats",
            (1..=MAX_SEATS).contains(&seats.into()),
            format!("a game has 1 to {MAX_SEATS} seats"),
        )?;
        set(&root, "fill_seats", &mut settings.filled_seats)?;
        require(
            &root,
            "fill_seats",
            settings.filled_seats <= seats,
            format!("the game has only {seats} seats"),
        )?;
        set(&root, "stand_in_bots", &mut settings.has_stand_ins)?;
        set(&root, "secrets", &mut settings.has_secrets)?;
        if let Some(table) = root.get("input") {
            if self.input.size() > 0 {
                return Err(table.error(format!(
                    "the game {name:?} has an input, which its behaviors read; give the folder a `name` of its own"
                )));
            }
            let input = DeclaredInput::read(&table)?;
            self.input = input.rules();
            self.input.check().map_err(|problem| table.error(problem))?;
            self.presentation.controls = input.controls();
        }
        if let Some((help, _)) = &mut self.presentation.controls {
            set(&root, "help", help)?;
        }
        let Some(table) = root.get("migration") else { return Ok(self) };
        let migrations: Vec<DeclaredMigration> = table.to()?;
        if migrations.iter().any(|migration| migration.from.is_empty()) {
            let problem = "each `[[migration]]` needs `from`, the versions whose saves it is for";
            return Err(table.error(problem.to_owned()));
        }
        Ok(self.migrate(move |save| {
            migrations.iter().for_each(|migration| migration.apply(save));
            Ok(())
        }))
    }

    /// Makes a script the game's bot. It may play inside the simulation, so its source is a part of the game's identity.
    pub fn scripted_bot<B: ScriptedBot>(
        mut self,
        file_name: &str,
        source: &[u8],
        load: fn(&str) -> Result<B, ScriptMistake>,
    ) -> Result<GameBuilder, FileError> {
        let placed = |(line, message)| FileError {
            file: file_name.into(),
            line,
            key: String::new(),
            message,
        };
        let source = script_text(source).map_err(placed)?;
        let bot = Arc::new(load(&source).map_err(placed)?);
        let commander = bot.clone();
        self.listed.bot_source = Some(source);
        self.input.bot = Some(Box::new(move |world: &World, seat, input, noise| {
            let rules = world.game().input();
            match bot.input(world, seat, rules.describe(input), noise)? {
                Value::None => Ok(()),
                changes => {
                    rules.assign(input, &rules.finite_value(&changes).0).map_err(Error::invalid)
                }
            }
        }));
        self.listed.command_bots = vec![Box::new(move |world: &World, seat, noise| {
            let Some((name, payload)) = commander.command(world, seat, noise)? else {
                return Ok(None);
            };
            let bytes =
                world.game().player_command(&name).and_then(|listed| listed.bytes_from(&payload));
            Ok(Some((name, bytes.map_err(Error::invalid)?)))
        })];
        Ok(self)
    }
}

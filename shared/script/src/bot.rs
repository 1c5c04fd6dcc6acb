//! A game's bot as a script. It may run outside any tick, so it only reads the world, and has no `ctx`.

use std::cell::RefCell;

use rhai::{Dynamic, Engine, ImmutableString as Text};
use scoped_tls_hkt::scoped_thread_local;
use tickseal::{Error, Random, Result, Seat, Value, World};
use tickseal_world::engine::{ScriptMistake, ScriptedBot, TidyValue, WorldByName, WorldDetails};

use crate::api::{entity, entity_list, seat};
use crate::convert::{Answer, described, mistake, thrown, to_dynamic, typed};
use crate::lint;
use crate::load::{call_plain, compile, failed};
use crate::run::Loaded;
use crate::tokens::{Word, line_of};

/// Each function that the world calls, and its parameters.
const ENTRIES: [(&str, &str); 2] = [("input", "world, seat, last"), ("command", "world, seat")];

scoped_thread_local!(static WORLD: World);
scoped_thread_local!(static NOISE: RefCell<Random>);

/// A bot's `world`.
#[derive(Clone, Copy)]
struct BotWorld;

pub(crate) struct Bot(Loaded);

pub(crate) fn load(source: &str) -> Result<Bot, ScriptMistake> {
    let (mut script, words) = compile("bot", source)?;
    lint::check_calls(&script, &words)?;
    for function in script.ast.iter_functions() {
        let Some(&(name, parameters)) = ENTRIES.iter().find(|entry| entry.0 == function.name)
        else {
            continue;
        };
        if function.params.len() != parameters.split(',').count() {
            return Err((line_of(&words, name), format!("`{name}` must take `({parameters})`")));
        }
        script.entries.insert(name.into(), function.params.len());
    }
    if script.entries.is_empty() {
        return Err((
            1,
            "a bot needs `fn input(world, seat, last)`, or `fn command(world, seat)`".into(),
        ));
    }
    for three in words.windows(3) {
        if let [(Word::Name(world), _), (Word::Dot, _), (Word::Name(member), line)] = three
            && world == "world"
        {
            lint::must_be_among("part of a bot's `world`", (member, *line), MEMBERS)?;
        }
    }
    Ok(Bot(script))
}

impl Bot {
    fn run(
        &self,
        function: &str,
        world: &World,
        seat: Seat,
        noise: &mut Random,
        arguments: Vec<Dynamic>,
    ) -> Result<Value> {
        // A client is asked for its first inputs before its join is sealed.
        if !self.0.entries.contains_key(function) || world.player_id(seat).is_none() {
            return Ok(Value::None);
        }
        let lent = RefCell::new(noise.clone());
        let answer =
            WORLD.set(world, || NOISE.set(&lent, || call_plain(&self.0, function, arguments)));
        *noise = lent.into_inner();
        answer.map(Value::tidied).map_err(|error| {
            let (line, problem) = failed(*error);
            Error::Script(format!("bot.rhai, line {line}: {problem}").into())
        })
    }
}

impl ScriptedBot for Bot {
    fn input(&self, world: &World, seat: Seat, last: Value, noise: &mut Random) -> Result<Value> {
        self.run(
            "input",
            world,
            seat,
            noise,
            vec![Dynamic::from(BotWorld), described(seat), to_dynamic(&last)],
        )
    }

    fn command(
        &self,
        world: &World,
        seat: Seat,
        noise: &mut Random,
    ) -> Result<Option<(String, Value)>> {
        let command = self.run(
            "command",
            world,
            seat,
            noise,
            vec![Dynamic::from(BotWorld), described(seat)],
        )?;
        match (&command, command.get("name")) {
            (Value::None, _) => Ok(None),
            (_, Some(Value::Text(name))) => {
                Ok(Some((name.clone(), command.get("payload").cloned().unwrap_or_default())))
            }
            _ => Err(Error::Script(
                "bot.rhai: `command` must give `#{ name, payload }`, or `()`".into(),
            )),
        }
    }
}

fn look(read: impl FnOnce(&World) -> Result<Dynamic>) -> Answer {
    if WORLD.is_set() {
        WORLD.with(read).map_err(thrown)
    } else {
        Err(mistake("there is no world here"))
    }
}

fn draw<T>(pick: impl FnOnce(&mut Random) -> T) -> T {
    NOISE.with(|noise| pick(&mut noise.borrow_mut()))
}

#[allow(clippy::boxed_local)] // Rhai boxes its errors, and this goes to `map_err`.
fn unfit(error: Box<rhai::EvalAltResult>) -> Error {
    crate::run::explain(*error).1
}

macro_rules! members {
    ($world:ident; $($name:ident $(($($argument:ident: $type:ty),*))? => $body:expr;)*) => {
        const MEMBERS: &[&str] = &[$(stringify!($name)),*];

        #[allow(unused_variables)]
        pub(crate) fn register(engine: &mut Engine) {
            engine.register_type_with_name::<BotWorld>("world");
            $(members!(@add engine $world $name $(($($argument: $type),*))? => $body);)*
        }
    };
    (@add $engine:ident $world:ident $name:ident => $body:expr) => {
        $engine.register_get(stringify!($name), |_: &mut BotWorld| look(|$world| Ok($body)));
        members!(@add $engine $world $name() => $body);
    };
    (@add $engine:ident $world:ident $name:ident($($argument:ident: $type:ty),*) => $body:expr) => {
        $engine.register_fn(stringify!($name), |_: &mut BotWorld, $($argument: $type),*| look(|$world| Ok($body)));
    };
}

members! { world;
    tick => described(world.tick());
    time => (world.time() as f32).into();
    level => world.level().into();
    is_held => world.is_held().into();
    settings => to_dynamic(&world.settings_value());
    players => described(world.players().map(|(seat, _)| seat).collect::<Vec<_>>());
    player_entity(at: i64) => described(world.player_entity(seat(at)));
    join_data(at: i64) => to_dynamic(&world.join_data_value(seat(at)));
    is_away(at: i64) => world.is_away(seat(at)).into();
    is_bot(at: i64) => world.is_bot(seat(at)).into();
    exists(id: Dynamic) => id.as_int().is_ok_and(|id| world.contains(entity(id))).into();
    name(id: i64) => world.name(entity(id))?.into();
    seat_of(id: i64) => described(world.seat_of(entity(id))?);
    pose_of(id: i64) => described(world.pose(entity(id))?);
    position_of(id: i64) => Dynamic::from(world.pose(entity(id))?.position);
    velocity_of(id: i64) => Dynamic::from(world.velocity(entity(id))?);
    has(id: i64, behavior: Text) => world.state_by_name(entity(id), &behavior)?.is_some().into();
    state_of(id: i64, behavior: Text) => to_dynamic(&world.state_by_name(entity(id), &behavior)?.unwrap_or_default());
    all(behavior: Text) => entity_list(world.entities_with(&behavior)?);
    singleton(behavior: Text) => described(world.singleton_by_name(&behavior)?);
    table(name: Text) => to_dynamic(world.table_value(&name)?);
    ticks_left(timer: Dynamic) => described(world.ticks_left(typed(timer).map_err(unfit)?));
    peek(at: i64, secret: Dynamic) => described(world.peek(seat(at), typed(secret).map_err(unfit)?));
    random() => draw(|noise| noise.between(0.0..1.0)).into();
    random(low: Dynamic, high: Dynamic) => {
        let range = typed(low).map_err(unfit)?..typed(high).map_err(unfit)?;
        draw(|noise| noise.between(range)).into()
    };
    random_below(bound: Dynamic) => described(typed(bound).map(|bound| draw(|noise| noise.below(bound))).map_err(unfit)?);
    chance(share: Dynamic) => typed(share).map(|share| draw(|noise| noise.chance(share))).map_err(unfit)?.into();
}

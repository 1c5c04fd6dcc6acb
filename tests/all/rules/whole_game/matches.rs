//! Settings, join data, tables, levels and the end of a match.

use tickseal::{GameFolder, Outcome};
use tickseal_world::engine::{GameRules, StepWorld, WorldDetails};

use crate::rules::*;
use crate::support::{assert_mentions, built};

#[derive(State)]
struct Mode {
    #[default(3)]
    lives: u32,
}

#[derive(State)]
struct Kit {
    bonus: u32,
}

#[derive(State)]
struct Prices {
    sword: u32,
    #[default(5)]
    shield: u32,
}

#[derive(State, Debug, PartialEq)]
struct Podium {
    winner: Option<Seat>,
    seconds: f32,
}

op!(Travel(String, Vec<EntityId>) = "travel");
event!(Finish = "finish");
event!(Receipt = "receipt");

#[derive(State)]
struct Hero {
    lives: u32,
}

#[behavior]
impl Hero {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let kit =
            ctx.seat().map(|seat| ctx.join_data::<Kit>(seat)).transpose()?.unwrap_or_default();
        ctx.state().lives =
            ctx.settings::<Mode>()?.lives + kit.bonus + ctx.table::<Prices>()?.sword;
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.state().lives == 13 { Err(Error::custom("unlucky")) } else { Ok(()) }
    }

    fn dispose(ctx: &mut Ctx<Self>, _: Reason) -> Result {
        trace(format!("dispose {}", ctx.id()))
    }
}

#[derive(State)]
struct Director {
    heard: Vec<String>,
}

#[behavior(confirmed_only)]
impl Director {
    #[op]
    fn travel(ctx: &mut Ctx<Self>, Travel(level, keep): Travel) -> Result {
        ctx.load_level(&level, &keep)
    }

    #[on]
    fn loaded(ctx: &mut Ctx<Self>, loaded: LevelLoaded) -> Result {
        ctx.state().heard.push(loaded.level);
        Ok(())
    }

    #[on]
    fn finish(ctx: &mut Ctx<Self>, _: Finish) -> Result {
        ctx.emit(Receipt)?;
        ctx.end_match(Podium { winner: Some(Seat(1)), seconds: 0.1 })?;
        ctx.end_match("too late".to_owned())
    }
}

class!(Player = [Hero]);
class!(Statue = [Hero]);
class!(Office = [Director]);

fn game() -> GameBuilder {
    let game = Game::builder("test")
        .room_settings::<Mode>()
        .join_data::<Kit>()
        .table::<Prices>("prices", "");
    let game = game
        .level("start.toml", "[[spawn]]\nclass = 'Statue'\n[classes.Rock]\nbehaviors = ['body']");
    let game = game.extra_level("cave", "[[spawn]]\nclass = 'Rock'\nname = 'boulder'");
    game.player::<Player>().class::<Statue>().start_with::<Office>().outbox::<Receipt>()
}

fn classes(world: &World) -> Vec<(u64, &str)> {
    world.entities().map(|id| (id.number(), world.name(id).unwrap())).collect()
}

#[test]
fn g3_settings_and_join_data_are_typed_state_that_the_first_hook_sees() {
    let mut world = World::with_settings(&built(game()), 0, &Mode { lives: 10 }).unwrap();
    let seat = world.join_with("ranked-7", &Kit { bonus: 1 }).unwrap();
    let plain = world.join("guest").unwrap();
    let world = restored(&world);
    assert!(world.iter::<Hero>().map(|(_, hero)| hero.lives).eq([10, 11, 10]));
    assert_eq!(
        (world.player_id(seat), world.join_data::<Kit>(plain).unwrap().bonus),
        (Some("ranked-7"), 0)
    );
    assert_mentions(world.settings::<Kit>().err().unwrap(), "add `.room_settings::<Kit>()`");
    assert_ne!(
        World::new(world.game(), 0).unwrap().checksum(),
        World::with_settings(world.game(), 0, &Mode { lives: 4 }).unwrap().checksum()
    );
}

#[test]
fn g3_settings_come_as_a_sealed_command_and_only_before_anyone_has_played() {
    use tickseal_world::engine::{Command, SealedTick, to_bytes};
    let (game, settings) = (built(game()), Mode { lives: 9 });
    let tick = SealedTick {
        inputs: Vec::new(),
        commands: vec![Command::Configure { settings: to_bytes(&settings) }],
    };
    let (mut sealed, mut offline) =
        (World::new(&game, 5).unwrap(), World::with_settings(&game, 5, &settings).unwrap());
    sealed.step_sealed(&tick);
    step(&mut offline, 1);
    assert_eq!(sealed.checksum(), offline.checksum());
    let mut played = World::new(&game, 5).unwrap();
    let seat = played.join("p").unwrap();
    played.leave(seat).unwrap();
    played.step_sealed(&tick);
    assert_eq!(played.settings::<Mode>().unwrap().lives, 3);
}

#[test]
fn g5_a_new_level_keeps_the_seats_and_the_chosen_with_their_children() {
    let mut world = World::new(&built(game()), 0).unwrap();
    let director = world.singleton::<Director>().unwrap().0;
    let seats = ["kept", "renewed"].map(|name| world.join(name).unwrap());
    let kept = world.player_entity(seats[0]).unwrap();
    world.spawn_with(Statue, |hat| _ = hat.child_of(kept)).unwrap();
    assert_mentions(
        world.call_on(director, Travel("cafe".into(), Vec::new())).unwrap_err(),
        "did you mean \"cave\"",
    );
    world.call_on(director, Travel("cave".into(), vec![kept, director.id()])).unwrap();
    let mut world = restored(&world);
    step(&mut world, 2);
    assert_eq!(
        classes(&world),
        [(1, "Office"), (3, "Player"), (5, "Statue"), (6, "Rock"), (7, "Player")]
    );
    assert_eq!(traced(), ["dispose #2", "dispose #4"]);
    assert_eq!(
        (world.level(), &world.read(director).unwrap().heard[..]),
        ("cave", &["cave".into()][..])
    );
    assert_eq!(world.player_entity(seats[1]).map(EntityId::number), Some(7));
    world.call_on(director, Travel("start".into(), Vec::new())).unwrap();
    step(&mut world, 1);
    assert_eq!(classes(&world), [(8, "Office"), (9, "Statue"), (10, "Player"), (11, "Player")]);
}

#[test]
fn g5_a_result_ends_the_match_and_says_whether_anything_failed() {
    for (bonus, any_failed) in [(0, false), (10, true)] {
        let mut world = World::new(&built(game()), 0).unwrap();
        world.join_with("p", &Kit { bonus }).unwrap();
        step(&mut world, 3);
        world.emit(Finish).unwrap();
        step(&mut world, 1);
        // The receipt would have waited for a tick that never comes.
        assert!(world.outbox_events().map(|(_, name, _)| name).eq(["receipt", "match:ended"]));
        let heard = world.events().find_map(|event| event.get::<Outcome>());
        let mut world = restored(&world);
        let time = world.time();
        step(&mut world, 5);
        let outcome = world.outcome().unwrap();
        assert_eq!(
            (outcome.tick, outcome.any_failed, heard.as_ref()),
            (Tick(4), any_failed, Some(outcome))
        );
        assert_eq!(outcome.get(), Some(Podium { winner: Some(Seat(1)), seconds: 0.1 }));
        assert!(
            outcome.get::<Mode>().is_none() && world.time() == time && world.events().count() == 0
        );
    }
}

#[test]
fn g5_a_mistake_in_a_later_level_is_found_when_the_game_is_built() {
    let error = |level: &str| game().extra_level("cave", level).build().unwrap_err();
    assert_mentions(error("\n[[spawn]]\nclass = 'Rok'"), "cave.toml, line 3");
    assert_mentions(error("[[spawn]]\nclass = 'Rock'\nstate.body.mass = -1"), "cave.toml, line 1");
    assert_mentions(error("[classes.Rock]\nbehaviors = []"), "another level has this class");
    assert_mentions(error("player = 'Rock'"), "only the first level");
}

#[test]
fn g10_tables_and_the_version_are_identity_and_no_copy_copies_a_table() {
    let priced = |toml: &str| built(game().table::<Prices>("prices", toml));
    let (plain, dear) = (priced("sword = 1"), priced("sword = 2"));
    let differs = |other: &Game| plain.identity().mismatch("one", other.identity(), "the other");
    assert_eq!(
        differs(&priced("\u{feff}# saved elsewhere\r\nshield = 5\r\nsword = 1.0\r\n")),
        None
    );
    assert_mentions(differs(&dear).unwrap(), "the data tables differ");
    assert_mentions(differs(&built(game().version("2"))).unwrap(), "the game version differs");
    let world = World::new(&dear, 0).unwrap();
    let [table, of_copy] =
        [&world, &world.clone()].map(|world| world.game().table::<Prices>().unwrap());
    assert!(
        std::sync::Arc::ptr_eq(&table, &of_copy) && world.singleton::<Hero>().unwrap().1.lives == 5
    );
    assert_mentions(
        game().table::<Prices>("prices", "\nswort = 1").build().unwrap_err(),
        "prices.toml, line 2",
    );
}

#[test]
fn g10_a_folder_brings_its_own_tables_and_levels() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("level.toml", "[[spawn]]\nclass = 'Statue'"),
        ("tables/prices.toml", "sword = 4"),
        ("levels/cave.toml", ""),
        ("levels/._cave.toml", "\0"),
    ];
    for (name, contents) in files {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    let world = World::new(&built(game().folder(&folder).unwrap()), 0).unwrap();
    assert_eq!(world.singleton::<Hero>().unwrap().1.lives, 7);
}

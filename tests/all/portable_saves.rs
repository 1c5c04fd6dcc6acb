//! Saves that outlive a patch.

use serde_json::json;
use tickseal::prelude::*;
use tickseal::{GameFolder, SnapshotError, Value};

use crate::support::*;

mod before {
    use super::*;

    #[derive(State)]
    pub struct Stack {
        pub count: u32,
        pub weight: f32,
    }

    #[derive(State, Clone, Copy)]
    pub enum Stance {
        #[default]
        Calm,
        Berserk,
    }

    #[derive(State)]
    pub struct Gifts {
        #[default(1)]
        pub luck: u32,
        #[default(1)]
        pub speed: u32,
    }

    #[derive(State)]
    pub struct Hero {
        pub hp: u32,
        pub mana: u32,
        pub best_time: f32,
        pub stance: Stance,
        pub bag: Vec<Stack>,
        pub friend: Option<EntityId>,
    }

    op!(pub Heal { points: u32, sparkles: bool } = "heal");

    #[behavior(props = Gifts)]
    impl Hero {
        fn init(ctx: &mut Ctx<Self>) -> Result {
            ctx.call_every(50, Heal { points: 5, sparkles: true }).map(drop)
        }

        #[op]
        fn heal(ctx: &mut Ctx<Self>, heal: Heal) -> Result {
            ctx.state().hp += heal.points;
            Ok(())
        }
    }

    #[derive(State)]
    pub struct Burning(pub u32);

    #[behavior]
    impl Burning {}

    class!(pub Knight = [Hero]);
    class!(pub Ghost = []);

    pub fn game() -> GameBuilder {
        Game::builder("quest")
            .version("1")
            .player::<Knight>()
            .class::<Ghost>()
            .behavior::<Burning>()
    }
}

mod after {
    use super::*;

    #[derive(State)]
    pub struct Stack {
        count: u32,
        #[default("plain")]
        quality: String,
    }

    #[derive(State)]
    enum Stance {
        Sneaky,
        #[default]
        Calm,
    }

    #[derive(State)]
    pub struct Gifts {
        #[default(2)]
        pub luck: u32,
        #[default(2)]
        pub speed: u32,
    }

    #[derive(State)]
    pub struct Hero {
        friend: Option<EntityId>,
        #[default(7)]
        stamina: u32,
        pub health: u16,
        best_time: f32,
        stance: Stance,
        bag: Vec<Stack>,
    }

    op!(Heal { points: u16 } = "heal");

    #[behavior(props = Gifts)]
    impl Hero {
        #[op]
        fn heal(ctx: &mut Ctx<Self>, heal: Heal) -> Result {
            ctx.state().health += heal.points;
            Ok(())
        }
    }

    #[derive(State)]
    pub struct Fame(u32);

    #[behavior]
    impl Fame {
        fn init(ctx: &mut Ctx<Self>) -> Result {
            ctx.state().0 = ctx.state_of::<Hero>(ctx.id())?.health.into();
            Ok(())
        }
    }

    class!(Knight = [Fame, Hero]);
    class!(Weather = []);

    pub fn game() -> GameBuilder {
        let game = Game::builder("quest").version("2").player::<Knight>().start_with::<Weather>();
        game.migrate(|save| {
            save.rename_field("hero", "hp", "health");
            Ok(())
        })
    }
}

/// A save of the game's first version, after 70 ticks.
fn saved(change: impl FnOnce(&mut World, &mut before::Hero)) -> Vec<u8> {
    let mut world = World::new(&built(before::game()), 3).unwrap();
    let bag = vec![before::Stack { count: 2, weight: 0.1 }];
    let mut hero =
        before::Hero { hp: 40, mana: 9, best_time: f32::INFINITY, bag, ..Default::default() };
    let seat = world.join("ada").unwrap();
    hero.friend = world.player_entity(seat);
    change(&mut world, &mut hero);
    let spawned = world.spawn_with(before::Knight, |knight| {
        *knight.state() = hero;
        knight.props::<before::Hero>().luck = 9;
    });
    spawned.unwrap();
    (0..70).for_each(|_| world.step().unwrap());
    world.save_portable().unwrap()
}

fn assert_is_carried_over(save: &[u8]) {
    let mut world = World::restore_portable(&built(after::game()), save).unwrap();
    let [ada, knight, weather] = world.entities().collect::<Vec<_>>()[..] else {
        panic!("{world:?}")
    };
    assert_eq!(
        (world.tick(), world.player_entity(Seat(0)), world.name(weather)),
        (Tick(70), Some(ada), Ok("Weather"))
    );
    let hero = json!({"friend": 1, "stamina": 7, "health": 45, "best_time": "inf", "stance": "Calm", "bag": [{"count": 2, "quality": "plain"}]});
    assert_eq!(json!(world.describe(knight).unwrap()), json!({"fame": 45, "hero": hero}));
    let gifts = world.props(world.narrow::<after::Hero>(knight).unwrap()).unwrap();
    assert_eq!((gifts.luck, gifts.speed), (9, 2));
    let mut health_after = |ticks| {
        (0..ticks).for_each(|_| world.step().unwrap());
        world.state_of::<after::Hero>(knight).unwrap().health
    };
    assert_eq!([29, 1, 50].map(&mut health_after), [45, 50, 55]);
}

#[test]
fn a_save_opens_after_a_field_is_added_one_is_removed_and_one_is_renamed() {
    let exact = World::new(&built(before::game().version("2")), 0).unwrap().save();
    assert_mentions(World::restore(&built(after::game()), &exact).unwrap_err(), "differ");
    assert_is_carried_over(&saved(|_, _| {}));
}

#[test]
fn a_portable_save_of_format_1_opens() {
    assert_is_carried_over(&crate::formats::fixture("quest-1.portable", || saved(|_, _| {})));
}

#[test]
fn what_cannot_be_carried_over_is_refused_by_name_until_a_migration_mends_it() {
    type Change = fn(&mut World, &mut before::Hero);
    type Mend = fn(&mut tickseal::Migration<'_>) -> Result;
    let cases: [(Change, &str, Mend); 4] = [
        (
            |_, hero| hero.hp = 70_000,
            "in the `Knight` #2: in `hero`: at `health`: expected a whole number from 0 to 65535",
            |save| {
                save.edit_state("hero", |hero| {
                    hero.set("health", Value::Int(100));
                    Ok(())
                })
            },
        ),
        (
            |_, hero| hero.stance = before::Stance::Berserk,
            "\"Berserk\"",
            |save| {
                save.remove_field("hero", "stance");
                Ok(())
            },
        ),
        (
            |world, _| drop(world.spawn(before::Ghost)),
            "\"Ghost\"",
            |save| {
                save.remove_class("Ghost");
                Ok(())
            },
        ),
        (
            |world, hero| drop(world.attach(hero.friend.unwrap(), before::Burning(3))),
            "\"burning\"",
            |save| {
                save.remove_behavior("burning");
                Ok(())
            },
        ),
    ];
    for (change, named, mend) in cases {
        let save = saved(change);
        let refusal = World::restore_portable(&built(after::game()), &save).unwrap_err();
        assert!(matches!(refusal, SnapshotError::Unfit(_)), "{refusal}");
        assert_mentions(refusal, named);
        World::restore_portable(&built(after::game().migrate(mend)), &save).unwrap();
    }
}

#[test]
fn damage_another_game_and_the_other_kind_of_save_are_told_apart() {
    let (game, mut save) = (built(before::game()), saved(|_, _| {}));
    assert_mentions(
        World::restore_portable(&arena(), &save).unwrap_err(),
        "the save has \"quest\"",
    );
    assert_mentions(World::restore(&game, &save).unwrap_err(), "`restore_portable` opens");
    let exact = World::new(&game, 0).unwrap().save();
    assert_mentions(World::restore_portable(&game, &exact).unwrap_err(), "only `restore` opens");
    save[20] ^= 1;
    assert_mentions(World::restore_portable(&game, &save).unwrap_err(), "damaged");
}

/// The engine's contacts start anew, so the two worlds drift apart, but not within a few ticks.
#[test]
fn every_example_goes_on_from_a_portable_save_as_it_would_have() {
    let folder = |name| tickseal_arena::game().folder(format!("../examples/{name}")).unwrap();
    let games = [
        tickseal_arena::game(),
        duel::game(),
        shooter::game(),
        racer::game(),
        platformer::game(),
        folder("siege"),
        folder("house"),
        tickseal_portable::course(),
    ];
    for game in games.map(built) {
        let played = crate::replays::played(&game, 500);
        let mut worlds = [played.room.world().clone(), played.room.world().clone()];
        worlds[1] = World::restore_portable(&game, &worlds[0].save_portable().unwrap()).unwrap();
        let by_name = |world: &World| {
            world.entities().map(|id| (id, world.describe(id), world.pose(id))).collect::<Vec<_>>()
        };
        assert_eq!(by_name(&worlds[1]), by_name(&worlds[0]), "{game:?}");
        let mut events = [Vec::new(), Vec::new()];
        for (world, events) in worlds.iter_mut().zip(&mut events) {
            for _ in 0..3 {
                tickseal_world::engine::StepWorld::step_sealed(world, &Default::default());
                events.extend(world.events().map(|event| event.name().to_owned()));
            }
            assert_eq!(world.take_reports(), [], "{game:?}");
        }
        assert_eq!(events[1], events[0], "{game:?}");
        // A bot goes on from its last input, which the save leaves out.
        let is_bots =
            |id| worlds[0].seat_of(id).unwrap().is_some_and(|seat| worlds[0].is_bot(seat));
        for id in worlds[0].entities().filter(|&id| !is_bots(id)) {
            let [ours, theirs] = worlds.each_ref().map(|world| world.pose(id).unwrap().position);
            assert!(
                ours.distance(theirs) < 0.05,
                "{game:?}: the {:?} is at {theirs:?}, not {ours:?}",
                worlds[0].name(id)
            );
        }
    }
}

#[derive(State)]
struct Ballot {
    votes: Vec<Option<Option<Option<u8>>>>,
}

#[behavior]
impl Ballot {}

#[test]
fn an_option_of_an_option_is_saved_as_it_is() {
    class!(Voter = [Ballot]);
    let game = built(Game::builder("poll").class::<Voter>());
    let votes = vec![None, Some(None), Some(Some(None)), Some(Some(Some(3)))];
    let mut world = World::new(&game, 0).unwrap();
    let voter = world.spawn_with(Voter, |voter| voter.state::<Ballot>().votes = votes.clone());
    let world = World::restore_portable(&game, &world.save_portable().unwrap()).unwrap();
    assert_eq!(world.state_of::<Ballot>(voter.unwrap()).unwrap().votes, votes);
}

#[test]
fn a_behavior_that_one_class_has_lost_is_refused_until_a_migration_removes_it() {
    let level = |of_crate: &str| {
        let body = "state.body.shape.ball = 1";
        format!(
            "[classes.Crate]\n{of_crate}\n[classes.Rock]\nbehaviors = ['body']\n{body}\n[[spawn]]\nclass = 'Crate'\n[[spawn]]\nclass = 'Rock'"
        )
    };
    let game = |of_crate| Game::builder("yard").level("level.toml", level(of_crate));
    let with_body = "behaviors = ['body']\nstate.body.shape.ball = 1";
    let save = World::new(&built(game(with_body)), 0).unwrap().save_portable().unwrap();
    let refusal = World::restore_portable(&built(game("behaviors = []")), &save).unwrap_err();
    assert_mentions(refusal, "in the `Crate` #1: its class no longer has the behavior \"body\"");
    let mended = game("behaviors = []").migrate(|save| {
        save.remove_behavior_from("Crate", "body");
        Ok(())
    });
    let mut world = World::restore_portable(&built(mended), &save).unwrap();
    let ids: Vec<_> = world.entities().collect();
    let has_body: Vec<_> = ids.into_iter().map(|id| world.body(id).is_ok()).collect();
    assert_eq!(has_body, [false, true]);
}

#[test]
fn a_misspelled_rename_is_refused_and_loses_nothing() {
    let cases = [
        ("Hero", "stamina", "the behavior is called \"hero\", not \"Hero\""),
        ("hero", "stamnia", "`hero` has no field \"stamnia\""),
    ];
    for (behavior, field, said) in cases {
        let game = after::game().migrate(move |save| {
            save.rename_field(behavior, "mana", field);
            Ok(())
        });
        assert_mentions(
            World::restore_portable(&built(game), &saved(|_, _| {})).unwrap_err(),
            said,
        );
    }
}

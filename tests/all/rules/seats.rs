//! Bots in seats, and players who are away, in an offline world.

use tickseal::Secret;

use super::*;
use crate::support::assert_mentions;

#[derive(State, Clone, Copy)]
struct Pace(u8);

impl Input for Pace {}

event!(Taunt = "taunt");
op!(Fill(u8) = "fill");

#[derive(State)]
struct Runner {
    distance: u32,
    taunts: u32,
    charm: Secret,
}

#[behavior(confirmed_only)]
impl Runner {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.state().charm = ctx.roll_secret(2, ctx.seat())?;
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().distance += u32::from(ctx.input::<Pace>().0);
        Ok(())
    }

    #[on]
    fn taunt(ctx: &mut Ctx<Self>, _: Taunt) -> Result {
        ctx.state().taunts += u32::from(ctx.origin() == ctx.seat().map(Origin::Seat));
        Ok(())
    }

    #[op]
    fn fill(ctx: &mut Ctx<Self>, Fill(count): Fill) -> Result {
        ctx.fill_seats(count)
    }
}

class!(Player = [Runner]);

/// It would run otherwise if it could see what differs from machine to machine.
fn bot(world: &World, seat: Seat, _: Pace, _: &mut Random) -> Pace {
    let sees_its_charm = |world: &World| world.peek(seat, runner(world, seat).charm).is_some();
    let sees_too_much =
        world.events().next().is_some() || sees_its_charm(world) || sees_its_charm(&world.clone());
    Pace(if sees_too_much { 0 } else { 100 })
}

fn game() -> GameBuilder {
    let taunts = |world: &World, _, _: &mut Random| (world.tick().0 == 3).then_some(Taunt);
    Game::builder("test").seats(4).secrets().player::<Player>().bot(bot).bot_command(taunts)
}

fn runner(world: &World, seat: Seat) -> &Runner {
    state(world, world.player_entity(seat).unwrap())
}

fn names(world: &World) -> Vec<&str> {
    world.players().map(|(_, name)| name).collect()
}

/// Steps, and gives the names of the events about seats.
fn seat_events(world: &mut World, ticks: u32) -> Vec<String> {
    let mut names = Vec::new();
    for _ in 0..ticks {
        step(world, 1);
        names.extend(
            world.events().filter_map(|event| event.name().strip_prefix("seat:").map(String::from)),
        );
    }
    names
}

#[test]
fn bots_fill_empty_seats_and_a_player_takes_over_the_entity_and_hands_it_back() {
    let mut world = World::new(&game().fill_seats(3).build().unwrap(), 0).unwrap();
    assert_eq!(seat_events(&mut world, 5), ["joined"; 3]);
    assert_eq!(names(&world), ["bot 0", "bot 1", "bot 2"]);
    assert_eq!((runner(&world, Seat(1)).distance, runner(&world, Seat(1)).taunts), (500, 1));

    let seat = world.join("ada").unwrap();
    world.set_input(seat, Pace(1));
    assert_eq!(seat_events(&mut world, 4), ["left", "joined"]);
    assert_eq!((seat, world.is_bot(seat), runner(&world, seat).distance), (Seat(0), false, 504));

    world.leave(seat).unwrap();
    assert_eq!(seat_events(&mut world, 2), ["left", "joined"]);
    assert_eq!((names(&world)[0], runner(&world, seat).distance), ("bot 0", 704));
}

#[test]
fn a_behavior_changes_how_many_seats_are_filled() {
    let mut world = World::new(&game().build().unwrap(), 0).unwrap();
    let seat = world.join("ada").unwrap();
    let ada = world.player_entity(seat).unwrap();
    for (count, taken) in [(4, 4), (2, 2), (0, 1)] {
        world.try_call(ada, Fill(count)).unwrap();
        step(&mut world, 1);
        assert_eq!((names(&world).len(), world.iter::<Runner>().count()), (taken, taken));
    }
    assert_mentions(world.try_call(ada, Fill(5)).unwrap_err(), "5 seats of the game's 4");
    assert_mentions(game().fill_seats(5).build().unwrap_err(), "5 seats of the game's 4");
}

#[test]
fn a_bot_stands_in_only_in_a_game_that_asks_for_that() {
    for (game, expected) in [(game().stand_in_bots(), 2 + 300 + 2), (game(), 7)] {
        let mut world = World::new(&game.build().unwrap(), 0).unwrap();
        let seat = world.join("ada").unwrap();
        world.set_input(seat, Pace(1));
        step(&mut world, 2);
        let _ = [(); 2].map(|()| world.set_away(seat, true).unwrap());
        let mut world = restored(&world);
        assert_eq!((seat_events(&mut world, 3), world.is_away(seat)), (vec!["away".into()], true));
        world.set_away(seat, false).unwrap();
        assert_eq!(seat_events(&mut world, 2), ["back"]);
        assert_eq!((names(&world), runner(&world, seat).distance), (vec!["ada"], expected));
    }
}

#[test]
fn a_bot_that_panics_stops_and_is_reported_once() {
    let bot = |world: &World, seat: Seat, _: Pace, _: &mut Random| {
        if (world.tick().0, seat) == (3, Seat(0)) {
            std::panic::resume_unwind(Box::new("lost"));
        }
        Pace(1)
    };
    let mut world = World::new(&game().bot(bot).fill_seats(2).build().unwrap(), 0).unwrap();
    step(&mut world, 10);
    assert_eq!([0, 1].map(|seat| runner(&world, Seat(seat)).distance), [2, 10]);
    let reports: Vec<_> = world.take_reports().iter().map(ToString::to_string).collect();
    assert_eq!(
        reports,
        ["tick 3: `bot` on #1 failed in update, and is disabled: \"in seat 0: panicked: lost\""]
    );
}

#[test]
fn bots_and_secrets_are_part_of_a_games_identity() {
    let save = World::new(&game().build().unwrap(), 0).unwrap().save();
    for other in [game().fill_seats(1), game().stand_in_bots()] {
        assert_mentions(
            World::restore(&other.build().unwrap(), &save).unwrap_err(),
            "settings differ",
        );
    }
    assert_mentions(game().sim_version(1).build().unwrap_err(), "needs `sim_version` 2");
}

#[test]
fn saved_bots_leave_a_game_that_no_longer_fills_seats() {
    let mut world = World::new(&game().fill_seats(2).build().unwrap(), 0).unwrap();
    step(&mut world, 2);
    assert_eq!(world.players().count(), 2);
    let save = world.save_portable().unwrap();
    let mut world = World::restore_portable(&game().build().unwrap(), &save).unwrap();
    step(&mut world, 1);
    assert_eq!(world.players().count(), 0);
}

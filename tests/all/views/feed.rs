//! Events and sounds of a remote walker, through rollbacks, snapshots and dismissals.

use std::collections::BTreeSet;

use tickseal::{Cause, EventStatus, FeedEvent};
use tickseal_netcode::room::RoomSettings;
use tickseal_netcode::wire::ServerCause;
use tickseal_sim::testing::{Passage, VirtualMatch};
use tickseal_tests::drift::Pad;

use super::*;
use crate::netcode::{control, set_passage};
use crate::support::*;

const STRIDE: i32 = 200;

event!(Footstep(u32, f32) = "footstep");

/// It takes a step each time that `push` has added up to a stride.
#[derive(State)]
struct Walker {
    way: i32,
    steps: u32,
}

#[behavior(requires(Play))]
impl Walker {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().way += i32::from(ctx.input::<Pad>().push);
        if ctx.state().way < STRIDE {
            return Ok(());
        }
        ctx.state().way -= STRIDE;
        ctx.state().steps += 1;
        let steps = ctx.state().steps;
        let time = ctx.tick().0 as f32;
        ctx.emit(Footstep(steps, time))?;
        ctx.call(Play("step".into()))
    }
}

class!(Person = [Walker, Node, Sound]);

/// Client 0 stands far from the server and listens. Client 1 is near it, and walks by the pad.
fn walk() -> (VirtualMatch, std::rc::Rc<std::cell::Cell<Pad>>) {
    let level = "classes.Person.state.sound.sources.step.clip = 'step'";
    let game = Game::builder("walk").input::<Pad>().input_delay(0..=0).player::<Person>();
    let settings = RoomSettings { seat_grace_ticks: 3600, ..RoomSettings::default() };
    let mut game = VirtualMatch::new(&built(game.level("level", level)), 0, settings).unwrap();
    game.add_client("p0", 1, link(150));
    game.add_client("p1", 1, link(0));
    game.clients[0].views = Some(Views::new());
    let [_, walker] = [0, 1].map(|client| control(&mut game, client));
    game.run(120).unwrap();
    (game, walker)
}

fn push(push: i8) -> Pad {
    Pad { push, ..Pad::default() }
}

fn footsteps(game: &VirtualMatch) -> Vec<&FeedEvent> {
    let events = game.clients[0].changes.iter().filter_map(|change| match change {
        Change::Event(event) if event.name == "footstep" => Some(event),
        _ => None,
    });
    events.collect()
}

fn count(game: &VirtualMatch, status: EventStatus) -> usize {
    footsteps(game).iter().filter(|event| event.status == status).count()
}

fn steps_taken(game: &VirtualMatch) -> usize {
    game.room.world().iter::<Walker>().map(|(_, walker)| walker.steps as usize).sum()
}

#[test]
fn a_footstep_that_rollbacks_move_is_heard_once_under_one_key_and_starts_one_sound() {
    // Steps come some 20 ticks apart, and then some 5, which is less than they may move.
    for (seed, speeds) in (0..6).flat_map(|seed| [(seed, 8..13), (seed, 36..45)]) {
        let ((mut game, walker), mut random) = (walk(), Random::new(seed));
        while steps_taken(&game) < 30 {
            walker.set(push((speeds.start + random.below(speeds.end - speeds.start)) as i8));
            game.run(1 + u64::from(random.below(6))).unwrap();
        }
        // At an even pace every prediction is right, so none is left over at the end.
        game.run(60).unwrap();
        let heard = footsteps(&game);
        let firsts: Vec<_> = heard.iter().filter(|event| event.is_first).collect();
        let numbers: Vec<_> =
            firsts.iter().map(|event| event.get::<Footstep>().unwrap().0).collect();
        assert!(
            numbers.len() >= steps_taken(&game)
                && numbers.iter().copied().eq(1..=numbers.len() as u32),
            "{numbers:?}"
        );
        let mut moved = 0;
        for confirmed in heard.iter().filter(|event| event.status == EventStatus::Confirmed) {
            let first = firsts[confirmed.get::<Footstep>().unwrap().0 as usize - 1];
            assert_eq!(first.key, confirmed.key);
            moved += usize::from(first.tick != confirmed.tick);
        }
        assert!(moved >= 5, "only {moved} footsteps moved");
        let sounds = game.clients[0]
            .changes
            .iter()
            .filter(|change| matches!(change, Change::SoundStarted(_)));
        // At the faster pace the first rollback reveals two steps at once, and a source plays only its latest.
        let expected = firsts.len() - usize::from(speeds.start > 30)..=firsts.len();
        assert!(expected.contains(&sounds.count()), "seed {seed}, {speeds:?}");
        assert_eq!(count(&game, EventStatus::Cancelled), 0);
    }
}

#[test]
fn each_predicted_event_is_resolved_when_its_client_is_dismissed_or_leaves() {
    let endings: [fn(&mut VirtualMatch); 3] = [
        |game| assert!(game.room.kick("p0")),
        |game| game.end_room(Cause::RoomEnded.because("an operator closed the room")),
        |game| game.clients[0].session.leave(),
    ];
    for (index, end) in endings.into_iter().enumerate() {
        let (mut game, walker) = walk();
        walker.set(push(100));
        game.run(60).unwrap();
        let taken = steps_taken(&game);
        end(&mut game);
        game.run(60).unwrap();
        // One that leaves does not learn how the match went on.
        let status = if index == 2 { EventStatus::Unknown } else { EventStatus::Cancelled };
        let (confirmed, cancelled) = (count(&game, EventStatus::Confirmed), count(&game, status));
        let keys: BTreeSet<_> = footsteps(&game).iter().map(|event| event.key).collect();
        assert!(cancelled > 0 && keys.len() == confirmed + cancelled);
        assert!(confirmed == taken || index == 2, "a dismissal comes after the room's last ticks");
    }
}

#[test]
fn a_snapshot_cancels_nothing_that_happened_and_the_app_is_told_of_the_gap() {
    let (mut game, walker) = walk();
    walker.set(push(50));
    game.run(60).unwrap();
    // The room keeps its ticks for 35 s.
    game.clients[0].wake_at = game.now + Duration::from_secs(41);
    set_passage(&mut game, 0, Passage::Cut);
    let last_confirmed = game.clients[0].confirmed_tick();
    game.run(40 * 60).unwrap();
    set_passage(&mut game, 0, Passage::Open);
    game.run(300).unwrap();
    let gaps = game.clients[0].changes.iter().filter_map(|change| match change {
        Change::Gap { first, last, .. } => Some(*first..=*last),
        _ => None,
    });
    let [gap] = &gaps.collect::<Vec<_>>()[..] else {
        panic!("{:?}", game.clients[0].session.failure())
    };
    assert!(*gap.start() > last_confirmed && gap.end().since(*gap.start()) > 30 * 60);
    assert!(count(&game, EventStatus::Unknown) > 0 && count(&game, EventStatus::Cancelled) == 0);
    assert!(footsteps(&game).last().is_some_and(|event| event.tick > *gap.end()));
}

event!(Hit(u8) = "hit");

/// It hits on every tenth tick, and also when its player strikes.
#[derive(State)]
struct Drummer;

#[behavior]
impl Drummer {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.input::<Pad>().strike {
            ctx.emit(Hit(1))
        } else if ctx.tick().0.is_multiple_of(10) {
            ctx.emit(Hit(0))
        } else {
            Ok(())
        }
    }
}

class!(Band = [Drummer]);

#[test]
fn an_unforeseen_event_does_not_take_the_key_of_another_that_is_near() {
    for offset in 1..9 {
        let game = Game::builder("drums").input::<Pad>().input_delay(0..=0).player::<Band>();
        let mut game = virtual_match(&built(game), 0, &[link(150), link(0)]);
        game.clients[0].views = Some(Views::new());
        let [_, drummer] = [0, 1].map(|client| control(&mut game, client));
        game.run(120 + offset).unwrap();
        drummer.set(Pad { strike: true, ..Pad::default() });
        game.run(1).unwrap();
        drummer.set(Pad::default());
        game.run(60).unwrap();
        let strikes = game.clients[0].changes.iter().filter_map(|change| match change {
            Change::Event(event) if event.get::<Hit>().is_some_and(|hit| hit.0 == 1) => Some(event),
            _ => None,
        });
        let confirmed: Vec<_> =
            strikes.filter(|event| event.status == EventStatus::Confirmed).collect();
        let [strike] = confirmed[..] else { panic!("{confirmed:?}") };
        assert!(strike.is_first || strike.tick.0.is_multiple_of(10), "{strike:?}");
    }
}

#[test]
fn an_offline_world_that_is_restored_plays_its_sounds_again() {
    let (game, _) = walk();
    let (mut views, saved) = (Views::new(), game.room.world().clone());
    let mut play = || {
        let (mut world, mut started) = (saved.clone(), 0);
        frame(&mut views, &world);
        for _ in 0..20 {
            world.set_input(Seat(0), push(50));
            world.step().unwrap();
            started += frame(&mut views, &world)
                .iter()
                .filter(|change| matches!(change, Change::SoundStarted(_)))
                .count();
        }
        started
    };
    assert_eq!([play(), play()], [5, 5]);
}

use tickseal::prelude::*;
use tickseal::{DesyncReport, Notice};
use tickseal_netcode::room;
use tickseal_world::engine::WorldByName;

use super::*;

op!(Meddle { with_random: bool } = "meddle");
event!(Stray = "stray");

#[derive(State)]
struct Meddler {
    count: u32,
}

#[behavior]
impl Meddler {
    #[op]
    fn meddle(ctx: &mut Ctx<Self>, meddle: Meddle) -> Result {
        if meddle.with_random {
            _ = ctx.random().bits()
        } else {
            ctx.state().count = 7
        }
        Ok(())
    }
}

class!(Gremlin = [Meddler, RigidBody]);

fn report_after(alter: fn(&mut World, Has<Meddler>) -> Result) -> DesyncReport {
    let mut game = virtual_match(
        &built(drift::game().start_with::<Gremlin>()),
        0,
        &[lossy_link(100, 10, 0.05); 3],
    );
    game.clients[1].tamper = Some(Box::new(move |world| {
        let gremlin = world.iter::<Meddler>().next().unwrap().0;
        if world.tick() == Tick(217) {
            alter(world, gremlin).unwrap();
        }
    }));
    game.run(400).unwrap();
    assert_caught_up(&game, 0..3);
    assert_eq!([0, 1, 2].map(|client| game.clients[client].session.quality().desyncs), [0, 1, 0]);
    assert!(
        game.room_events
            .contains(&room::RoomEvent::Desync { player: "p1".into(), tick: Tick(217) })
    );
    let [Notice::Desync(report)] = &game.clients[1].notices[..] else {
        panic!("{:?}", game.clients[1].notices)
    };
    assert_eq!((&*report.client, report.tick), ("p1", Tick(217)));
    report.clone()
}

#[test]
fn a_report_names_the_client_the_tick_and_the_field_with_both_values() {
    let first = |alter| report_after(alter).differences[0].to_string();
    assert_eq!(
        first(|world, gremlin| world.call_on(gremlin, Meddle { with_random: false })),
        "Gremlin #2 meddler.count: 7 against 0"
    );
    assert!(
        first(|world, gremlin| world.call_on(gremlin, Meddle { with_random: true }))
            .starts_with("random: ")
    );
    let nudge =
        |world: &mut World, gremlin: Has<Meddler>| world.body(gremlin.id())?.apply_impulse(Vec3::Z);
    assert_eq!(first(nudge), "Gremlin #2 physics.velocity[2]: 1.0 against 0.0");
    assert_mentions(first(|world, _| world.emit(Stray)), r#"events[0]: {name: "stray""#);
}

#[test]
fn a_client_that_desyncs_on_every_tick_costs_the_room_a_snapshot_a_second() {
    let mut game = virtual_match(&drift(), 0, &[link(20); 2]);
    game.clients[0].tamper = Some(Box::new(|world| assert!(world.corrupt())));
    game.run(1200).unwrap();
    assert!((15..=21).contains(&game.clients[0].session.quality().desyncs));
    assert_caught_up(&game, [1]);
}

//! What a session makes of the readings that a game gives it.

use tickseal::Notice;
use tickseal::prelude::*;
use tickseal_netcode::session::Session;
use tickseal_netcode::transport::QueueTransport;
use tickseal_sim::testing::VirtualMesh;

use super::*;

#[derive(State, Clone, Copy, Debug, PartialEq)]
struct Stick {
    aim: Vec3,
    #[default(1.0)]
    zoom: f32,
    triggers: [f32; 2],
    /// The mouse's way, which adds up between two ticks.
    turn: f32,
    fire: bool,
}

impl Input for Stick {
    fn gather(self, newer: Self) -> Self {
        Stick { turn: self.turn + newer.turn, fire: self.fire || newer.fire, ..newer }
    }
}

class!(Pilot = [Node]);

fn game() -> Game {
    built(Game::builder("sticks").input::<Stick>().player::<Pilot>())
}

fn invalid_fields(notices: &[Notice]) -> Vec<&str> {
    let fields = notices.iter().filter_map(|notice| match notice {
        Notice::InvalidInput { field, .. } => Some(field.as_str()),
        _ => None,
    });
    fields.collect()
}

#[test]
fn a_number_that_is_not_finite_is_made_neutral_the_rest_is_played_and_the_game_is_told_once() {
    let zero_normalized = Vec3::ZERO * (1.0 / Vec3::ZERO.length());
    let given = Stick {
        aim: zero_normalized,
        zoom: f32::INFINITY,
        triggers: [0.25, f32::NAN],
        turn: 0.0,
        fire: true,
    };
    let expected = Stick { aim: Vec3::ZERO, zoom: 1.0, triggers: [0.25, 0.0], ..given };
    let script = move |_, input: &mut [u8]| input.copy_from_slice(&to_bytes(&given));
    let fields = ["Stick.aim", "Stick.zoom", "Stick.triggers[1]"];

    let mut served = virtual_match(&game(), 0, &[link(60)]);
    served.clients[0].script = Some(Box::new(script));
    served.run(900).unwrap();
    assert_eq!(served.room.world().input::<Stick>(Seat(0)), expected);
    assert_eq!(invalid_fields(&served.clients[0].notices), fields);
    assert_eq!(
        (served.clients[0].session.quality().reconnects, served.room.stats().datagrams_refused),
        (0, 0)
    );

    let mut mesh = VirtualMesh::new(&game(), 0, 2, link(60));
    mesh.peers[0].script = Some(Box::new(script));
    mesh.run(120).unwrap();
    assert_eq!(mesh.peers[1].session.confirmed().unwrap().0.input::<Stick>(Seat(0)), expected);
    assert_eq!(invalid_fields(&mesh.peers[0].notices), fields);
}

/// Gives these readings before each tick, and keeps the input that the session takes.
struct Readings(Vec<Stick>, Option<Stick>);

impl tickseal_netcode::session::InputSource for Readings {
    fn read(&mut self, _: Option<&World>, _: usize, _: Seat, give: &mut dyn FnMut(&[u8])) {
        self.0.iter().for_each(|reading| give(&to_bytes(reading)));
    }

    fn taken(&mut self, _: usize, input: &[u8]) {
        self.1 = tickseal_world::engine::from_bytes(input).ok();
    }
}

fn taken_from(session: &mut Session, frame: u64, readings: &[Stick]) -> Stick {
    let mut source = Readings(readings.into(), None);
    let now = std::time::Duration::from_millis(1000 + 100 * frame);
    session.advance(now, &mut QueueTransport::default(), &mut source, &mut ());
    source.1.expect("a tick was due")
}

#[test]
fn readings_are_gathered_by_the_games_rule_and_a_bad_one_spoils_no_other() {
    let mut served = virtual_match(&game(), 0, &[link(0)]);
    served.run(60).unwrap();
    let session = &mut served.clients[0].session;
    let turn = |turn| Stick { turn, ..Stick::default() };
    let tap = [Stick { fire: true, ..turn(1.0) }, turn(f32::NAN), turn(2.0)];
    assert_eq!(taken_from(session, 1, &tap), Stick { fire: true, ..turn(3.0) });
    assert_eq!(taken_from(session, 2, &[]), turn(2.0), "the last reading holds");
    assert_eq!(taken_from(session, 3, &[turn(f32::MAX); 2]), turn(0.0), "the sum is infinite");
    assert_eq!(invalid_fields(&session.take_notices()), ["Stick.turn"]);
}

//! Players who lose their link and come back, and the bots that play for them.

use std::time::Duration;

use tickseal::prelude::*;
use tickseal::{Change, Views};

use super::*;

const BOT_PAD: Pad = Pad { push: 50, drop: false, strike: false };
const OWN_PAD: Pad = Pad { push: 1, ..BOT_PAD };

fn with_bots(fill: u8) -> Game {
    let bot = |_: &World, _, _, noise: &mut Random| Pad { strike: noise.chance(0.5), ..BOT_PAD };
    built(drift::game().bot(bot).stand_in_bots().fill_seats(fill))
}

fn heard(game: &VirtualMatch, client: usize) -> Vec<(Tick, &str)> {
    let events = game.clients[client].changes.iter().filter_map(|change| match change {
        Change::Event(event) if ["seat:away", "seat:back"].contains(&&*event.name) => {
            Some((event.tick, &*event.name))
        }
        _ => None,
    });
    events.collect()
}

fn push_of(game: &VirtualMatch, seat: Seat) -> i8 {
    game.room.world().input::<Pad>(seat).push
}

#[test]
fn a_cut_in_either_direction_is_heard_on_one_tick_everywhere_and_a_bot_drives_until_the_player_is_back()
 {
    for cut in [[Passage::Cut; 2], [Passage::Cut, Passage::Open], [Passage::Open, Passage::Cut]] {
        let mut game = virtual_match(&with_bots(0), 4, &[link(60), lossy_link(120, 10, 0.05)]);
        game.add_client("watcher", 0, link(30));
        game.clients.iter_mut().for_each(|client| client.views = Some(Views::new()));
        control(&mut game, 0).set(OWN_PAD);
        game.run(200).unwrap();
        let seat = game.clients[0].session.seats()[0];
        assert_eq!(push_of(&game, seat), 1);

        [game.clients[0].up.passage, game.clients[0].down.passage] = cut;
        game.run(300).unwrap();
        assert_eq!((push_of(&game, seat), game.room.world().is_bot(seat)), (50, true));

        [game.clients[0].up.passage, game.clients[0].down.passage] = [Passage::Open; 2];
        game.run(200).unwrap();
        assert_eq!((push_of(&game, seat), game.room.world().is_bot(seat)), (1, false));
        let [(away, "seat:away"), (back, "seat:back")] = heard(&game, 0)[..] else {
            panic!("{:?}", heard(&game, 0))
        };
        assert!((260..270).contains(&away.0) && (500..640).contains(&back.0), "{away} and {back}");
        assert!([1, 2].iter().all(|&other| heard(&game, other) == heard(&game, 0)));
    }
}

#[test]
fn a_bad_link_or_a_short_restart_is_no_absence_and_a_restart_ends_none() {
    let mut game = virtual_match(&with_bots(0), 5, &[lossy_link(250, 40, 0.2), link(20)]);
    game.clients[0].views = Some(Views::new());
    game.run(1200).unwrap();
    [game.clients[1].up.passage, game.clients[1].down.passage] = [Passage::Cut; 2];
    game.run(120).unwrap();
    assert_eq!(heard(&game, 0).len(), 1);
    let seat = game.clients[1].session.seats()[0];
    game.restart_room(Duration::ZERO, 0).unwrap();
    for _ in 0..300 {
        game.run(1).unwrap();
        assert!(game.room.world().is_away(seat));
    }
    assert!(!game.room.world().is_away(game.clients[0].session.seats()[0]));
}

#[test]
fn bots_in_seats_cost_no_byte_and_no_rollback() {
    let [alone, among_bots] = [0, 8].map(|fill| {
        let mut game = virtual_match(&with_bots(fill), 6, &[link(100)]);
        control(&mut game, 0).set(OWN_PAD);
        game.run(120).unwrap();
        let before = game.clients[0].session.quality().rollbacks;
        game.run(600).unwrap();
        let session = &game.clients[0].session;
        let (predicted, rollbacks) =
            (session.predicted().unwrap().clone(), session.quality().rollbacks - before);
        let bytes: usize = game.log.iter().flatten().map(|entry| entry.delta.len()).sum();
        assert!(predicted.tick() > game.tick());
        game.run(predicted.tick().since(game.tick())).unwrap();
        assert_eq!(predicted.input::<Pad>(Seat(7)), game.room.world().input(Seat(7)));
        (predicted.players().count(), bytes, rollbacks)
    });
    assert_eq!((alone.0, among_bots), (1, (8, alone.1, 0)));
}

#[test]
fn a_room_whose_bots_have_begun_can_still_be_given_its_settings() {
    let mut game = virtual_match(&built(racer::game()), 0, &[]);
    game.run(30).unwrap();
    game.room.configure(to_bytes(&racer::Rules { laps: 1 })).unwrap();
    game.run(2).unwrap();
    let world = game.room.world();
    assert_eq!((world.settings::<racer::Rules>().unwrap().laps, world.players().count()), (1, 6));
}

#[test]
fn a_room_of_version_1_says_nothing_of_absences() {
    let mut game = virtual_match(&built(drift::game().sim_version(1)), 0, &[link(20)]);
    game.run(30).unwrap();
    game.clients[0].up.passage = Passage::Cut;
    for _ in 0..120 {
        game.run(1).unwrap();
        assert_eq!(game.room.last_sealed().commands, []);
    }
}

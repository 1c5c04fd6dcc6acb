//! A client learns the true reason for its end, also when its link was cut at that moment.

use std::time::Duration;

use tickseal::prelude::*;
use tickseal_netcode::room::{RoomSettings, Ticket};
use tickseal_netcode::session::Session;
use tickseal_netcode::transport::{CloseReason, LinkEvent, QueueTransport, Request};
use tickseal_netcode::wire::{Hello, Packet, ServerCause, ServerMessage};

use super::*;

/// The ticks of a cut before and after something happens in it. The room gives up a link after 300.
const CUTS: [(u64, u64); 5] = [(0, 30), (6, 174), (170, 10), (330, 180), (30, 1200)];

/// Gives the match once client 1 has come back from a cut in which `happen` ran.
fn cut_around(
    local_players: u8,
    ticket: Ticket,
    (before, after): (u64, u64),
    happen: impl FnOnce(&mut VirtualMatch),
) -> VirtualMatch {
    let mut game = VirtualMatch::new(&drift(), 0, RoomSettings::default()).unwrap();
    game.ticket = ticket;
    game.host = Some(game.add_client("host", 1, link(0)));
    game.add_client("away", local_players, link(60));
    game.run(60).unwrap();
    set_passage(&mut game, 1, Passage::Cut);
    game.run(before).unwrap();
    happen(&mut game);
    game.run(after).unwrap();
    set_passage(&mut game, 1, Passage::Open);
    game.run(120).unwrap();
    game
}

#[test]
fn a_client_that_was_replaced_during_a_cut_is_told_so_and_the_new_one_keeps_the_seat() {
    for (cut, local_players) in CUTS.into_iter().flat_map(|cut| [(cut, 1), (cut, 0)]) {
        let game = cut_around(local_players, Ticket::Vouched, cut, |game| {
            game.add_client("away", local_players, link(20));
        });
        assert_eq!(cause(&game, 1), Some(Cause::Replaced), "{cut:?}");
        assert_caught_up(&game, [2]);
        assert_eq!(game.clients[2].session.quality().reconnects, 0);
    }
}

#[test]
fn a_player_or_a_spectator_that_was_kicked_during_a_cut_stays_out_and_may_start_a_new_client() {
    for (cut, local_players) in CUTS.into_iter().flat_map(|cut| [(cut, 1), (cut, 0)]) {
        let mut game =
            cut_around(local_players, Ticket::Open, cut, |game| assert!(game.room.kick("away")));
        assert_eq!(cause(&game, 1), Some(Cause::Kicked), "{cut:?}");
        assert_eq!((game.room.players(), game.room.spectators()), (1, 0));
        game.add_client("away", local_players, link(20));
        game.run(60).unwrap();
        assert_caught_up(&game, [2]);
    }
}

#[test]
fn a_client_learns_that_its_room_was_closed_or_its_host_quit_during_a_cut() {
    for (cut, local_players) in CUTS.into_iter().flat_map(|cut| [(cut, 1), (cut, 0)]) {
        let closed = Cause::RoomEnded.because("an operator closed the room");
        let game = cut_around(local_players, Ticket::Open, cut, |game| game.end_room(closed));
        assert_mentions(game.clients[1].session.failure().unwrap(), "an operator closed the room");
        let game =
            cut_around(local_players, Ticket::Open, cut, |game| game.clients[0].session.leave());
        assert_eq!(cause(&game, 1), Some(Cause::HostLeft), "{cut:?}");
    }
}

#[test]
fn an_expired_token_gets_back_a_spectators_place_as_it_does_a_seat_and_no_new_one() {
    for local_players in [0, 1] {
        let mut game = cut_around(local_players, Ticket::Vouched, (0, 360), |game| {
            game.ticket = Ticket::Expired
        });
        assert_caught_up(&game, [1]);
        let late = game.add_client("late", local_players, link(20));
        game.run(30).unwrap();
        assert_eq!(cause(&game, late), Some(Cause::Unauthorized));
    }
}

#[test]
fn a_new_spectator_takes_the_place_of_one_who_is_away_and_not_of_one_who_is_here() {
    let settings = RoomSettings { spectators: 1, ..RoomSettings::default() };
    let mut game = VirtualMatch::new(&drift(), 0, settings).unwrap();
    let first = game.add_client("first", 0, link(20));
    game.run(30).unwrap();
    set_passage(&mut game, first, Passage::Cut);
    game.run(330).unwrap();
    let second = game.add_client("second", 0, link(20));
    game.run(30).unwrap();
    set_passage(&mut game, first, Passage::Open);
    game.run(90).unwrap();
    assert_eq!(cause(&game, first), Some(Cause::RoomFull));
    assert_caught_up(&game, [second]);
}

#[derive(State)]
struct Whistle;

#[behavior(confirmed_only)]
impl Whistle {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.tick() == Tick(500) { ctx.end_match(7_u32) } else { Ok(()) }
    }
}

class!(Referee = [Whistle]);

#[test]
fn a_spectator_who_is_cut_off_as_the_match_ends_learns_the_result() {
    let rules = built(drift::game().start_with::<Referee>());
    for (from, until) in [(100, 520), (190, 600), (495, 510), (499, 1500)] {
        let mut game = virtual_match(&rules, 0, &[link(20)]);
        let fan = game.add_client("fan", 0, link(60));
        game.run(from).unwrap();
        set_passage(&mut game, fan, Passage::Cut);
        game.run(until - from).unwrap();
        set_passage(&mut game, fan, Passage::Open);
        game.run(120).unwrap();
        let session = &game.clients[fan].session;
        assert_eq!(session.failure(), Some(&ClientError::MatchOver), "{from} to {until}");
        assert_eq!(session.confirmed().unwrap().0.outcome().unwrap().get(), Some(7_u32));
    }
}

#[test]
fn a_client_that_is_advanced_only_every_6_s_joins() {
    let mut game = virtual_match(&drift(), 0, &[link(60)]);
    game.clients[0].frame = Some(Duration::from_secs(6));
    game.run(40 * 60).unwrap();
    assert_eq!(game.clients[0].session.failure(), None);
    assert!(game.tick().since(game.clients[0].confirmed_tick()) < 1200);
}

/// The error of a client whose server answers each dial until `silent_from` as `answer` says.
fn error_of_joining(
    frame: Duration,
    silent_from: Duration,
    answer: impl Fn(tickseal_netcode::wire::LinkId) -> LinkEvent,
) -> ClientError {
    let hello = Hello { room: "r".into(), player: "p".into(), ..Hello::default() };
    let mut session = Session::client(&drift(), hello, Duration::ZERO).unwrap();
    let mut transport = QueueTransport::default();
    for now in (0..2000).map(|count| frame * count) {
        session.advance(now, &mut transport, &mut (), &mut ());
        for request in transport.requests.drain(..).filter(|_| now < silent_from) {
            if let Request::Dial(link, _) = request {
                transport.events.push_back(answer(link));
            }
        }
    }
    session.failure().expect("it gives up").clone()
}

#[test]
fn a_client_that_is_turned_away_until_it_gives_up_reports_that_and_not_silence() {
    let refuse = |link| LinkEvent::Closed { link, reason: CloseReason::Refused };
    let put_off = |link| {
        let dismissal = Cause::LinkDropped.because("the room has no players to watch");
        let packet = Packet::Message(ServerMessage::Dismissed(dismissal).to_bytes());
        LinkEvent::Received { link, packet, age: Duration::ZERO }
    };
    for frame in [16, 900, 6000].map(Duration::from_millis) {
        let error = error_of_joining(frame, Duration::MAX, refuse);
        assert!(matches!(error, ClientError::Dismissed { cause: Cause::Busy, .. }), "{error}");
        assert_mentions(error, "connection limit");
        let error = error_of_joining(frame, Duration::MAX, put_off);
        assert_eq!(error.to_string(), "the server says: the room has no players to watch");
        let error = error_of_joining(frame, Duration::from_secs(1), refuse);
        assert!(matches!(error, ClientError::Unreachable(_)), "{error}");
    }
}

#[test]
fn a_kick_is_remembered_after_the_room_has_ended() {
    let game = cut_around(1, Ticket::Open, (30, 400), |game| {
        game.room.kick("away");
        game.end_room(Cause::RoomEnded.because("the room is empty"));
    });
    assert_eq!(cause(&game, 1), Some(Cause::Kicked));
}

#[test]
fn a_replaced_client_that_returns_first_after_a_restart_does_not_get_the_seat() {
    let mut game = virtual_match(&drift(), 0, &[link(20)]);
    game.ticket = Ticket::Vouched;
    game.run(60).unwrap();
    set_passage(&mut game, 0, Passage::Cut);
    game.secret_salt += 1;
    let successor = game.add_client("p0", 1, link(20));
    game.run(60).unwrap();
    game.restart_room(Duration::ZERO, 0).unwrap();
    set_passage(&mut game, successor, Passage::Cut);
    set_passage(&mut game, 0, Passage::Open);
    game.run(120).unwrap();
    set_passage(&mut game, successor, Passage::Open);
    game.run(180).unwrap();
    assert_eq!(cause(&game, 0), Some(Cause::Replaced));
    assert_caught_up(&game, [successor]);
}

#[test]
fn a_checkpoint_keeps_a_kick_and_a_spectators_place_and_spares_all_a_snapshot() {
    let mut game = virtual_match(&drift(), 0, &[link(20); 2]);
    let fan = game.add_client("fan", 0, link(20));
    game.clients.iter_mut().for_each(|client| client.views = Some(tickseal::Views::new()));
    game.run(500).unwrap();
    [1, fan].into_iter().for_each(|client| set_passage(&mut game, client, Passage::Cut));
    game.room.kick("p1");
    game.run(150).unwrap();
    game.ticket = Ticket::Expired;
    game.restart_room(Duration::from_secs(1), 0).unwrap();
    [1, fan].into_iter().for_each(|client| set_passage(&mut game, client, Passage::Open));
    game.run(240).unwrap();
    assert_eq!(cause(&game, 1), Some(Cause::Kicked));
    assert_caught_up(&game, [0, fan]);
    assert!(
        !game.clients[fan]
            .changes
            .iter()
            .any(|change| matches!(change, tickseal::Change::Gap { .. }))
    );
}

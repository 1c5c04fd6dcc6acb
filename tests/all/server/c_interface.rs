//! The C interface, called as C would call it. `.ci/engines` does so from real C, C# and Godot programs.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use serde_json::json;
use tickseal::GameBuilder;
use tickseal_c::__private::TicksealResult::*;
use tickseal_c::__private::*;

use super::matchmaking::with_lobby;
use super::*;

const CONFIRMED: i32 = TicksealWorld::Confirmed as i32;

fn read(text: *const c_char) -> String {
    unsafe { CStr::from_ptr(text) }.to_str().unwrap().into()
}

/// What a call writes to its last parameter.
#[track_caller]
fn output<T>(call: impl FnOnce(*mut T) -> TicksealResult) -> T {
    let mut place = MaybeUninit::uninit();
    assert_eq!(call(place.as_mut_ptr()), Ok, "{}", read(tickseal_last_error()));
    unsafe { place.assume_init() }
}

#[track_caller]
fn assert_fails(result: TicksealResult, expected: TicksealResult, said: &str) {
    assert_mentions(read(tickseal_last_error()), said);
    assert_eq!(result, expected);
}

fn game_of(builder: fn() -> GameBuilder) -> TicksealGame {
    output(|game| unsafe { open_game(builder, null(), game) })
}

fn open(
    game: TicksealGame,
    options: &[(&str, &str)],
    client: *mut TicksealClient,
) -> TicksealResult {
    let texts: Vec<_> = options
        .iter()
        .map(|&(name, value)| [name, value].map(|text| CString::new(text).unwrap()))
        .collect();
    let options: Vec<_> = texts
        .iter()
        .map(|[name, value]| TicksealOption { name: name.as_ptr(), value: value.as_ptr() })
        .collect();
    unsafe { tickseal_client_open(game, options.as_ptr(), options.len(), client) }
}

fn join(game: TicksealGame, server: &Server, player: &str) -> TicksealClient {
    let address = format!(" localhost:{}\n", server.address().port());
    let fingerprint = server.fingerprint().to_string();
    output(|client| {
        open(
            game,
            &[("address", &address), ("fingerprint", &fingerprint), ("player", player)],
            client,
        )
    })
}

fn status(client: TicksealClient) -> TicksealStatus {
    output(|status| unsafe { tickseal_client_status(client, status) })
}

/// Runs frames until `is_done`, which gets every change so far with its name and its text. Gives the last frame's result.
#[track_caller]
fn run_until(
    client: TicksealClient,
    mut is_done: impl FnMut(&[(TicksealChange, String, String)]) -> bool,
) -> TicksealResult {
    let (mut all, mut last_frame) = (Vec::new(), Instant::now());
    wait_for("the C client", || {
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        let result = tickseal_client_advance(client, elapsed.as_secs_f64());
        let mut changes = null();
        let count = output(|count| unsafe { tickseal_client_changes(client, &mut changes, count) });
        let changes = unsafe { std::slice::from_raw_parts(changes, count) };
        all.extend(changes.iter().map(|change| (*change, read(change.name), read(change.text))));
        (result != Ok || is_done(&all)).then_some(result)
    })
}

#[test]
fn a_client_moves_its_player_hears_its_command_and_reads_the_state() {
    let server = embedded(&arena(), "");
    let game = game_of(tickseal_arena::game);
    let client = join(game, &server, "Zoë");
    assert_eq!(tickseal_game_close(game), Ok);
    assert_eq!(status(client).phase, TicksealPhase::Joining);
    let mut own = None;
    run_until(client, |changes| {
        let shown =
            changes.iter().filter(|(change, ..)| change.kind == TicksealChangeKind::NodeShown);
        own = shown.filter(|(_, class, _)| class == "Player").map(|(change, ..)| *change).next();
        own.is_some()
    });
    let own = own.unwrap();
    assert_eq!((own.seat, status(client).seat_count), (0, 1));
    assert_eq!(
        output(|entity| unsafe { tickseal_client_node_entity(client, own.node, entity) }),
        own.entity
    );
    let described =
        read(output(|text| unsafe { tickseal_client_entity_json(client, own.entity, text) }));
    let described: serde_json::Value = serde_json::from_str(&described).unwrap();
    assert_eq!((&described["name"], &described["seat"]), (&json!("Zoë"), &json!(0)));

    let own_z = || {
        let (mut nodes, mut poses) = ([0; 256], [TicksealPose::default(); 256]);
        let (to_nodes, to_poses) = (nodes.as_mut_ptr(), poses.as_mut_ptr());
        let count = output(|count| unsafe {
            tickseal_client_copy_poses(client, to_nodes, to_poses, 256, count)
        });
        let few = output(|count| unsafe {
            tickseal_client_copy_poses(client, to_nodes, to_poses, 2, count)
        });
        assert_eq!(few, count);
        poses[nodes[..count].iter().position(|&node| node == own.node).unwrap()].position[2]
    };
    let start = own_z();
    assert_eq!(unsafe { tickseal_client_set_input(client, 0, c"z".as_ptr(), 126.6) }, Ok);
    assert_eq!(run_until(client, |_| own_z() > start + 1.0), Ok);

    assert_eq!(unsafe { tickseal_client_send(client, 0, c"pause:toggle".as_ptr(), null()) }, Ok);
    let heard = run_until(client, |changes| {
        changes.iter().any(|(change, name, _)| {
            name == "pause:toggle"
                && (change.seat, change.status) == (0, TicksealEventStatus::Confirmed)
        })
    });
    assert_eq!(heard, Ok);
    let mut referees = null();
    let score = c"score".as_ptr();
    let count = output(|count| unsafe {
        tickseal_client_entities_with(client, CONFIRMED, score, &mut referees, count)
    });
    assert_eq!(count, 1);
    let state = output(|text| unsafe {
        tickseal_client_state_json(client, CONFIRMED, *referees, score, text)
    });
    assert_eq!(read(state), r#"{"red":0,"blue":0}"#);
    let number = |field: &CStr, number| unsafe {
        tickseal_client_state_number(client, CONFIRMED, *referees, score, field.as_ptr(), number)
    };
    assert_eq!(output(|place| number(c"blue", place)), 0.0);
    assert_fails(number(c"blu", &mut 0.0), Invalid, "did you mean \"blue\"");
    assert_eq!(tickseal_client_close(client), Ok);
}

#[test]
fn a_bad_pointer_handle_text_or_number_is_an_error_that_names_it() {
    let server = embedded(&arena(), "");
    let game = game_of(tickseal_arena::game);
    let client = join(game, &server, "p");
    let set = |client, field: *const c_char, number| unsafe {
        tickseal_client_set_input(client, 0, field, number)
    };
    assert_fails(set(client, null(), 0.0), NullPointer, "`field` is null");
    assert_fails(set(client, c"\xff".as_ptr(), 0.0), BadText, "`field` is not UTF-8");
    assert_fails(set(client, c"jmp".as_ptr(), 0.0), Invalid, "jump");
    assert_fails(set(client, c"x".as_ptr(), 1e300), Invalid, "x");
    assert_fails(set(game, c"x".as_ptr(), 0.0), StaleHandle, "is not an open client");
    assert_fails(set(0, c"x".as_ptr(), 0.0), StaleHandle, "0 is not an open client");
    assert_eq!(set(client, c"x".as_ptr(), f64::NAN), Ok);
    for seconds in [-1.0, f64::NAN, f64::INFINITY] {
        assert_fails(tickseal_client_advance(client, seconds), Invalid, "a frame cannot take");
    }
    unsafe {
        let deep = CString::new("[".repeat(100_000)).unwrap();
        assert_fails(
            tickseal_client_set_input_json(client, 0, c"".as_ptr(), deep.as_ptr()),
            BadText,
            "not JSON",
        );
        assert_fails(tickseal_client_status(client, null_mut()), NullPointer, "`status`");
        assert_fails(
            tickseal_client_copy_poses(client, null_mut(), null_mut(), 1, &mut 0),
            NullPointer,
            "`poses`",
        );
        assert_eq!(tickseal_client_copy_poses(client, null_mut(), null_mut(), 0, &mut 0), Ok);
        assert_fails(
            tickseal_client_player_entity(client, 2, 0, &mut 0),
            Invalid,
            "2 is not a TicksealWorld",
        );
        assert_fails(
            tickseal_client_entity_json(client, u64::MAX, &mut null()),
            Invalid,
            "no entity",
        );
        assert_fails(tickseal_client_open(game, null(), 1, &mut 0), NullPointer, "`options`");
        let mut last = TicksealChecksum::default();
        assert_fails(
            tickseal_game_verify_replay(game, &1, usize::MAX, &mut last),
            Invalid,
            "cannot have",
        );
        assert_fails(
            tickseal_game_verify_replay(game, [1; 40].as_ptr(), 40, &mut last),
            Invalid,
            "replay",
        );
        assert_fails(
            open_game(tickseal_arena::game, c"nowhere".as_ptr(), &mut 0),
            Invalid,
            "nowhere",
        );
        assert_fails(
            open_game(|| panic!("a planted\0panic"), null(), &mut 0),
            Panic,
            "a planted\u{fffd}panic",
        );
    }
    assert_fails(with_facade(client, |_| panic!("planted")), Panic, "planted");
    assert_fails(tickseal_client_advance(client, 0.0), Panic, "can only be closed");
    assert_eq!(tickseal_client_close(client), Ok);
    assert_fails(tickseal_client_close(client), StaleHandle, "not an open client");
}

#[test]
fn an_option_that_is_wrong_or_would_do_nothing_is_refused_by_name() {
    let game = game_of(tickseal_arena::game);
    let fingerprint = &*"ab".repeat(32);
    let lobby = ("lobby", "http://127.0.0.1:1");
    for (options, said) in [
        (&[][..], "either a server's `address`"),
        (&[("adress", "a:1")], "did you mean \"address\""),
        (&[("address", "127.0.0.1:1")], "needs the `fingerprint`"),
        (&[("address", "127.0.0.1"), ("fingerprint", fingerprint)], "HOST:PORT"),
        (&[("address", "127.0.0.1:1"), ("fingerprint", "ab")], "fingerprint"),
        (&[("address", "127.0.0.1:1"), ("code", "ABC")], "`code` needs a `lobby`"),
        (&[lobby, ("room", "r")], "`room` goes with an `address`"),
        (&[lobby, ("quick_match", "duel")], "with its `players`"),
        (&[lobby, ("host", "yes")], "`host` must be true or false"),
        (&[lobby, ("local_players", "-1")], "`local_players`"),
        (&[lobby, ("join_data", "{")], "`join_data` is not JSON"),
        (&[lobby, ("resume_secret", "ab")], "32 hexadecimal digits"),
    ] {
        assert_fails(open(game, options, &mut 0), Invalid, said);
    }
}

#[test]
fn a_friend_joins_by_the_code_and_a_wrong_code_stops_the_client() {
    let (server, _) = with_lobby(&arena(), "");
    let url = server.lobby_url().unwrap().to_owned();
    let game = game_of(tickseal_arena::game);
    let by_code =
        |code: &str| output(|client| open(game, &[("lobby", &url), ("code", code)], client));
    let first = by_code("");
    run_until(first, |_| status(first).phase == TicksealPhase::Playing);
    let friend = by_code(&read(output(|code| unsafe { tickseal_client_code(first, code) })));
    assert_eq!(run_until(friend, |_| status(friend).seat_count == 1), Ok);
    assert_eq!(status(friend).seats[0], 1);

    let stranger = by_code("AAA-AAAA");
    assert_fails(run_until(stranger, |_| false), Stopped, "code");
    assert_eq!(status(stranger).phase, TicksealPhase::Lost);
    for client in [first, friend, stranger] {
        assert_eq!(tickseal_client_close(client), Ok);
    }
}

use std::time::Duration;

use tickseal_tests::allocations::live_bytes;

use super::*;

#[track_caller]
fn assert_on_time_within_2_seconds(game: &mut VirtualMatch) {
    game.run(120).unwrap();
    let before = game.room.stats();
    game.run(240).unwrap();
    assert_eq!(late_inputs(game), before.inputs_late);
    assert_eq!(game.room.stats().inputs_due - before.inputs_due, 240 * game.clients.len() as u64);
    assert_caught_up(game, 0..game.clients.len());
}

#[test]
fn inputs_are_on_time_with_a_clock_that_is_slow_or_fast_and_as_the_round_trip_jumps() {
    for clock_rate in [0.98, 1.0, 1.02] {
        let mut game = virtual_match(&drift(), 0, &[link(0)]);
        game.clients[0].clock_rate = clock_rate;
        for round_trip_ms in [0, 200, 0] {
            (game.clients[0].up, game.clients[0].down) = (link(round_trip_ms), link(round_trip_ms));
            assert_on_time_within_2_seconds(&mut game);
        }
        let lead = game.clients[0].session.predicted().unwrap().tick().since(game.tick());
        assert!(lead <= 2, "it still leads by {lead} ticks");
    }
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn inputs_still_apply_past_tick_2_to_the_17_and_memory_is_flat() {
    let mut game = virtual_match(&drift(), 0, &[link(40)]);
    (game.log, game.audit_chance) = (None, 0.0);
    let mut live = Vec::new();
    for (end, is_idle) in
        [(5_000, false), (65_000, true), (66_000, false), (131_000, false), (132_000, false)]
    {
        if is_idle {
            drop(control(&mut game, 0))
        } else {
            fidget(&mut game, 0)
        }
        game.run(end - game.tick().0).unwrap();
        assert_eq!(game.room.world().input::<Pad>(Seat(0)).push == 0, is_idle);
        live.push(live_bytes());
    }
    assert_eq!((late_inputs(&game), game.clients[0].overruled), (0, 0));
    assert!((live[4] - live[0]).abs() < 100_000, "{live:?}");
}

#[test]
fn as_the_input_delay_changes_each_seat_has_one_input_a_tick_and_nothing_freezes() {
    let mut game = virtual_match(&drift(), 0, &[]);
    game.add_client("couch", 2, link(120));
    fidget(&mut game, 0);
    game.run(90).unwrap();
    let shown = |game: &VirtualMatch| game.clients[0].session.predicted().unwrap().tick();
    let sealed =
        |game: &VirtualMatch| [0, 1].map(|seat| game.room.world().input::<Pad>(Seat(seat)).push);
    let lead_without_delay = shown(&game).0 as i64 - game.tick().0 as i64;
    for delay in [0, 6, 1, 4] {
        game.clients[0].session.set_input_delay(delay..=delay);
        for _ in 0..50 {
            let (shown_before, mut expected) = (shown(&game), sealed(&game));
            for _ in 0..2 {
                game.run(1).unwrap();
                expected = expected.map(|push| push % 100 + 1);
                assert_eq!(sealed(&game), expected);
            }
            assert!((1..=3).contains(&shown(&game).since(shown_before)));
        }
        let lead = shown(&game).0 as i64 - game.tick().0 as i64;
        assert!(
            (lead_without_delay - lead - i64::from(delay)).abs() <= 1,
            "a lead of {lead} at a delay of {delay}"
        );
    }
}

#[test]
fn the_input_delay_follows_the_round_trip_within_the_games_bounds() {
    let mut game = virtual_match(
        &built(drift::game().input_delay(1..=5)),
        0,
        &[link(20), link(170), link(300)],
    );
    game.run(300).unwrap();
    assert_eq!(
        [0, 1, 2].map(|client| game.clients[client].session.quality().input_delay),
        [1, 3, 5]
    );
}

#[test]
fn however_bad_one_client_gets_the_others_never_stall_and_it_is_back_within_2_seconds() {
    type Trouble = fn(&mut VirtualMatch, Duration);
    let troubles: [Trouble; 6] = [
        |game, _| set_passage(game, 0, Passage::Cut),
        |game, _| set_passage(game, 0, Passage::Held(0)),
        |game, _| game.clients[0].down.passage = Passage::Cut,
        |game, _| {
            (game.clients[0].up, game.clients[0].down) =
                (lossy_link(1500, 400, 0.6), lossy_link(1500, 400, 0.6))
        },
        |game, length| game.clients[0].wake_at += length,
        |game, _| game.clients[0].frame = Some(Duration::from_millis(400)),
    ];
    for (trouble, seconds) in
        troubles.iter().flat_map(|trouble| [(trouble, 1), (trouble, 4), (trouble, 20)])
    {
        let mut game = virtual_match(&drift(), seconds, &[link(100); 3]);
        game.run(120).unwrap();
        trouble(&mut game, Duration::from_secs(seconds));
        game.run(60 * seconds).unwrap();
        let client = &mut game.clients[0];
        (client.up, client.down, client.frame) = (link(100), link(100), None);
        assert_on_time_within_2_seconds(&mut game);
        for quality in game.clients[1..].iter().map(|client| client.session.quality()) {
            assert_eq!((quality.stalled_frames, quality.late_inputs), (0, 0));
        }
    }
}

use tickseal_netcode::session::WINDOW_TICKS;

use super::*;

#[test]
fn no_correction_is_lost_when_a_direction_is_held_under_at_or_over_the_window() {
    for (held_ticks, is_up) in
        (WINDOW_TICKS - 4..=WINDOW_TICKS + 2).flat_map(|ticks| [(ticks, false), (ticks, true)])
    {
        let mut game = virtual_match(&drift(), held_ticks, &[link(0), link(0)]);
        game.audit_chance = 1.0;
        (0..2).for_each(|client| fidget(&mut game, client));
        let mut run_with = |passage, ticks| {
            *if is_up {
                &mut game.clients[0].up.passage
            } else {
                &mut game.clients[0].down.passage
            } = passage;
            game.run(ticks).unwrap();
        };
        run_with(Passage::Open, 60);
        run_with(Passage::Held(0), held_ticks);
        (0..15).for_each(|_| run_with(Passage::Held(1), 1));
        run_with(Passage::Open, 120);
        assert_caught_up(&game, 0..2);
        let quality = game.clients[0].session.quality();
        assert!(quality.max_depth <= WINDOW_TICKS);
        match (is_up, held_ticks) {
            (true, _) => assert!(quality.late_inputs > 0),
            (false, ticks) if ticks > WINDOW_TICKS => {
                assert!(
                    quality.stalled_frames > 0 && quality.max_depth >= WINDOW_TICKS - 1,
                    "{quality:?}"
                )
            }
            (false, ticks) if ticks == WINDOW_TICKS - 4 => assert_eq!(quality.stalled_frames, 0),
            _ => {}
        }
    }
}

#[test]
fn at_a_300_ms_round_trip_first_inputs_that_are_not_neutral_cause_no_desync() {
    let mut game = virtual_match(&drift(), 0, &[link(300); 2]);
    (0..2).for_each(|client| fidget(&mut game, client));
    game.run(10_000).unwrap();
    assert_caught_up(&game, 0..2);
    for quality in game.clients.iter().map(|client| client.session.quality()) {
        assert_eq!((quality.desyncs, quality.stalled_frames, quality.late_inputs), (0, 0, 0));
        assert!(
            quality.max_depth >= 18 && quality.round_trip.as_millis().abs_diff(300) < 5,
            "{quality:?}"
        );
    }
}

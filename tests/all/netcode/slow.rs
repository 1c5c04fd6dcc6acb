//! A machine on which ticks take long. Its frames also take 4 ms to draw.

use std::time::Duration;

use tickseal::Game;

use super::*;

const SLOW: usize = 0;

fn ms(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1e3)
}

/// The other player's input changes on every tick, so every prediction is wrong.
fn slow_match(round_trip_ms: u64, tick_cost: Duration) -> VirtualMatch {
    slow_match_of(&drift(), round_trip_ms, tick_cost)
}

fn slow_match_of(game: &Game, round_trip_ms: u64, tick_cost: Duration) -> VirtualMatch {
    let mut game = virtual_match(game, 0, &[link(round_trip_ms), link(20)]);
    (0..2).for_each(|client| fidget(&mut game, client));
    game.clients[SLOW].frame = Some(ms(4.0));
    game.clients[SLOW].tick_cost = tick_cost;
    game
}

/// Runs for five seconds, and gives the longest time that a frame spent on ticks.
#[track_caller]
fn longest_frame_with_inputs_on_time(game: &mut VirtualMatch) -> Duration {
    game.clients[SLOW].busy_times.clear();
    let late_before = late_inputs(game);
    game.run(300).unwrap();
    assert_eq!(late_inputs(game), late_before);
    game.clients[SLOW].busy_times.iter().copied().max().unwrap()
}

#[test]
fn a_client_that_cannot_afford_its_rollbacks_predicts_less_and_says_so() {
    for (round_trip_ms, tick_ms, affordable) in
        [(200, 2.0, 4), (150, 3.0, 2), (300, 0.9, 10), (100, 7.0, 0)]
    {
        let mut game = slow_match(round_trip_ms, ms(tick_ms));
        game.run(240).unwrap();
        let shown_before = game.clients[SLOW].session.predicted().unwrap().tick();
        let longest = longest_frame_with_inputs_on_time(&mut game);
        assert!(longest <= ms(10.0 + 3.0 * tick_ms), "{longest:?} with ticks of {tick_ms} ms");
        let client = &game.clients[SLOW];
        let quality = client.session.quality();
        assert!(quality.prediction_limit.unwrap().abs_diff(affordable) <= 1, "{quality:?}");
        assert!(quality.added_lag > 0 && quality.ticks_behind == 0, "{quality:?}");
        assert!(client.session.predicted().unwrap().tick().since(shown_before).abs_diff(300) <= 2);
        assert_eq!(game.clients[1].session.quality().prediction_limit, None);
    }
}

#[test]
fn with_no_budget_the_same_client_has_long_frames() {
    let mut game = slow_match(200, ms(2.0));
    game.clients[SLOW].session.set_frame_budget(Duration::MAX);
    game.run(240).unwrap();
    assert!(longest_frame_with_inputs_on_time(&mut game) > ms(22.0));
    assert_eq!(game.clients[SLOW].session.quality().prediction_limit, None);
}

#[test]
fn it_predicts_in_full_again_once_it_can() {
    for slow_ms in [3.0, 12.0] {
        let mut game = slow_match(200, ms(slow_ms));
        // The slower one spends its first seconds on catching up from the snapshot.
        game.run(600).unwrap();
        let quality = game.clients[SLOW].session.quality();
        assert!(quality.added_lag > 5, "{quality:?} with ticks of {slow_ms} ms");
        game.clients[SLOW].tick_cost = ms(0.3);
        game.run(240).unwrap();
        let quality = game.clients[SLOW].session.quality();
        assert_eq!((quality.prediction_limit, quality.added_lag), (None, 0));
    }
}

#[test]
fn a_hitch_an_outage_or_a_game_with_no_rollbacks_adds_no_lasting_lag() {
    let added_lag = |game: &VirtualMatch| game.clients[SLOW].session.quality().added_lag;
    let mut game = slow_match(100, ms(0.5));
    game.run(120).unwrap();
    game.clients[SLOW].tick_cost = ms(20.0);
    game.run(2).unwrap();
    game.clients[SLOW].tick_cost = ms(0.5);
    for _ in 0..60 {
        game.run(1).unwrap();
        assert_eq!(added_lag(&game), 0);
    }
    set_passage(&mut game, SLOW, Passage::Cut);
    game.run(90).unwrap();
    set_passage(&mut game, SLOW, Passage::Open);
    game.run(90).unwrap();
    assert_eq!(added_lag(&game), 0);

    let empty = built(Game::builder("empty").input::<Pad>().input_delay(0..=0));
    let mut game = slow_match_of(&empty, 200, ms(3.0));
    (0..2).for_each(|client| drop(control(&mut game, client)));
    game.run(400).unwrap();
    assert_eq!(added_lag(&game), 0);
}

/// Drift's score, which no client predicts, changes about three times a second.
#[test]
fn occasional_rollbacks_give_a_steady_lag() {
    let mut game = slow_match(200, ms(3.0));
    (0..2).for_each(|client| drop(control(&mut game, client)));
    game.run(600).unwrap();
    let lag_of_next_tick = |_| {
        game.run(1).unwrap();
        game.clients[SLOW].session.quality().added_lag
    };
    let lags: Vec<_> = (0..600).map(lag_of_next_tick).collect();
    assert!(lags.iter().all(|&lag| lag > 5 && lag.abs_diff(lags[0]) <= 1), "{lags:?}");
}

#[test]
fn a_client_that_cannot_even_keep_up_falls_behind_with_frames_of_one_length() {
    let mut game = slow_match(60, ms(20.0));
    game.run(240).unwrap();
    let behind_before = game.clients[SLOW].session.quality().ticks_behind;
    assert_eq!(longest_frame_with_inputs_on_time(&mut game), ms(40.0));
    // Two ticks in each 44 ms are 227 of those 300.
    let fell_behind = game.clients[SLOW].session.quality().ticks_behind - behind_before;
    assert!(fell_behind.abs_diff(73) <= 3, "{fell_behind}");
}

#[test]
fn a_client_that_is_slow_both_to_draw_and_to_tick_keeps_up_with_longer_frames() {
    let mut game = slow_match(60, ms(12.0));
    game.clients[SLOW].frame = Some(ms(20.0));
    game.run(1200).unwrap();
    let client = &game.clients[SLOW];
    assert!(game.tick().since(client.confirmed_tick()) < 20);
    assert!(client.busy_times[100..].iter().all(|&busy| busy < ms(100.0)));
}

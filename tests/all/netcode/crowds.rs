//! Full rooms, and what they send.

use tickseal_netcode::room::RoomSettings;

use super::*;

#[test]
fn a_room_of_128_agrees_on_every_tick() {
    let settings = RoomSettings { seats: 128, ..RoomSettings::default() };
    let mut game = VirtualMatch::new(&built(tickseal_tests::empty::game()), 1, settings).unwrap();
    (0..128)
        .for_each(|index| _ = game.add_client(&format!("p{index}"), 1, lossy_link(100, 5, 0.01)));
    game.run(300).unwrap();
    assert_eq!(game.room.world().players().count(), 128);
    assert_caught_up(&game, 0..128);
}

#[test]
fn a_clean_link_that_loses_a_burst_of_ticks_gets_them_again() {
    let mut game = virtual_match(&drift(), 1, &[link(100); 2]);
    game.run(300).unwrap();
    for lost_ticks in 1..9 {
        game.clients[0].down.impairment.loss = 1.0;
        game.run(lost_ticks).unwrap();
        game.clients[0].down.impairment.loss = 0.0;
        game.run(20).unwrap();
        assert!(game.tick().since(game.clients[0].confirmed_tick()) <= 5, "after {lost_ticks}");
    }
    assert_eq!(game.clients[0].session.quality().stalled_frames, 0);
}

#[test]
fn spectators_who_join_at_once_share_one_snapshot_that_the_room_does_not_wait_for() {
    let mut game = virtual_match(&drift(), 0, &[link(40)]);
    game.run(120).unwrap();
    let (jobs, waiting) = std::sync::mpsc::channel();
    game.room.set_snapshot_runner(move |job| jobs.send(job).unwrap());
    let late_before = late_inputs(&game);
    for index in 0..64 {
        game.add_client(&format!("fan-{index}"), 0, link(20 + index));
    }
    game.run(60).unwrap();
    assert!(
        game.room.spectators() == 64
            && game.clients[1..].iter().all(|fan| fan.first_tick.is_none())
    );
    assert_caught_up(&game, [0]);
    assert_eq!(waiting.try_iter().map(|job| job.run()).count(), 1);
    game.run(60).unwrap();
    assert_caught_up(&game, 0..65);
    assert_eq!(late_inputs(&game), late_before);
}

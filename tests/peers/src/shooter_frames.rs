//! A client's frames in a full room of the shooter. This file is also built against the released
//! commit, so it uses only what that has.

use std::hint::black_box;
use std::io::BufRead;
use std::time::Instant;

use shooter::{Controls, Rules};
use tickseal::{Input, Random, Seat, Watchdog, World};

const DEPTH: usize = 8;
/// By then the teams have met, and grenades are in the air.
const WARM_UP_TICKS: usize = 300;

struct Room {
    confirmed: World,
    predicted: World,
    inputs: Vec<Controls>,
    noise: Random,
}

impl Room {
    fn new(players: usize) -> Self {
        let game = shooter::game().build().unwrap();
        let rules = Rules { kills_per_level: u32::MAX };
        let mut confirmed = World::with_settings(&game, 0, &rules).unwrap();
        for player in 0..players {
            confirmed.join(&format!("player {player}")).unwrap();
        }
        let mut predicted = confirmed.clone();
        Watchdog::default().guard(&mut confirmed);
        Watchdog::default().guard(&mut predicted);
        let inputs = vec![Controls::default(); players];
        Room { confirmed, predicted, inputs, noise: Random::new(0) }
    }

    fn let_bots_play(&mut self) {
        for (seat, input) in (0..).map(Seat).zip(&mut self.inputs) {
            *input = shooter::fight(&self.confirmed, seat, *input, &mut self.noise);
            self.confirmed.set_input(seat, *input);
        }
    }

    /// Gives its microseconds. The bots' thinking is not a part of it.
    fn frame(&mut self) -> f64 {
        self.let_bots_play();
        let started = Instant::now();
        self.confirmed.step().unwrap();
        black_box(self.confirmed.checksum());
        self.predicted.clone_from(&self.confirmed);
        for (seat, input) in (0..).map(Seat).zip(&self.inputs) {
            self.predicted.set_input(seat, input.predict());
        }
        (0..DEPTH).for_each(|_| self.predicted.step_predicted());
        started.elapsed().as_secs_f64() * 1e6
    }
}

/// Runs a frame for each line that it reads, and answers with its microseconds and the kills so far.
pub fn serve(players: usize) {
    let mut room = Room::new(players);
    for _ in 0..WARM_UP_TICKS {
        room.let_bots_play();
        room.confirmed.step().unwrap();
    }
    for _ in std::io::stdin().lock().lines() {
        let micros = room.frame();
        let (_, referee) = room.confirmed.singleton::<shooter::Referee>().unwrap();
        println!("{micros} {}", referee.kills.iter().sum::<u32>());
    }
    assert_eq!(room.confirmed.players().count(), players);
    assert!(room.confirmed.outcome().is_none(), "the match must still be on");
}

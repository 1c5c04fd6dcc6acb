//! One frame with an 8-tick rollback, over 10,000 moving entities. Every side runs nine steps in it.

use std::hint::black_box;

use tickseal::engine::StartWatch;
use tickseal::{Seat, Watchdog, World};
use tickseal_netcode::session::Rollback;
use tickseal_tests::crowd::{Mote, Motes, crowd};
use tickseal_tests::frames::{DEPTH, DT};
use tickseal_world::engine::{StepWorld, WorldDetails};

use crate::bevy_games;
use crate::race::{Figure, Target, race};

const ENTITIES: usize = 10_000;

/// A client's frame without its network: a tick is confirmed, GGRS finds its prediction wrong, and the rest run again.
pub struct Ours {
    pub confirmed: World,
    pub predicted: World,
    rollback: Rollback,
    takes_checksums: bool,
}

impl Ours {
    pub fn new(mut confirmed: World, takes_checksums: bool) -> Self {
        let mut rollback = Rollback::new(confirmed.tick());
        (0..DEPTH).for_each(|_| assert_eq!(rollback.advance(), None));
        // As in a client with its default settings.
        let (mut predicted, watch) = (confirmed.clone(), Watchdog::default().start());
        [&mut confirmed, &mut predicted]
            .into_iter()
            .for_each(|world| world.set_watch(Some(watch.clone())));
        Ours { predicted, confirmed, rollback, takes_checksums }
    }

    pub fn frame(&mut self) {
        self.confirmed.step().unwrap();
        black_box(self.takes_checksums.then(|| self.confirmed.checksum()));
        self.rollback.feed(self.confirmed.tick().0 as u32);
        assert_eq!(self.rollback.advance(), Some(DEPTH as u64));
        self.predicted.predict_from(&self.confirmed, &[Seat(0)]);
        while self.predicted.tick() < self.rollback.tick() {
            self.predicted.step_predicted();
        }
    }
}

pub fn measure() -> Vec<Figure> {
    let [mut bevy, mut bevy_checked] =
        [false, true].map(|checked| bevy_games::crowd(ENTITIES, checked));
    let [mut batch, mut batch_checked, mut each] = [(true, false), (true, true), (false, false)]
        .map(|(batched, checked)| Ours::new(crowd(ENTITIES, batched), checked));
    let mut confirmed: Vec<_> = (0..ENTITIES).map(Motes::nth).collect();
    let mut predicted = confirmed.clone();
    let step = |motes: &mut [Motes]| {
        let dt = black_box(DT);
        black_box(motes).iter_mut().for_each(|mote| mote.advance(dt));
    };
    let mut by_hand = || {
        step(&mut confirmed);
        predicted.copy_from_slice(&confirmed);
        (0..DEPTH).for_each(|_| step(&mut predicted));
    };
    let [bevy_us, bevy_checked_us, batch_us, batch_checked_us, each_us, floor_us] = race(
        301,
        [
            &mut || bevy.frame(),
            &mut || bevy_checked.frame(),
            &mut || batch.frame(),
            &mut || batch_checked.frame(),
            &mut || each.frame(),
            &mut by_hand,
        ],
    );
    let batched = |ours: &Ours| ours.predicted.iter::<Motes>().map(|(_, mote)| *mote).collect();
    let ends = [
        bevy_games::motes(&mut bevy),
        bevy_games::motes(&mut bevy_checked),
        batched(&batch),
        batched(&batch_checked),
        each.predicted.iter::<Mote>().map(|(_, mote)| mote.0).collect(),
    ];
    assert!(ends.iter().all(|end| *end == predicted), "every side must end in the same state");
    vec![
        Figure { key: "batch_vs_bevy", micros: [bevy_us, batch_us], target: Target::AtLeast(7.0) },
        Figure {
            key: "batch_checksummed_vs_bevy",
            micros: [bevy_checked_us, batch_checked_us],
            target: Target::AtLeast(10.0),
        },
        Figure { key: "each_vs_bevy", micros: [bevy_us, each_us], target: Target::AtLeast(4.0) },
        Figure {
            key: "batch_over_floor",
            micros: [batch_us, floor_us],
            target: Target::AtMost(2.0),
        },
    ]
}

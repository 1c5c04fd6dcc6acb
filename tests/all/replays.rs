//! Replays, through the library.

use std::io::Cursor;

use tickseal::{Game, Replay, ReplayError, ReplayInfo, Tick};
use tickseal_netcode::records::Header;
use tickseal_netcode::replay::ReplayWriter;
use tickseal_sim::testing::VirtualMatch;
use tickseal_tests::allocations::live_bytes;

use crate::support::*;

pub fn replay_of(game: &VirtualMatch) -> Vec<u8> {
    let mut replay = ReplayWriter::create(
        Vec::new(),
        &Header::new(game.room.world().game(), game.room.info(), "room", 0),
    )
    .unwrap();
    game.log.iter().flatten().for_each(|entry| replay.push(&entry.delta).unwrap());
    replay.finish().unwrap()
}

pub fn played(game: &Game, ticks: u64) -> VirtualMatch {
    let mut game = virtual_match(game, 9, &[link(20); 2]);
    game.run(ticks).unwrap();
    game
}

/// The good ticks, and what stopped it.
fn verify(game: &Game, bytes: &[u8]) -> (u64, Option<ReplayError>) {
    let mut replay = match Replay::open(game, bytes) {
        Ok(replay) => replay,
        Err(error) => return (0, Some(error)),
    };
    loop {
        match replay.step() {
            Ok(true) => {}
            end => return (replay.world().tick().0, end.err()),
        }
    }
}

#[test]
fn seeking_anywhere_gives_the_world_that_stepping_does() {
    let (game, played) = (arena(), played(&arena(), 500));
    let mut replay = Replay::open(&game, Cursor::new(replay_of(&played))).unwrap();
    let mut checksums = vec![replay.checksum()];
    while replay.step().unwrap() {
        checksums.push(replay.checksum());
    }
    assert_eq!(checksums[500], played.room.checksum());
    for tick in [499, 0, 240, 239, 241, 120, 500, 1, 361] {
        replay.seek(Tick(tick)).unwrap();
        assert_eq!(
            (replay.world().tick().0, replay.world().checksum()),
            (tick, checksums[tick as usize])
        );
    }
    replay.seek(Tick(9999)).unwrap();
    assert_eq!((replay.world().tick(), replay.step().unwrap()), (Tick(500), false));
}

#[test]
fn any_flipped_bit_and_any_cut_is_noticed_and_the_good_prefix_is_used() {
    let (game, bytes) = (drift(), replay_of(&played(&drift(), 130)));
    assert!(matches!(verify(&game, &bytes), (130, None)));
    let mut prefixes = std::collections::BTreeSet::new();
    for bit in 0..bytes.len() * 8 {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(
            ReplayInfo::read(&flipped[..]).map_or(true, |info| info.damage.is_some()),
            "bit {bit}"
        );
    }
    for length in 0..bytes.len() {
        match verify(&game, &bytes[..length]) {
            (ticks, Some(ReplayError::Damaged { good_ticks, .. })) if ticks == good_ticks.0 => {
                _ = prefixes.insert(ticks)
            }
            (0, Some(ReplayError::Unreadable(_))) => {}
            other => panic!("cut at {length}: {other:?}"),
        }
    }
    assert_eq!(prefixes, [0, 60, 120, 130].into());
    assert_mentions(verify(&game, &[&bytes[..], b"x"].concat()).1.unwrap(), "comes after the end");
}

#[test]
fn a_replay_written_to_a_full_disk_keeps_its_whole_seconds() {
    let (played, mut disk) = (played(&drift(), 600), [0; 1500]);
    let mut replay =
        ReplayWriter::create(&mut disk[..], &Header::new(&drift(), played.room.info(), "room", 0))
            .unwrap();
    assert!(played.log.iter().flatten().try_for_each(|entry| replay.push(&entry.delta)).is_err());
    let (ticks, error) = verify(&drift(), &disk);
    assert!(ticks >= 120 && ticks % 60 == 0);
    assert_mentions(error.unwrap(), "is cut short");
}

#[test]
fn another_games_replay_is_refused_by_name_and_still_described() {
    let bytes = replay_of(&played(&drift(), 70));
    assert_eq!(
        verify(&arena(), &bytes).1.unwrap().to_string(),
        r#"the game differs: the replay has "drift", this build has "arena""#
    );
    let info = ReplayInfo::read(&bytes[..]).unwrap();
    assert_eq!(
        (&*info.game, info.ticks, info.players, info.seed, info.damage),
        ("drift", 70, 2, 9, None)
    );
}

#[test]
fn a_replay_that_this_build_computes_otherwise_names_the_first_bad_tick() {
    let mut played = played(&drift(), 100);
    *played.log.as_mut().unwrap()[76].delta.last_mut().unwrap() ^= 1;
    assert_eq!(
        verify(&drift(), &replay_of(&played)).1.unwrap().to_string(),
        "tick 77 does not come out as it was recorded"
    );
}

#[test]
fn verifying_takes_memory_that_does_not_grow() {
    let bytes = replay_of(&played(&drift(), 12_000));
    let mut replay = Replay::open(&drift(), &bytes[..]).unwrap();
    let [early, late] = [1200, 10_800].map(|ticks| {
        (0..ticks).for_each(|_| assert!(replay.step().unwrap()));
        live_bytes()
    });
    assert!(late - early < 4096, "{early} and then {late}");
}

//! No bytes may panic a decoder. The fuzz targets run the same code for longer.

use crate::support::seeded;
use proptest::prelude::*;
use tickseal::{Seat, State};
use tickseal_netcode::wire::Delta;
use tickseal_tests::decoders;
use tickseal_world::engine::{Command, Reader, SealedTick, ShortChecksum, from_bytes};

#[derive(Clone, Debug)]
enum Edit {
    Set(u8),
    FlipBit(u8),
    Insert(Vec<u8>),
    Remove(usize),
    Cut,
}

fn edit() -> impl Strategy<Value = (prop::sample::Index, Edit)> {
    let edit = prop_oneof![
        4 => prop_oneof![any::<u8>(), Just(0), Just(0xff), b'0'..=b'9'].prop_map(Edit::Set),
        4 => (0..8_u8).prop_map(Edit::FlipBit),
        1 => prop::collection::vec(prop_oneof![any::<u8>(), Just(0xff)], 1..12).prop_map(Edit::Insert),
        1 => (1..12_usize).prop_map(Edit::Remove),
        1 => Just(Edit::Cut),
    ];
    (any::<prop::sample::Index>(), edit)
}

#[test]
fn no_decoder_panics_on_sound_bytes_with_a_few_edits_or_on_noise() {
    for decoder in decoders::ALL {
        let sample = (decoder.sample)();
        let outcome = seeded(1500).run(
            &(prop::collection::vec(edit(), 1..4), prop::collection::vec(any::<u8>(), 0..64)),
            |(edits, noise)| {
                let mut bytes = sample.clone();
                for (place, edit) in edits {
                    let at = place.index(bytes.len().max(1)).min(bytes.len());
                    match edit {
                        Edit::Set(value) => {
                            bytes.get_mut(at).into_iter().for_each(|byte| *byte = value)
                        }
                        Edit::FlipBit(bit) => {
                            bytes.get_mut(at).into_iter().for_each(|byte| *byte ^= 1 << bit)
                        }
                        Edit::Insert(more) => drop(bytes.splice(at..at, more)),
                        Edit::Remove(count) => drop(bytes.drain(at..bytes.len().min(at + count))),
                        Edit::Cut => bytes.truncate(at),
                    }
                }
                (decoder.feed)(&bytes);
                (decoder.feed)(&noise);
                Ok(())
            },
        );
        outcome.unwrap_or_else(|failure| panic!("{}: {failure}", decoder.name));
    }
}

#[test]
fn a_room_log_that_seats_a_player_where_nobody_joined_does_not_panic() {
    use tickseal_netcode::room_log::{LogWriter, Note};
    let (played, mut bytes) = (crate::replays::played(&crate::support::drift(), 20), Vec::new());
    let header = tickseal_netcode::records::Header::new(
        played.room.world().game(),
        Default::default(),
        "r",
        0,
    );
    let mut entry = played.log.unwrap().remove(0);
    entry.notes.push(Note::Seated {
        player: "p".into(),
        seats: vec![tickseal::Seat(200)],
        secret: Default::default(),
    });
    let fresh = tickseal::World::new(played.room.world().game(), 0)
        .map(|mut world| (world.step(), world.checksum()))
        .unwrap();
    tickseal_netcode::wire::Delta::set_check(&mut entry.delta, fresh.1.short());
    LogWriter::create(&mut bytes, &header).unwrap().append(&entry).unwrap();
    decoders::room_log(&bytes);
}

#[test]
fn a_save_that_claims_millions_of_empty_props_is_refused_before_they_are_read() {
    use tickseal_tests::drift::{Drifter, Player};
    let mut world = tickseal::World::new(&crate::support::drift(), 0).unwrap();
    world
        .spawn_with(Player, |player| {
            player.state::<Drifter>().position = i64::from_le_bytes(*b"the mark")
        })
        .unwrap();
    let mut bytes = world.save();
    // Before the state come the counts of props and of states, a byte each.
    let count_of_props = bytes.windows(8).position(|window| window == b"the mark").unwrap() - 2;
    bytes.splice(count_of_props..=count_of_props, [0xff, 0xff, 0xff, 0x7f]);
    let body = &bytes[..bytes.len() - 8];
    let rehashed = [body, &tickseal_world::engine::xxh3_64(body).to_le_bytes()].concat();
    let refusal = tickseal::World::restore(&crate::support::drift(), &rehashed).unwrap_err();
    assert_eq!(refusal.to_string(), "the save is damaged: the data has an invalid count of rows");
}

#[test]
fn any_tick_comes_back_from_its_delta() {
    let rows = |size: usize| {
        (0..=128_usize).prop_flat_map(move |seats| prop::collection::vec(0..3_u8, seats * size))
    };
    let ticks = (1..=32_usize).prop_flat_map(move |size| {
        (Just(size), rows(size), rows(size), any::<bool>(), any::<u32>())
    });
    let outcome = seeded(300).run(&ticks, |(size, before, inputs, has_command, check)| {
        let tick = SealedTick {
            inputs,
            commands: has_command.then_some(Command::Leave { seat: Seat(3) }).into_iter().collect(),
        };
        let (neutral, mut bytes) = (vec![1; size], Vec::new());
        Delta::write(&tick, &before, &neutral, check, &mut bytes);
        let (delta, mut decoded) = (
            Delta::read(&mut Reader::new(&bytes), size)?,
            SealedTick { inputs: before, commands: Vec::new() },
        );
        delta.apply(&mut decoded, &neutral)?;
        prop_assert_eq!((decoded, delta.check, delta.bytes), (tick, check, &bytes[..]));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_few_bytes_cannot_ask_for_much_memory_time_or_stack() {
    #[derive(State)]
    struct Nest(Vec<Nest>);
    let billions = [0xff, 0xff, 0xff, 0xff, 0x7f];
    assert!(
        from_bytes::<Vec<()>>(&billions).is_err() && from_bytes::<Vec<u64>>(&billions).is_err()
    );
    assert!(from_bytes::<Nest>(&vec![1; 100_000]).is_err());
    assert!(from_bytes::<Nest>(&[1, 1, 0]).is_ok());
}

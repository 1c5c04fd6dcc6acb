//! No bytes may panic a decoder. The fuzz targets run the same code for longer.

use proptest::prelude::*;
use tickseal::__private::{Command, Reader, SealedTick, from_bytes};
use tickseal::{Seat, State};
use tickseal_netcode::wire::Delta;
use tickseal_tests::decoders;

use crate::support::{process::files_in, seeded};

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

/// Each file is named `TARGET-WHAT`.
#[test]
fn bytes_that_once_panicked_a_decoder_no_longer_do() {
    let finds = files_in("fixtures/fuzz".as_ref());
    assert!(!finds.is_empty());
    for path in finds {
        let name = path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap();
        (decoders::ALL.iter().find(|decoder| decoder.name == name).unwrap().feed)(
            &std::fs::read(&path).unwrap(),
        );
    }
}

#[test]
fn a_save_that_claims_millions_of_empty_props_is_refused_before_they_are_read() {
    let bytes = std::fs::read("fixtures/fuzz/save-millions-of-empty-props").unwrap();
    let body = &bytes[..bytes.len() - 8];
    let rehashed = [body, &tickseal::__private::xxh3_64(body).to_le_bytes()].concat();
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

//! A room whose host dies, quits or is cut off, in virtual time.

use tickseal::prelude::*;
use tickseal::{Cause, ClientError, Notice};
use tickseal_sim::testing::{Passage, VirtualHostedMatch};
use tickseal_sim::{Mode, Netsim};
use tickseal_tests::{cards, drift};
use tickseal_world::engine::to_bytes;

use crate::support::*;

/// A host and three guests, two seconds into their match.
fn party(game: &Game, seed: u64) -> VirtualHostedMatch {
    let mut party = VirtualHostedMatch::new(game, seed).unwrap();
    for round_trip_ms in [40, 200, 60, 120] {
        party.add(1, lossy_link(round_trip_ms, 10, 0.03)).unwrap();
        party.run(50).unwrap();
    }
    party.run(120).unwrap();
    party
}

fn world(party: &VirtualHostedMatch, machine: usize) -> &World {
    party.machines[machine].client.session.confirmed().unwrap().0
}

fn playing(party: &VirtualHostedMatch) -> Vec<usize> {
    (0..party.machines.len()).filter(|&machine| party.machines[machine].is_playing()).collect()
}

fn was_told_of_loss(party: &VirtualHostedMatch, machine: usize) -> bool {
    party.machines[machine].client.notices.contains(&Notice::HistoryLost)
}

fn set_passage(party: &mut VirtualHostedMatch, machine: usize, passage: Passage) {
    let client = &mut party.machines[machine].client;
    (client.up.passage, client.down.passage) = (passage, passage);
}

/// How many ticks pass until every player has confirmed half a second more than the room had now.
fn ticks_until_play_goes_on(party: &mut VirtualHostedMatch) -> u64 {
    let target = party.tick() + 30;
    let has_passed = |party: &VirtualHostedMatch| {
        playing(party).into_iter().all(|machine| world(party, machine).tick() >= target)
    };
    (1..2000).find(|_| party.run(1).map(|()| has_passed(party)).unwrap()).unwrap()
}

#[test]
fn guests_play_on_within_five_seconds_of_each_hosts_death_and_each_command_is_sealed_once() {
    for seed in 0..20 {
        let (mut party, mut sum) = (party(&drift(), seed), 0);
        for _ in 0..2 {
            let host = party.host().unwrap();
            // Each price is a bit of its own, so a second sealing or a loss shows in the sum. Some are
            // sealed and seen, some sealed and lost with the host, and some are sent into the silence.
            for step in 0..15 {
                party.machines[host].is_dead |= step == 12;
                let buyer = *playing(&party).iter().rfind(|&&machine| machine != host).unwrap();
                let price = sum as u32 + 1;
                let payload = to_bytes(&drift::Buy(price));
                party.machines[buyer].client.session.command(0, "shop:buy", payload).unwrap();
                sum += u64::from(price);
                party.run(1).unwrap();
            }
            assert!(ticks_until_play_goes_on(&mut party) < 300, "seed {seed}");
            party.run(90).unwrap();
        }
        assert_eq!(playing(&party).len(), 2);
        for machine in playing(&party) {
            let session = &party.machines[machine].client.session;
            assert_eq!(
                (session.seats(), session.quality().migrations),
                (&[Seat(machine as u8)][..], 2)
            );
            assert_eq!(drift::ledger(world(&party, machine)).bought, sum, "seed {seed}");
            assert!(!was_told_of_loss(&party, machine) && world(&party, machine).is_away(Seat(0)));
        }
    }
}

#[test]
fn a_host_that_quits_gives_up_its_seat_and_a_newcomer_joins_its_successor() {
    let mut party = party(&drift(), 1);
    party.machines[0].client.session.leave();
    assert!(ticks_until_play_goes_on(&mut party) < 150);
    let newcomer = party.add(1, link(80)).unwrap();
    party.run(120).unwrap();
    assert_eq!(world(&party, newcomer).player_id(Seat(0)), Some("bot-4"));
}

#[test]
fn a_host_that_was_cut_off_stops_sealing_and_comes_back_as_a_guest_that_is_told() {
    let mut party = party(&drift(), 2);
    let cut_at = party.tick();
    set_passage(&mut party, 0, Passage::Cut);
    party.run(600).unwrap();
    assert!(world(&party, 0).tick() < cut_at + 80 && party.tick() > cut_at + 300);
    set_passage(&mut party, 0, Passage::Open);
    assert!(ticks_until_play_goes_on(&mut party) < 120);
    let told = [0, 1, 2, 3].map(|machine| was_told_of_loss(&party, machine));
    assert_eq!(told, [true, false, false, false]);
    let session = &party.machines[0].client.session;
    assert_eq!((session.is_host(), session.seats()), (false, &[Seat(0)][..]));
}

#[test]
fn a_host_and_a_guest_that_played_on_together_stop_when_they_hear_of_the_next_host() {
    let mut party = party(&drift(), 7);
    party.machines[3].client.session.leave();
    party.run(30).unwrap();
    [0, 1].into_iter().for_each(|machine| party.machines[machine].has_lost_relay = true);
    party.unreachable_pairs.push((2, 0));
    party.run(2400).unwrap();
    assert_eq!((party.host(), playing(&party)), (Some(2), vec![0, 1, 2]));
    party.machines.iter_mut().for_each(|machine| machine.has_lost_relay = false);
    party.run(60).unwrap();
    assert_eq!(playing(&party), [2]);
    for machine in [0, 1] {
        assert_mentions(
            party.machines[machine].client.session.failure().unwrap(),
            "gone on with another host",
        );
    }
}

#[test]
fn the_guest_with_the_newest_tick_takes_over_unless_it_is_cut_off_and_then_it_is_told() {
    for is_cut_off in [false, true] {
        let mut party = party(&drift(), 3);
        [1, 3].into_iter().for_each(|guest| set_passage(&mut party, guest, Passage::Cut));
        party.run(30).unwrap();
        party.machines[0].is_dead = true;
        party.run(20).unwrap();
        [1, 3].into_iter().for_each(|guest| set_passage(&mut party, guest, Passage::Open));
        set_passage(&mut party, 2, if is_cut_off { Passage::Cut } else { Passage::Open });
        party.run(400).unwrap();
        set_passage(&mut party, 2, Passage::Open);
        assert!(ticks_until_play_goes_on(&mut party) < 150);
        assert_eq!(
            (party.host() != Some(2), was_told_of_loss(&party, 2)),
            (is_cut_off, is_cut_off)
        );
    }
}

#[test]
fn neither_a_lost_relay_nor_one_guests_trouble_deposes_a_host() {
    let mut party = party(&drift(), 4);
    party.machines[0].has_lost_relay = true;
    party.machines[1].client.down.passage = Passage::Cut;
    let before = party.tick();
    party.run(400).unwrap();
    party.machines.iter_mut().for_each(|machine| machine.has_lost_relay = true);
    party.run(200).unwrap();
    assert_eq!(party.host(), Some(0));
    assert!(world(&party, 2).tick() > before + 550);
}

#[test]
fn a_hidden_card_is_the_same_under_the_next_host() {
    let mut party = party(&built(cards::game().bot_command(|_, _, _| None::<cards::PlayCard>)), 5);
    let hidden =
        |party: &VirtualHostedMatch| cards::hand(world(party, 1), Seat(1)).unwrap().played.clone();
    let card = cards::peek(world(&party, 1), Seat(1)).unwrap();
    assert_eq!(cards::peek(world(&party, 2), Seat(1)), None);
    let played = hidden(&party).len();
    party.machines[0].is_dead = true;
    party.machines[1].client.session.command(0, "play_card", Vec::new()).unwrap();
    party.run(300).unwrap();
    assert_eq!(hidden(&party).get(played), Some(&card));
}

#[derive(State)]
struct Referee;

#[behavior(confirmed_only)]
impl Referee {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.tick() == Tick(400) { ctx.end_match(0_u32) } else { Ok(()) }
    }
}

class!(Whistle = [Referee]);

#[test]
fn a_guest_that_missed_the_end_is_told_of_it_and_plays_no_other() {
    let mut party = party(&built(drift::game().start_with::<Whistle>()), 6);
    set_passage(&mut party, 3, Passage::Cut);
    party.run(400).unwrap();
    set_passage(&mut party, 3, Passage::Open);
    party.run(200).unwrap();
    assert_eq!(party.machines[1].client.session.failure(), Some(&ClientError::MatchOver));
    let missed = party.machines[3].client.session.failure();
    assert!(
        matches!(missed, Some(ClientError::Dismissed { cause: Cause::MatchOver, .. })),
        "{missed:?}"
    );
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn netsim_passes_with_hosts_that_die_and_bots_that_send_commands() {
    Netsim::new(&built(drift::with_shoppers())).mode(Mode::Migration).seeds(0..20).run().unwrap();
}

/// In this seed, a newcomer's second greeting arrives after it has begun to play on its first link.
#[test]
fn a_late_greeting_does_not_send_a_client_back_to_an_older_snapshot() {
    Netsim::new(&built(drift::with_shoppers()))
        .mode(Mode::Migration)
        .seeds(199..200)
        .run()
        .unwrap();
}

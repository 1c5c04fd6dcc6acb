//! What the relay forwards and refuses, and how members find a direct path.

use std::time::Duration;

use tickseal_netcode::relay::{
    Applicant, Dropped, MAX_MEMBERS, Phase, Position, Received, Relay, RelayClient, RoomFull,
    RoomPlan, Vote,
};
use tickseal_tests::allocations::live_bytes;
use tickseal_tests::decoders::relay::{address, applicant, exchange};

const LIMIT: u64 = 100_000;
const STRANGER: u8 = 200;

/// Each member's machine is its place in `members`, from 1.
struct Network {
    relay: Relay,
    members: Vec<RelayClient>,
    now: Duration,
}

impl Network {
    fn new(rooms: &[(RoomPlan, u8)]) -> Self {
        let (mut relay, mut members) = (Relay::new([1; 16], LIMIT), Vec::new());
        for (room, &(plan, count)) in (0..).zip(rooms) {
            relay.open(room, plan, Duration::ZERO);
            for _ in 0..count {
                let longest = applicant(&"n".repeat(64));
                let (_, credentials) = relay.admit(room, longest, Duration::ZERO).unwrap();
                let own = address(members.len() as u8 + 1);
                members.push(RelayClient::new(credentials, address(0), Some(own)));
            }
        }
        Network { relay, members, now: Duration::ZERO }
    }

    fn report(&mut self, rounds: u32) -> Vec<Vec<u8>> {
        let mut reports = Vec::new();
        for _ in 0..rounds {
            self.now += Duration::from_millis(200);
            for (machine, member) in (1..).zip(&mut self.members) {
                reports.extend(exchange(&mut self.relay, member, address(machine), self.now));
            }
            self.relay.expire(self.now);
        }
        reports
    }

    /// Gives the machine that it goes to.
    fn send(&mut self, from: u8, packet: &[u8]) -> Result<u8, Dropped> {
        let mut out = Vec::new();
        let to = self.relay.receive(address(from), packet, self.now, &mut out)?;
        assert!(out.len() <= packet.len());
        Ok((0..=u8::MAX).find(|&machine| address(machine) == to).unwrap())
    }

    fn packet(&mut self, from: u8, to: u32, bytes: usize) -> Vec<u8> {
        self.members[usize::from(from) - 1].wrap(to, &vec![9; bytes], self.now).1
    }
}

const PAIR: (RoomPlan, u8) = (RoomPlan::Hosted { seats: 4 }, 2);

#[test]
fn it_forwards_only_within_a_room_and_between_addresses_that_have_answered_its_challenge() {
    let mut network = Network::new(&[PAIR, (RoomPlan::Hosted { seats: 4 }, 3)]);
    let packet = network.packet(1, 1, 1202);
    assert_eq!(network.send(1, &packet), Err(Dropped::Stranger));
    let reports = network.report(3);
    assert_eq!(network.send(1, &packet), Ok(2));
    assert_eq!(network.send(STRANGER, &packet), Err(Dropped::Stranger));
    assert_eq!(network.send(2, &packet), Err(Dropped::Stranger));
    // The other room has a member 2, and member 0 is the sender itself.
    for to in [2, 0] {
        let packet = network.packet(1, to, 10);
        assert_eq!(network.send(1, &packet), Err(Dropped::NoRecipient));
    }
    for report in &reports {
        assert_eq!(network.send(STRANGER, report), Err(Dropped::Stranger));
    }

    // One who sees a report on its way, and gets a copy in first, is only challenged.
    network.now += Duration::from_secs(1);
    let mut fresh = network.members[1].poll(network.now).remove(0).1;
    assert_eq!(network.send(STRANGER, &fresh), Ok(STRANGER));
    assert_eq!(network.send(1, &packet), Ok(2));
    fresh[30] ^= 1;
    assert_eq!(network.send(2, &fresh), Err(Dropped::Stranger));

    // A router has given the member another address.
    network.now += Duration::from_secs(1);
    exchange(&mut network.relay, &mut network.members[1], address(77), network.now);
    assert_eq!(network.send(1, &packet), Ok(77));
}

#[test]
fn a_report_that_is_too_short_for_its_answer_gets_none() {
    let mut network = Network::new(&[(RoomPlan::Hosted { seats: 8 }, 8)]);
    network.report(1);
    network.now += Duration::from_secs(1);
    // It learns that the roster has changed, and then asks for it.
    exchange(&mut network.relay, &mut network.members[0], address(1), network.now);
    network.now += Duration::from_secs(1);
    let request = network.members[0].poll(network.now).remove(0).1;
    assert_eq!(request.len(), 1200);
    assert_eq!(network.send(1, &request[..200]), Err(Dropped::Malformed));
}

#[test]
fn a_member_past_its_limit_loses_its_own_packets_and_keeps_its_place() {
    let mut network = Network::new(&[(RoomPlan::Hosted { seats: 4 }, 4)]);
    network.report(10);
    let mut flood = |from, to, bytes| {
        let packet = network.packet(from, to, bytes);
        (0..10_000).filter(|_| network.send(from, &packet).is_ok()).count() as u64
    };
    // A burst is two seconds' worth, less a tenth. A host has a share for each of its three guests.
    let burst = 2 * LIMIT * 9 / 10;
    assert_eq!(flood(2, 0, 987), burst / 1000 - 1);
    assert_eq!(flood(3, 0, 1), burst / 256 - 1);
    assert_eq!(flood(1, 3, 987), 3 * burst / 1000 - 1);
    let packet = network.packet(4, 0, 100);
    assert_eq!(network.send(4, &packet), Ok(1));
    network.report(10);
    assert!(network.members.iter().all(|member| member.hears_relay(network.now)));
}

#[test]
fn a_full_roster_reaches_everyone_and_a_mesh_begins_when_its_peers_are_there() {
    let full = (RoomPlan::Hosted { seats: 100 }, MAX_MEMBERS as u8);
    let mut network = Network::new(&[full, (RoomPlan::Mesh { peers: 3 }, 2)]);
    network.report(4);
    let counts: Vec<_> = network.members.iter().map(|member| member.roster().count()).collect();
    assert_eq!(counts, [vec![32; 32], vec![2; 2]].concat());
    let Network { relay, now, .. } = &mut network;
    assert_eq!(relay.admit(0, applicant("late"), *now).err(), Some(RoomFull::Members));

    // One that never comes holds the last place for ten seconds.
    let no_show = Applicant { identity: Some("a".into()), ..applicant("no-show") };
    relay.admit(1, no_show.clone(), *now).unwrap();
    assert_eq!(relay.admit(1, no_show, *now).unwrap().0, "no-show");
    assert_eq!(
        relay.admit(1, applicant("c"), *now).err(),
        Some(RoomFull::Seats { free: 0, all: 3 })
    );
    network.report(51);
    assert_eq!(network.members[32].phase(), Some(Phase::Gathering));
    let (_, credentials) = network.relay.admit(1, applicant("c"), network.now).unwrap();
    network.members.push(RelayClient::new(credentials, address(0), None));
    network.report(3);
    for member in &network.members[32..] {
        assert_eq!((member.phase(), member.roster().count()), (Some(Phase::Mesh), 3));
    }
    assert_eq!(network.relay.admit(1, applicant("d"), network.now).err(), Some(RoomFull::Begun));
}

#[test]
fn packets_move_to_a_direct_path_and_back_and_only_a_dead_path_loses_any() {
    let mut network = Network::new(&[PAIR]);
    network.report(3);
    let Network { mut relay, mut members, mut now } = network;
    // For each 20 ms: whether the first member's payload came, and whether through the relay.
    let mut play = |steps: usize, is_direct_open: bool| -> Vec<Option<bool>> {
        let step = |_| {
            now += Duration::from_millis(20);
            let (to, packet) = members[0].wrap(1, b"input", now);
            let (mut flying, mut arrival) = (vec![(address(1), to, packet)], None);
            for (machine, member) in (1..).zip(&mut members) {
                flying.extend(
                    member.poll(now).into_iter().map(|(to, packet)| (address(machine), to, packet)),
                );
            }
            while let Some((from, to, packet)) = flying.pop() {
                let mut out = Vec::new();
                if to == address(0) {
                    let next = relay.receive(from, &packet, now, &mut out).unwrap();
                    flying.push((to, next, out));
                } else if from == address(0) || is_direct_open {
                    match members[usize::from(to == address(2))].receive(from, &packet, now) {
                        Received::Payload(..) => arrival = Some(from == address(0)),
                        Received::Reply(reply) => flying.push((to, from, reply)),
                        Received::Nothing => {}
                    }
                }
            }
            arrival
        };
        (0..steps).map(step).collect()
    };
    assert_eq!(play(50, false), [Some(true); 50]);
    let opening = play(50, true);
    assert!(!opening.contains(&None) && opening[10..] == [Some(false); 40], "{opening:?}");
    let closing = play(50, false);
    assert_eq!(closing[35..], [Some(true); 15]);
}

#[test]
fn ten_thousand_abandoned_rooms_leave_nothing_behind() {
    let mut relay = Relay::new([1; 16], LIMIT);
    let (before, mut most) = (live_bytes(), 0);
    for room in 0..10_000 {
        let now = Duration::from_millis(100 * room);
        relay.open(room, RoomPlan::Hosted { seats: 4 }, now);
        relay.admit(room, applicant("gone"), now).unwrap();
        if room % 10 == 0 {
            relay.expire(now);
            most = most.max(relay.rooms());
        }
    }
    relay.expire(Duration::from_secs(2000));
    assert_eq!((most, relay.rooms()), (350, 0));
    assert!(live_bytes() - before < 4096);
}

#[test]
fn a_name_goes_back_only_to_the_player_who_had_it() {
    let mut network = Network::new(&[PAIR]);
    let bo = |identity: &str| Applicant { identity: Some(identity.into()), ..applicant("Bo") };
    network.relay.admit(0, bo("first"), network.now).unwrap();
    network.report(200);
    let names =
        ["second", "first"].map(|who| network.relay.admit(0, bo(who), network.now).unwrap().0);
    assert_eq!(names, ["Bo 2", "Bo"]);
}

#[test]
fn a_guest_that_wins_twice_and_seals_nothing_is_passed_over() {
    let mut network = Network::new(&[(RoomPlan::Hosted { seats: 4 }, 3)]);
    let mut hosts = Vec::new();
    for _ in 0..100 {
        let phase = network.members[1].phase();
        for (member, tick) in [(1, 100), (2, u64::MAX)] {
            let position = Some(Position { term: 0, tick: tickseal::Tick(tick) });
            let term = phase.and_then(Phase::term).unwrap_or(0);
            let vote = Vote { term, position, suspects_host: true, is_over: false };
            network.members[member].set_vote(vote, network.now);
        }
        network.report(1);
        if let Some(Phase::Hosted { term, host }) = phase {
            hosts.resize(term as usize + 1, host);
        }
    }
    assert_eq!(hosts[..4], [0, 2, 2, 1]);
}

//! The relay and a member, fed packets from each other's addresses and from a stranger's.

use std::net::SocketAddr;
use std::time::Duration;

use tickseal_netcode::relay::{Applicant, Received, Relay, RelayClient, RoomPlan, sign_report};
use tickseal_netcode::wire::mesh::Key;

/// The relay's is 0, and its members' are 1 and 2. Any other is a stranger's.
pub fn address(machine: u8) -> SocketAddr {
    ([192, 0, 2, machine], 4000).into()
}

/// An applicant for one seat.
pub fn applicant(player: &str) -> Applicant {
    Applicant { player: player.into(), identity: None, key: Key::default(), seats: 1 }
}

/// Carries a member's reports and their answers, and gives the reports.
pub fn exchange(
    relay: &mut Relay,
    member: &mut RelayClient,
    from: SocketAddr,
    now: Duration,
) -> Vec<Vec<u8>> {
    let (mut reports, mut answer) = (Vec::new(), Vec::new());
    while let Some((_, report)) = member.poll(now).into_iter().find(|(to, _)| *to == address(0)) {
        if relay.receive(from, &report, now, &mut answer).is_ok() {
            member.receive(address(0), &answer, now);
        }
        reports.push(report);
    }
    reports
}

fn room() -> (Relay, [RelayClient; 2], tickseal_netcode::relay::Credentials) {
    let mut relay = Relay::new([7; 16], 1 << 20);
    relay.open(0, RoomPlan::Hosted { seats: 2 }, Duration::ZERO);
    let credentials = ["a", "b"]
        .map(|name| relay.admit(0, applicant(name), Duration::ZERO).expect("it has a seat").1);
    let mut members = [1, 2].map(|machine| {
        RelayClient::new(credentials[usize::from(machine) - 1], address(0), Some(address(machine)))
    });
    for round in 0..3 {
        for (machine, member) in (1..).zip(&mut members) {
            exchange(&mut relay, member, address(machine), Duration::from_millis(200 * round));
        }
    }
    (relay, members, credentials[0])
}

/// Reads pieces that each have a sender, a length and that many bytes. With its top bit set, a sender
/// signs the piece as the first member's report, which takes a fuzzer past the signature.
pub fn relay(mut bytes: &[u8]) {
    let (mut relay, [_, mut second], first) = room();
    let (mut now, mut out) = (Duration::from_secs(1), Vec::new());
    while let [sender, length, rest @ ..] = bytes {
        let (piece, rest) = rest.split_at(rest.len().min((*length).into()));
        bytes = rest;
        now += Duration::from_millis(u64::from(sender >> 2 & 31).pow(3));
        let from = address(sender & 3);
        let packet = if sender & 128 == 0 { piece.to_vec() } else { sign_report(&first, piece) };
        if let Ok(to) = relay.receive(from, &packet, now, &mut out) {
            assert!(out.len() <= packet.len(), "the relay sent more than it was sent");
            assert!(
                [from, address(1), address(2)].contains(&to),
                "the relay sent to a third party"
            );
            second.receive(address(0), &out, now);
        }
        if let Received::Reply(reply) = second.receive(from, &packet, now) {
            assert!(reply.len() <= packet.len(), "a member sent more than it was sent");
        }
        exchange(&mut relay, &mut second, address(2), now);
        relay.expire(now);
    }
}

pub(super) fn sample() -> Vec<u8> {
    let (_, [mut first, _], _) = room();
    let now = Duration::from_secs(1);
    let mut packets = vec![first.wrap(1, b"payload", now).1];
    packets.extend(first.poll(now).into_iter().map(|(_, packet)| packet));
    // A report's body follows its kind, its handle, its signature and its length.
    let body = packets[1][27..][..packets[1][25].into()].to_vec();
    let pieces = [(129, body)].into_iter().chain(packets.into_iter().map(|packet| (1, packet)));
    pieces.flat_map(|(sender, bytes)| [vec![sender, bytes.len() as u8], bytes].concat()).collect()
}

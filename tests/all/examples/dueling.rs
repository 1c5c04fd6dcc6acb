//! The duel's own rules, offline and between two peers.

use duel::{Action, Fighter, Pad, Verdict};
use tickseal::{Seat, World};
use tickseal_sim::testing::VirtualMesh;

use super::*;

fn hold(world: &mut World, pads: [Pad; 2], ticks: u32) {
    (0..2).for_each(|seat| world.set_input(Seat(seat), pads[usize::from(seat)]));
    (0..ticks).for_each(|_| world.step().unwrap());
}

fn fighter(world: &World, seat: u8) -> &Fighter {
    world.state_of(world.player_entity(Seat(seat)).unwrap()).unwrap()
}

fn face_to_face() -> World {
    let mut world = World::new(&built(duel::game()), 0).unwrap();
    world.join("a").and(world.join("b")).unwrap();
    assert!(world.join("c").is_err());
    hold(&mut world, [1, -1].map(|x| Pad { x, ..Pad::default() }), 120);
    world
}

const STILL: Pad = Pad { x: 0, down: false, punch: false, kick: false };
const PUNCH: Pad = Pad { punch: true, ..STILL };

#[test]
fn a_hit_freezes_both_and_two_on_one_tick_both_count() {
    let mut world = face_to_face();
    hold(&mut world, [PUNCH; 2], 6);
    assert_eq!([0, 1].map(|seat| fighter(&world, seat).health), [94, 94]);
    let frozen =
        |world: &World| world.entities().filter(|&id| world.is_frozen(id).unwrap()).count();
    hold(&mut world, [STILL; 2], 5);
    assert_eq!((frozen(&world), fighter(&world, 0).action), (2, Action::Stunned(12)));
    hold(&mut world, [STILL; 2], 1);
    assert_eq!(frozen(&world), 0);
}

#[test]
fn a_motion_that_is_entered_during_the_last_move_comes_out_after_it() {
    let mut world = face_to_face();
    for (pad, ticks) in
        [(PUNCH, 6), (Pad { down: true, ..STILL }, 9), (Pad { x: 1, ..STILL }, 3), (PUNCH, 6)]
    {
        hold(&mut world, [pad, STILL], ticks);
    }
    assert!(
        matches!(fighter(&world, 0).action, Action::Attacking { with: 0, .. }),
        "{:?}",
        fighter(&world, 0).action
    );
}

#[test]
fn two_peers_play_the_best_of_three_to_one_result() {
    let mut mesh = VirtualMesh::new(&built(duel::game()), 3, 2, lossy_link(100, 10, 0.05));
    mesh.run(9000).unwrap();
    mesh.check_agreement().unwrap();
    let verdicts = [0, 1].map(|peer| {
        assert_eq!(mesh.peers[peer].session.failure(), Some(&ClientError::MatchOver));
        mesh.peers[peer].session.confirmed().unwrap().0.outcome().unwrap().get::<Verdict>().unwrap()
    });
    assert!(verdicts[0] == verdicts[1] && verdicts[0].rounds[verdicts[0].winner.index()] == 2);
}

#[test]
fn peers_with_other_settings_do_not_begin() {
    use tickseal::Client;
    let game = built(duel::game());
    let peer = |rounds_to_win| {
        Client::builder(&game, "r", "p")
            .mesh_settings(&duel::Rules { rounds_to_win, round_seconds: 9 })
    };
    let mut peers = network::Network::Udp.mesh([peer(1), peer(2)]);
    let error = wait_for("a refusal", || {
        let [first, _] =
            peers.each_mut().map(|peer| peer.advance(std::time::Duration::from_millis(5)));
        first.err()
    });
    assert_mentions(error, "the room settings differ: it has {rounds_to_win: 2");
}

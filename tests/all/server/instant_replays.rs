//! A client shows the last seconds again, while its match goes on.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::prelude::*;
use tickseal::{Change, Checksum, Views};

use super::*;

event!(Step = "step");

/// Its X is a hundredth of the tick.
#[derive(State)]
struct Walker;

#[behavior]
impl Walker {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.emit(Step)?;
        ctx.set_pose(Vec3::X * (ctx.tick().0 as f32 / 100.0))
    }
}

class!(Player = [Walker, Node]);

fn ticks(count: f64) -> Duration {
    Duration::from_secs_f64(count / 60.0)
}

#[test]
fn it_shows_what_was_confirmed_at_any_speed_and_leaves_the_match_alone() {
    let game = built(Game::builder("walk").player::<Player>());
    let server = embedded(&game, "");
    let mut client = connect(Client::builder(&game, "r", "p").keep_seconds(2), &server);
    assert_mentions(
        client.instant_replay(ticks(60.0), Views::new()).err().unwrap(),
        "until it has joined",
    );
    let mut seen = BTreeMap::<Tick, Checksum>::new();
    play_until(&mut client, |client| {
        seen.extend(client.confirmed().map(|world| (world.tick(), world.checksum())));
        seen.first_key_value()
            .zip(seen.last_key_value())
            .is_some_and(|(first, last)| last.0.since(*first.0) > 250)
    })
    .unwrap();
    let last = client.confirmed().unwrap().tick();
    let all = client.instant_replay(Duration::MAX, Views::new()).unwrap().ticks();
    assert!(*all.end() == last && (120..180).contains(&last.since(*all.start())), "{all:?}");

    for speed in [1.0, 0.25, 7.0, -2.0] {
        let mut replay = client.instant_replay(ticks(100.0), Views::new()).unwrap();
        let mut position = if speed < 0.0 { last.0 } else { last.0 - 100 } as f32;
        replay.seek(Tick(position as u64));
        replay.set_speed(speed);
        let (mut steps, mut frames) = (0, 0);
        while {
            frames += 1;
            let goes_on = replay.advance(ticks(0.9));
            steps += replay
                .views()
                .changes()
                .iter()
                .filter(|change| matches!(change, Change::Event(_)))
                .count();
            goes_on
        } {
            position += 0.9 * speed;
            let (world, x) = (replay.world(), replay.player_node(Seat(0)).unwrap().pose.position.x);
            assert!(
                (x * 100.0 - position).abs() < if speed < 0.0 || frames < 6 { 1.01 } else { 0.02 },
                "{x} at {position}"
            );
            assert!(seen.get(&world.tick()).is_none_or(|&checksum| checksum == world.checksum()));
        }
        assert_eq!(
            (frames, steps),
            ((100.0 / 0.9 / speed.abs()).ceil() as u32, if speed < 0.0 { 0 } else { 100 })
        );
    }

    let mut kept = client.instant_replay(ticks(100.0), Views::new()).unwrap();
    play_ticks(&mut client, 200).unwrap();
    assert!(!kept.advance(Duration::MAX));
    assert_eq!((kept.world().checksum(), client.quality().desyncs), (seen[&last], 0));

    let forgetful = joined(Client::builder(&game, "r", "q"), &server).unwrap();
    assert_mentions(
        forgetful.instant_replay(ticks(1.0), Views::new()).err().unwrap(),
        "keep_seconds",
    );
}

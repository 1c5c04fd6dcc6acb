//! Bevy's player in `.ci/engines`: `headless ADDRESS FINGERPRINT LAST_TICK`. It prints each confirmed tick's checksum.

use std::time::Duration;

use bevy::app::ScheduleRunnerPlugin;
use bevy::prelude::*;
use tickseal::Client;
use tickseal_arena::{Controls, TogglePause};
use tickseal_bevy::{Connection, Follower, GameEvent, Match, TicksealPlugin, TicksealSystems};

#[derive(Resource, Default)]
struct Seen {
    last_tick: u64,
    start: Option<Vec3>,
    has_moved: bool,
    own_commands: u32,
}

fn main() -> Result<AppExit, Box<dyn std::error::Error>> {
    let words: Vec<_> = std::env::args().collect();
    let game = tickseal_arena::game().build()?;
    let client = Client::builder(&game, "main", "bevy").connect_by_name(&words[1], &words[2])?;
    Ok(App::new()
        .add_plugins((
            MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_millis(16))),
            TicksealPlugin,
        ))
        .insert_resource(Match::new(client))
        .insert_resource(Seen { last_tick: words[3].parse()?, ..default() })
        .add_systems(Update, steer.before(TicksealSystems).run_if(in_state(Connection::Playing)))
        .add_systems(Update, watch.after(TicksealSystems).run_if(resource_exists::<Match>))
        .add_systems(
            Update,
            finish
                .after(TicksealSystems)
                .run_if(in_state(Connection::Offline).and_then(not(resource_exists::<Match>))),
        )
        .run())
}

fn steer(mut game: ResMut<Match>) {
    let forward = game.predicted().is_some_and(|world| world.tick().0 / 45 % 2 == 0);
    game.give_input(Controls { z: if forward { 127 } else { -127 }, ..default() });
}

fn watch(
    mut game: ResMut<Match>,
    mut seen: ResMut<Seen>,
    mut events: MessageReader<GameEvent>,
    followers: Query<(&Follower, &Transform, &Name)>,
    mut commands: Commands,
) {
    assert_eq!(game.error(), None);
    assert_eq!(followers.iter().len(), game.views().nodes().count());
    let seat = game.seats().first().copied();
    let own = followers
        .iter()
        .find(|(follower, _, class)| class.as_str() == "Player" && follower.seat == seat);
    if let Some((_, transform, _)) = own {
        let start = *seen.start.get_or_insert(transform.translation);
        if (transform.translation.z - start.z).abs() > 1.5
            && !std::mem::replace(&mut seen.has_moved, true)
        {
            (0..2).for_each(|_| game.send(TogglePause).unwrap());
        }
    }
    let is_own = |event: &&GameEvent| {
        event.get::<TogglePause>().is_some()
            && Some(event.origin) == seat.map(tickseal::Origin::Seat)
    };
    seen.own_commands += events.read().filter(is_own).count() as u32;
    for (tick, checksum) in game.facade_mut().take_checksums() {
        println!("{tick} {checksum}");
        if tick.0 == seen.last_tick {
            commands.remove_resource::<Match>();
        }
    }
}

fn finish(seen: Res<Seen>, followers: Query<&Follower>, mut exit: MessageWriter<AppExit>) {
    assert_eq!((seen.has_moved, seen.own_commands, followers.iter().len()), (true, 2, 0));
    exit.write(AppExit::Success);
}

//! Plays the arena in a window: `cargo run --release -- ADDR FINGERPRINT [ROOM] [NAME] [TOKEN]`.
//!
//! WASD or the arrows run, Shift dashes, Space jumps and P pauses.

mod scene;
mod sound;

use std::error::Error;

use bevy::prelude::*;
use tickseal::{Change, Client, GltfLoader, Views};
use tickseal_arena::{Controls, Score, TogglePause};
use tickseal_bevy::{ClientNotice, Connection, Match, TicksealPlugin, TicksealSystems, ViewChange};

const USAGE: &str = "usage: arena-bevy ADDR FINGERPRINT [ROOM] [NAME] [TOKEN]";
const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/arena/assets");

fn connect() -> Result<Client, Box<dyn Error>> {
    let argument = |index| std::env::args().nth(index);
    let (server, fingerprint) = argument(1).zip(argument(2)).ok_or(USAGE)?;
    let (room, name) =
        (argument(3).unwrap_or("main".into()), argument(4).unwrap_or("player".into()));
    let mut client = Client::builder(&tickseal_arena::game().build()?, &room, &name)
        .views(Views::new().loader(GltfLoader::new(ASSETS)));
    if let Some(token) = argument(5) {
        client = client.token(&token);
    }
    Ok(client.connect_by_name(&server, &fingerprint)?)
}

fn main() -> AppExit {
    let client = match connect() {
        Ok(client) => client,
        Err(error) => {
            eprintln!("{error}");
            return AppExit::from_code(2);
        }
    };
    App::new()
        .add_plugins((DefaultPlugins, TicksealPlugin))
        .insert_resource(Match::new(client))
        .add_systems(Startup, scene::light_and_camera)
        .add_systems(Update, steer.before(TicksealSystems))
        .add_systems(
            Update,
            (scene::add_pictures, sound::play, show_score, log_notices).after(TicksealSystems),
        )
        .add_systems(OnEnter(Connection::Over), quit)
        .add_systems(OnEnter(Connection::Lost), quit)
        .run()
}

fn steer(mut game: ResMut<Match>, keys: Res<ButtonInput<KeyCode>>) {
    use KeyCode::*;
    let axis =
        |minus, plus| 127 * (i8::from(keys.any_pressed(plus)) - i8::from(keys.any_pressed(minus)));
    game.give_input(Controls {
        x: axis([KeyA, ArrowLeft], [KeyD, ArrowRight]),
        z: axis([KeyW, ArrowUp], [KeyS, ArrowDown]),
        dash: keys.any_pressed([ShiftLeft, ShiftRight]),
        jump: keys.pressed(Space) || keys.just_pressed(Space),
    });
    if keys.just_pressed(KeyP)
        && let Err(error) = game.send(TogglePause)
    {
        warn!("{error}");
    }
}

fn log_notices(mut notices: MessageReader<ClientNotice>, mut changes: MessageReader<ViewChange>) {
    notices.read().for_each(|notice| warn!("{}", notice.0));
    for change in changes.read() {
        if let Change::Failed(entity, error) = &change.0 {
            warn!("{entity}: {error}");
        }
    }
}

fn quit(game: Res<Match>, mut exit: MessageWriter<AppExit>) {
    game.error().inspect(|error| error!("{error}"));
    exit.write(AppExit::from_code(3));
}

fn show_score(game: Res<Match>, mut window: Single<&mut Window>) {
    let title = match game.predicted().and_then(|world| world.singleton::<Score>().ok()) {
        Some((_, Score { red, blue })) if game.is_connected() => {
            format!("Red {red} : {blue} Blue")
        }
        _ => "Connecting…".into(),
    };
    if window.title != title {
        window.title = title;
    }
}

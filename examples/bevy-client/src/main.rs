//! Plays the arena in a window: `cargo run --release -- ADDR FINGERPRINT [ROOM] [NAME] [TOKEN]`.
//!
//! WASD or the arrows run, Shift dashes, Space jumps and P pauses.

mod scene;
mod sound;

use std::error::Error;
use std::net::ToSocketAddrs;

use bevy::prelude::*;
use tickseal::{Client, GltfLoader, Views};
use tickseal_arena::{Controls, Score, TogglePause};

const USAGE: &str = "usage: arena-bevy ADDR FINGERPRINT [ROOM] [NAME] [TOKEN]";
const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/arena/assets");

#[derive(Resource)]
struct Match(Client);

fn connect() -> Result<Client, Box<dyn Error>> {
    let argument = |index| std::env::args().nth(index);
    let server = argument(1).ok_or(USAGE)?.to_socket_addrs()?.min_by_key(|at| at.is_ipv6());
    let fingerprint = argument(2).ok_or(USAGE)?.parse()?;
    let (room, name) =
        (argument(3).unwrap_or("main".into()), argument(4).unwrap_or("player".into()));
    let mut client = Client::builder(&tickseal_arena::game().build()?, &room, &name)
        .views(Views::new().loader(GltfLoader::new(ASSETS)));
    if let Some(token) = argument(5) {
        client = client.token(&token);
    }
    Ok(client.connect(server.ok_or(USAGE)?, fingerprint)?)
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
        .add_plugins(DefaultPlugins)
        .insert_resource(Match(client))
        .add_systems(Startup, scene::light_and_camera)
        .add_systems(Update, (advance, (scene::mirror, sound::play, show_score)).chain())
        .run()
}

/// Once a frame, and not in `FixedUpdate`: the client keeps its own 60 Hz.
fn advance(
    mut game: ResMut<Match>,
    keys: Res<ButtonInput<KeyCode>>,
    // Virtual time is clamped after a long frame, which would put the client's clock out.
    time: Res<Time<Real>>,
    mut exit: MessageWriter<AppExit>,
) {
    use KeyCode::*;
    let axis =
        |minus, plus| 127 * (i8::from(keys.any_pressed(plus)) - i8::from(keys.any_pressed(minus)));
    game.0.give_input(Controls {
        x: axis([KeyA, ArrowLeft], [KeyD, ArrowRight]),
        z: axis([KeyW, ArrowUp], [KeyS, ArrowDown]),
        dash: keys.any_pressed([ShiftLeft, ShiftRight]),
        jump: keys.pressed(Space) || keys.just_pressed(Space),
    });
    if keys.just_pressed(KeyP)
        && let Err(error) = game.0.send(TogglePause)
    {
        warn!("{error}");
    }
    if let Err(error) = game.0.advance(time.delta()) {
        error!("{error}");
        exit.write(AppExit::from_code(3));
    }
    game.0.take_notices().iter().for_each(|notice| warn!("{notice:?}"));
}

fn show_score(game: Res<Match>, mut window: Single<&mut Window>) {
    let title = match game.0.predicted().and_then(|world| world.singleton::<Score>().ok()) {
        Some((_, Score { red, blue })) if game.0.is_connected() => {
            format!("Red {red} : {blue} Blue")
        }
        _ => "Connecting…".into(),
    };
    if window.title != title {
        window.title = title;
    }
}

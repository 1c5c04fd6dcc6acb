//! Joins the arena and draws everything in it as a ball: `minimal ADDRESS FINGERPRINT`. A and D run.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use tickseal::Client;
use tickseal_arena::{Controls, GoalScored};
use tickseal_bevy::{Connection, Follower, GameEvent, Match, TicksealPlugin, TicksealSystems};

fn main() -> Result<AppExit, Box<dyn std::error::Error>> {
    let argument = |index| std::env::args().nth(index).ok_or("usage: minimal ADDRESS FINGERPRINT");
    let game = tickseal_arena::game().build()?;
    let client =
        Client::builder(&game, "main", "Ada").connect_by_name(&argument(1)?, &argument(2)?)?;
    Ok(App::new()
        .add_plugins((DefaultPlugins, TicksealPlugin))
        .insert_resource(Match::new(client))
        .add_systems(Startup, camera)
        .add_systems(Update, steer.before(TicksealSystems).run_if(in_state(Connection::Playing)))
        .add_systems(Update, (add_pictures, cheer).after(TicksealSystems))
        .add_systems(OnEnter(Connection::Lost), |game: Res<Match>| error!("{:?}", game.error()))
        .run())
}

fn camera(mut commands: Commands) {
    let above = Transform::from_xyz(0.0, 30.0, 14.0).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, DirectionalLight::default(), above));
}

fn steer(mut game: ResMut<Match>, keys: Res<ButtonInput<KeyCode>>) {
    let x = i8::from(keys.pressed(KeyCode::KeyD)) - i8::from(keys.pressed(KeyCode::KeyA));
    game.give_input(Controls { x: 127 * x, ..default() });
}

fn add_pictures(
    new: Query<Entity, Added<Follower>>,
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for entity in &new {
        let ball = Mesh3d(meshes.add(Sphere::new(0.5)));
        commands.entity(entity).insert((ball, MeshMaterial3d(materials.add(Color::WHITE))));
    }
}

fn cheer(mut events: MessageReader<GameEvent>) {
    for goal in
        events.read().filter(|event| event.is_first).filter_map(|event| event.get::<GoalScored>())
    {
        info!("red {}, blue {}", goal.red, goal.blue);
    }
}

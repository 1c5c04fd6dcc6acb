//! Gives each follower a mesh and a color.

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use tickseal::{RigidBody, SceneNode, Shape};
use tickseal_arena::Team;
use tickseal_bevy::{Follower, Match};

pub fn light_and_camera(mut commands: Commands) {
    let looking_down = |x, y, z| Transform::from_xyz(x, y, z).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, looking_down(0.0, 30.0, 14.0)));
    commands.spawn((
        DirectionalLight { illuminance: 2500.0, ..default() },
        looking_down(4.0, 10.0, 6.0),
    ));
}

pub fn add_pictures(
    game: Res<Match>,
    new: Query<(Entity, &Follower), Added<Follower>>,
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (entity, follower) in &new {
        let Some((node, world)) = game.views().node(follower.node).zip(game.predicted()) else {
            continue;
        };
        let mesh = Mesh3d(meshes.add(mesh_of(node, world)));
        commands
            .entity(entity)
            .insert((mesh, MeshMaterial3d(materials.add(color_of(node, world)))));
    }
}

/// The node's own mesh, or else the shape of its body.
fn mesh_of(node: &SceneNode, world: &tickseal::World) -> Mesh {
    if let Some(mesh) = node.mesh() {
        let corners: Vec<[f32; 3]> = mesh.vertices.iter().map(|&corner| corner.into()).collect();
        return Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
            .with_inserted_indices(Indices::U32(mesh.triangles.concat()))
            .with_duplicated_vertices()
            .with_computed_flat_normals();
    }
    let body = world.narrow::<RigidBody>(node.entity()).and_then(|body| world.read(body).ok());
    match body.map(|body| &body.shape) {
        Some(&Shape::Ball(radius)) => Sphere::new(radius).into(),
        Some(&Shape::Box(size)) => Cuboid::new(size.x, size.y, size.z).into(),
        _ => Cuboid::default().into(),
    }
}

fn color_of(node: &SceneNode, world: &tickseal::World) -> Color {
    let team = world.seat_of(node.entity()).ok().flatten().map(Team::of);
    match (world.name(node.entity()).unwrap_or_default(), team) {
        (_, Some(Team::Red)) => Color::srgb(0.9, 0.2, 0.2),
        (_, Some(Team::Blue)) => Color::srgb(0.2, 0.4, 1.0),
        ("Football", _) => Color::WHITE,
        ("Booster", _) => Color::srgb(1.0, 0.85, 0.1),
        ("Crate", _) => Color::srgb(0.65, 0.45, 0.25),
        ("Wall", _) if node.pose.position.y < 0.0 => Color::srgb(0.15, 0.45, 0.2),
        // The near wall would hide the play.
        _ => Color::srgba(0.7, 0.8, 0.9, 0.25),
    }
}

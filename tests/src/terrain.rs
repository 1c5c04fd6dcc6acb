//! Levels with much geometry.

use std::f32::consts::{PI, TAU};
use std::fmt::Write;

use tickseal::Mesh;
use tickseal::prelude::*;

fn level(spawns: impl Iterator<Item = ([f32; 3], &'static str)>) -> String {
    let mut level = String::from("classes.Thing.behaviors = ['body']\n");
    for (at, body) in spawns {
        writeln!(
            level,
            "[[spawn]]\nclass = 'Thing'\npose.position = {at:?}\nstate.body = {{ {body} }}"
        )
        .unwrap();
    }
    level
}

/// 200 balls on rolling ground of 524,288 triangles.
pub fn balls() -> GameBuilder {
    let row = |z: u16| {
        (0..=512_u16)
            .map(|x| (f32::from(x) * 0.05).sin() * (f32::from(z) * 0.04).cos() * 2.0)
            .collect()
    };
    let ball = |index: u8| {
        (
            [f32::from(index % 20) * 5.0 - 50.0, 4.0, f32::from(index / 20) * 5.0 - 25.0],
            "damping = 0.5",
        )
    };
    let ground = ([0.0; 3], "motion = 'fixed', shape.heightfield = 'ground'");
    Game::builder("balls")
        .heightfield("ground", 0.5, (0..=512).map(row).collect())
        .level("balls.toml", level([ground].into_iter().chain((0..200).map(ball))))
}

/// One rock of 2,048 triangles, placed 500 times.
pub fn rocks() -> GameBuilder {
    let vertex = |index: u32| {
        let (around, down) = ((index % 32) as f32 / 32.0 * TAU, (index / 32) as f32 / 32.0 * PI);
        Vec3::new(around.cos() * down.sin(), down.cos(), around.sin() * down.sin())
            * (1.0 + (index % 7) as f32 * 0.02)
    };
    let quad = |index: u32| {
        let next = index / 32 * 32 + (index + 1) % 32;
        [[index, next, index + 32], [next, next + 32, index + 32]]
    };
    let rock = Mesh::new((0..33 * 32).map(vertex).collect(), (0..32 * 32).flat_map(quad).collect());
    let placed = |index: u16| {
        (
            [f32::from(index % 25) * 4.0, 0.0, f32::from(index / 25) * 4.0],
            "motion = 'fixed', shape.mesh_triangles = 'rock'",
        )
    };
    Game::builder("rocks")
        .collision_mesh("rock", rock)
        .level("rocks.toml", level((0..500).map(placed)))
}

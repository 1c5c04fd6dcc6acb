//! Meshes, heightfields and tile maps: what they stop, and what they cost to carry.

use tickseal::{GameFolder, Plane};

use super::stage::*;

/// Slides or rolls a body for 2 s, and checks that nothing slowed it or threw it up.
fn assert_glides(stage: &mut Stage, top: f32, z: f32) {
    let (size, speed) = (stage.pick(0.3..1.5, 0.5), stage.pick(0.5..14.0, 3.0));
    let shapes = [
        Shape::Box(Vec3::ONE * size),
        Shape::Ball(size / 2.0),
        Shape::Cylinder { radius: size / 2.0, height: size },
        Shape::Capsule { radius: size / 3.0, height: size },
        Shape::MeshHull("crate".into()),
    ];
    stage.with_game(|game| game.collision_mesh("crate", box_mesh(Vec3::ONE * size)));
    let (shape, mut play) = (shapes[stage.random.below(5) as usize].clone(), stage.start());
    let body = play.body(v(1.0, top + size / 2.0, z), Motion::Dynamic, shape.clone(), |body| {
        body.upright = true
    });
    play.run(30);
    for _ in 0..120 {
        let velocity = Vec3 { x: speed, ..play.world.velocity(body).unwrap() };
        play.world.body(body).unwrap().set_velocity(velocity).unwrap();
        play.run(1);
        assert_near(
            &format!("the height of {shape:?} at {speed}"),
            play.at(body).y,
            top + size / 2.0,
            0.004,
        );
    }
    // Friction takes 0.08 m/s in each step.
    assert_near(
        &format!("the way of {shape:?} at {speed}"),
        play.at(body).x,
        1.0 + (speed - 0.05) * 2.0,
        0.05,
    );
}

#[test]
fn a_body_glides_over_the_seams_between_separate_tiles() {
    for_seeds(90, |stage| {
        let tile = stage.pick(0.5..3.0, 1.0);
        for index in 0..(33.0 / tile) as i32 {
            for z in [-2.0, 0.0] {
                stage.span(
                    v(index as f32 * tile, -1.0, z),
                    v((index + 1) as f32 * tile, 0.0, z + 2.0),
                );
            }
        }
        let z = stage.pick(0.0..1.0, 1.0);
        assert_glides(stage, 0.0, z);
    });
}

#[test]
fn a_body_glides_over_a_tile_map_and_a_heightfield() {
    for_seeds(90, |stage| {
        let rows =
            |line: fn(usize) -> String| (0..8).map(|row| line(row) + "\n").collect::<String>();
        match stage.seed % 3 {
            0 => stage.with_game(|game| {
                game.tile_map(
                    "it",
                    Plane::XY,
                    v(1.0, 0.5, 4.0),
                    &rows(|row| if row < 7 { "#".repeat(40) } else { "#.".repeat(20) }),
                )
            }),
            // Each row is of another length, so each is a box of its own.
            1 => stage.with_game(|game| {
                game.tile_map("it", Plane::XZ, v(1.0, 4.0, 5.0), &rows(|row| "#".repeat(9 + row)))
            }),
            _ => stage.with_game(|game| game.heightfield("it", 0.5, vec![vec![4.0; 141]; 21])),
        }
        match stage.seed % 3 {
            0 => stage.solid(Vec3::ZERO, Shape::TileMap("it".into())),
            1 => {
                stage.solid(turned(Vec3::Z * 4.0, Vec3::Y, FRAC_PI_2), Shape::TileMap("it".into()))
            }
            _ => stage.solid(Vec3::ZERO, Shape::Heightfield("it".into())),
        }
        assert_glides(stage, 4.0, 0.0);
    });
}

#[test]
fn a_kerb_among_tiles_still_stops_a_body() {
    let mut stage = Stage::new(0);
    (0..9).for_each(|x| {
        stage.span(v(x as f32, -1.0, -1.0), v(x as f32 + 1.0, if x < 5 { 0.0 } else { 0.03 }, 1.0))
    });
    let mut play = stage.start();
    let body = play.body(v(1.0, 0.5, 0.0), Motion::Dynamic, Shape::Box(Vec3::ONE), |body| {
        (body.upright, body.force) = (true, Vec3::X * 6.0)
    });
    play.run(300);
    assert_near("where it stops", play.at(body).x, 4.5, 0.02);
}

#[test]
fn a_mesh_stops_bodies_from_both_sides_however_it_is_wound() {
    let corners =
        vec![v(-25.0, 0.0, -25.0), v(-25.0, 0.0, 25.0), v(25.0, 0.0, 25.0), v(25.0, 0.0, -25.0)];
    let windings: [&[[u32; 3]]; 4] = [
        &[[0, 1, 2], [0, 2, 3]],
        &[[2, 1, 0], [3, 2, 0]],
        &[[0, 1, 2], [3, 2, 0]],
        &[[0, 1, 2], [0, 2, 3], [2, 1, 0], [3, 2, 0], [1, 1, 2]],
    ];
    for (triangles, side) in
        windings.into_iter().flat_map(|triangles| [(triangles, 1.0), (triangles, -1.0)])
    {
        let mut stage = Stage::new(0);
        stage.with_game(|game| {
            game.collision_mesh("sheet", Mesh::new(corners.clone(), triangles.into()))
        });
        stage.solid(Vec3::ZERO, Shape::MeshTriangles("sheet".into()));
        let mut play = stage.start();
        let drops = [(0.0, 0.0, 0.0), (2.0, 2.0, 90.0), (-2.0, 2.0, 0.0), (3.0, -3.0, 90.0)];
        let shapes = [Shape::Ball(0.25), Shape::Box(Vec3::ONE * 0.5)].into_iter().zip([0.0, -1.0]);
        let mut bodies = Vec::new();
        for ((shape, shift), (x, z, speed)) in
            shapes.flat_map(|shape| drops.map(|drop| (shape.clone(), drop)))
        {
            bodies.push(play.body(
                v(x + shift, 2.0 * side, z + shift),
                Motion::Dynamic,
                shape,
                |body| (body.gravity_scale, body.velocity) = (side, Vec3::Y * -speed * side),
            ));
        }
        play.run(180);
        let heights: Vec<_> = bodies.into_iter().map(|body| play.at(body).y * side).collect();
        assert!(
            heights.iter().all(|height| (height - 0.25).abs() < 0.01),
            "{triangles:?} from {side}: {heights:?}"
        );
    }
}

#[test]
fn a_save_of_a_large_terrain_and_200_balls_is_small_and_goes_on_bit_for_bit() {
    let mut play = Play::of(&tickseal_tests::terrain::balls().build().unwrap());
    for ticks in [0, 120, 240] {
        play.run(ticks);
        assert!(play.world.save().len() < 1_000_000, "it takes {} bytes", play.world.save().len());
        play.assert_a_save_continues(10);
    }
    assert!(play.world.entities().all(|id| play.at(id).y > -3.0));
}

#[test]
fn a_rock_that_is_placed_500_times_is_not_in_the_snapshot() {
    let mut play = Play::of(&tickseal_tests::terrain::rocks().build().unwrap());
    play.assert_a_save_continues(5);
    let bytes: usize =
        tickseal_netcode::wire::snapshot_messages(&play.world).iter().map(Vec::len).sum();
    assert!(bytes < 200_000 && play.world.save().len() < 2_000_000, "it takes {bytes} bytes");
}

#[test]
fn a_save_keeps_sleepers_asleep_and_an_edit_of_a_mesh_that_waits_for_the_step() {
    let mut stage = Stage::new(2);
    stage.span(v(-9.0, -1.0, -9.0), v(0.0, 0.0, 9.0));
    stage.span(v(1.0, -1.0, -9.0), v(9.0, 0.0, 9.0));
    let mut play = stage.start();
    let [sleeper, faller] = [-4.0, 4.0]
        .map(|x| play.body(v(x, 0.5, 0.0), Motion::Dynamic, Shape::Box(Vec3::ONE), |_| {}));
    play.run(200);
    let moved = play.world.entities().nth(1).unwrap();
    play.world.body(moved).unwrap().teleport(v(5.0, -2.5, 0.0)).unwrap();
    play.assert_a_save_continues(2);
    assert!(play.world.body(sleeper).unwrap().is_sleeping());
    play.assert_a_save_continues(90);
    assert_near("its height", play.at(faller).y, -1.5, 0.01);
}

#[test]
fn a_checksum_covers_a_setting_that_moves_nothing() {
    let mut play = Stage::new(0).start();
    let wall = play.body(Vec3::ZERO, Motion::Kinematic, Shape::Ball(1.0), |_| {});
    let mut other = play.world.clone();
    play.world.body(wall).unwrap().set_layers(2, 1).unwrap();
    other.body(wall).unwrap().set_layers(4, 1).unwrap();
    assert_ne!(play.world.checksum(), other.checksum());
    assert_eq!(play.world.diff(&other)[0].field, "physics.controls.settings");
}

fn folder_with(level: &str, files: &[(&str, &[u8])]) -> Result<Play, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in [("level.toml", level.as_bytes())].iter().chain(files) {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    let game = Game::builder("test").folder(folder.path()).unwrap().build();
    game.map(|game| Play::of(&game)).map_err(|error| error.to_string())
}

/// The heights at which balls come to rest, less their radius, over the ground `it`.
fn heights(tables: &str, files: &[(&str, &[u8])], shape: &str, places: &[[f32; 2]]) -> Vec<f32> {
    let mut level = format!(
        "{tables}\n[classes.B]\nbehaviors = ['body']\n[[spawn]]\nclass = 'B'\nstate.body = {{ motion = 'fixed', shape.{shape} = 'it' }}\n"
    );
    for [x, z] in places {
        level += &format!(
            "[[spawn]]\nclass = 'B'\npose.position = [{x}, 12, {z}]\nstate.body = {{ shape.ball = 0.05, locked = ['x', 'z'] }}\n"
        );
    }
    let mut play = folder_with(&level, files).unwrap();
    play.run(180);
    play.world.entities().skip(1).map(|id| ((play.at(id).y - 0.05) * 10.0).round() / 10.0).collect()
}

#[test]
fn a_level_gives_a_heightfield_as_rows_or_as_a_picture() {
    let places = [[-3.0, -1.0], [3.0, -1.0], [0.0, 1.0]];
    let rows = "[heightfields.it]\nspacing = 4\nscale = 2\nheights = [[0, 0, 1], [0, 2, 1]]";
    assert_eq!(heights(rows, &[], "heightfield", &places), [0.0, 2.5, 3.0]);
    for (depth, color, pixels) in [
        (
            png::BitDepth::Eight,
            png::ColorType::Rgb,
            [0, 0, 128, 0, 255, 128].map(|gray| [gray; 3]).concat(),
        ),
        (
            png::BitDepth::Sixteen,
            png::ColorType::Grayscale,
            [0, 0, 0x8000_u16, 0, 0xffff, 0x8000].map(u16::to_be_bytes).concat(),
        ),
    ] {
        let mut picture = Vec::new();
        let mut encoder = png::Encoder::new(&mut picture, 3, 2);
        encoder.set_depth(depth);
        encoder.set_color(color);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        let table = "[heightfields.it]\nspacing = 4\nscale = 4\nfile = 'it.PNG'";
        assert_eq!(
            heights(table, &[("it.PNG", &picture)], "heightfield", &places),
            [0.0, 2.5, 3.0]
        );
    }
}

#[test]
fn a_level_gives_a_tile_map_as_text_with_any_line_ends() {
    let map = "[tile_maps.it]\ntile = [2, 1, 2]\nsolid = '#'\nrows = '''\n#..\n#o#\n###\n'''";
    for map in [map.to_owned(), map.replace('\n', "\r\n")] {
        assert_eq!(
            heights(&map, &[], "tile_map", &[[1.0, 0.0], [3.0, 0.0], [5.0, 0.0]]),
            [3.0, 1.0, 2.0]
        );
    }
}

#[test]
fn a_mistake_in_a_heightfield_or_a_tile_map_is_named_with_its_line() {
    let mistakes = [
        (
            "[heightfields.a]\nheights = [[0, 1], [0]]",
            "its row 2 has 1 heights, and its first has 2",
        ),
        ("[heightfields.a]\nheights = [[0, 1]]", "not 2 by 1"),
        ("[heightfields.a]\nspacing = 0", "its `spacing` must be"),
        ("[heightfields.a]\nfile = 'level.png'", "it is not a PNG"),
        ("[tile_maps.a]\nrows = '...'", "it has no solid tile"),
        ("[tile_maps.a]\nrows = '#'\ntile = [1, -1, 1]", "each side of its `tile`"),
    ];
    for (level, problem) in mistakes {
        let error = folder_with(level, &[("level.png", b"GIF89a and so on")]).err().unwrap();
        assert!(error.contains("line 1, key") && error.contains(problem), "{error}");
    }
}

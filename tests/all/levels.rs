//! Level files, and the meshes in a game's folder.

use std::fs;

use tickseal::prelude::*;
use tickseal::{GameError, GameFolder};

use crate::support::*;

const CORNER: &str = include_str!("../../shared/arena/assets/corner.gltf");

#[derive(State)]
struct Counter {
    n: u32,
    tags: Vec<String>,
}

#[derive(State)]
struct Pace {
    #[default(1.0)]
    step: f32,
    limit: u8,
}

#[behavior(props = Pace)]
impl Counter {}

op!(Count = "count");

#[derive(State)]
struct Needy;

#[behavior(requires(Count))]
impl Needy {}

class!(Tally = [Counter]);

const LEVEL: &str = r#"# A level.
[classes.Clock]
behaviors = ["counter", "body"]
name = "a clock"
props.counter = { step = 2.0, limit = 9 }

[[spawn]]
class = "Clock"

[[spawn]]
class = "Clock"
name = "the clock"
pose = { position = [1.0, 2.0, 3.0], rotation = [0.0, 90.0, 0.0] }
props.counter.step = 4.0
state.counter = { n = 7, tags = ["""a
b"""] }

[[spawn]]
class = "Tally"
name = "a class in code"
"#;

fn build(level: impl Into<Vec<u8>>) -> Result<Game, GameError> {
    Game::builder("test").class::<Tally>().behavior::<Needy>().level("level.toml", level).build()
}

#[test]
fn a_level_gives_each_spawn_its_class_name_pose_props_and_state() {
    let world = World::new(&build(LEVEL).unwrap(), 0).unwrap();
    let describe = |(counter, state): (Has<Counter>, &Counter)| {
        let (id, props) = (counter.id(), world.props(counter).unwrap());
        let label = &world.read(world.narrow::<Named>(id).unwrap()).unwrap().display_name;
        format!(
            "{} {label:?} {} {} {} {:?}",
            world.name(id).unwrap(),
            props.step,
            props.limit,
            state.n,
            state.tags
        )
    };
    let expected = [
        r#"Clock "a clock" 2 9 0 []"#,
        r#"Clock "the clock" 4 9 7 ["a\nb"]"#,
        r#"Tally "a class in code" 1 0 0 []"#,
    ];
    assert_eq!(world.iter().map(describe).collect::<Vec<_>>(), expected);
    let pose = world.pose(world.entities().nth(1).unwrap()).unwrap();
    assert!(
        pose.position == Vec3::new(1.0, 2.0, 3.0)
            && (pose.rotation * Vec3::X + Vec3::Z).length() < 1e-6
    );
}

#[test]
fn a_level_as_people_save_it_is_the_same_game_and_runs_the_same() {
    let outcome = |level: &str| {
        let mut world = World::new(&build(level).unwrap(), 0).unwrap();
        (0..30).for_each(|_| world.step().unwrap());
        world.save()
    };
    let variants = [
        format!("\u{feff}{LEVEL}"),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace(".0", ""),
        LEVEL.replace("n = 7", "n = 7.0"),
        LEVEL.replace("step = 2.0, limit = 9", "limit = 0x9, step = 2e0").trim_end().into(),
    ];
    for variant in variants {
        assert!(outcome(&variant) == outcome(LEVEL), "{variant:?}");
    }
    assert!(outcome(&LEVEL.replace("4.0", "4.5")) != outcome(LEVEL));
}

#[test]
fn a_mistake_is_named_with_its_line_its_key_and_the_nearest_known_name() {
    let mistakes = [
        ("# A level.", "spwan = 1", 1, "spwan", r#"did you mean "spawn"?"#),
        ("# A level.", "format = 2", 1, "format", "reads level format 1 only"),
        ("# A level.", "player = 'Clok'", 1, "player", r#"did you mean "Clock"?"#),
        ("behaviors", "behaviours", 3, "classes.Clock.behaviours", r#"did you mean "behaviors"?"#),
        (r#""body""#, r#""bdoy""#, 3, "classes.Clock.behaviors", r#"did you mean "body"?"#),
        (r#""body""#, r#""needy""#, 2, "classes.Clock", "nothing provides the operation `count`"),
        (r#""body""#, r#""counter""#, 2, "classes.Clock", "lists `counter` twice"),
        (
            "limit = 9",
            "limit = 300",
            5,
            "classes.Clock.props.counter.limit",
            "a whole number from 0 to 255, found 300",
        ),
        (r#""Tally""#, r#""Taly""#, 19, "spawn.class", r#"did you mean "Tally"?"#),
        ("pose =", "pos =", 13, "spawn.pos", r#"did you mean "pose"?"#),
        ("1.0, 2.0, 3.0", "1.0, 2.0", 13, "spawn.pose.position", "expected a list of 3"),
        ("1.0, 2.0, 3.0", "1.0, nan, 3.0", 13, "spawn.pose.position.1", "expected a finite number"),
        ("counter.step", "counter.stpe", 14, "spawn.props.counter.stpe", r#"did you mean "step"?"#),
        ("state.counter", "state.conter", 15, "spawn.state.conter", r#"did you mean "counter"?"#),
        ("n = 7", "limit = 7", 15, "spawn.state.counter.limit", "belongs under `props.counter`"),
        ("n = 7", "n = 7.5", 15, "spawn.state.counter.n", "found 7.5"),
        (
            "props.counter.step = 4.0",
            "state.body.shape.ball = -1",
            10,
            "spawn",
            "a shape's size must be",
        ),
        (
            "props.counter.step = 4.0",
            "state.body.shape.mesh_hull = 'x'",
            10,
            "spawn",
            r#"unknown collision mesh "x""#,
        ),
        ("name = \"the clock\"", "name = the clock", 12, "", ""),
    ];
    for (right, wrong, line, key, message) in mistakes {
        let Err(GameError::File(error)) = build(LEVEL.replace(right, wrong)) else {
            panic!("{wrong} was not refused")
        };
        assert_eq!((error.line, &*error.key), (line, key), "{error}");
        assert_mentions(&error, message);
        assert!(error.to_string().starts_with(&format!("level.toml, line {line}")));
    }
}

#[test]
fn a_level_that_is_too_large_or_not_utf8_is_refused_by_name() {
    assert_mentions(
        build(vec![b' '; (16 << 20) + 1]).unwrap_err(),
        "level.toml, line 1: the file may take at most 16 MiB",
    );
    assert_mentions(
        build("[[spawn]]\nclass='Tally'\n".repeat(100_001)).unwrap_err(),
        "at most 100000 spawns",
    );
    let classes: String =
        (0..1025).map(|index| format!("classes.C{index}.behaviors = []\n")).collect();
    assert_mentions(build(classes).unwrap_err(), "at most 1024 classes");
    let heavy = format!(
        "classes.Tally.name = '{}'\n{}",
        "x".repeat(1 << 20),
        "[[spawn]]\nclass='Tally'\n".repeat(99)
    );
    assert_mentions(build(heavy).unwrap_err(), "may take 64 MiB in all");
    assert_mentions(build(b"\xff\xfe#\0".as_slice()).unwrap_err(), "not UTF-8");
}

#[test]
fn a_missing_broken_or_outside_mesh_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let load = |mesh: &str| {
        fs::write(folder.path().join("level.toml"), format!("collision_meshes = [{mesh:?}]"))
            .unwrap();
        Game::builder("test")
            .folder(folder.path())
            .unwrap()
            .build()
            .map(drop)
            .map_err(|error| error.to_string())
    };
    let meshes = [
        ("good.gltf", CORNER.replace('\n', "\r\n"), None),
        ("cut.gltf", CORNER[..200].into(), Some("it is not glTF")),
        (
            "long.gltf",
            CORNER.replace(r#""count": 6"#, r#""count": 60"#),
            Some("accessor 0 is out of bounds"),
        ),
        ("short.gltf", CORNER.replace(r#""count": 6"#, r#""count": 5"#), Some("a missing corner")),
        ("loop.gltf", CORNER.replace(r#""mesh": 0"#, r#""children": [0]"#), Some("not a tree")),
        ("stub.glb", "glTF\x02\0\0\0\x03\0\0\0".into(), Some("an impossible length")),
    ];
    for (name, contents, problem) in meshes {
        fs::write(folder.path().join(name), contents).unwrap();
        let error = load(name).err();
        assert_eq!(error.is_some(), problem.is_some(), "{name}: {error:?}");
        error.iter().zip(problem).for_each(|(error, problem)| {
            [name, problem].iter().for_each(|part| assert_mentions(error, part))
        });
    }
    assert_mentions(
        load("absent.gltf").unwrap_err(),
        r#"the mesh "absent.gltf" cannot be used: cannot read"#,
    );
    assert_mentions(load("../good.gltf").unwrap_err(), "not a path inside the game's folder");
    assert_mentions(
        Game::builder("test").folder(folder.path().join("nowhere")).err().unwrap(),
        "level.toml",
    );
}

#[test]
fn a_gltf_mesh_reads_the_same_embedded_beside_its_file_or_binary_and_takes_its_nodes_transform() {
    use base64::Engine;
    let mut json: serde_json::Value = serde_json::from_str(CORNER).unwrap();
    let data = json["buffers"][0]["uri"].as_str().unwrap().split_once(',').unwrap().1;
    let data = base64::engine::general_purpose::STANDARD.decode(data).unwrap();
    let read = |bytes: &[u8]| {
        tickseal::read_gltf(bytes, |name| {
            (name == "my corner.bin").then(|| data.clone()).ok_or(name.into())
        })
        .unwrap()
    };
    let embedded = read(CORNER.as_bytes());
    assert_eq!((embedded.vertices[4], embedded.triangles.len()), (Vec3::new(5.0, 6.0, 0.0), 8));
    json["buffers"][0]["uri"] = "my%20corner.bin".into();
    assert_eq!(read(json.to_string().as_bytes()), embedded);
    json["buffers"][0].as_object_mut().unwrap().remove("uri");
    json["nodes"][0]["translation"] = serde_json::json!([0, 0, 1]);
    json["nodes"][0]["scale"] = serde_json::json!([2, 1, 1]);
    let text = format!("{:1000}", json.to_string());
    let chunk =
        |kind: &[u8], body: &[u8]| [&(body.len() as u32).to_le_bytes(), kind, body].concat();
    let chunks = [chunk(b"JSON", text.as_bytes()), chunk(b"BIN\0", &data)].concat();
    let binary =
        read(&[b"glTF\x02\0\0\0", &(12 + chunks.len() as u32).to_le_bytes()[..], &chunks].concat());
    assert_eq!(
        (binary.vertices[4], &binary.triangles),
        (Vec3::new(10.0, 6.0, 1.0), &embedded.triangles)
    );
}

#[test]
fn a_level_that_would_be_costly_to_parse_is_refused_before_it_is() {
    let fill = |start: &str, part: &str| {
        [start, &part.repeat(((16 << 20) - start.len()) / part.len())].concat()
    };
    let numbers = format!("a = [{}]\n", "1,".repeat(1_000_000));
    for (level, expected) in [
        (fill("a = [", "1,"), "line 1: an array may hold at most 1,100,000 items"),
        (fill("a = [", "[],"), "an array may hold at most"),
        (fill("", &numbers), "at most 3,000,000 values"),
        (fill("", "[[a]]\n"), "at most 1,000,000 tables"),
        (fill("", "a.b.c.d.e = 1\n"), "at most 1,000,000 tables"),
        (fill("", "\n"), "at most 10,000,000 words"),
    ] {
        let allocations = tickseal_tests::allocations::count(|| {
            assert_mentions(build(level).unwrap_err(), expected)
        });
        assert!(allocations < 1000, "{expected}: {allocations} allocations");
    }
}

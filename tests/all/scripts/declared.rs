//! A game folder that declares its own name, input, controls, bot and migrations.

use std::fs;

use tempfile::TempDir;
use tickseal::{GameError, GameFolder};
use tickseal_world::engine::{GameRules, SharedDevices};

use super::*;
use crate::support::process::{run, text};

const GAME: &str = r#"name = "tag"
seats = 2
fill_seats = 1

[input]
run = { type = "axis", minus = ["KeyA"], plus = ["KeyD"], pad_axis = 2 }
jump = { type = "button", keys = ["Space", "Mouse0"], pad_button = 1 }
slot = { type = "choice", keys = ["Digit1", "Digit2"] }
aim = { type = "point" }
"#;
const LEVEL: &str = "player = 'Kid'\nclasses.Kid.behaviors = ['kid']\n";
const KID: &str = r#"
const COMMANDS = ["shout"];
const EVENTS = ["shout"];
fn defaults() { #{ ran: 0.0, shouts: 0 } }
fn update(ctx, dt) { this.ran += ctx.input.run; }
fn on_event(ctx, event) { this.shouts += event.payload.loudness; }
"#;
const BOT: &str = r#"
fn input(world, seat, last) {
    #{ run: if world.state_of(world.player_entity(seat), "kid").ran < 5.0 { 1 } else { 0 }, jump: world.chance(0.5) }
}
fn command(world, seat) { if world.tick == 2 { #{ name: "shout", payload: #{ loudness: 4 } } } }
"#;

/// The game's folder, with these files in place of its own.
fn folder(changes: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("scripts")).unwrap();
    let files =
        [("game.toml", GAME), ("level.toml", LEVEL), ("scripts/kid.rhai", KID), ("bot.rhai", BOT)];
    files
        .iter()
        .chain(changes)
        .for_each(|(name, contents)| fs::write(folder.path().join(name), contents).unwrap());
    folder
}

fn load(changes: &[(&str, &str)]) -> Result<Game, GameError> {
    tickseal_arena::game().folder(folder(changes).path())?.build()
}

#[test]
fn its_bot_plays_its_input_and_it_owes_nothing_to_the_binary_that_runs_it() {
    let game = load(&[]).unwrap();
    let mut world = World::new(&game, 0).unwrap();
    step(&mut world, 20);
    assert_eq!((game.name(), state(&world, "kid")), ("tag", json!({"ran": 5.0, "shouts": 4})));
    let alone = built(Game::builder("other").folder(folder(&[]).path()).unwrap());
    assert_eq!(alone.identity(), game.identity());

    let folder = folder(&[]);
    for line in ["synctest --ticks 200", "netsim --seeds 0..1 --ticks 300"] {
        run("arena", line, &["--game", text(folder.path())]).expect(0, "");
    }
}

#[test]
fn its_controls_set_each_kind_of_field() {
    let game = load(&[]).unwrap();
    let world = World::new(&game, 0).unwrap();
    let input = |devices: &Devices| {
        json!(game.input().describe(&game.map_controls(devices, &world, Seat(0)).unwrap()))
    };
    let keys = serde_json::from_value(
        json!({"keys": ["KeyA", "Mouse0", "Digit2"], "pointer": [1.5, 0, 2]}),
    )
    .unwrap();
    assert_eq!(input(&keys), json!({"aim": [1.5, 0.0, 2.0], "jump": true, "run": -1.0, "slot": 2}));
    let pads: Devices =
        serde_json::from_value(json!({"buttons": [false, true], "more_pads": [[[], [0, 0, 1]]]}))
            .unwrap();
    let of_player = |player| input(&pads.of_local_player(player));
    assert_eq!(
        [0, 1].map(of_player).map(|input| json!([input["jump"], input["run"]])),
        [json!([true, 0.0]), json!([false, 1.0])]
    );
    assert_eq!(
        game.controls_help(),
        Some("aim: the mouse. jump: Space, Mouse0. run: A and D. slot: 1, 2.")
    );

    let (rules, mut gathered) = (game.input(), game.map_controls(&keys, &world, Seat(0)).unwrap());
    rules.gather(&mut gathered, rules.neutral());
    assert_eq!(
        json!(rules.describe(&gathered)),
        json!({"aim": [0.0, 0.0, 0.0], "jump": true, "run": 0.0, "slot": 2})
    );
    for (place, bytes) in [(0, &f32::NAN.to_le_bytes()[..]), (12, &[2]), (13, &[0x80])] {
        let mut forged = rules.neutral().to_vec();
        forged[place..][..bytes.len()].copy_from_slice(bytes);
        assert!(!rules.is_valid(&forged) && rules.is_valid(&gathered));
    }
}

#[test]
fn the_way_its_files_are_saved_changes_nothing_and_what_they_say_does() {
    let windows = |text: &str| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let reordered = GAME
        .replace("aim = { type = \"point\" }\n", "")
        .replace("[input]", "[input]\naim.type = 'point'");
    let identity = |changes: &[(&str, &str)]| load(changes).unwrap().identity().clone();
    assert_eq!(
        identity(&[("game.toml", &windows(&reordered)), ("bot.rhai", &windows(BOT))]),
        identity(&[])
    );
    assert_eq!(identity(&[("game.toml", &GAME.replace("KeyA", "KeyQ"))]), identity(&[]));
    assert_ne!(identity(&[("game.toml", &GAME.replace("slot", "item"))]), identity(&[]));
    assert_ne!(identity(&[("bot.rhai", &BOT.replace("5.0", "6.0"))]), identity(&[]));
}

#[test]
fn a_mistake_in_it_is_reported_with_its_line() {
    let many: String = (0..3).map(|index| format!("p{index}.type = 'point'\n")).collect();
    for (file, from, to, line, said) in [
        ("game.toml", "seats = 2", "saets = 2", 2, "seats"),
        ("game.toml", "fill_seats = 1", "fill_seats = 3", 3, "only 2 seats"),
        ("game.toml", "\"axis\"", "\"stick\"", 6, "Axis"),
        ("game.toml", "\"KeyA\"", "\"a\"", 6, "no key's code"),
        ("game.toml", "minus", "keys", 6, "minus"),
        ("game.toml", "type = \"button\", ", "", 7, "needs a `type`"),
        ("game.toml", "aim = ", &format!("{many}aim = "), 5, "the limit is 32"),
        ("game.toml", "name = \"tag\"", "", 5, "a `name` of its own"),
        ("bot.rhai", "seat, last", "seat", 2, "must take `(world, seat, last)`"),
        ("bot.rhai", "world.tick", "world.tcik", 5, "tick"),
    ] {
        let contents = if file == "bot.rhai" { BOT } else { GAME }.replace(from, to);
        let Err(GameError::File(error)) = load(&[(file, &contents)]) else {
            panic!("{to} was taken")
        };
        assert!(error.file.ends_with(file) && error.line == line, "{error}");
        assert_mentions(error, said);
    }
}

#[test]
fn a_bot_that_fails_or_never_returns_is_stopped_and_named() {
    for (body, said) in [
        ("#{ rnu: 1 }", "run"),
        ("loop {}", "too long"),
        ("world.position_of(99)", "bot.rhai, line 1"),
    ] {
        let bot = format!("fn input(world, seat, last) {{ {body} }}");
        let mut world = World::new(&load(&[("bot.rhai", &bot)]).unwrap(), 0).unwrap();
        (0..3).for_each(|_| world.step().unwrap());
        let reports = world.take_reports();
        assert_eq!(reports.len(), 1);
        assert_mentions(&reports[0], said);
    }
}

#[test]
fn it_migrates_a_save_by_its_table_and_by_its_scripts() {
    let old = folder(&[]);
    let save = old.path().join("old.save");
    run("arena", "run --ticks 20 --save", &[text(&save), "--game", text(old.path())]).expect(0, "");
    let migration =
        "[[migration]]\nfrom = ['0']\nrenamed_classes.Kid = 'Child'\nrenamed_fields.kid.shouts = 'calls'
        [[migration]]\nfrom = ['1']\nremoved_classes = ['Child']";
    let script = "const COMMANDS = [\"shout\"]; fn defaults() { #{ calls: 0, ran: \"\", age: 7 } }";
    let open = |script: &str| {
        let game = format!("version = '2'\n{GAME}{migration}");
        let new = folder(&[
            ("game.toml", &game),
            ("level.toml", &LEVEL.replace("Kid", "Child")),
            ("scripts/kid.rhai", script),
        ]);
        run("arena", "run --json --ticks 0 --from", &[text(&save), "--game", text(new.path())])
    };
    open(script).expect(2, "in the `Child` #1: in `kid`: at `ran`: expected text");
    let migrating = format!(
        "{script} fn migrate(state, version) {{ state.ran = `${{state.ran}} m in ${{version}}`; state }}"
    );
    let report = open(&migrating).expect(0, "").report();
    assert_eq!(
        (&report["ticks"], &report["entities"][0]["state"]["kid"]),
        (&json!(20), &json!({"calls": 4, "ran": "5.0 m in 0", "age": 7}))
    );
}

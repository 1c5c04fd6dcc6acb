//! R2: a reload happens on one sealed tick, everywhere.

use std::time::Duration;

use tickseal::Replay;
use tickseal_sim::testing::VirtualMatch;
use tickseal_world::engine::Code;

use super::*;
use crate::replays::replay_of;
use crate::support::process::*;

fn counter(step: u32) -> String {
    format!(
        "fn defaults() {{ #{{ n: 0, inits: 0, reloads: 0, step: 0, since_{step}: {step} }} }}
        fn init(ctx) {{ this.inits += 1; this.step = {step}; }}
        fn dispose(ctx, reason) {{ if reason == \"reload\" {{ this.reloads += 1; }} }}
        fn update(ctx, dt) {{ this.n += {step}; for seat in ctx.players {{ this.n += ctx.input_of(seat).push; }} }}"
    )
}

fn counting(step: u32) -> Game {
    let game = Game::builder("test").input::<tickseal_tests::drift::Pad>();
    built(with_scripts(game, &one_thing(&["counter"]), &[("counter", &counter(step))]))
}

fn reload(game: &mut VirtualMatch, step: u32) {
    game.room.reload([("counter".into(), Code::Script(counter(step)))].into()).unwrap();
}

#[test]
fn reloads_in_play_in_a_hold_in_a_join_and_twice_in_a_tick_reach_everyone() {
    let link = lossy_link(100, 10, 0.05);
    let mut game = virtual_match(&counting(1), 3, &[link; 2]);
    game.run(90).unwrap();
    reload(&mut game, 2);
    game.run(40).unwrap();

    game.room.hold(true);
    game.run(5).unwrap();
    let held_at = state(game.room.world(), "counter")["n"].clone();
    reload(&mut game, 3);
    game.run(20).unwrap();
    assert_eq!(state(game.room.world(), "counter")["n"], held_at);
    game.room.hold(false);

    // One of these falls between its snapshot and its first tick.
    game.add_client("late", 1, link);
    for step in 4..12 {
        game.run(4).unwrap();
        reload(&mut game, step);
    }
    game.run(30).unwrap();
    reload(&mut game, 12);
    reload(&mut game, 13);
    game.run(30).unwrap();
    game.restart_room(Duration::from_millis(300), 0).unwrap();
    game.run(480).unwrap();

    let worlds = game.clients.iter().map(|client| client.session.confirmed().unwrap().0);
    for world in worlds.chain([game.room.world()]) {
        let end = state(world, "counter");
        assert!(game.tick().since(world.tick()) < 20);
        assert_eq!(
            ["inits", "reloads", "step", "since_13", "since_1"].map(|key| end[key].as_u64()),
            [Some(13), Some(12), Some(13), Some(13), None]
        );
    }
    // The replay holds every source, so the file on the disk may have changed since.
    let bytes = replay_of(&game);
    let mut replay = Replay::open(&counting(99), &bytes[..]).unwrap();
    while replay.step().unwrap() {}
    assert_eq!(replay.checksum(), game.room.checksum());
}

#[test]
fn a_reload_enables_what_had_failed() {
    let mut world =
        thing(&[("s", "fn defaults() { #{ n: 0 } } fn update(ctx, dt) { this.n += 1; throw 1; }")]);
    (0..3).for_each(|_| world.step().unwrap());
    assert_eq!(world.take_reports().len(), 1);
    world
        .reload_script("s", "fn defaults() { #{ n: 0 } } fn update(ctx, dt) { this.n += 10; }")
        .unwrap();
    step(&mut world, 2);
    assert_eq!(state(&world, "s")["n"], 21);
}

#[test]
fn a_prop_that_nobody_set_follows_its_new_default() {
    let source = "fn defaults() { #{ seen: [] } } fn props() { #{ a: 1, b: 1 } } fn init(ctx) { this.seen = [ctx.props.a, ctx.props.b]; }";
    let mut world = started(with_scripts(
        Game::builder("test"),
        &(one_thing(&["s"]) + "props.s.b = 7"),
        &[("s", source)],
    ));
    world.reload_script("s", source.replace(": 1", ": 2")).unwrap();
    assert_eq!(state(&world, "s")["seen"], json!([2, 7]));
}

#[derive(State)]
struct Slow {
    n: u32,
    was_disposed: bool,
}

#[behavior(name = "pace")]
impl Slow {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().n += 1;
        Ok(())
    }

    fn dispose(ctx: &mut Ctx<Self>, reason: Reason) -> Result {
        ctx.state().was_disposed = reason == Reason::Reload;
        Ok(())
    }
}

#[derive(State)]
struct Fast {
    #[default(100)]
    stride: u32,
    was_disposed: bool,
    n: u32,
}

#[behavior(name = "pace")]
impl Fast {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().n += ctx.state().stride;
        Ok(())
    }
}

#[test]
fn a_rust_behavior_reloads_to_linked_code() {
    let game = built(
        Game::builder("test")
            .behavior::<Slow>()
            .variant::<Fast>("fast")
            .level("level.toml", one_thing(&["pace"])),
    );
    let mut game = virtual_match(&game, 1, &[link(100)]);
    game.run(60).unwrap();
    let linked = |variant: &str| [("pace".into(), Code::Linked(variant.into()))].into();
    assert_mentions(game.room.reload(linked("fest")).unwrap_err(), "did you mean \"fast\"");
    game.room.reload(linked("fast")).unwrap();
    let late = game.add_client("late", 1, link(100));
    game.run(60).unwrap();
    assert_eq!(
        state(game.room.world(), "pace"),
        json!({"stride": 100, "was_disposed": true, "n": 6060})
    );
    assert_eq!(state(game.clients[late].session.confirmed().unwrap().0, "pace")["stride"], 100);
}

#[test]
fn saving_a_file_reloads_a_live_match_once_however_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let source = |step: u32| {
        format!("fn defaults() {{ #{{ n: 0 }} }}\nfn update(ctx, dt) {{ this.n += {step}; }}")
    };
    for game in ["live", "stale"] {
        std::fs::create_dir_all(path(game).join("scripts")).unwrap();
        std::fs::write(path(game).join("level.toml"), one_thing(&["counter"])).unwrap();
        std::fs::write(path(game).join("scripts/counter.rhai"), source(game.len() as u32)).unwrap();
    }
    std::fs::write(path("secret"), "0123456789abcdef0123456789abcdef").unwrap();
    let line =
        "--game live --watch --data data --admin-secret-file secret --shutdown-grace-seconds 0";
    let server =
        ServerProcess::start("arena", serve_command("arena", line, &[]).current_dir(&folder));
    let (stale, hashes) = (path("stale"), path("hashes"));
    let bots = server.bots(
        "--room r --seconds 600 --players 2",
        &["--game", text(&stale), "--hashes", text(&hashes)],
    );
    server.wait_for_players(2);
    let file = path("live/scripts/counter.rhai");
    let logged = |words: &str, count: usize| {
        wait_until(words, || server.process.log().matches(words).count() == count)
    };

    std::fs::write(file.with_extension("tmp"), source(20)).unwrap();
    std::fs::rename(file.with_extension("tmp"), &file).unwrap();
    logged("\"reloading\"", 1);
    // The first half would load by itself.
    std::fs::write(&file, source(30).lines().next().unwrap()).unwrap();
    let tick = || server.rooms()[0]["tick"].as_u64().unwrap();
    let started = tick();
    wait_until("a moment", || tick() > started + 6);
    std::fs::write(&file, source(30)).unwrap();
    logged("\"reloading\"", 2);
    std::fs::write(&file, source(30).replace("+=", "+= *")).unwrap();
    logged("scripts/counter.rhai, line 2", 1);

    let post = |source: String| {
        let body = json!({"scripts": {"counter": source}}).to_string();
        http::request(
            &server.admin,
            "POST",
            "/rooms/r/reload",
            Some("0123456789abcdef0123456789abcdef"),
            &body,
        )
    };
    let (status, said) = post(source(40).replace("n: 0", "n: 0.5"));
    assert!(status == 422 && said.contains("line 1"), "{said}");
    assert_eq!(post(source(40)).0, 200);
    let started = tick();
    wait_until("the bots to write their hashes", || tick() > started + 90);
    assert_eq!(server.metric("tickseal_desyncs_total"), 0.0);
    server.stop();
    drop(bots);
    let replay = files_in(&path("data/replays")).remove(0);
    assert_eq!(
        run("arena", "replay info --json", &[text(&replay)]).expect(0, "").report()["reloads"],
        3
    );
    run("arena", "replay verify", &[text(&replay), "--game", text(&stale)]).expect(0, "");
}

#[test]
fn a_saved_script_that_is_refused_does_not_hold_back_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, source: &str| {
        std::fs::write(folder.path().join(format!("scripts/{name}.rhai")), source).unwrap();
    };
    std::fs::create_dir(folder.path().join("scripts")).unwrap();
    std::fs::write(folder.path().join("level.toml"), one_thing(&["a", "b", "c"])).unwrap();
    ["a", "b", "c"].into_iter().for_each(|name| save(name, "fn defaults() { #{ n: 0 } }"));
    let game = ["--game", text(folder.path())];
    let server = crate::support::process::serve("arena", "--watch", &game);
    let _bot = server.bots("--room r --seconds 600", &game);
    server.wait_for_players(1);
    // The room refuses the first, and the second does not load at all.
    for (name, source, logged) in [
        ("a", "fn defaults() { #{ n: 0.5 } }", "a reload was refused"),
        ("b", "fn defaults() {", "does not load"),
        ("c", "fn defaults() { #{ n: 1 } }", "\"reloading\""),
    ] {
        save(name, source);
        wait_until(logged, || server.process.log().contains(logged));
    }
}

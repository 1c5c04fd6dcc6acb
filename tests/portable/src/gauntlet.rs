//! Scripts that run into each of their limits, and agents that crowd through a gap.
//!
//! Each script counts how far it got, so the checksum says where it was stopped.

use tickseal::prelude::*;
use tickseal::{Checksum, GameScripts};

/// Each name, and what its `update` does on the third tick.
pub const RUNAWAYS: [(&str, &str); 11] = [
    ("spins", "loop { this.n += 1; }"),
    ("spins_in_try", "loop { try { loop { this.n += 1; } } catch { this.n = 0; } }"),
    ("recurses", "fn_deeper(ctx);"),
    ("grows_text", "let text = \"x\"; loop { text += text; this.n += 1; }"),
    ("replaces", "let text = \"xx\"; this.n = 99; loop { text.replace(\"x\", text); }"),
    (
        "hoards_keys",
        "let key = \"\"; key.pad(999, \"ab\"); let all = #{}; loop { all[key + this.n] = 1; this.kept = all; this.n += 1; }",
    ),
    (
        "copies_much",
        "let all = []; all.pad(4000, 1); this.kept = all; loop { this.kept; this.n += 1; }",
    ),
    ("grows_array", "let all = [1]; loop { all += all; this.n += 1; }"),
    ("nests_arrays", "let all = []; loop { all = [all]; this.n += 1; }"),
    ("nests_maps", "let all = #{ inner: 0 }; loop { all.inner = all; this.n += 1; }"),
    ("overflows", "let big = 1; loop { big *= 3; this.n += 1; }"),
];

const WALKER: &str = r#"
    fn defaults() { #{ sum: 0.0, text: "" } }
    fn init(ctx) { ctx.nav.go_to(vec3(ctx.random(-6, 6), 0, 7)); }
    fn update(ctx, dt) {
        let x = ctx.position.x;
        this.sum += x.sin() + x.cos() * (x.abs() + 1.0).ln() + (x * 0.1).exp() + 1.5 ** x + x.atan(dt) + x % 0.7;
        let all = [3, x, 2, 0.5];
        all.sort(|a, b| a - b);
        this.text = `${this.sum} ${all} ${[|a| a]}`;
    }"#;

const LEVEL: &str = r#"
    classes.Block = { behaviors = ["body"], state.body.motion = "fixed" }
    classes.Walker.behaviors = ["nav", "walker"]
    [[spawn]]
    class = "Block"
    state.body.shape.box = [20, 0.2, 20]
    [[spawn]]
    class = "Block"
    pose = { position = [1, 1, 0], rotation = [0, 20, 0] }
    state.body.shape.box = [14, 2, 1]
"#;

/// The game.
pub fn gauntlet() -> GameBuilder {
    let (mut game, mut level) =
        (Game::builder("gauntlet").script("walker", WALKER), LEVEL.to_owned());
    for (name, body) in RUNAWAYS {
        let source = format!(
            "fn defaults() {{ #{{ n: 0, kept: () }} }}
            private fn fn_deeper(ctx) {{ ctx.state.n += 1; fn_deeper(ctx); }}
            fn update(ctx, dt) {{ if ctx.tick == 3 {{ {body} }} }}"
        );
        game = game.script(name, source);
        level.push_str(&format!(
            "[classes.{name}]\nbehaviors = [{name:?}]\n[[spawn]]\nclass = {name:?}\n"
        ));
    }
    for index in 0..12 {
        level.push_str(&format!(
            "[[spawn]]\nclass = \"Walker\"\npose.position = [{}, 0.1, -6]\n",
            index - 6
        ));
    }
    game.level("gauntlet.toml", level)
}

pub(crate) fn run(sim_version: u32) -> Result<Checksum, Box<dyn std::error::Error>> {
    // With the default limit it takes minutes in an unoptimized build under emulation.
    let mut world =
        World::new(&gauntlet().sim_version(sim_version).max_context_calls(60_000).build()?, 5)?;
    (0..240).try_for_each(|_| world.step())?;
    Ok(world.checksum())
}

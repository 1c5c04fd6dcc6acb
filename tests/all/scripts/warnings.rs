//! Mistakes that a script loads with.

use tickseal::{Game, GameScripts};

use crate::support::*;

const HEAD: &str = "fn props() { #{ speed: 1 } }\nfn defaults() { #{ speed: 1, list: [] } }\n";

/// Each warning's line, counted from the end of the head, and its text.
fn warnings(body: &str) -> Vec<(usize, String)> {
    let game = Game::builder("warned")
        .input::<tickseal_arena::Controls>()
        .script("mover", format!("{HEAD}{body}"))
        .level("level.toml", "classes.Mover.behaviors = ['mover']");
    let found = built(game).warnings().into_iter().map(|warning| {
        assert_eq!(warning.file, "scripts/mover.rhai");
        (warning.line - 2, warning.message)
    });
    found.collect()
}

#[test]
fn a_misspelled_field_is_named_with_its_line_however_it_is_reached() {
    for (body, line) in [
        ("fn update(ctx, dt) {\n this.speed += ctx.props.sped; }", 2),
        ("fn update(ctx, dt) {\n\n ctx.state.sped = 2; }", 3),
        ("fn update(c, dt) { print(`at ${c.props.sped}`); }", 1),
        ("fn update(ctx, dt) { ctx.props[\"sped\"] }", 1),
        ("fn update(ctx, dt) { ctx\n.state\n.sped.abs() }", 3),
        ("fn update(ctx, dt) { let tuning = ctx.props;\n tuning.sped }", 2),
        ("fn update(ctx, dt) { help(ctx) }\nfn help(ctx) { ctx.state.sped }", 2),
        ("fn update(ctx, dt) { const P = ctx.props; P?.sped }", 1),
        ("fn init(ctx) { f(1); f(ctx, 1) }\nfn f(n) { n }\nfn f(ctx, n) { ctx.props.sped }", 3),
        ("fn update_all(ctx, all, dt) { for each in all {\n each.state.sped += 1; } }", 2),
    ] {
        let [(at, message)] = &warnings(body)[..] else { panic!("{body}: {:?}", warnings(body)) };
        assert_eq!(*at, line, "{body}");
        ["\"sped\"", "did you mean \"speed\""]
            .iter()
            .for_each(|part| assert_mentions(message, part));
    }
    assert_mentions(&warnings("fn update(ctx, dt) { ctx.input.jmup }")[0].1, "\"jump\"");
}

#[test]
fn sound_scripts_have_none() {
    for body in [
        "fn update(ctx, dt) { ctx.state.list.push(ctx.props.speed); ctx.state.to_map(); ctx.input.jump }",
        "fn update(ctx, dt) { let a = #{ state: #{ other: 1 } }; a.state.other }",
        "fn update(ctx, dt) { let a = ctx.props; let a = #{ other: 1 }; a.other }",
        "fn update(ctx, dt) { let a = ctx.state.list; a.len }",
        "fn update(ctx, dt) { for each in this.list { each.state.other } }",
        "fn update(ctx, dt) { let p = ctx.props; for p in [#{ a: 1 }] { p.a } }",
        "fn update(ctx, dt) { let s = ctx.state; s = #{ b: 1 }; s.b }",
        "fn update(ctx, dt) { let s = #{ c: 1 }; if false { let s = ctx.state; } s.c }",
        "fn update(ctx, dt) { let s = ctx.state; [#{ d: 1 }].map(|s| s.d) }",
        "// ctx.props.sped\nfn update(ctx, dt) { \"ctx.state.sped\" }",
    ] {
        assert_eq!(warnings(body), [], "{body}");
    }
    for folder in
        ["../examples/siege", "../examples/house", "../examples/godot/game", "fixtures/yard-1"]
    {
        let game = tickseal::GameFolder::folder(tickseal_arena::game(), folder).unwrap();
        assert_eq!(built(game).warnings(), [], "{folder}");
    }
}

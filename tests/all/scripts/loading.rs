//! What Rust's compiler would refuse is refused on loading, with the file and the line.

use super::*;

const GOOD: &str = "const OPS = [\"poke\"];\nfn defaults() { #{\n  n: 0,\n} }\nfn poke(ctx) {}\nfn update(ctx, dt) {\n  this.n += 1;\n}\n";

/// What is replaced and by what, and the line and the words of the error.
const MISTAKES: [(&str, &str, usize, &str); 16] = [
    ("fn poke(ctx) {}", "fn poke(ctx) {} const OUTBOX = [\"coin:*\"];", 5, "is a pattern"),
    ("fn poke(ctx) {}", "fn poke(ctx) {} const COMMANDS = [\"seat:left\"];", 5, "only the world"),
    ("fn poke(ctx) {}", "fn poke(ctx) {} const CONFIRMED = true;", 5, "`CONFIRMED_ONLY`"),
    ("+= 1", "+= pokke(ctx)", 7, "did you mean \"poke\""),
    ("+= 1", "+= [1].map(|x| x * dt)[0]", 7, "closure"),
    ("+= 1", "+= ", 7, "Unexpected"),
    ("fn update", "fn updat", 6, "did you mean `update`"),
    ("(ctx, dt)", "(ctx)", 6, "must take `(ctx, dt)`"),
    ("this.n", "this.m", 7, "unknown field \"m\""),
    ("this.n += 1", "ctx.emitt(\"a\")", 7, "did you mean \"emit\""),
    ("+= 1", "+= step", 7, "step"),
    ("this.n += 1", "ctx.call(\"fly\")", 7, "does not require it"),
    ("this.n += 1", "ctx.end_match(1)", 7, "confirmed-only"),
    ("fn poke(ctx) {}", "fn poke(ctx) {} const REQUIRES = [\"fly\"];", 5, "fly"),
    ("fn poke(ctx) {}", "", 1, "has no function"),
    ("fn poke(ctx) {}", "fn poke(ctx) {} let count = 0;", 5, "outside the world"),
];

fn game(source: impl Into<Vec<u8>>) -> GameBuilder {
    Game::builder("test").level("level.toml", one_thing(&["counter"])).script("counter", source)
}

#[test]
fn a_mistake_stops_a_build_and_leaves_a_running_world_as_it_was() {
    let mut world = started(game(GOOD));
    step(&mut world, 2);
    let before = world.checksum();
    let retyped = ("n: 0", "n: \"none\"", 3, "was a whole number, and is now text");
    for (right, wrong, line, said) in MISTAKES.into_iter().chain([retyped]) {
        let source = GOOD.replace(right, wrong);
        let error = world.reload_script("counter", &source).expect_err(wrong).to_string();
        assert_mentions(&error, &format!("scripts/counter.rhai, line {line}"));
        assert_mentions(&error, said);
        assert_eq!(world.checksum(), before);
        assert_eq!(game(source).build().is_ok(), wrong == retyped.1, "{wrong}");
    }
}

#[test]
fn a_byte_order_mark_crlf_and_blank_last_lines_change_no_checksum() {
    let clean = GOOD.replace("n: 0", "n: 0, text: `two\nlines`");
    let [clean, saved] = [clean.clone(), format!("\u{feff}{}\r\n ", clean.replace('\n', "\r\n"))]
        .map(|source| {
            let mut world = started(game(source.clone()));
            world.reload_script("counter", source.replace("+= 1", "+= 2")).unwrap();
            step(&mut world, 3);
            world.checksum()
        });
    assert_eq!(clean, saved);
}

#[test]
fn a_file_that_is_no_script_is_refused_quickly() {
    let endless = ["const X = { loop {} };", "fn defaults() { loop {} }"]
        .map(|source| (source.into(), "too long"));
    let others = [
        (vec![b'\n', 0xff], "line 2"),
        (vec![b' '; 200 << 10], "128 KiB"),
        (vec![b'('; 50_000], "line 1"),
    ];
    for (source, said) in others.into_iter().chain(endless) {
        assert_mentions(game(source).build().unwrap_err(), said);
    }
}

//! Feeds a portable save, from inside its compression and its hash.

use std::sync::LazyLock;

use tickseal::GameScripts;
use tickseal::prelude::*;
use tickseal_world::engine::xxh3_64;

const HEAD: &[u8] = b"TKSLPORT\x01\x00";

const LEVEL: &str = r#"
attachable = ["tag"]
player = "Thing"
classes.Thing.behaviors = ["body", "busy"]
classes.Zone = { behaviors = ["body"], state.body = { motion = "fixed", trigger = true, shape.box = [9, 9, 9] } }
spawn = [{ class = "Zone" }, { class = "Thing", pose.position = [0.8, 0, 0] }]
"#;

const BUSY: &str = r#"
const CONFIRMED_ONLY = true;
const OPS = ["beat"];
fn defaults() { #{ deck: 0, cards: [] } }
fn init(ctx) {
    this.deck = ctx.shuffle(9);
    ctx.call_every(2, "beat");
    ctx.emit_after(9, "late", #{ n: 1 });
    ctx.attach(ctx.id, "tag");
    if ctx.seat != () { ctx.add_joint(2, #{ kind: "spring" }); ctx.set_parent(2, ctx.id); }
}
fn beat(ctx) { this.cards.push(ctx.deal(this.deck, ctx.seat)); }
fn on_collision(ctx, collision) { ctx.freeze(ctx.id, 2); }
"#;

static GAME: LazyLock<Game> = LazyLock::new(|| {
    let game = Game::builder("portable").secrets().fill_seats(1).level("level.toml", LEVEL);
    game.script("busy", BUSY).script("tag", "").build().expect("the game is sound")
});

pub(super) fn sample() -> Vec<u8> {
    let mut world = World::new(&GAME, 0).expect("it starts");
    (0..4).for_each(|_| world.step().expect("it is confirmed"));
    assert_eq!(world.take_reports(), []);
    let save = world.save_portable().expect("it is small");
    miniz_oxide::inflate::decompress_to_vec(&save[HEAD.len()..save.len() - 8]).expect("it is sound")
}

/// The contents of a portable save.
pub fn portable_save(bytes: &[u8]) {
    let mut save = [HEAD, &miniz_oxide::deflate::compress_to_vec(bytes, 0)].concat();
    save.extend(xxh3_64(&save).to_le_bytes());
    if let Ok(mut world) = World::restore_portable(&GAME, &save) {
        (0..3).for_each(|_| world.step().expect("it is confirmed"));
        World::restore(&GAME, &world.save()).expect("a joiner can be sent it");
    }
}

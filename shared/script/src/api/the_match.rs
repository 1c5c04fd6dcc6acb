//! A script's view of the match: time, chance, seats, data, levels and the end.

use rhai::{Dynamic, ImmutableString as Text};
use tickseal::{EntityId, Seat};

use super::versions::require_version_2;
use super::{Context, Members, seat};
use crate::convert::{Answer, described, mistake, to_dynamic, to_message, typed};
use crate::world_scope::{running, with_ctx};

/// The check at loading sees only a context that is called `ctx`.
pub(super) fn must_be_confirmed_only(deed: &str) -> Answer<()> {
    match running(|script| script.confirmed_only) {
        true => Ok(()),
        false => Err(mistake(format!("only a confirmed-only behavior may {deed}"))),
    }
}

fn load_level(c: &mut Context, name: Text, keep: Dynamic) -> Answer<()> {
    let keep: Vec<EntityId> =
        must_be_confirmed_only("change the level or end the match").and(typed(keep))?;
    with_ctx(c.0, |ctx| ctx.load_level(&name, &keep))
}

pub(super) fn register(members: &mut Members<'_>) {
    members
        .property("tick", |site| with_ctx(site, |ctx| Ok(described(ctx.tick()))))
        .property("time", |site| with_ctx(site, |ctx| Ok((ctx.time() as f32).into())))
        .property("is_held", |site| with_ctx(site, |ctx| Ok(ctx.is_held().into())))
        .property("level", |site| with_ctx(site, |ctx| Ok(ctx.level().into())))
        .property("settings", |site| with_ctx(site, |ctx| Ok(to_dynamic(&ctx.settings_value()))))
        .property("players", |site| {
            with_ctx(site, |ctx| {
                Ok(described(ctx.players().map(|(seat, _)| seat).collect::<Vec<_>>()))
            })
        })
        .property("input", |site| {
            with_ctx(site, |ctx| {
                Ok(to_dynamic(&ctx.input_value(ctx.seat().unwrap_or(Seat(u8::MAX)))))
            })
        })
        .method("input_of", |c: &mut Context, at| {
            with_ctx(c.0, |ctx| Ok(to_dynamic(&ctx.input_value(seat(at)))))
        })
        .method("join_data", |c: &mut Context, at| {
            with_ctx(c.0, |ctx| Ok(to_dynamic(&ctx.join_data_value(seat(at)))))
        })
        .method("player_id", |c: &mut Context, at| {
            with_ctx(c.0, |ctx| Ok(described(ctx.player_id(seat(at)).map(str::to_owned))))
        })
        .method("is_away", |c: &mut Context, at| {
            require_version_2("`is_away`")
                .and_then(|()| with_ctx(c.0, |ctx| Ok(ctx.is_away(seat(at)))))
        })
        .method("is_bot", |c: &mut Context, at| {
            require_version_2("`is_bot`")
                .and_then(|()| with_ctx(c.0, |ctx| Ok(ctx.is_bot(seat(at)))))
        })
        .method("fill_seats", |c: &mut Context, count: Dynamic| {
            typed(count).and_then(|count| with_ctx(c.0, |ctx| ctx.fill_seats(count)))
        })
        .method("table", |c: &mut Context, name: Text| {
            with_ctx(c.0, |ctx| ctx.table_value(&name).map(to_dynamic))
        })
        .method("table", |c: &mut Context, name: Text, key: Text| {
            with_ctx(c.0, |ctx| {
                Ok(ctx.table_value(&name)?.get(&key).map(to_dynamic).unwrap_or_default())
            })
        })
        .method("random", |c: &mut Context| with_ctx(c.0, |ctx| Ok(ctx.random().between(0.0..1.0))))
        .method("random", |c: &mut Context, low: Dynamic, high: Dynamic| {
            typed(low)
                .and_then(|low| Ok(low..typed(high)?))
                .and_then(|range| with_ctx(c.0, |ctx| Ok(ctx.random().between(range))))
        })
        .method("random_below", |c: &mut Context, bound: Dynamic| {
            typed(bound)
                .and_then(|bound| with_ctx(c.0, |ctx| Ok(i64::from(ctx.random().below(bound)))))
        })
        .method("chance", |c: &mut Context, chance: Dynamic| {
            typed(chance).and_then(|chance| with_ctx(c.0, |ctx| Ok(ctx.random().chance(chance))))
        })
        .method("hold", |c: &mut Context, held: bool| with_ctx(c.0, |ctx| ctx.hold(held)))
        .method("load_level", load_level)
        .method("load_level", |c: &mut Context, name| load_level(c, name, Dynamic::UNIT))
        .method("end_match", |c: &mut Context, result: Dynamic| {
            let result = must_be_confirmed_only("change the level or end the match")
                .and(to_message(result))?;
            with_ctx(c.0, |ctx| ctx.end_match(result))
        });
}

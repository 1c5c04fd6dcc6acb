//! A script's timers. A timer is a whole number, and `()` names none.

use rhai::{Dynamic, ImmutableString as Text};
use tickseal::TimerId;
use tickseal_world::engine::Repeat;

use super::versions::require_version_2;
use super::{Context, Members};
use crate::convert::{Answer, described, to_message, typed};
use crate::world_scope::with_ctx;

type Start = fn(&mut Context, Repeat, Dynamic, &str, Dynamic) -> Answer;

fn call(c: &mut Context, repeat: Repeat, ticks: Dynamic, op: &str, argument: Dynamic) -> Answer {
    let (ticks, argument) = (typed(ticks)?, to_message(argument)?);
    with_ctx(c.0, |ctx| ctx.call_after_by_name(ticks, repeat, op, &argument)).map(described)
}

fn emit(c: &mut Context, repeat: Repeat, ticks: Dynamic, name: &str, payload: Dynamic) -> Answer {
    let (ticks, payload) = (typed(ticks)?, to_message(payload)?);
    with_ctx(c.0, |ctx| ctx.emit_after_by_name(ticks, repeat, name, &payload)).map(described)
}

fn timer(given: Dynamic) -> Answer<TimerId> {
    require_version_2("a timer").and_then(|()| typed(given))
}

pub(super) fn register(members: &mut Members<'_>) {
    let starts: [(_, Start, _); 4] = [
        ("call_after", call, Repeat::Never),
        ("call_every", call, Repeat::Always),
        ("emit_after", emit, Repeat::Never),
        ("emit_every", emit, Repeat::Always),
    ];
    for (member, start, repeat) in starts {
        members
            .method(member, move |c: &mut Context, ticks: Dynamic, name: Text| {
                start(c, repeat, ticks, &name, Dynamic::UNIT)
            })
            .method(member, move |c: &mut Context, ticks: Dynamic, name: Text, value: Dynamic| {
                start(c, repeat, ticks, &name, value)
            });
    }
    members
        .method("cancel", |c: &mut Context, given: Dynamic| {
            timer(given).and_then(|timer| with_ctx(c.0, |ctx| Ok(ctx.cancel(timer))))
        })
        .method("ticks_left", |c: &mut Context, given: Dynamic| {
            timer(given).and_then(|timer| with_ctx(c.0, |ctx| Ok(described(ctx.ticks_left(timer)))))
        });
}

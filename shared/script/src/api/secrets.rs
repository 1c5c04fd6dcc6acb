//! A script's secrets. A secret and a deck are each a whole number, which is only a handle.

use rhai::Dynamic;
use tickseal::{Ctx, Result, Seat, State};
use tickseal_world::engine::Scripted;

use super::the_match::must_be_confirmed_only;
use super::versions::require_version_2;
use super::{Context, Members};
use crate::convert::{Answer, described, typed};
use crate::world_scope::with_ctx;

/// The members that only a confirmed-only script may use.
pub(crate) const SECRET_MEMBERS: [&str; 7] =
    ["roll_secret", "shuffle", "deal", "show", "reveal", "discard", "discard_deck"];

fn handle<A: State, B: State, T: State>(
    c: &mut Context,
    [first, second]: [Dynamic; 2],
    action: fn(&mut Ctx<'_, Scripted>, A, B) -> Result<T>,
) -> Answer {
    must_be_confirmed_only("handle secrets")?;
    let (first, second) = (typed(first)?, typed(second)?);
    let answer = with_ctx(c.0, |ctx| action(ctx, first, second))?;
    Ok(if size_of::<T>() == 0 { Dynamic::UNIT } else { described(answer) })
}

/// The second argument may be left out.
fn add<A: State, B: State, T: State>(
    members: &mut Members<'_>,
    name: &'static str,
    action: fn(&mut Ctx<'_, Scripted>, A, B) -> Result<T>,
) {
    members.method(name, move |c: &mut Context, first: Dynamic| {
        handle(c, [first, Dynamic::UNIT], action)
    });
    if size_of::<B>() > 0 {
        members.method(name, move |c: &mut Context, first: Dynamic, second: Dynamic| {
            handle(c, [first, second], action)
        });
    }
}

pub(super) fn register(members: &mut Members<'_>) {
    add(members, "roll_secret", |ctx, sides, seat: Option<Seat>| ctx.roll_secret(sides, seat));
    add(members, "shuffle", |ctx, cards, ()| ctx.shuffle(cards));
    add(members, "deal", |ctx, deck, seat: Option<Seat>| ctx.deal(deck, seat));
    // With no seat, as `ctx.seat` is on most entities, it must not fall to seat 0.
    add(members, "show", |ctx, secret, seat: Option<Seat>| {
        ctx.show(secret, seat.ok_or(tickseal::Error::Invalid("`show` needs a seat".into()))?)
    });
    add(members, "reveal", |ctx, secret, ()| ctx.reveal(secret));
    add(members, "discard", |ctx, secret, ()| ctx.discard(secret));
    add(members, "discard_deck", |ctx, deck, ()| ctx.discard_deck(deck));
    members.method("cards_left", |c: &mut Context, deck: Dynamic| {
        let deck = require_version_2("a deck").and_then(|()| typed(deck))?;
        with_ctx(c.0, |ctx| Ok(described(ctx.cards_left(deck))))
    });
}

//! Replaces the parts of Rhai's standard library that escape a limit, or that differ between builds.

use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString as Text, Map, NativeCallContext};

use crate::convert::{Answer, mistake};
use crate::engine::MAX_TEXT_BYTES;

pub(crate) fn mend(engine: &mut Engine) {
    withhold_the_unrepeatable(engine);
    engine
        .register_fn("replace", |text: &mut Text, find: Text, with: Text| {
            replace(text, &find, &with)
        })
        .register_fn("replace", |text: &mut Text, find: char, with: Text| {
            replace(text, &find.to_string(), &with)
        })
        .register_fn("pad", pad);
    for name in ["sort", "sort_by"] {
        engine.register_fn(name, |call: NativeCallContext, items: &mut Array, comparer: FnPtr| {
            sorted(&call, items, &comparer).map(|sorted| *items = sorted)
        });
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |call: NativeCallContext, items: Array, comparer: FnPtr| {
            sorted(&call, &items, &comparer)
        });
    }
}

/// These wait for a clock, or give what differs between builds, as a closure's name does. A name in
/// text can call them too, so they are replaced and not just kept from the parser.
fn withhold_the_unrepeatable(engine: &mut Engine) {
    fn withheld() -> Answer<()> {
        Err(mistake("a script may not use this function"))
    }
    engine
        .register_fn("sleep", |_: i64| withheld())
        .register_fn("sleep", |_: f32| withheld())
        .register_fn("set_tag", |_: Dynamic, _: i64| withheld())
        .register_fn("set$tag", |_: Dynamic, _: i64| withheld())
        .register_fn("to_json", |_: Map| withheld())
        .register_fn("get_fn_metadata_list", withheld)
        .register_fn("get_fn_metadata_list", |_: Text| withheld())
        .register_fn("get_fn_metadata_list", |_: Text, _: i64| withheld());
    for name in ["name", "get$name", "to_string", "to_debug", "print", "debug"] {
        engine.register_fn(name, |_: FnPtr| "function");
    }
}

/// Rhai would check the size only once it had allocated it.
fn check_size(bytes: usize) -> Answer<()> {
    if bytes <= MAX_TEXT_BYTES {
        Ok(())
    } else {
        Err(mistake("the text would be longer than 64 KiB"))
    }
}

fn replace(text: &mut Text, find: &str, with: &str) -> Answer<()> {
    let count = text.matches(find).count();
    check_size(count.saturating_mul(with.len()).saturating_add(text.len() - count * find.len()))?;
    *text = text.replace(find, with).into();
    Ok(())
}

/// Rhai's never ends if the padding is empty.
fn pad(text: &mut Text, length: i64, padding: Text) -> Answer<()> {
    let missing = length
        .saturating_sub(text.chars().count() as i64)
        .clamp(0, MAX_TEXT_BYTES as i64 + 1) as usize;
    let padded: String = text.chars().chain(padding.chars().cycle().take(missing)).collect();
    check_size(padded.len()).map(|()| *text = padded.into())
}

/// A merge sort, since the standard one may panic on a comparer that contradicts itself, and Rhai
/// orders by `TypeId` when a comparer fails.
fn sorted(call: &NativeCallContext, items: &[Dynamic], comparer: &FnPtr) -> Answer<Array> {
    if items.len() < 2 {
        return Ok(items.into());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let [mut left, mut right] = [sorted(call, left, comparer)?, sorted(call, right, comparer)?]
        .map(|half| half.into_iter().peekable());
    let mut merged = Array::with_capacity(items.len());
    while let (Some(first), Some(second)) = (left.peek(), right.peek()) {
        let order: Dynamic = comparer.call_within_context(call, (first.clone(), second.clone()))?;
        let is_swapped =
            order.as_int().map(|order| order > 0).or(order.as_float().map(|order| order > 0.0));
        let is_swapped =
            is_swapped.map_err(|_| mistake("a comparer must give a number, such as `a - b`"))?;
        merged.extend(if is_swapped { right.next() } else { left.next() });
    }
    Ok(merged.into_iter().chain(left).chain(right).collect())
}

//! An entity's state as rows of text. Numbers go as text too, since the page's would lose digits.

use std::collections::HashMap;

use serde::Serialize;
use tickseal::{EntityId, State, Value, World};

const MAX_ROWS: usize = 1000;
const MAX_CHARACTERS: usize = 300;

#[derive(Serialize)]
pub(super) struct Row {
    behavior: String,
    field: String,
    value: String,
    /// Set when this tick changed it.
    before: Option<String>,
}

pub(super) fn short(value: &impl std::fmt::Display) -> String {
    excerpt(&value.to_string(), "")
}

/// Of a long text, the part in which it leaves `other`.
pub(super) fn excerpt(text: &str, other: &str) -> String {
    let same = text.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let start =
        if same < MAX_CHARACTERS / 2 || text == other { 0 } else { same - MAX_CHARACTERS / 8 };
    let dots = |is_cut| if is_cut { "…" } else { "" };
    let part: String = text.chars().skip(start).take(MAX_CHARACTERS).collect();
    format!("{}{part}{}", dots(start > 0), dots(text.chars().count() > start + MAX_CHARACTERS))
}

fn flatten(behavior: &str, path: String, value: &Value, rows: &mut Vec<Row>) {
    let is_nested =
        |item: &Value| matches!(item, Value::List(_) | Value::Fields(_) | Value::Vector(_));
    match value {
        _ if rows.len() > MAX_ROWS => {}
        _ if rows.len() == MAX_ROWS => rows.push(Row {
            behavior: behavior.into(),
            field: "…".into(),
            value: "the rest is not shown".into(),
            before: None,
        }),
        Value::Fields(fields) if !fields.is_empty() => {
            for (name, field) in fields {
                flatten(
                    behavior,
                    if path.is_empty() { name.clone() } else { format!("{path}.{name}") },
                    field,
                    rows,
                );
            }
        }
        Value::List(items) if items.iter().any(is_nested) => {
            items.iter().enumerate().for_each(|(index, item)| {
                flatten(behavior, format!("{path}[{index}]"), item, rows)
            });
        }
        _ => rows.push(Row {
            behavior: behavior.into(),
            field: path,
            value: value.to_string(),
            before: None,
        }),
    }
}

/// Empty if the entity is not there.
pub(super) fn rows(world: &World, id: EntityId) -> Vec<Row> {
    let (Ok(pose), Ok(velocity), Ok(state), Ok(disabled)) =
        (world.pose(id), world.velocity(id), world.describe(id), world.disabled_behaviors(id))
    else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    let pose = Value::Fields(
        [pose.describe().fields(), &[("velocity".into(), velocity.describe())]].concat(),
    );
    let mut parts = [&[("pose".into(), pose)], state.fields()].concat();
    // The game's own behaviors are what people come for.
    parts.sort_by_key(|(behavior, _)| {
        ["pose", "nav", "body", "node", "sound", "named"].iter().position(|name| name == behavior)
    });
    for (behavior, state) in &parts {
        if disabled.contains(&behavior.as_str()) {
            flatten(behavior, "(disabled)".into(), &Value::Bool(true), &mut rows);
        }
        flatten(behavior, String::new(), state, &mut rows);
    }
    rows
}

/// Also cuts long values short.
pub(super) fn mark_changes(rows: &mut [Row], earlier: &[Row]) {
    let earlier: HashMap<_, _> =
        earlier.iter().map(|row| ((&row.behavior, &row.field), &row.value)).collect();
    for row in rows {
        let was = earlier
            .get(&(&row.behavior, &row.field))
            .map_or(if earlier.is_empty() { &row.value } else { "none" }, |value| value.as_str());
        (row.before, row.value) =
            ((was != row.value).then(|| excerpt(was, &row.value)), excerpt(&row.value, was));
    }
}

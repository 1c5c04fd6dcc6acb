//! Resolves each class's behavior names to columns.

use std::any::TypeId;
use std::collections::BTreeMap;

use crate::class::{ClassPlan, Member, check_class};
use crate::hooks::Kind;

/// A whole props or state value that a level gives in place of the default.
#[derive(Clone)]
pub(crate) struct Preset {
    pub column: usize,
    pub is_props: bool,
    pub bytes: Vec<u8>,
}

pub(crate) struct ClassInfo {
    pub name: String,
    /// Its behaviors in attach order, then its shared fields and its own update.
    pub columns: Vec<usize>,
    /// The same columns in the order of their updates.
    pub updates: Vec<usize>,
    pub own_update: Option<usize>,
    pub providers: BTreeMap<TypeId, usize>,
    pub presets: Vec<Preset>,
    pub hears_collisions: bool,
}

pub(super) fn sort_kinds(mut kinds: Vec<Kind>) -> Result<Vec<Kind>, String> {
    kinds.sort_by(|a, b| a.name.cmp(&b.name));
    kinds.dedup_by_key(|kind| kind.type_id);
    match kinds.windows(2).find(|pair| pair[0].name == pair[1].name) {
        Some(pair) => Err(format!(
            "two behaviors or shared fields are named `{}`; give one another name",
            pair[0].name
        )),
        None => Ok(kinds),
    }
}

/// An error comes with the name of its class.
pub(super) fn link_classes(
    kinds: &[Kind],
    plans: &BTreeMap<String, ClassPlan>,
) -> Result<Vec<ClassInfo>, (String, String)> {
    let link = |(name, plan)| link_class(kinds, name, plan).map_err(|why| (name.clone(), why));
    plans.iter().map(|entry: (&String, _)| link(entry)).collect()
}

fn link_class(kinds: &[Kind], name: &String, plan: &ClassPlan) -> Result<ClassInfo, String> {
    let column = |name: &String| kinds.partition_point(|kind| kind.name < *name);
    let mut columns: Vec<_> = plan.behaviors.iter().map(column).collect();
    if let Some(index) =
        (0..columns.len()).find(|&index| columns[..index].contains(&columns[index]))
    {
        return Err(format!("the class `{name}` lists `{}` twice", plan.behaviors[index]));
    }
    let behaviors: Vec<_> = columns.iter().map(|&column| &kinds[column]).collect();
    let member = |&column: &usize| {
        let kind = &kinds[column];
        Member { name: &kind.name, ops: kind.op_ids, requires: kind.requires }
    };
    check_class(name, &columns.iter().map(member).collect::<Vec<_>>())
        .map_err(|message| message.as_str().to_owned())?;
    let mut providers = BTreeMap::new();
    // Backward, so that the first provider is the one that stays.
    for (index, kind) in behaviors.iter().enumerate().rev() {
        providers.extend(kind.op_ids.iter().map(|op| (op.type_id, columns[index])));
    }
    let mut required = behaviors.iter().flat_map(|kind| kind.requires.iter().copied().flatten());
    if let Some(op) = required.find(|op| !providers.contains_key(&op.type_id)) {
        return Err(format!("in the class `{name}`, two operation types are named `{}`", op.name));
    }
    let shared = behaviors.iter().flat_map(|kind| &kind.shared);
    extend_once(&mut columns, shared.chain(&plan.own_update).map(column));
    let mut updates = Vec::new();
    extend_once(&mut updates, plan.update_order.iter().map(column).chain(columns.iter().copied()));
    let hears = |kind: &&Kind| kind.on_collision.is_some() || kind.on_collision_stay.is_some();
    Ok(ClassInfo {
        name: name.clone(),
        columns,
        updates,
        own_update: plan.own_update.as_ref().map(column),
        providers,
        presets: Vec::new(),
        hears_collisions: behaviors.iter().any(hears),
    })
}

fn extend_once(list: &mut Vec<usize>, more: impl Iterator<Item = usize>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

//! Resolves each class's behavior names to columns, and checks that they fit together.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::kind::{Kind, SKIPPED, UpdateLoop};
use crate::behavior::{OpId, UpdatePhase};
use crate::columns::{Values, same_kind};
use crate::names::unknown_name;
use crate::requirements::{Member, check_class};
use crate::{State, Value};

/// What a level gives in place of a behavior's default props or state.
#[derive(Clone)]
pub(crate) struct Preset {
    pub column: usize,
    pub is_props: bool,
    pub contents: PresetContents,
}

#[derive(State, Clone)]
pub(crate) enum PresetContents {
    /// All of it, which is quick to apply.
    #[default]
    Whole(Vec<u8>),
    /// Only what the level names, for a behavior whose defaults a reload can change.
    Parts(Value),
}

impl Preset {
    pub fn apply(&self, values: &mut dyn Values, row: usize) -> Result<(), String> {
        match &self.contents {
            PresetContents::Whole(bytes) => values.read_row(row, bytes).map_err(|e| e.to_string()),
            PresetContents::Parts(value) => {
                values.assign_row(row, value).map_err(|e| e.to_string())
            }
        }
    }
}

/// A class as its game or a level gives it.
pub(crate) struct ClassSpec<W> {
    pub behaviors: Vec<String>,
    pub update_order: Vec<String>,
    /// A class's own update lives in a behavior of its own, so it fails and rolls back like any.
    pub own_update: Option<String>,
    /// The loop that `class!` compiled, and the behavior of each of its steps.
    pub compiled: Option<(UpdateLoop<W>, Vec<TypeId>)>,
}

impl<W> Default for ClassSpec<W> {
    fn default() -> Self {
        ClassSpec {
            behaviors: Vec::new(),
            update_order: Vec::new(),
            own_update: None,
            compiled: None,
        }
    }
}

/// The updates that each entity of a class gets in one phase.
#[derive(Clone)]
pub(crate) struct Steps<W> {
    /// Without one, each update is called through its own kind.
    pub compiled: Option<UpdateLoop<W>>,
    /// The first class that has the same steps. The schedule gives both one run.
    pub first_alike: usize,
    /// The column of each step.
    pub columns: Vec<usize>,
}

#[derive(Clone)]
pub(crate) struct ClassInfo<W> {
    pub name: String,
    /// Its behaviors in attach order, then its shared fields and its own update.
    pub columns: Vec<usize>,
    /// How many of those are behaviors.
    behavior_count: usize,
    /// The same columns in the order of their updates.
    pub updates: Vec<usize>,
    pub own_update: Option<usize>,
    /// The behaviors that one entity has beyond its class's.
    pub attached: Vec<usize>,
    /// By phase.
    pub steps: [Steps<W>; 3],
    /// The first behavior that provides each operation.
    pub providers: BTreeMap<String, usize>,
    pub presets: Vec<Preset>,
    pub hears_collisions: bool,
    /// Whether a spawn or a despawn has a hook to run.
    pub has_lifecycle_hooks: bool,
}

impl<W> ClassInfo<W> {
    /// In attach order.
    pub fn behaviors(&self) -> &[usize] {
        &self.columns[..self.behavior_count]
    }

    /// Whether the world calls this column's update, and does not leave that to the class's own.
    pub fn schedules(&self, column: usize) -> bool {
        self.own_update.is_none_or(|own| own == column || self.attached.contains(&column))
    }
}

/// Why a class cannot be.
pub(crate) struct Misfit {
    pub class: String,
    /// The behavior at fault, and the part of it if it is a script.
    pub behavior: Option<usize>,
    pub part: &'static str,
    pub message: String,
}

pub(crate) fn sort_kinds<W: 'static>(
    mut kinds: Vec<Arc<Kind<W>>>,
) -> Result<Vec<Arc<Kind<W>>>, String> {
    kinds.sort_by(|a, b| a.name.cmp(&b.name));
    kinds.dedup_by(|a, b| a.type_id == b.type_id && a.name == b.name);
    match kinds.windows(2).find(|pair| pair[0].name == pair[1].name) {
        Some(pair) => Err(format!(
            "two behaviors or shared fields are named `{}`; give one another name",
            pair[0].name
        )),
        None => Ok(kinds),
    }
}

pub(crate) fn link_classes<W: 'static>(
    kinds: &[Arc<Kind<W>>],
    plans: &BTreeMap<String, ClassSpec<W>>,
) -> Result<Vec<ClassInfo<W>>, Misfit> {
    let mut first_with = BTreeMap::new();
    let link = |(index, (name, plan)): (_, (&String, _))| {
        let mut class = link_class(kinds, name, plan);
        check_fit(kinds, &class)?;
        for steps in &mut class.steps {
            let columns: Vec<_> =
                steps.columns.iter().copied().filter(|&column| column != SKIPPED).collect();
            steps.first_alike =
                *first_with.entry((columns, steps.compiled.is_some())).or_insert(index);
        }
        Ok(class)
    };
    plans.iter().enumerate().map(link).collect()
}

/// Checks that a class's behaviors can be on one entity.
pub(super) fn check_fit<W: 'static>(
    kinds: &[Arc<Kind<W>>],
    class: &ClassInfo<W>,
) -> Result<(), Misfit> {
    let (name, columns) = (&class.name, class.behaviors());
    let misfit = |behavior, part, message| Misfit { class: name.clone(), behavior, part, message };
    if let Some(index) = (0..columns.len()).find(|&i| columns[..i].contains(&columns[i])) {
        let twice = &kinds[columns[index]].name;
        return Err(misfit(None, "", format!("the class `{name}` lists `{twice}` twice")));
    }
    let behaviors: Vec<&Kind<W>> = columns.iter().map(|&column| &*kinds[column]).collect();
    for (index, &column) in columns.iter().enumerate() {
        check_requirements(kinds, name, &behaviors, index)
            .map_err(|why| misfit(Some(column), "REQUIRES", why))?;
        check_shared(name, &behaviors[..index], behaviors[index])
            .map_err(|why| misfit(Some(column), "SHARED", why))?;
    }
    Ok(())
}

pub(super) fn link_class<W: 'static>(
    kinds: &[Arc<Kind<W>>],
    name: &str,
    plan: &ClassSpec<W>,
) -> ClassInfo<W> {
    let column = |name: &String| kinds.partition_point(|kind| kind.name < *name);
    let mut columns: Vec<_> = plan.behaviors.iter().map(column).collect();
    let behaviors: Vec<&Kind<W>> = columns.iter().map(|&column| &*kinds[column]).collect();
    let mut providers = BTreeMap::new();
    // Backward, so that the first provider is the one that stays.
    for (&column, kind) in columns.iter().zip(&behaviors).rev() {
        providers.extend(kind.ops.iter().map(|op| (op.name.clone(), column)));
    }
    let shared = behaviors.iter().flat_map(|kind| &kind.shared);
    extend_once(&mut columns, shared.chain(&plan.own_update).map(column));
    let mut updates = Vec::new();
    extend_once(&mut updates, plan.update_order.iter().map(column).chain(columns.iter().copied()));
    // A body's colliders are tagged once, and a reload may add such a hook later.
    let hears = |kind: &&Kind<W>| {
        kind.on_collision.is_some() || kind.on_collision_stay.is_some() || kind.is_reloadable
    };
    let own_update = plan.own_update.as_ref().map(column);
    let steps = UpdatePhase::ALL.map(|phase| {
        let runs = |&column: &usize| {
            let kind = &kinds[column];
            kind.phase == phase
                && kind.update.is_some()
                && own_update.is_none_or(|own| own == column)
        };
        link_steps(kinds, plan, updates.iter().copied().filter(runs).collect())
    });
    let has_lifecycle_hook =
        |kind: &&Kind<W>| kind.on_create.is_some() || kind.init.is_some() || kind.dispose.is_some();
    ClassInfo {
        name: name.into(),
        columns,
        behavior_count: behaviors.len(),
        attached: Vec::new(),
        updates,
        own_update,
        steps,
        has_lifecycle_hooks: behaviors.iter().any(has_lifecycle_hook),
        providers,
        presets: Vec::new(),
        hears_collisions: behaviors.iter().any(hears),
    }
}

/// Finds a compiled loop for the updates of these columns, in this order. The class's own no longer
/// fits once a reload has given one of its behaviors another type.
fn link_steps<W>(kinds: &[Arc<Kind<W>>], plan: &ClassSpec<W>, columns: Vec<usize>) -> Steps<W> {
    if let [only] = columns[..] {
        return Steps { first_alike: 0, compiled: kinds[only].update_loop, columns };
    }
    if let Some((compiled, types)) = plan.compiled.as_ref().filter(|_| !columns.is_empty()) {
        let mut wanted = columns.iter().copied().peekable();
        let step = |&step| wanted.next_if(|&column| kinds[column].type_id == step);
        let steps = types.iter().map(step).map(|column| column.unwrap_or(SKIPPED)).collect();
        if wanted.peek().is_none() {
            return Steps { first_alike: 0, compiled: Some(*compiled), columns: steps };
        }
    }
    Steps { first_alike: 0, compiled: None, columns }
}

/// Runs the check that `class!` makes when compiling, for the behavior at `index`.
fn check_requirements<W: 'static>(
    kinds: &[Arc<Kind<W>>],
    class: &str,
    behaviors: &[&Kind<W>],
    index: usize,
) -> Result<(), String> {
    fn ids_of<W: 'static>(kind: &Kind<W>) -> Vec<OpId<'_>> {
        kind.ops.iter().map(|op| OpId { name: &op.name, type_id: op.type_id() }).collect()
    }
    let mut required = Vec::new();
    for (name, type_id) in &behaviors[index].requires {
        match name.strip_prefix("ops_of(").and_then(|rest| rest.strip_suffix(')')) {
            None => required.push(OpId { name, type_id: *type_id }),
            Some(other) => {
                let known: Vec<_> =
                    kinds.iter().filter(|kind| kind.is_behavior).map(|kind| &kind.name).collect();
                let other = kinds
                    .iter()
                    .find(|kind| kind.name == other)
                    .ok_or_else(|| unknown_name("behavior", other, &known));
                required.extend(ids_of(other?).into_iter().map(|op| OpId { type_id: None, ..op }));
            }
        }
    }
    let (provided, requires): (Vec<_>, _) =
        (behaviors.iter().map(|kind| ids_of(kind)).collect(), [&required[..]]);
    let member = |place: usize| Member {
        name: &behaviors[place].name,
        ops: &provided[place],
        requires: if place == index { &requires } else { &[] },
    };
    check_class(class, &(0..behaviors.len()).map(member).collect::<Vec<_>>())
        .map_err(|message| message.as_str().to_owned())?;
    let differ = |a: Option<TypeId>, b: Option<TypeId>| a.zip(b).is_some_and(|(a, b)| a != b);
    let has_twin = |op: &&OpId<'_>| {
        provided
            .iter()
            .flatten()
            .any(|other| other.name == op.name && differ(other.type_id, op.type_id))
    };
    match required.iter().find(has_twin) {
        Some(op) => {
            Err(format!("in the class `{class}`, two operation types are named `{}`", op.name))
        }
        None => Ok(()),
    }
}

/// Scripts that share a field must start it alike.
fn check_shared<W: 'static>(
    class: &str,
    earlier: &[&Kind<W>],
    kind: &Kind<W>,
) -> Result<(), String> {
    for (name, default) in kind.script.iter().flat_map(|facts| facts.shared.fields()) {
        let disagrees = |other: &&&Kind<W>| {
            let theirs = other.script.as_ref().and_then(|facts| facts.shared.get(name));
            theirs.is_some_and(|theirs| theirs != default || same_kind(theirs, default).is_err())
        };
        if let Some(other) = earlier.iter().find(disagrees) {
            return Err(format!(
                "in the class `{class}`, `{}` has another default for the shared field `{name}`",
                other.name
            ));
        }
    }
    Ok(())
}

fn extend_once(list: &mut Vec<usize>, more: impl Iterator<Item = usize>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

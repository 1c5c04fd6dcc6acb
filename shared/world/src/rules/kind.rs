//! The code of one behavior, with its types erased. A world holds data only and points here.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::Range;

use super::data_type::DataType;
use super::script_facts::ScriptFacts;
use crate::behavior::{OnFailure, UpdatePhase};
use crate::columns::{Column, Layout, Scan, Site, Values};
use crate::state::Schema;
use crate::watch::Instance;
use crate::{
    AnyEvent, Behavior, Collision, EntityId, Flow, Op, Reason, Result, State, Trigger, Value,
};

/// Runs the updates of the entities with these ids, which have one class, and stops at the first that
/// fails. It is given the column of each of its steps, or [`SKIPPED`].
pub type UpdateLoop<W> = fn(&mut Pass<'_, W>, Range<u64>, &[usize]) -> Result;

/// Runs the update of one entity in one column, if that is due.
pub(crate) type UpdateStep<W> = fn(&mut Pass<'_, W>, EntityId, usize) -> Result;

/// Stands for the column of a step that does not run in this phase.
pub(crate) const SKIPPED: usize = usize::MAX;

/// A loop is only for a game that allows a hook this many context calls. Knowing that, the compiler
/// drops the meter from an update that makes fewer.
pub(crate) const MIN_LOOP_FUEL: u32 = 64;

/// What the loops that run under one guard share.
pub struct Pass<'p, W> {
    pub(crate) scan: Scan<'p, W>,
    pub(crate) dt: f32,
    /// What each update starts with.
    pub(crate) fuel: u32,
    /// Where the watchdog looks for the instance that is running.
    pub(crate) running: &'p Instance,
    /// Set by an update that fails.
    pub(crate) failed: &'p Cell<Site>,
}

/// What [`Behavior::declare`] fills in.
pub(crate) struct Declaration<W> {
    pub kind: Kind<W>,
    pub shared: Vec<Kind<W>>,
}

pub(crate) type Hook<W, A, T = ()> = Box<dyn Fn(&mut W, Site, A) -> Result<T> + Send + Sync>;
type Handler<W> = Box<dyn Fn(&mut W, Site, &AnyEvent<'_>) -> Result<Flow> + Send + Sync>;

pub(crate) struct Subscription<W> {
    pub pattern: String,
    /// The type of the one event that it takes, if it takes one by its type.
    pub event_type: Option<DataType>,
    /// For a listener, the bit of its switch.
    pub switch: Option<u64>,
    pub handler: Handler<W>,
}

impl<W: 'static> Subscription<W> {
    pub fn matches(&self, name: &str) -> bool {
        match self.pattern.strip_suffix('*') {
            Some(prefix) => name.starts_with(prefix),
            None => name == self.pattern,
        }
    }
}

/// A plain function, so that a call can copy it out of the game and need not hold on to that.
pub(crate) type TypedOperation<W, O> = fn(&mut W, Site, O) -> Result<<O as Op>::Output>;

pub(crate) struct Operation<W> {
    pub name: String,
    /// For a Rust behavior: the operation's type, and a [`TypedOperation`].
    pub typed: Option<(TypeId, Box<dyn Any + Send + Sync>)>,
    /// For a caller that does not have that type.
    pub by_value: Hook<W, Value, Value>,
    /// Checks an argument that is kept for later, and gives it in full.
    pub fit: fn(&Value) -> Result<Value>,
}

impl<W: 'static> Operation<W> {
    pub fn type_id(&self) -> Option<TypeId> {
        self.typed.as_ref().map(|typed| typed.0)
    }
}

type NewValues = Box<dyn Fn() -> Box<dyn Values> + Send + Sync>;

/// A behavior, a shared field or a class's own update: anything that has a column.
pub(crate) struct Kind<W> {
    pub name: String,
    pub type_id: TypeId,
    pub is_behavior: bool,
    pub confirmed_only: bool,
    pub phase: UpdatePhase,
    pub on_failure: OnFailure,
    pub schema: String,
    pub added_fields: &'static [&'static str],
    pub new_states: NewValues,
    pub new_props: NewValues,
    pub shared: Vec<String>,
    pub script: Option<ScriptFacts>,
    pub is_reloadable: bool,
    /// Whether its entity's body goes when it is detached.
    pub owns_body: bool,
    pub requires: Vec<(String, Option<TypeId>)>,
    pub ops: Vec<Operation<W>>,
    pub subscriptions: Vec<Subscription<W>>,
    pub on_create: Option<Hook<W, ()>>,
    pub init: Option<Hook<W, ()>>,
    pub update: Option<Hook<W, f32>>,
    /// For a class in which it is the only behavior with an update.
    pub update_loop: Option<UpdateLoop<W>>,
    /// For a class that has no compiled loop.
    pub update_step: Option<UpdateStep<W>>,
    pub update_all: Option<Hook<W, f32>>,
    pub paused_update: Option<Hook<W, f32>>,
    pub dispose: Option<Hook<W, Reason>>,
    pub on_collision: Option<Hook<W, Collision>>,
    pub on_collision_stay: Option<Hook<W, Collision>>,
    pub on_trigger: Option<Hook<W, Trigger>>,
    pub on_trigger_enter: Option<Hook<W, EntityId>>,
    pub on_trigger_exit: Option<Hook<W, EntityId>>,
}

/// Keeps a shared field's column apart from that of a behavior of the same type.
pub(crate) struct SharedField<F>(PhantomData<F>);

impl<W: 'static> Kind<W> {
    pub fn new<S: State, P: State>(name: String, type_id: TypeId) -> Self {
        let mut schema = Schema::default();
        <(S, P)>::schema(&mut schema);
        Kind {
            name,
            type_id,
            is_behavior: false,
            confirmed_only: false,
            phase: UpdatePhase::Normal,
            on_failure: OnFailure::Disable,
            schema: schema.text,
            added_fields: S::ADDED_FIELDS,
            new_states: Box::new(|| Box::new(Vec::<S>::new())),
            new_props: Box::new(|| Box::new(Vec::<P>::new())),
            shared: Vec::new(),
            script: None,
            is_reloadable: false,
            owns_body: false,
            requires: Vec::new(),
            ops: Vec::new(),
            subscriptions: Vec::new(),
            on_create: None,
            init: None,
            update: None,
            update_loop: None,
            update_step: None,
            update_all: None,
            paused_update: None,
            dispose: None,
            on_collision: None,
            on_collision_stay: None,
            on_trigger: None,
            on_trigger_enter: None,
            on_trigger_exit: None,
        }
    }

    pub fn new_column(&self) -> Column {
        let layout = if self.update_all.is_some() { Layout::Batched } else { Layout::Plain };
        Column::new((self.new_states)(), (self.new_props)(), layout, self.confirmed_only)
    }

    /// One row of its default props, or state.
    pub fn one_default(&self, is_props: bool) -> Box<dyn Values> {
        let mut values = if is_props { (self.new_props)() } else { (self.new_states)() };
        values.push_default();
        values
    }

    /// Whether its props are a map or the like, which is assigned as a whole and not field by field.
    pub fn has_varying_props(&self) -> bool {
        let mut props = self.one_default(true);
        let before = props.describe_row(0);
        let keeps_fields = props.assign_row(0, &Value::Fields(Vec::new())).is_ok()
            && props.describe_row(0) == before;
        !keeps_fields || before.fields().is_empty()
    }

    /// The defaults of its state, its props and the fields that it shares as a script.
    pub fn declared(&self) -> [Value; 3] {
        let shared = self.script.as_ref().map(|facts| facts.shared.clone()).unwrap_or_default();
        [self.one_default(false).describe_row(0), self.one_default(true).describe_row(0), shared]
    }

    /// Adds `B` and its shared fields to `kinds`.
    pub fn declare<B: Behavior>(kinds: &mut Vec<Kind<W>>) {
        let mut kind = Self::new::<B, B::Props>(B::NAME.into(), TypeId::of::<B>());
        kind.is_behavior = true;
        kind.confirmed_only = B::CONFIRMED_ONLY;
        (kind.phase, kind.on_failure) = (B::PHASE, B::ON_FAILURE);
        kind.requires =
            B::REQUIRES.iter().copied().flatten().map(|op| (op.name.into(), op.type_id)).collect();
        let mut declaration = Declaration { kind, shared: Vec::new() };
        B::declare(&mut declaration);
        kinds.append(&mut declaration.shared);
        kinds.push(declaration.kind);
    }
}

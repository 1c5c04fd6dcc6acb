//! The code of one behavior, with its types erased. A world holds data only and points here.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use crate::behavior::{OnFailure, UpdatePhase};
use crate::column::Values;
use crate::game::DataType;
use crate::script::ScriptFacts;
use crate::state::Schema;
use crate::{AnyEvent, Batch, Behavior, Collision, Ctx, EntityId, Event, Flow, Machine, Op};
use crate::{Error, Reason, Result, State, TransitionTo, Trigger, Value, World};

/// Where one instance lives. Rows do not move while any hook runs.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub(crate) column: usize,
    pub(crate) row: usize,
}

pub(crate) type Hook<A, T = ()> = Box<dyn Fn(&mut World, Site, A) -> Result<T> + Send + Sync>;
type RowsHook = Box<dyn Fn(&mut World, usize, std::ops::Range<usize>, f32) + Send + Sync>;
type Handler = Box<dyn Fn(&mut World, Site, &AnyEvent<'_>) -> Result<Flow> + Send + Sync>;

pub(crate) struct Subscription {
    pub pattern: String,
    /// The type of the one event that it takes, if it takes one by its type.
    pub event_type: Option<DataType>,
    /// For a listener, the bit of its switch.
    pub switch: Option<u64>,
    pub handler: Handler,
}

impl Subscription {
    pub fn matches(&self, name: &str) -> bool {
        match self.pattern.strip_suffix('*') {
            Some(prefix) => name.starts_with(prefix),
            None => name == self.pattern,
        }
    }
}

pub(crate) struct Operation {
    pub name: String,
    /// For a Rust behavior: the operation's type, and a `Hook<O, O::Output>`.
    pub typed: Option<(TypeId, Box<dyn Any + Send + Sync>)>,
    /// For a caller that does not have that type.
    pub by_value: Hook<Value, Value>,
}

impl Operation {
    pub fn type_id(&self) -> Option<TypeId> {
        self.typed.as_ref().map(|typed| typed.0)
    }
}

type NewValues = Box<dyn Fn() -> Box<dyn Values> + Send + Sync>;

/// A behavior, a shared field or a class's own update: anything that has a column.
pub(crate) struct Kind {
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
    pub requires: Vec<(String, Option<TypeId>)>,
    pub ops: Vec<Operation>,
    pub subscriptions: Vec<Subscription>,
    pub on_create: Option<Hook<()>>,
    pub init: Option<Hook<()>>,
    pub update: Option<Hook<f32>>,
    pub update_rows: Option<RowsHook>,
    pub update_all: Option<Hook<f32>>,
    pub paused_update: Option<Hook<f32>>,
    pub dispose: Option<Hook<Reason>>,
    pub on_collision: Option<Hook<Collision>>,
    pub on_collision_stay: Option<Hook<Collision>>,
    pub on_trigger: Option<Hook<Trigger>>,
    pub on_trigger_enter: Option<Hook<EntityId>>,
    pub on_trigger_exit: Option<Hook<EntityId>>,
}

/// Keeps a shared field's column apart from that of a behavior of the same type.
pub(crate) struct SharedField<F>(PhantomData<F>);

impl Kind {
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
            requires: Vec::new(),
            ops: Vec::new(),
            subscriptions: Vec::new(),
            on_create: None,
            init: None,
            update: None,
            update_rows: None,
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

    /// One row of its default props, or state.
    pub fn one_default(&self, is_props: bool) -> Box<dyn Values> {
        let mut values = if is_props { (self.new_props)() } else { (self.new_states)() };
        values.push_default();
        values
    }

    /// The defaults of its state, its props and the fields that it shares as a script.
    pub fn declared(&self) -> [Value; 3] {
        let shared = self.script.as_ref().map(|facts| facts.shared.clone()).unwrap_or_default();
        [self.one_default(false).describe_row(0), self.one_default(true).describe_row(0), shared]
    }

    /// Adds `B` and its shared fields to `kinds`.
    pub fn declare<B: Behavior>(kinds: &mut Vec<Kind>) {
        let mut kind = Kind::new::<B, B::Props>(B::NAME.into(), TypeId::of::<B>());
        kind.is_behavior = true;
        kind.confirmed_only = B::CONFIRMED_ONLY;
        (kind.phase, kind.on_failure) = (B::PHASE, B::ON_FAILURE);
        kind.requires =
            B::REQUIRES.iter().copied().flatten().map(|op| (op.name.into(), op.type_id)).collect();
        B::declare(&mut Hooks { kind: &mut kind, others: kinds, behavior: PhantomData });
        kinds.push(kind);
    }
}

/// What `#[behavior]` declares its functions to.
pub struct Hooks<'k, B> {
    kind: &'k mut Kind,
    others: &'k mut Vec<Kind>,
    behavior: PhantomData<B>,
}

macro_rules! hooks {
    ($($name:ident($($argument:ident: $type:ty)?);)*) => {$(
        /// Declares the hook of this name.
        #[allow(unused_parens)]
        pub fn $name(&mut self, hook: impl Fn(&mut Ctx<'_, B> $(, $type)?) -> Result + Send + Sync + 'static) {
            self.kind.$name = Some(Box::new(move |world, site, ($($argument)?)| {
                hook(&mut Ctx::new(world, site) $(, $argument)?)
            }));
        }
    )*};
}

impl<B: Behavior> Hooks<'_, B> {
    hooks! {
        on_create();
        init();
        paused_update(dt: f32);
        dispose(reason: Reason);
        on_collision(collision: Collision);
        on_collision_stay(collision: Collision);
        on_trigger(trigger: Trigger);
        on_trigger_enter(other: EntityId);
        on_trigger_exit(other: EntityId);
    }

    /// Declares the update, and a loop over it that the compiler can inline it into.
    pub fn update(
        &mut self,
        hook: impl Fn(&mut Ctx<'_, B>, f32) -> Result + Copy + Send + Sync + 'static,
    ) {
        let one = move |world: &mut World, site, dt| hook(&mut Ctx::new(world, site), dt);
        self.kind.update = Some(Box::new(one));
        self.kind.update_rows = Some(Box::new(move |world, column, rows, dt| {
            world.update_rows(column, rows, |world, site| one(world, site, dt))
        }));
    }

    /// Declares the batch update.
    pub fn update_all(&mut self, hook: fn(&mut Batch<'_, B>, f32) -> Result) {
        let run = move |world: &mut World, site, dt| hook(&mut Batch::new(world, site), dt);
        self.kind.update_all = Some(Box::new(run));
    }

    /// Declares an operation.
    pub fn op<O: Op>(&mut self, method: fn(&mut Ctx<'_, B>, O) -> Result<O::Output>) {
        let hook: Hook<O, O::Output> =
            Box::new(move |world, site, op| method(&mut Ctx::new(world, site), op));
        let by_value: Hook<Value, Value> = Box::new(move |world, site, argument| {
            let mut op = O::default();
            if argument != Value::None {
                op.assign(&argument).map_err(|error| {
                    Error::invalid(format!("in the argument of `{}`, {error}", O::NAME))
                })?;
            }
            let answer = method(&mut Ctx::new(world, site), op)?;
            Ok(if size_of::<O::Output>() == 0 { Value::None } else { answer.describe() })
        });
        self.kind.ops.push(Operation {
            name: O::NAME.into(),
            typed: Some((TypeId::of::<O>(), Box::new(hook))),
            by_value,
        });
    }

    /// Declares a handler for one type of event.
    pub fn on<E: Event, R: Into<Flow> + 'static>(
        &mut self,
        is_listener: bool,
        handler: fn(&mut Ctx<'_, B>, E) -> Result<R>,
    ) {
        self.on_pattern(E::NAME, is_listener, move |ctx, event| handler(ctx, event.decode()?));
        self.kind
            .subscriptions
            .last_mut()
            .into_iter()
            .for_each(|own| own.event_type = Some(DataType::event::<E>()));
    }

    /// Declares a handler for every event whose name matches.
    pub fn on_pattern<R: Into<Flow>>(
        &mut self,
        pattern: &'static str,
        is_listener: bool,
        handler: impl Fn(&mut Ctx<'_, B>, &AnyEvent<'_>) -> Result<R> + Send + Sync + 'static,
    ) {
        let listeners = self.kind.subscriptions.iter().filter(|s| s.switch.is_some()).count();
        assert!(listeners < 64, "the behavior `{}` has more than 64 listeners", B::NAME);
        self.kind.subscriptions.push(Subscription {
            pattern: pattern.into(),
            event_type: None,
            switch: is_listener.then_some(1 << listeners),
            handler: Box::new(move |world, site, event| {
                handler(&mut Ctx::new(world, site), event).map(R::into)
            }),
        });
    }

    /// Declares a shared field.
    pub fn shared<F: State>(&mut self) {
        let name = F::TYPE_NAME.to_owned();
        self.kind.shared.push(name.clone());
        self.others.push(Kind::new::<F, ()>(name, TypeId::of::<SharedField<F>>()));
    }

    /// Declares the update and the operation of a state machine.
    pub fn machine(&mut self)
    where
        B: Machine,
    {
        self.update(crate::machine::update);
        self.op(|ctx, TransitionTo(to)| crate::machine::transition(ctx, to));
    }
}

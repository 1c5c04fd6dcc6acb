//! Turns the functions of a `#[behavior]` block into the hooks of its kind.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use crate::rules::{
    DataType, Declaration, Hook, Kind, Operation, SharedField, Subscription, TypedOperation,
};
use crate::update_loop::{Updates, run_alone, run_loop, step_type};
use crate::{AnyEvent, Batch, Behavior, Collision, Ctx, EntityId, Event, Flow, Machine, Op};
use crate::{Error, Reason, Result, State, TransitionTo, Trigger, Value, World};

/// A behavior's method for the operation `O`. `#[behavior]` implements it.
pub trait Answers<O: Op>: Behavior {
    /// Calls it.
    fn answer(ctx: &mut Ctx<'_, Self>, op: O) -> Result<O::Output>;
}

fn argument_of<O: Op>(argument: &Value) -> Result<O> {
    argument
        .to()
        .map_err(|error| Error::invalid(format!("in the argument of `{}`, {error}", O::NAME)))
}

/// What `#[behavior]` declares its functions to.
pub struct Hooks<'k, B> {
    kind: &'k mut Kind<World>,
    others: &'k mut Vec<Kind<World>>,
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

impl<'k, B: Behavior> Hooks<'k, B> {
    /// Takes what [`Behavior::declare`] is given.
    pub fn of(declaration: &'k mut dyn Any) -> Self {
        let Declaration { kind, shared } =
            declaration.downcast_mut().expect("only `Kind::declare` calls it");
        Hooks { kind, others: shared, behavior: PhantomData }
    }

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
    pub fn update(&mut self)
    where
        B: Updates,
    {
        self.kind.update =
            Some(Box::new(|world, site, dt| B::run_update(&mut Ctx::new(world, site), dt)));
        self.kind.update_loop = Some(|pass, ids, columns| {
            run_loop(
                pass,
                ids,
                columns,
                [step_type::<B>()],
                #[inline(always)]
                |turn| turn.update::<B>(),
            )
        });
        self.kind.update_step = Some(run_alone::<B>);
    }

    /// Declares the batch update.
    pub fn update_all(&mut self, hook: fn(&mut Batch<'_, B>, f32) -> Result) {
        let run = move |world: &mut World, site, dt| hook(&mut Batch::new(world, site), dt);
        self.kind.update_all = Some(Box::new(run));
    }

    /// Declares an operation.
    pub fn op<O: Op>(&mut self)
    where
        B: Answers<O>,
    {
        let typed: TypedOperation<World, O> =
            |world, site, op| B::answer(&mut Ctx::new(world, site), op);
        let by_value: Hook<World, Value, Value> = Box::new(move |world, site, argument| {
            let answer = typed(world, site, argument_of(&argument)?)?;
            Ok(if size_of::<O::Output>() == 0 { Value::None } else { answer.describe() })
        });
        self.kind.ops.push(Operation {
            name: O::NAME.into(),
            typed: Some((TypeId::of::<O>(), Box::new(typed))),
            by_value,
            fit: |argument| Ok(argument_of::<O>(argument)?.describe()),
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
        B: Machine + Updates + Answers<TransitionTo<B::Mode>>,
    {
        self.update();
        self.op::<TransitionTo<B::Mode>>();
    }
}

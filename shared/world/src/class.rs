//! Entity classes.

use std::any::TypeId;
use std::marker::PhantomData;

use crate::meter::burn;
use crate::rules::{ClassSpec, Kind, UpdateLoop};
use crate::run::guard::run_hook;
use crate::{Behavior, EntityId, Phase, Result, World};

/// A named, ordered list of behaviors. Declare one with [`class!`](crate::class).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an entity class",
    note = "entities spawn from a class: `class!(pub MyClass = [{Self}]);`"
)]
pub trait Class: 'static + Sized {
    /// Its name in levels and reports.
    const NAME: &'static str;

    #[doc(hidden)]
    fn plan(plan: &mut ClassPlan);
}

/// Declares an entity class.
///
/// - `class!(pub Turret = [Magazine, Gun]);` attaches, updates and delivers events in that order.
/// - `class!(pub Turret = [Magazine, Gun], update = [Gun, Magazine]);` updates in another order.
///   Behaviors that the second list leaves out follow it.
/// - `class!(pub Turret = [Magazine, Gun], update = step_turret);` leaves the updates to a
///   `fn step_turret(turret: &mut Updater<Turret>, dt: f32) -> Result`.
#[macro_export]
macro_rules! class {
    // A behavior that both lists name is two steps, of which the game's builder skips the second.
    (@compile $plan:ident $($step:ty,)*) => {
        $plan.compile(&[$(::core::any::TypeId::of::<$step>()),*], |pass, ids, columns| {
            $crate::__private::run_loop(pass, ids, columns, [$($crate::__private::step_type::<$step>()),*], #[inline(always)] |entity| {
                $(entity.update::<$step>()?;)*
                ::core::result::Result::Ok(())
            })
        })
    };
    (@declare $(#[$meta:meta])* $vis:vis $name:ident [$($behavior:ty),*] |$plan:ident| $update:block) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug)]
        $vis struct $name;
        impl $crate::Class for $name {
            const NAME: &'static str = stringify!($name);
            #[allow(unused_variables)]
            fn plan($plan: &mut $crate::__private::ClassPlan) {
                $($plan.attach::<$behavior>();)*
                $update
            }
        }
        $(impl $crate::__private::Includes<$behavior> for $name {})*
        const _: () = if let Err(message) = $crate::__private::check_class(
            stringify!($name),
            &[$($crate::__private::Member::of::<$behavior>()),*],
        ) {
            panic!("{}", message.as_str())
        };
    };
    ($(#[$meta:meta])* $vis:vis $name:ident = [$($behavior:ty),* $(,)?]
     $(, update = [$($ordered:ty),* $(,)?])?) => {
        $crate::class!(@declare $(#[$meta])* $vis $name [$($behavior),*] |plan| {
            $($(plan.update_next::<Self, $ordered>();)*)?
            $crate::class!(@compile plan $($($ordered,)*)? $($behavior,)*);
        });
    };
    ($(#[$meta:meta])* $vis:vis $name:ident = [$($behavior:ty),* $(,)?], update = $update:path) => {
        $crate::class!(@declare $(#[$meta])* $vis $name [$($behavior),*] |plan| {
            plan.update_with::<Self>($update);
        });
    };
}

/// The class lists the behavior `B`.
#[diagnostic::on_unimplemented(
    message = "the class `{Self}` does not have the behavior `{B}`",
    note = "add `{B}` to the class's first list"
)]
pub trait Includes<B> {}

/// What `class!` tells the game's builder.
#[derive(Default)]
pub struct ClassPlan {
    pub(crate) kinds: Vec<Kind<World>>,
    pub(crate) spec: ClassSpec<World>,
}

impl ClassPlan {
    /// Appends a behavior.
    pub fn attach<B: Behavior>(&mut self) {
        self.spec.behaviors.push(B::NAME.into());
        Kind::declare::<B>(&mut self.kinds);
    }

    /// Appends a behavior to the order of updates.
    pub fn update_next<C: Includes<B>, B: Behavior>(&mut self) {
        self.spec.update_order.push(B::NAME.into());
    }

    /// Gives it a loop whose steps are the updates of the behaviors of these types.
    pub fn compile(&mut self, steps: &[TypeId], compiled: UpdateLoop<World>) {
        self.spec.compiled = Some((compiled, steps.into()));
    }

    /// Leaves the updates to `update`.
    pub fn update_with<C: Class>(&mut self, update: fn(&mut Updater<'_, C>, f32) -> Result) {
        let mut kind =
            Kind::<World>::new::<(), ()>(format!("class {}", C::NAME), TypeId::of::<C>());
        kind.update = Some(Box::new(move |world, site, dt| {
            update(
                &mut Updater { entity: world.columns.id_at(site), world, class: PhantomData },
                dt,
            )
        }));
        self.spec.own_update = Some(kind.name.clone());
        self.kinds.push(kind);
    }
}

/// What a class's own update function steps its entity with.
pub struct Updater<'w, C> {
    world: &'w mut World,
    entity: EntityId,
    class: PhantomData<C>,
}

impl<C: Class> Updater<'_, C> {
    /// The entity.
    pub fn id(&self) -> EntityId {
        self.entity
    }

    /// The state of one of its behaviors.
    pub fn read<B: Behavior>(&self) -> Result<&B>
    where
        C: Includes<B>,
    {
        burn(self.world.meter.fuel());
        self.world.read(crate::Has::new(self.entity))
    }

    /// Runs the `update` of `B`, unless it is disabled, or confirmed-only on a predicted tick.
    /// A failure in it is its own. An `update_all` is not run here: it keeps its one call a tick.
    pub fn update<B: Behavior>(&mut self, dt: f32)
    where
        C: Includes<B>,
    {
        burn(self.world.meter.fuel());
        let game = self.world.game().clone();
        let Some(site) = self.world.find::<B>(self.entity) else { return };
        if let Some(update) = &game.kinds[site.column].update {
            run_hook(self.world, site, Phase::Update, |world| update(world, site, dt));
        }
        burn(self.world.meter.fuel());
    }
}

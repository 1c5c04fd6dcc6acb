//! Entity classes, and the check, made when compiling, that their behaviors fit together.

use std::marker::PhantomData;

use crate::behavior::OpId;
use crate::hooks::{Kind, Site};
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
    pub(crate) kinds: Vec<Kind>,
    pub(crate) behaviors: Vec<String>,
    pub(crate) update_order: Vec<String>,
    /// A class's own update lives in a behavior of its own, so it fails and rolls back like any.
    pub(crate) own_update: Option<String>,
}

impl ClassPlan {
    /// Appends a behavior.
    pub fn attach<B: Behavior>(&mut self) {
        self.behaviors.push(B::NAME.into());
        Kind::declare::<B>(&mut self.kinds);
    }

    /// Appends a behavior to the order of updates.
    pub fn update_next<C: Includes<B>, B: Behavior>(&mut self) {
        self.update_order.push(B::NAME.into());
    }

    /// Leaves the updates to `update`.
    pub fn update_with<C: Class>(&mut self, update: fn(&mut Updater<'_, C>, f32) -> Result) {
        let mut kind =
            Kind::new::<(), ()>(format!("class {}", C::NAME), std::any::TypeId::of::<C>());
        kind.update = Some(Box::new(move |world, site, dt| {
            update(&mut Updater { entity: world.id_at(site), world, class: PhantomData }, dt)
        }));
        self.own_update = Some(kind.name.clone());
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
        self.world.burn();
        self.world.read(crate::Has::new(self.entity))
    }

    /// Runs the `update` of `B`, unless it is disabled, or confirmed-only on a predicted tick.
    /// A failure in it is its own. An `update_all` is not run here: it keeps its one call a tick.
    pub fn update<B: Behavior>(&mut self, dt: f32)
    where
        C: Includes<B>,
    {
        self.world.burn();
        let game = self.world.game().clone();
        let Ok(site @ Site { column, .. }) = self.world.site_of::<B>(self.entity) else { return };
        if let Some(update) = &game.kinds[column].update {
            self.world.run_hook(site, Phase::Update, |world| update(world, site, dt));
        }
        self.world.burn();
    }
}

/// One behavior of a class, as the check sees it.
#[derive(Clone, Copy)]
pub struct Member<'m> {
    pub(crate) name: &'m str,
    pub(crate) ops: &'m [OpId<'m>],
    pub(crate) requires: &'m [&'m [OpId<'m>]],
}

impl Member<'_> {
    /// The facts about `B`.
    pub const fn of<B: Behavior>() -> Self {
        Member { name: B::NAME, ops: B::OPS, requires: B::REQUIRES }
    }
}

/// Text that can be put together in a constant.
pub struct Message([u8; 600], usize);

impl Message {
    const fn join(parts: &[&str]) -> Self {
        let (mut bytes, mut length, mut part) = ([0; 600], 0, 0);
        while part < parts.len() && length + parts[part].len() <= bytes.len() {
            let free = bytes.split_at_mut(length).1;
            free.split_at_mut(parts[part].len()).0.copy_from_slice(parts[part].as_bytes());
            length += parts[part].len();
            part += 1;
        }
        Message(bytes, length)
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.0.split_at(self.1).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// Constants cannot use `for`.
macro_rules! each {
    ($item:ident in $items:expr => $body:block) => {
        let mut rest = $items;
        while let [$item, tail @ ..] = rest {
            rest = tail;
            $body
        }
    };
}

/// Checks that each required operation has exactly one provider.
#[allow(clippy::result_large_err)] // A constant cannot box it.
pub const fn check_class(class: &str, members: &[Member<'_>]) -> Result<(), Message> {
    each!(member in members => {
        each!(group in member.requires => {
            each!(op in *group => {
                let mut provider = None;
                each!(other in members => {
                    if !provides(other, op.name) {
                        continue;
                    }
                    if let Some(first) = provider {
                        return Err(Message::join(&[
                            "in the class `", class, "`, both `", first, "` and `", other.name,
                            "` provide the operation `", op.name, "` that `", member.name,
                            "` requires; remove one of them",
                        ]));
                    }
                    provider = Some(other.name);
                });
                if provider.is_none() {
                    return Err(Message::join(&[
                        "in the class `", class, "`, nothing provides the operation `", op.name,
                        "` that `", member.name, "` requires; add a behavior that does",
                    ]));
                }
            });
        });
    });
    Ok(())
}

const fn provides(member: &Member<'_>, name: &str) -> bool {
    each!(op in member.ops => {
        let (mut left, mut right) = (op.name.as_bytes(), name.as_bytes());
        while let ([a, left_tail @ ..], [b, right_tail @ ..]) = (left, right)
            && *a == *b
        {
            (left, right) = (left_tail, right_tail);
        }
        if left.is_empty() && right.is_empty() {
            return true;
        }
    });
    false
}

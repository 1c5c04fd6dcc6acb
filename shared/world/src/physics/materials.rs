//! How the friction and the restitution of two colliders become those of their contact.

use rapier3d::prelude::{self as engine, CoefficientCombineRule as Rule};

use crate::State;

/// How a collider's friction or restitution combines with that of what it touches.
///
/// Where two colliders choose differently, the rule that is listed first holds. So ice with `Min` is
/// slippery whatever stands on it.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Combine {
    /// The lower of the two.
    Min,
    /// The higher of the two.
    Max,
    /// Their product.
    Multiply,
    /// Their mean.
    #[default]
    Average,
}

impl Combine {
    pub(super) fn to_engine(self) -> Rule {
        match self {
            Combine::Min => Rule::Min,
            Combine::Max => Rule::Max,
            Combine::Multiply => Rule::Multiply,
            Combine::Average => Rule::Average,
        }
    }

    pub(super) fn from_engine(rule: Rule) -> Self {
        match rule {
            Rule::Min => Combine::Min,
            Rule::Max => Combine::Max,
            Rule::Multiply => Combine::Multiply,
            _ => Combine::Average,
        }
    }
}

/// The engine ranks `Min` below the other rules, so the contacts of such a collider need [`enforce_min`].
pub(super) fn has_min_rule(collider: &engine::Collider) -> bool {
    [collider.friction_combine_rule(), collider.restitution_combine_rule()].contains(&Rule::Min)
}

pub(super) fn enforce_min(context: &mut engine::ContactModificationContext<'_>) {
    let [a, b] = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
    let Some(manifold) = context.rigid_mut() else { return };
    let lower = |a: f32, b: f32| if a < b { a } else { b };
    if [a, b].iter().any(|collider| collider.friction_combine_rule() == Rule::Min) {
        *manifold.friction = lower(a.friction(), b.friction());
    }
    if [a, b].iter().any(|collider| collider.restitution_combine_rule() == Rule::Min) {
        *manifold.restitution = lower(a.restitution(), b.restitution());
    }
}

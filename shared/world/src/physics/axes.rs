//! The ways in which a body can be kept from moving.

use rapier3d::prelude::{LockedAxes, Vector};

use crate::{Plane, State};

/// One of the six ways in which a body moves, about the world's own axes.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Axis {
    #[default]
    X,
    Y,
    Z,
    SpinX,
    SpinY,
    SpinZ,
}

const FLAGS: [LockedAxes; 6] = [
    LockedAxes::TRANSLATION_LOCKED_X,
    LockedAxes::TRANSLATION_LOCKED_Y,
    LockedAxes::TRANSLATION_LOCKED_Z,
    LockedAxes::ROTATION_LOCKED_X,
    LockedAxes::ROTATION_LOCKED_Y,
    LockedAxes::ROTATION_LOCKED_Z,
];

/// These axes, and those that would take a body out of the game's plane.
pub(super) fn locks(axes: &[Axis], plane: Option<Plane>) -> LockedAxes {
    let of_plane = plane.map(|plane| match plane {
        Plane::XY => [Axis::Z, Axis::SpinX, Axis::SpinY],
        Plane::XZ => [Axis::Y, Axis::SpinX, Axis::SpinZ],
        Plane::YZ => [Axis::X, Axis::SpinY, Axis::SpinZ],
    });
    axes.iter().chain(of_plane.iter().flatten()).map(|&axis| FLAGS[axis as usize]).collect()
}

pub(super) fn listed(locks: LockedAxes) -> Vec<Axis> {
    let all = [Axis::X, Axis::Y, Axis::Z, Axis::SpinX, Axis::SpinY, Axis::SpinZ];
    all.into_iter().filter(|&axis| locks.contains(FLAGS[axis as usize])).collect()
}

/// The engine stops forces along a locked axis, but not a velocity that it is given.
pub(super) fn free_velocity(locks: LockedAxes, velocity: Vector) -> Vector {
    free_parts(locks, &FLAGS[..3], velocity)
}

pub(super) fn free_spin(locks: LockedAxes, spin: Vector) -> Vector {
    free_parts(locks, &FLAGS[3..], spin)
}

fn free_parts(locks: LockedAxes, flags: &[LockedAxes], vector: Vector) -> Vector {
    [0, 1, 2].map(|axis| if locks.contains(flags[axis]) { 0.0 } else { vector[axis] }).into()
}

/// The engine's precession would turn a lopsided body about a locked axis.
pub(super) fn can_precess(locks: LockedAxes) -> bool {
    !locks.intersects(LockedAxes::ROTATION_LOCKED)
}

/// The lock on moving along the axis of this index.
pub(super) fn along(axis: usize) -> LockedAxes {
    FLAGS[axis]
}

/// The index of an axis along which no point of a body can move, unless it can only slide
/// along one line. Nothing presses such a body to a surface that it slides over.
pub(super) fn across_plane(locks: LockedAxes) -> Option<usize> {
    let is_shut = |&axis: &usize| {
        locks.contains(FLAGS[axis] | (LockedAxes::ROTATION_LOCKED - FLAGS[axis + 3]))
    };
    let only_slides = locks.contains(LockedAxes::ROTATION_LOCKED) && locks.bits().count_ones() > 4;
    [2, 1, 0].into_iter().find(is_shut).filter(|_| !only_slides)
}

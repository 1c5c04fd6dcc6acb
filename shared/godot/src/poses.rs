//! Moves scene instances to the poses of their nodes.

use godot::prelude::*;
use tickseal::SceneNode;

/// How a `Node2D` shows the world.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub pixels_per_meter: f32,
    /// Whether the screen is the world's X and Z, and not its X and Y.
    pub is_top_down: bool,
}

impl Projection {
    fn onto_screen(self, vector: Vector3) -> Vector2 {
        Vector2::new(vector.x, if self.is_top_down { vector.z } else { -vector.y })
    }
}

/// Where one node is in this frame.
pub(crate) struct Placement {
    pub node: usize,
    position: Vector3,
    rotation: Basis,
    scale: Vector3,
}

impl Placement {
    pub fn of(node: &SceneNode) -> Self {
        let [x, y, z, w] = node.pose.rotation.into();
        Placement {
            node: node.id().index(),
            position: Vector3::from_array(node.pose.position.into()),
            rotation: Basis::from_quaternion(Quaternion::new(x, y, z, w)),
            scale: Vector3::from_array(node.scale.into()),
        }
    }

    /// An instance that is no `Node3D` or `Node2D`, or that the game has freed, is left alone.
    pub fn apply(self, instance: &Variant, projection: Projection) {
        let Placement { position, rotation, scale, .. } = self;
        if let Ok(mut instance) = instance.try_to::<Gd<Node3D>>() {
            let basis = rotation * Basis::from_diagonal(scale.x, scale.y, scale.z);
            instance.set_transform(Transform3D::new(basis, position));
        } else if let Ok(mut instance) = instance.try_to::<Gd<Node2D>>() {
            instance.set_position(projection.onto_screen(position) * projection.pixels_per_meter);
            instance.set_rotation(projection.onto_screen(rotation.col_a()).angle());
            let height = if projection.is_top_down { scale.z } else { scale.y };
            instance.set_scale(Vector2::new(scale.x, height));
        }
    }
}

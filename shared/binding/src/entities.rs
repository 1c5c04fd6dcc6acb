//! What a host needs to know of an entity in order to choose its picture.

use tickseal::{ClientError, EntityId, Facade, Named, Quat, State, Value, Vec3, World};
use tickseal_world::engine::{Outline, WorldDetails, describe_fields};

fn shape(outline: &Outline) -> Value {
    let vector = |vector: Vec3| Value::Vector(<[f32; 3]>::from(vector).map(f64::from));
    let parts = |rotation: Quat| <[f32; 4]>::from(rotation).map(|part| Value::Float(part.into()));
    describe_fields([
        ("kind", Value::Text(outline.kind.into())),
        ("size", vector(outline.size)),
        ("position", vector(outline.offset.position)),
        ("rotation", Value::List(parts(outline.offset.rotation).into())),
        ("is_solid", Value::Bool(outline.is_solid)),
    ])
}

/// A body that the prediction has culled has its colliders in the confirmed world alone.
fn outlines(predicted: &World, confirmed: Option<&World>, id: EntityId) -> Vec<Outline> {
    let own = predicted.outlines(id).0;
    match confirmed {
        Some(confirmed) if own.is_empty() && confirmed.key_of(id) == predicted.key_of(id) => {
            confirmed.outlines(id).0
        }
        _ => own,
    }
}

/// Describing the entities of the predicted world.
#[easy_ext::ext(DescribeEntities)]
impl Facade {
    /// The fields `class`, `name`, `seat` and `shapes`. Each shape has its `kind`, the `size` of its
    /// bounding box, its `position` and `rotation` on the entity, and `is_solid`.
    pub fn describe_entity(&self, entity: u64) -> Result<Value, ClientError> {
        let (world, id) = find(self, entity)?;
        let seat = world.seat_of(id).ok().flatten();
        let player = seat.filter(|&seat| world.player_entity(seat) == Some(id));
        let named = world.state_of::<Named>(id).ok().map(|named| named.display_name.as_str());
        let name = player.and_then(|seat| world.player_id(seat)).or(named);
        let shapes = outlines(world, self.client().confirmed(), id);
        Ok(describe_fields([
            ("class", Value::Text(world.name(id).unwrap_or_default().into())),
            ("name", Value::Text(name.unwrap_or_default().into())),
            ("seat", seat.map_or(Value::None, |seat| seat.0.describe())),
            ("shapes", Value::List(shapes.iter().map(shape).collect())),
        ]))
    }

    /// The corners of each triangle, end to end, of the entity's shape at `index`. Only a `mesh` has any.
    pub fn shape_triangles(&self, entity: u64, index: usize) -> Result<Vec<Vec3>, ClientError> {
        let (world, id) = find(self, entity)?;
        let mesh =
            outlines(world, self.client().confirmed(), id).get(index).and_then(Outline::mesh);
        let corners = mesh.iter().flat_map(|mesh| {
            mesh.triangles.iter().flatten().map(|&corner| mesh.vertices[corner as usize])
        });
        Ok(corners.collect())
    }
}

fn find(facade: &Facade, entity: u64) -> Result<(&World, EntityId), ClientError> {
    let found = facade.client().predicted().zip(Value::Int(entity.into()).to().ok());
    let found = found.filter(|(world, id)| world.contains(*id));
    found.ok_or_else(|| ClientError::Invalid(format!("the predicted world has no entity {entity}")))
}

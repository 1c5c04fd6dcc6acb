//! The track: a loop of waypoints, in a valley between banks.

use std::f32::consts::TAU;

use tickseal::prelude::*;

use crate::items::ItemBox;

pub(crate) const TERRAIN: &str = "terrain";
/// Between the terrain's samples, in meters.
pub(crate) const SPACING: f32 = 1.5;
pub(crate) const WAYPOINTS: u32 = 32;
const HALF_WIDTH: f32 = 4.5;

/// The point of the center line that is `along` waypoints from the start, at height 0.
fn center(along: f32) -> Vec3 {
    let (sine, cosine) = (along / WAYPOINTS as f32 * TAU).sin_cos();
    // The far straight dips toward the middle, which makes an S-bend.
    let dip = if cosine < 0.0 { 11.0 * cosine.powi(2).powi(2).powi(2) } else { 0.0 };
    Vec3::new(29.0 * sine, 0.0, 17.0 * cosine + dip)
}

fn hills(point: Vec3) -> f32 {
    0.5 * (point.x * 0.2).sin() + 0.3 * (point.z * 0.25).cos()
}

/// A place on the road, facing along it. `across` is in meters from the center line.
pub(crate) fn place(along: f32, across: f32, above: f32) -> Pose {
    let pose = Pose::from(center(along)).looking_at(center(along + 0.1));
    let point = pose.position + pose.rotation * Vec3::X * across;
    Pose { position: point + Vec3::Y * (hills(point) + above), ..pose }
}

pub(crate) fn heights() -> Vec<Vec<f32>> {
    let line: Vec<_> = (0..WAYPOINTS * 8).map(|step| center(step as f32 / 8.0)).collect();
    let height = |column: i16, row: i16| {
        let point = Vec3::new(column.into(), 0.0, row.into()) * SPACING;
        let off_center = line.iter().map(|on| on.distance(point)).fold(f32::MAX, f32::min);
        hills(point) + (off_center - HALF_WIDTH).clamp(0.0, 2.5).powi(2) * 0.35
    };
    (-17..=17).map(|row| (-26..=26).map(|column| height(column, row)).collect()).collect()
}

class!(pub(crate) Post = [RigidBody, Node]);

/// The ground, and what stands on it.
#[derive(State)]
pub(crate) struct Track;

#[behavior]
impl Track {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        let ground = Collider::new(Shape::Heightfield(TERRAIN.into()));
        ctx.add_body(&Body::new(Motion::Fixed).collider(ground))?;
        for waypoint in 0..WAYPOINTS {
            let height = if waypoint == 0 { 2.9 } else { 0.8 };
            for side in [-HALF_WIDTH, HALF_WIDTH] {
                ctx.spawn_with(Post, |post| {
                    let body =
                        post.at(place(waypoint as f32, side, height / 2.0)).state::<RigidBody>();
                    body.motion = Motion::Fixed;
                    body.shape = Shape::Cylinder { radius: 0.25, height };
                    body.collides_with = 0;
                    body.layers = 0;
                })?;
            }
        }
        for along in [5.0, 19.0] {
            for across in [-2.8, 0.0, 2.8] {
                ctx.spawn_with(ItemBox, |item| _ = item.at(place(along, across, 0.7)))?;
            }
        }
        Ok(())
    }
}

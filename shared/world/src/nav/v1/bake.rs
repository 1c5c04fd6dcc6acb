//! Finds the surfaces that can be stood on, by sampling a level's fixed colliders on a grid.
//!
//! The colliders are state. The grid follows from them, so it is neither copied nor saved.

use std::sync::{Arc, Mutex, PoisonError};

use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::parry::query::intersection_test;
use rapier3d::prelude as engine;

use super::grid::{Frame, Grid, Ground};
use crate::physics::Obstacle;
use crate::physics::Setup;
use crate::tracked::Tracked;

const FINEST_CELL: f32 = 0.25;
/// A larger level gets larger cells.
const MAX_COLUMNS: f32 = 512.0 * 512.0;
/// The samples that all colliders together may take, which bounds the time of a bake.
const MAX_SAMPLES: f32 = 4e6;
const HEADROOM: f32 = 1.8;
const STEP: f32 = 0.31;
/// The cosine of the steepest slope, with a little to spare for a ramp of just 45°.
const MIN_UPWARDNESS: f32 = 0.7;
const MAX_LAYERS_OF_A_MESH: usize = 16;
const CACHED_GRIDS: usize = 32;

/// The obstacles' digest, and the agent's radius in quarters of a meter.
type Key = (u64, u8);

/// From the oldest.
#[derive(Default)]
pub(crate) struct WalkableCache(Mutex<Vec<(Key, Arc<Grid>)>>);

impl WalkableCache {
    pub(crate) fn get(
        &self,
        setup: &Setup,
        obstacles: &Tracked<Vec<Obstacle>>,
        size: u8,
    ) -> Arc<Grid> {
        let (key, grids) =
            ((obstacles.digest(), size), || self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let known = grids().iter().find(|(known, _)| *known == key).map(|(_, grid)| grid.clone());
        known.unwrap_or_else(|| {
            let (grid, mut grids) =
                (Arc::new(bake(setup, obstacles, f32::from(size) * FINEST_CELL)), grids());
            let excess = grids.len().saturating_sub(CACHED_GRIDS - 1);
            grids.drain(..excess);
            grids.push((key, grid.clone()));
            grid
        })
    }
}

pub(crate) fn size_of_agent(radius: f32) -> u8 {
    (radius / FINEST_CELL).round().clamp(0.0, 8.0) as u8
}

struct Solid {
    shape: engine::SharedShape,
    pose: engine::Pose,
    bounds: engine::Aabb,
}

fn bake(setup: &Setup, obstacles: &[Obstacle], radius: f32) -> Grid {
    let solid = |obstacle: &Obstacle| {
        let shape = obstacle.shape.to_engine(setup).ok()?;
        let pose = crate::physics::check_pose(obstacle.pose).ok()?.to_engine();
        Some(Solid { bounds: shape.compute_aabb(&pose), shape, pose })
    };
    let solids: Vec<_> = obstacles.iter().filter_map(solid).collect();
    let frame = frame_around(&solids);
    let mut heights = vec![Vec::new(); frame.columns()];
    solids.iter().for_each(|solid| add_tops(solid, &frame, &mut heights));
    for column in &mut heights {
        // Of two that are a step apart, one stands on the upper.
        column.sort_by(|a: &Ground, b| b.height.total_cmp(&a.height));
        column.dedup_by(|lower, upper| upper.height - lower.height < STEP);
    }
    solids.iter().for_each(|solid| drop_cramped(solid, &frame, &mut heights));
    Grid::new(frame, heights, (radius / frame.cell).round() as u32)
}

fn frame_around(solids: &[Solid]) -> Frame {
    let bounds = solids.iter().map(|solid| solid.bounds).reduce(|a, b| a.merged(&b));
    let bounds = bounds.unwrap_or(engine::Aabb::new(engine::Vector::ZERO, engine::Vector::ZERO));
    let cells = |bounds: &engine::Aabb, cell: f32| {
        (bounds.extents().x / cell + 1.0) * (bounds.extents().z / cell + 1.0)
    };
    let samples = |cell| solids.iter().map(|solid| cells(&solid.bounds, cell) - 1.0).sum::<f32>();
    let mut cell = FINEST_CELL;
    while cells(&bounds, cell) > MAX_COLUMNS || samples(cell) > MAX_SAMPLES {
        cell *= 2.0;
    }
    let size = [bounds.extents().x, bounds.extents().z].map(|extent| (extent / cell).ceil() as i32);
    Frame { origin: [bounds.mins.x, bounds.mins.z], size, cell }
}

impl Solid {
    fn columns<'f>(&self, frame: &'f Frame) -> impl Iterator<Item = (usize, [f32; 2])> + use<'f> {
        let [low, high] =
            [self.bounds.mins, self.bounds.maxs].map(|corner| frame.place_of(corner.x, corner.z));
        let places = (low[1]..=high[1]).flat_map(move |z| (low[0]..=high[0]).map(move |x| [x, z]));
        places.filter_map(|place| Some((frame.column_at(place)?, frame.center_of(place))))
    }
}

fn add_tops(solid: &Solid, frame: &Frame, heights: &mut [Vec<Ground>]) {
    let layers = if solid.shape.is_convex() { 1 } else { MAX_LAYERS_OF_A_MESH };
    for (column, [x, z]) in solid.columns(frame) {
        let mut y = solid.bounds.maxs.y + 1.0;
        for _ in 0..layers {
            let ray = engine::Ray::new(engine::Vector::new(x, y, z), -engine::Vector::Y);
            let Some(hit) = solid.shape.cast_ray_and_get_normal(&solid.pose, &ray, f32::MAX, false)
            else {
                break;
            };
            y -= hit.time_of_impact;
            let slope =
                hit.normal.x.abs().max(hit.normal.z.abs()) / hit.normal.y.max(MIN_UPWARDNESS);
            let ground = Ground { height: y, climb: (slope * frame.cell * 1.05).max(STEP) };
            heights[column].extend((hit.normal.y >= MIN_UPWARDNESS).then_some(ground));
            y -= 0.01;
        }
    }
}

/// It tests the whole cell and not only its center, so that no thin wall slips between two samples.
fn drop_cramped(solid: &Solid, frame: &Frame, heights: &mut [Vec<Ground>]) {
    let half_width = frame.cell * 0.49;
    for (column, [x, z]) in solid.columns(frame) {
        heights[column].retain(|ground| {
            let half_height = (HEADROOM - ground.climb).max(0.1) / 2.0;
            let body =
                engine::Cuboid::new(engine::Vector::new(half_width, half_height, half_width));
            let center = ground.height + ground.climb + half_height;
            let is_near = solid.bounds.maxs.y > center - half_height
                && solid.bounds.mins.y < center + half_height;
            let at = engine::Pose::from_translation(engine::Vector::new(x, center, z));
            !(is_near
                && intersection_test(&at, &body, &solid.pose, &*solid.shape)
                    .ok()
                    .is_none_or(|test| test.intersecting))
        });
    }
}

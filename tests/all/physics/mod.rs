//! Physics, characters and navigation, against answers that follow from geometry.

mod bodies;
mod cases;
mod characters;
mod crowds;
mod geometry;
mod gltf;
mod navigation;
mod platforms;
mod stage;

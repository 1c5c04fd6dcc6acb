//! What a whole game needs.

mod bodies;
mod corners;
mod matches;
mod others;
mod time;

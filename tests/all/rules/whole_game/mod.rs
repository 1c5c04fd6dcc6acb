//! What a whole game needs.

mod bodies;
mod matches;
mod others;
mod time;

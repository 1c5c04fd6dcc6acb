//! Every test, in one binary so that it links once.

mod arena;
mod commands;
mod decoders;
mod disksim;
mod examples;
mod formats;
mod formats_2;
mod ggrs_session;
mod levels;
mod manual;
mod math;
mod mesh;
mod modules;
mod netcode;
mod new_game;
mod physics;
mod portable_saves;
mod replays;
mod rules;
mod scripts;
mod server;
mod support;
mod synctest;
mod views;

#[global_allocator]
static ALLOCATOR: tickseal_tests::allocations::Counting = tickseal_tests::allocations::Counting;

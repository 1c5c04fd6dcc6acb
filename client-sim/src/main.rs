//! The stock tools, which run the arena or a game folder.

fn main() -> std::process::ExitCode {
    tickseal_sim::main(tickseal_arena::game())
}

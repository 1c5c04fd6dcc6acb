//! The stock server, which runs the arena or a game folder.

fn main() -> std::process::ExitCode {
    tickseal_server::main(tickseal_arena::game())
}

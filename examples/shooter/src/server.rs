//! The shooter's server.

fn main() -> std::process::ExitCode {
    tickseal_server::main(shooter::game())
}

//! The whole game in one binary: the server's commands, and those of the tools.

fn main() -> std::process::ExitCode {
    let (game, args) = (hazards::game(), std::env::args_os());
    match std::env::args().nth(1).as_deref() {
        Some("serve" | "token") => tickseal_server::main_with_args(game, args),
        _ => tickseal_sim::main_with_args(game, args),
    }
}

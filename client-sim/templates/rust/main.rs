//! The whole game in one binary: the server's commands, and those of the tools.

fn main() -> std::process::ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("serve" | "token") => tickseal_server::main(rules::game()),
        _ => tickseal_sim::main(rules::game()),
    }
}

//! `test-game`: the server's or the tools' command line, for the game that `TEST_GAME` names.

use std::process::ExitCode;

use tickseal_tests::{drift, planted, trouble};

fn main() -> ExitCode {
    let game = match std::env::var("TEST_GAME").as_deref().unwrap_or("arena") {
        "arena" => tickseal_arena::game(),
        "drift" => drift::game(),
        "drift-2" => drift::game().version("2"),
        "drift-for-two" => drift::game().seats(2),
        "empty" => tickseal_tests::empty::game(),
        "trouble" => trouble::game(),
        "spin" => trouble::spinning_at_once(),
        bug => planted::game(bug),
    };
    match std::env::args().nth(1).as_deref() {
        Some("serve" | "token") => tickseal_server::main(game),
        _ => tickseal_sim::main(game),
    }
}

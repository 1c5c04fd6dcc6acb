//! `test-game`: the server's or the tools' command line, for the game that `TEST_GAME` names.
//! It also has `tools COMMAND`, `server COMMAND`, `disksim SEEDS`, `guest LOBBY`, `lag SERVER`, and `old-rooms DATA ROOMS MINUTES`, which fills a data folder.

use std::process::ExitCode;
use std::time::Duration;

use tickseal_tests::{drift, planted, trouble};

/// Plays the seeds from 0 up to `count` on the simulated disk.
fn disksim(count: u64) -> ExitCode {
    let (mut matches, mut commands, mut events, mut crashes, mut named_files) = (0, 0, 0, 0, 0);
    for seed in 0..count {
        match tickseal_tests::disksim::play(seed, None) {
            Ok(totals) => {
                matches += totals.matches;
                commands += totals.commands;
                events += totals.events;
                crashes += totals.crashes;
                named_files += totals.named_files;
            }
            Err(problem) => {
                eprintln!("seed {seed}: {problem}");
                return ExitCode::FAILURE;
            }
        }
    }
    println!(
        "{count} seeds passed: {crashes} crashes, {matches} matches, {commands} acknowledged commands, {events} events, {named_files} damaged files named"
    );
    ExitCode::SUCCESS
}

/// Prints an address that leads to `server` with a 100 ms round trip and 5% loss, for ten minutes.
fn lag(server: &str) -> ExitCode {
    use tickseal_sim::testing::{Impairment, Relay};
    let bad =
        Impairment { round_trip: Duration::from_millis(100), loss: 0.05, ..Impairment::default() };
    let relay = Relay::start(server.parse().expect("an address"), bad, 1).expect("a free port");
    println!("{}", relay.address());
    std::thread::sleep(Duration::from_secs(600));
    ExitCode::SUCCESS
}

/// Presses Ctrl-C in the console of another process, which only a process of that console can do.
#[cfg(windows)]
#[allow(unsafe_code)]
fn press_ctrl_c(process: u32) -> ExitCode {
    use windows_sys::Win32::System::Console as console;
    // SAFETY: these calls take no pointer, and this process makes no other use of a console.
    let is_sent = unsafe {
        console::FreeConsole();
        console::AttachConsole(process) != 0
            && console::SetConsoleCtrlHandler(None, 1) != 0
            && console::GenerateConsoleCtrlEvent(console::CTRL_C_EVENT, 0) != 0
    };
    ExitCode::from(u8::from(!is_sent))
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let number = |word: &str| word.parse().expect("a whole number");
    let game = match std::env::var("TEST_GAME").as_deref().unwrap_or("arena") {
        "arena" => tickseal_arena::game(),
        "cards" => tickseal_tests::cards::game(),
        "drift" => drift::game(),
        "drift-2" => drift::game().version("2"),
        "drift-for-two" => drift::game().seats(2),
        "drift-shop" => drift::with_shoppers(),
        "empty" => tickseal_tests::empty::game(),
        "trouble" => trouble::game(),
        "spin" => trouble::spinning_at_once(),
        bug => planted::game(bug),
    };
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve" | "token", ..] => tickseal_server::main(game),
        ["tools", ..] => tickseal_sim::main_with_args(game, words),
        ["server", ..] => tickseal_server::main_with_args(game, words),
        #[cfg(windows)]
        ["ctrl-c", process] => press_ctrl_c(number(process) as u32),
        ["disksim", seeds] => disksim(number(seeds)),
        ["guest", lobby] => {
            tickseal_tests::guest::check(game, lobby);
            ExitCode::SUCCESS
        }
        ["lag", server] => lag(server),
        ["old-rooms", data, rooms, minutes] => {
            let game = game.build().expect("the game is sound");
            tickseal_tests::old_rooms::write(
                &game,
                data.as_ref(),
                number(rooms),
                number(minutes) * 3600,
                &[],
            );
            ExitCode::SUCCESS
        }
        _ => tickseal_sim::main(game),
    }
}

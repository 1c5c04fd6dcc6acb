//! The tools' command line for the shooter: `demo`, `bots`, `synctest`, `netsim` and the rest.

fn main() -> std::process::ExitCode {
    tickseal_sim::main(shooter::game())
}

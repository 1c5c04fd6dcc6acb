//! The tools' command line for the duel: `identity` and `peer` to play, `synctest`, `netsim` and the rest.

fn main() -> std::process::ExitCode {
    tickseal_sim::main(duel::game())
}

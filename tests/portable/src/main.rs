//! Verifies the golden replay. It needs no file or argument, so it also runs as bare wasm.

use std::process::ExitCode;

fn main() -> ExitCode {
    match tickseal_portable::verify_golden() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

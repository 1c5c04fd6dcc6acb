//! The shooter with 128 players, beside the same program built against the released commit.
//!
//! Two versions of Tickseal cannot be in one binary, so each side is a process, and they take turns.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::race::{Figure, Target, median};

const RELEASED: &str = "5c74f33";
pub const PLAYERS: usize = 128;
const ROUNDS: usize = 301;

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(status.success(), "{command:?} failed; this case needs a clone that has {RELEASED}");
}

/// Adds the frames to the released shooter as one more program, and builds that in release mode.
fn build_released() -> PathBuf {
    let peers = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = peers.join("target").join(RELEASED);
    let archive = folder.with_extension("tar");
    std::fs::create_dir_all(&folder).unwrap();
    run(Command::new("git")
        .current_dir(peers.join("../.."))
        .args(["archive", RELEASED, "--output"])
        .arg(&archive));
    run(Command::new("tar").current_dir(&folder).arg("-xf").arg(&archive));
    let programs = folder.join("examples/shooter/src/bin");
    std::fs::create_dir_all(&programs).unwrap();
    let source =
        format!("{}\nfn main() {{ serve({PLAYERS}) }}\n", include_str!("shooter_frames.rs"));
    std::fs::write(programs.join("frames.rs"), source).unwrap();
    let build = "build --release --locked --target-dir target --package shooter --bin frames";
    run(Command::new(env!("CARGO")).current_dir(&folder).args(build.split(' ')));
    folder.join("target/release/frames")
}

struct Side {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    micros: Vec<f64>,
    kills: f64,
}

impl Side {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap()).lines();
        Side { process, answers, micros: Vec::new(), kills: 0.0 }
    }

    fn frame(&mut self) {
        writeln!(self.process.stdin.as_ref().unwrap()).unwrap();
        let answer = self.answers.next().unwrap().unwrap();
        let (micros, kills) = answer.split_once(' ').unwrap();
        self.micros.push(micros.parse().unwrap());
        self.kills = kills.parse().unwrap();
    }

    fn finish(mut self) -> f64 {
        assert!(self.process.wait().unwrap().success());
        median(self.micros)
    }
}

pub fn measure() -> Vec<Figure> {
    let mut released = Side::start(&mut Command::new(build_released()));
    let mut ours =
        Side::start(Command::new(std::env::current_exe().unwrap()).arg("shooter-frames"));
    for _ in 0..ROUNDS {
        released.frame();
        ours.frame();
    }
    // Each runs its newest `sim_version`, whose characters move differently, so the states differ.
    assert!((0.8..1.25).contains(&(ours.kills / released.kills)), "both sides must fight as hard");
    vec![Figure {
        key: "shooter_128",
        micros: [ours.finish(), released.finish()],
        target: Target::AtMost(0.5),
    }]
}

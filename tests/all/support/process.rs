//! Runs the command lines as real processes, on loopback.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::{http, wait_for, wait_until};

pub const TEST_GAME: &str = env!("CARGO_BIN_EXE_test-game");

/// A child process whose output goes to files. It is killed when dropped.
pub struct Process {
    child: Child,
    folder: TempDir,
}

pub struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    #[track_caller]
    pub fn expect(self, code: i32, said: &str) -> Self {
        assert!(
            self.code == Some(code) && self.stderr.contains(said),
            "exit {:?}\n{}\n{}",
            self.code,
            self.stdout,
            self.stderr
        );
        self
    }

    /// Under `--json` every line must be JSON, and the last is the report.
    pub fn report(&self) -> Value {
        let lines: Vec<Value> =
            self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        lines.last().expect("a report").clone()
    }
}

/// The words of `line`, and then `more`, which may hold spaces.
pub fn command(game: &str, line: &str, more: &[&str]) -> Command {
    // The shooter has binaries of its own, which `--workspace` builds beside this one.
    let program = match (game, line.split(' ').next()) {
        ("shooter", Some("serve" | "token")) => "shooter-server",
        ("shooter", _) => "shooter",
        _ => "test-game",
    };
    let mut command = Command::new(Path::new(TEST_GAME).with_file_name(program));
    command.env("TEST_GAME", game).args(line.split_whitespace()).args(more);
    command
}

pub fn run(game: &str, line: &str, more: &[&str]) -> Ended {
    Process::start(&mut command(game, line, more)).wait()
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        // Ctrl-C goes to all that share a console, so this flag gives it a hidden one of its own.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(command, 0x0800_0000);
        let folder = tempfile::tempdir().unwrap();
        let [stdout, stderr] =
            ["stdout", "stderr"].map(|name| File::create(folder.path().join(name)).unwrap());
        Process {
            child: command.stdin(Stdio::null()).stdout(stdout).stderr(stderr).spawn().unwrap(),
            folder,
        }
    }

    fn output(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub fn log(&self) -> String {
        self.output("stderr")
    }

    /// Waits for the first line that it prints.
    pub fn first_event(&self) -> Value {
        wait_for("an event", || serde_json::from_str(self.output("stdout").lines().next()?).ok())
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends SIGTERM, or on Windows Ctrl-C.
    pub fn terminate(&self) {
        let id = self.id().to_string();
        let sent = match cfg!(windows) {
            true => Command::new(TEST_GAME).args(["ctrl-c", &id]).status(),
            false => Command::new("sh").args(["-c", &format!("kill -TERM {id}")]).status(),
        };
        assert!(sent.unwrap().success());
    }

    pub fn wait(mut self) -> Ended {
        let status = wait_for("a process to exit", || self.child.try_wait().unwrap());
        Ended { code: status.code(), stdout: self.output("stdout"), stderr: self.log() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

pub struct ServerProcess {
    pub process: Process,
    pub game: String,
    pub address: String,
    pub admin: String,
    pub fingerprint: String,
    lobby: Option<String>,
}

/// Other tests keep the cores busy, so the server must not refuse players for load.
pub fn listening_command(game: &str, line: &str, more: &[&str]) -> Command {
    let mut command = command(game, line, more);
    command.envs([
        ("TICKSEAL_LISTEN", "127.0.0.1:0"),
        ("TICKSEAL_ADMIN", "127.0.0.1:0"),
        ("TICKSEAL_MAX_LOAD_PERCENT", "0"),
    ]);
    command
}

pub fn serve_command(game: &str, line: &str, more: &[&str]) -> Command {
    listening_command(game, &format!("serve --json {line}"), more)
}

pub fn serve(game: &str, line: &str, more: &[&str]) -> ServerProcess {
    // Wine frees a killed server's port a moment after it reports the exit.
    if cfg!(windows)
        && let Some(address) = line.split(' ').skip_while(|word| *word != "--listen").nth(1)
    {
        wait_for("the port to be free", || std::net::UdpSocket::bind(address).ok());
    }
    ServerProcess::start(game, &mut serve_command(game, line, more))
}

impl ServerProcess {
    pub fn start(game: &str, command: &mut Command) -> Self {
        let mut process = Process::start(command);
        let event: Value = wait_for("the server to listen", || {
            assert!(process.child.try_wait().unwrap().is_none(), "{}", process.log());
            serde_json::from_str(&process.output("stdout")).ok()
        });
        assert_eq!(event["event"], "listening");
        let [address, admin, fingerprint] =
            ["addr", "admin", "fingerprint"].map(|key| event[key].as_str().unwrap().to_owned());
        let lobby = event["lobby"].as_str().map(String::from);
        ServerProcess { process, game: game.into(), address, admin, fingerprint, lobby }
    }

    pub fn lobby(&self) -> &str {
        self.lobby.as_ref().unwrap().strip_prefix("http://").unwrap()
    }

    pub fn bots(&self, line: &str, more: &[&str]) -> Process {
        let line = format!(
            "bots --json --server {} --fingerprint {} {line}",
            self.address, self.fingerprint
        );
        Process::start(&mut command(&self.game, &line, more))
    }

    pub fn rooms(&self) -> Vec<Value> {
        serde_json::from_str(&http::get(&self.admin, "/rooms").1).unwrap()
    }

    pub fn metric(&self, name: &str) -> f64 {
        http::metric(&self.admin, name)
    }

    pub fn wait_for_players(&self, count: u32) {
        wait_until("players", || self.metric("tickseal_players") == f64::from(count));
    }

    pub fn stop(self) -> Ended {
        self.process.terminate();
        self.process.wait().expect(0, "")
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Checks that each file of hashes in `folder` agrees with the one replay in `data`, which has all of its ticks.
pub fn assert_hashes_are_in_the_replay(game: &str, folder: &Path, data: &Path) {
    let (replays, verified) = (files_in(&data.join("replays")), tempfile::tempdir().unwrap());
    assert_eq!(replays.len(), 1, "{replays:?}");
    run(game, "replay verify", &[text(&replays[0]), "--hashes", text(verified.path())])
        .expect(0, "");
    let truth = fs::read_to_string(verified.path().join("replay.txt")).unwrap();
    let truth: std::collections::BTreeSet<_> = truth.lines().collect();
    assert!(!files_in(folder).is_empty());
    for path in files_in(folder) {
        let hashes = fs::read_to_string(&path).unwrap();
        assert!(hashes.lines().count() > 30, "{path:?} is all but empty");
        assert_eq!(hashes.lines().find(|line| !truth.contains(line)), None, "in {path:?}");
    }
}

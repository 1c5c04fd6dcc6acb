//! A server's processor time for each client and tick, read from Linux's `/proc`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::race::{Figure, Target, median};

pub const ROOMS: usize = 8;
pub const SEATS: usize = 16;
pub const CLIENT_SECONDS: u64 = 7;
const SETTLING: Duration = Duration::from_millis(2500);
const WINDOW: Duration = Duration::from_secs(4);
const ROUNDS: usize = 9;
/// The unit of `/proc/PID/stat`.
const MICROS_PER_JIFFY: f64 = 10_000.0;

/// This program again. It is killed when dropped.
struct Process(Child);

impl Process {
    fn start(line: &str, more: &[&str]) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        Process(command.args(line.split(' ')).args(more).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn first_line(&mut self) -> Value {
        serde_json::from_str(
            &BufReader::new(self.0.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
        )
        .unwrap()
    }

    /// In user space and in the kernel, over all of its threads.
    fn busy_micros(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id()))
            .expect("this case needs Linux");
        let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
        fields
            .skip(11)
            .take(2)
            .map(|jiffies| jiffies.parse::<f64>().unwrap() * MICROS_PER_JIFFY)
            .sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The microseconds and the bytes for each client and tick.
/// Checks, from the clients' report, that each was served at the full rate.
fn cost(side: &str, server: &Process, mut clients: Process) -> (f64, f64) {
    std::thread::sleep(SETTLING);
    let (started, before) = (Instant::now(), server.busy_micros());
    std::thread::sleep(WINDOW);
    let micros = (server.busy_micros() - before)
        / (started.elapsed().as_secs_f64() * 60.0 * (ROOMS * SEATS) as f64);
    let report = clients.first_line();
    let total = |key: &str| {
        report["clients"]
            .as_array()
            .unwrap()
            .iter()
            .map(|client| client[key].as_f64().unwrap())
            .sum::<f64>()
    };
    let (ticks, due) = (
        total("confirmed_tick") - total("first_tick"),
        (ROOMS * SEATS) as f64 * CLIENT_SECONDS as f64 * 60.0,
    );
    assert!(report["ok"] == true && ticks > 0.97 * due, "{side} served {ticks} of {due} ticks");
    eprintln!(
        "{side}: {micros:.1} µs, with {:.0} bytes down and {:.0} up, for each client and tick",
        total("bytes_down") / ticks,
        total("bytes_up") / ticks
    );
    (micros, (total("bytes_down") + total("bytes_up")) / ticks)
}

fn ours() -> (f64, f64) {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(
        "serve --json --log error --listen 127.0.0.1:0 --admin 127.0.0.1:0 --max-load-percent 0 --data",
        &[data.path().to_str().unwrap()],
    );
    let listening = server.first_line();
    let [address, fingerprint] =
        ["addr", "fingerprint"].map(|key| listening[key].as_str().unwrap());
    let bots = format!(
        "bots --json --thin --room r --rooms {ROOMS} --players {SEATS} --seconds {CLIENT_SECONDS} --server {address} --fingerprint {fingerprint}"
    );
    cost("tickseal", &server, Process::start(&bots, &[]))
}

fn floor() -> (f64, f64) {
    let certificate = tempfile::NamedTempFile::new().unwrap();
    let path = certificate.path().to_str().unwrap();
    let mut server = Process::start("bare-server", &[path]);
    let address = server.first_line();
    cost("bare quinn", &server, Process::start("bare-clients", &[path, address.as_str().unwrap()]))
}

pub fn measure() -> Vec<Figure> {
    let round = |_| {
        let (ours, floor) = (ours(), floor());
        assert!((0.8..1.2).contains(&(ours.1 / floor.1)), "both sides must carry the same traffic");
        (ours.0, floor.0)
    };
    let (ours, floor) = (0..ROUNDS).map(round).unzip();
    vec![Figure {
        key: "server_over_floor",
        micros: [ours, floor].map(median),
        target: Target::AtMost(1.2),
    }]
}

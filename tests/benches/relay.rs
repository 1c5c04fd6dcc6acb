//! What the relay's thread spends on a packet, beside a bare UDP forwarder. It reads Linux's own accounting.

use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use serde_json::json;
use tickseal::{Client, Game, Lobby};
use tickseal_netcode::relay::RelayClient;
use tickseal_netcode::wire::PROTOCOL;
use tickseal_server::Server;
use tickseal_world::engine::{GameRules, decode};

const ROOMS: usize = 100;
const ROUNDS: usize = 9;
/// Each member sends this many in a round, one in each burst.
const BURSTS: usize = 300;
/// About what a tick's QUIC packet takes.
const PAYLOAD: [u8; 100] = [7; 100];

/// The processor time of the thread with this name.
fn busy_time(name: &str) -> Duration {
    let read = |task: &std::fs::DirEntry, file| {
        std::fs::read_to_string(task.path().join(file)).unwrap_or_default()
    };
    let mut tasks = std::fs::read_dir("/proc/self/task").expect("this needs Linux").flatten();
    let task = tasks.find(|task| read(task, "comm").trim() == name).expect("the thread runs");
    Duration::from_nanos(read(&task, "schedstat").split(' ').next().unwrap().parse().unwrap())
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

struct Member {
    socket: UdpSocket,
    client: RelayClient,
}

fn members(server: &Server, game: &Game) -> Vec<Member> {
    let (mut members, mut route) = (Vec::new(), String::new());
    for index in 0..2 * ROOMS {
        let build = json!({"protocol": PROTOCOL, "identity": game.identity()});
        let body = json!({"player": "p", "kind": "host", "players": 2, "key": "0".repeat(64), "build": build});
        let url = format!(
            "{}/v1/rooms{}",
            server.lobby_url().unwrap(),
            if index % 2 == 0 { "" } else { &route }
        );
        let mut answer =
            agent().post(url).content_type("application/json").send(body.to_string()).unwrap();
        let ticket: serde_json::Value =
            serde_json::from_reader(answer.body_mut().as_reader()).unwrap();
        let field = |name: &str| ticket[name].as_str().unwrap();
        route = format!("/{}/join", field("code"));
        let credentials = decode(&hex::decode(field("token")).unwrap()).unwrap();
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(1))).unwrap();
        members.push(Member {
            socket,
            client: RelayClient::new(credentials, field("addr").parse().unwrap(), None),
        });
        // The lobby gives one address 50 tickets a second.
        std::thread::sleep(Duration::from_millis(20));
    }
    members
}

fn report(members: &mut [Member], now: Duration) {
    for Member { socket, client } in members {
        while let Some((relay, report)) = client.poll(now).pop() {
            let mut answer = [0; 1500];
            socket.send_to(&report, relay).unwrap();
            let length = socket.recv(&mut answer).unwrap();
            client.receive(relay, &answer[..length], now);
        }
    }
}

/// A packet's first byte is the place of its recipient, and nothing is checked.
fn start_bare_forwarder(recipients: Vec<SocketAddr>) -> SocketAddr {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    let forward = move || {
        let mut packet = [0; 1500];
        while let Ok((length, _)) = socket.recv_from(&mut packet) {
            socket.send_to(&packet[..length], recipients[usize::from(packet[0])]).ok();
        }
    };
    std::thread::Builder::new().name("bare".into()).spawn(forward).unwrap();
    address
}

/// The microseconds that `thread` spends on each packet. Every packet must arrive.
fn cost(thread: &str, members: &[Member], packets: &[(SocketAddr, Vec<u8>)]) -> f64 {
    let before = busy_time(thread);
    for _ in 0..BURSTS {
        // Fifty at a time, which no socket's buffer overflows with.
        for (members, packets) in members.chunks(50).zip(packets.chunks(50)) {
            for (member, (to, packet)) in members.iter().zip(packets) {
                member.socket.send_to(packet, to).unwrap();
            }
            members.iter().for_each(|member| {
                assert!(member.socket.recv(&mut [0; 1500]).unwrap() > PAYLOAD.len())
            });
        }
    }
    (busy_time(thread) - before).as_secs_f64() * 1e6 / (BURSTS * members.len()) as f64
}

/// What the relay sends each second for each player of a real match of four, all of them relayed.
fn packets_per_player(server: &Server, game: &Game, is_mesh: bool) -> f64 {
    let sent = || {
        let mut metrics =
            agent().get(format!("http://{}/metrics", server.admin_address())).call().unwrap();
        let metrics = metrics.body_mut().read_to_string().unwrap();
        metrics
            .lines()
            .find_map(|line| {
                line.strip_prefix("tickseal_relay_packets_total ")?.parse::<f64>().ok()
            })
            .unwrap()
    };
    let play = |clients: &mut [Client], seconds| {
        let (started, mut last_frame) = (Instant::now(), Instant::now());
        while started.elapsed() < Duration::from_secs(seconds) {
            std::thread::sleep(Duration::from_micros(16_667).saturating_sub(last_frame.elapsed()));
            let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
            clients.iter_mut().for_each(|client| client.advance(elapsed).unwrap());
        }
    };
    let (lobby, player) =
        (Lobby::new(server.lobby_url().unwrap()).relay_only(), || Client::for_lobby(game, "p"));
    let mut clients = vec![
        if is_mesh { player().open_mesh(&lobby, 4) } else { player().host_room(&lobby) }.unwrap(),
    ];
    play(&mut clients, 2);
    let code = clients[0].code().unwrap().to_owned();
    clients.extend([(); 3].map(|()| player().join_room(&lobby, &code).unwrap()));
    play(&mut clients, 3);
    let before = sent();
    play(&mut clients, 5);
    assert!(clients.iter().all(|client| client.agreed_tick().0 > 300));
    (sent() - before) / 5.0 / 4.0
}

fn main() {
    let game = tickseal_tests::drift::game().build().unwrap();
    let config = "lobby = '127.0.0.1:0'\nrelay = '127.0.0.1:0'\nrelay_kilobytes_per_second = 10000";
    let server = Server::builder(&game).config(config).start().unwrap();
    let (mut members, started) = (members(&server, &game), Instant::now());
    let bare = start_bare_forwarder(
        members.iter().map(|member| member.socket.local_addr().unwrap()).collect(),
    );
    let wrap = |member: &mut Member| {
        member.client.wrap(member.client.member() ^ 1, &PAYLOAD, Duration::ZERO)
    };
    let ours: Vec<_> = members.iter_mut().map(wrap).collect();
    let plain =
        |(index, (_, packet)): (u8, &(_, Vec<u8>))| (bare, [&[index ^ 1], &packet[1..]].concat());
    let theirs: Vec<_> = (0..).zip(&ours).map(plain).collect();
    let mut costs = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        report(&mut members, started.elapsed());
        costs[0].push(cost("tickseal-relay", &members, &ours));
        costs[1].push(cost("bare", &members, &theirs));
    }
    let [relay, bare] = costs.map(|mut costs| {
        costs.sort_by(f64::total_cmp);
        costs[ROUNDS / 2]
    });
    println!(
        "a packet: {relay:.2} µs in the relay, {bare:.2} µs in the bare forwarder, a ratio of {:.2}",
        relay / bare
    );
    for (kind, is_mesh) in [("a hosted room", false), ("a mesh", true)] {
        let packets = packets_per_player(&server, &game, is_mesh);
        println!(
            "{kind} of four: {packets:.0} packets a second for each player, so {:.0} players fill a core",
            1e6 / relay / packets
        );
    }
}

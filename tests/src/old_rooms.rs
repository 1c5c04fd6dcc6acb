//! Writes the logs of matches that have run for a while, faster than they could be played.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tickseal::{Game, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::room::{Room, RoomSettings, Ticket};
use tickseal_netcode::room_log::LogWriter;
use tickseal_netcode::wire::{Hello, LinkId, MatchInfo};
use tickseal_world::engine::GameRules;

/// Gives the logs' paths. The rooms are called `old-0`, `old-1` and so on, and `players` sit in the first.
pub fn write(game: &Game, data: &Path, rooms: u64, ticks: u64, players: &[&str]) -> Vec<PathBuf> {
    fs::create_dir_all(data.join("rooms")).expect("the folder can be made");
    let write_room = |number: u64| {
        let info = MatchInfo { id: u128::from(number + 1).to_be_bytes(), seed: number };
        let path = data.join("rooms").join(info.id_text()).with_extension("log");
        let file = BufWriter::new(File::create(&path).expect("the log can be made"));
        let header = Header::new(game, info, &format!("old-{number}"), 0);
        let mut log = LogWriter::create(file, &header).expect("the log can be written");
        let world = World::new(game, info.seed).expect("the level starts");
        let mut room = Room::new(world, info, RoomSettings::default(), Duration::ZERO);
        for (link, &player) in (0..).zip(players).filter(|_| number == 0) {
            let hello = Hello {
                identity: game.identity().clone(),
                player: player.into(),
                local_players: 1,
                ..Hello::default()
            };
            room.join(LinkId(link), &hello, Ticket::Open);
        }
        (0..ticks)
            .for_each(|_| log.append(&room.seal(Duration::ZERO)).expect("the log can be written"));
        path
    };
    (0..rooms).map(write_room).collect()
}

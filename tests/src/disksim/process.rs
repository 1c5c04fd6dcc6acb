//! One run of a server: real rooms and real storage, with no thread and no clock.

use std::cell::Cell;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tickseal::{Random, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::room::{Room, RoomSettings};
use tickseal_netcode::wire::MatchInfo;
use tickseal_storage::{
    Abort, Clock, Delivery, DiskWorker, Disposal, OutboxEvent, RecoveryError, RecoveryHost,
    RoomLog, Settings, Storage,
};
use tickseal_world::engine::to_bytes;

use super::disk::SimulatedDisk;
use super::game::{GAME, LAST_ORDER, Order};
use super::record::Record;

/// What outlives a process.
#[derive(Clone)]
pub(super) struct Outside {
    pub disk: SimulatedDisk,
    record: Arc<Mutex<Record>>,
}

impl Outside {
    pub fn new(disk: SimulatedDisk) -> Self {
        Outside { disk, record: Arc::default() }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no check panics")
    }

    /// A process that has died tells nobody anything more.
    fn tell(&self, change: impl FnOnce(&mut Record)) {
        if !self.disk.state().is_dead() {
            change(&mut self.record());
        }
    }
}

#[derive(Default)]
struct VirtualClock(Cell<Duration>);

impl Clock for VirtualClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn sleep(&self, time: Duration) {
        self.0.set(self.0.get() + time);
    }
}

struct Host {
    has_another_level: bool,
}

impl RecoveryHost for Host {
    fn new_room(&mut self, header: &Header) -> Result<Room, String> {
        if self.has_another_level {
            Err("the level differs".into())
        } else {
            Ok(new_room(header.info))
        }
    }

    fn now(&mut self) -> Duration {
        Duration::ZERO
    }

    fn run_alone(&mut self) {}
}

fn new_room(info: MatchInfo) -> Room {
    let world = World::new(&GAME, info.seed).expect("the level starts");
    Room::new(world, info, RoomSettings::default(), Duration::ZERO)
}

pub(super) struct Process {
    outside: Outside,
    random: Random,
    storage: Storage,
    pub worker: DiskWorker,
    delivery: Delivery,
    clock: VirtualClock,
    pub rooms: Vec<(Room, RoomLog)>,
}

/// Why a start has failed.
pub(super) enum StartError {
    /// The process exits, and is started again.
    Disk,
    BrokenPromise(String),
}

impl Process {
    /// Its backend refuses each event with the chance `refusals`.
    pub fn start(
        outside: &Outside,
        random: &mut Random,
        has_another_level: bool,
        refusals: f32,
    ) -> Result<Self, StartError> {
        let settings = Settings {
            has_outbox: true,
            max_replay_bytes: u64::MAX,
            started_at: 0,
            random: random.bits(),
        };
        let reported = outside.clone();
        let report = move |incident| reported.tell(|record| record.note(incident));
        let storage =
            Storage::open(Arc::new(outside.disk.clone()), Path::new("/data"), settings, report)
                .map_err(|_| StartError::Disk)?;
        let (backend, mut luck) = (outside.clone(), Random::new(random.bits()));
        let outbox = move |event: &OutboxEvent| {
            let is_refused = luck.chance(refusals);
            // A refusal may be only a lost answer.
            if !is_refused || luck.chance(0.5) {
                backend.tell(|record| record.deliver(event));
            }
            if is_refused { Err("the backend is down".into()) } else { Ok(()) }
        };
        let mut process = Process {
            outside: outside.clone(),
            random: Random::new(random.bits()),
            worker: DiskWorker::new(&storage),
            delivery: Delivery::new(&storage, Box::new(outbox), |_| {}),
            clock: VirtualClock::default(),
            rooms: Vec::new(),
            storage,
        };
        for unfinished in process.storage.unfinished_matches().map_err(|_| StartError::Disk)? {
            process.recover(&unfinished.header, has_another_level)?;
        }
        Ok(process)
    }

    fn recover(&mut self, header: &Header, has_another_level: bool) -> Result<(), StartError> {
        let info = header.info;
        let mut tries =
            (0..20).map(|_| self.storage.recover(header, &mut Host { has_another_level }));
        match tries
            .find(|outcome| !matches!(outcome, Err(RecoveryError::Disk(_))))
            .filter(|_| !self.outside.disk.state().is_dead())
        {
            None => return Err(StartError::Disk),
            Some(Ok(recovered)) => {
                self.outside
                    .record()
                    .check_recovery(info, &recovered)
                    .map_err(StartError::BrokenPromise)?;
                match recovered.has_ended {
                    true => self.end(info, "interrupted", Disposal::Remove),
                    false => self.rooms.push((recovered.room, recovered.log)),
                }
            }
            Some(Err(error)) => {
                if !has_another_level && !self.outside.record().is_only_copy_damaged(info) {
                    return Err(StartError::BrokenPromise(format!(
                        "a healthy log was given up: {error}"
                    )));
                }
                self.outside.record().matches.entry(info.id).or_default().was_abandoned = true;
                self.end(info, Abort::UNRECOVERABLE, Disposal::SetAside);
            }
        }
        Ok(())
    }

    fn end(&self, info: MatchInfo, reason: &'static str, disposal: Disposal) {
        self.storage.end(info, "room", Abort { reason, detail: String::new() }, disposal);
    }

    pub fn open_room(&mut self) {
        let info = MatchInfo { id: u128::from(self.random.bits()).to_be_bytes(), seed: 0 };
        self.outside.record().matches.entry(info.id).or_default();
        match self.storage.create_log(&Header::new(&GAME, info, "room", 0)) {
            Ok(log) => self.rooms.push((new_room(info), log)),
            Err(_) => self.end(info, Abort::FAILED, Disposal::Remove),
        }
    }

    pub fn close_room(&mut self, index: usize, reason: &'static str) {
        let (room, log) = self.rooms.swap_remove(index);
        let (outside, id) = (self.outside.clone(), room.info().id);
        log.once_ended(move || {
            outside.tell(|record| record.matches.entry(id).or_default().is_closed = true)
        });
        self.end(room.info(), reason, Disposal::Remove);
    }

    /// Runs a tick of one room, with a command of the backend's now and then.
    pub fn tick(&mut self, index: usize) {
        let (random, (room, log)) = (&mut self.random, &mut self.rooms[index]);
        let key = random.bits().to_string();
        if random.chance(0.2) {
            let number = if random.chance(0.02) { LAST_ORDER } else { random.bits() as u32 | 1 };
            room.command(&key, "order", to_bytes(&Order(number))).ok();
        }
        let entry = room.seal(Duration::ZERO);
        let (id, tick) = (room.info().id, room.world().tick());
        self.outside
            .record()
            .matches
            .entry(id)
            .or_default()
            .sealed
            .insert((tick, room.checksum().to_string()));
        if log.append(&entry, room).is_err() {
            return self.close_room(index, Abort::FAILED);
        }
        self.outside.tell(|record| record.matches.entry(id).or_default().sent = tick);
        if let Some(Ok(sealed_at)) = room.fate_of(&key) {
            let outside = self.outside.clone();
            log.once_synced(move || {
                outside.tell(|record| {
                    let record = record.matches.entry(id).or_default();
                    record.acknowledged = Some(tick);
                    record.commands.insert(key, sealed_at);
                });
            });
        }
        if random.chance(0.03) {
            log.checkpoint(room);
        }
    }

    /// Gives whether no event waits.
    pub fn deliver(&mut self) -> bool {
        self.clock.sleep(Duration::from_secs(self.random.below(5).into()));
        self.delivery.round(&self.clock).is_ok_and(|next_due| next_due.is_none())
    }
}

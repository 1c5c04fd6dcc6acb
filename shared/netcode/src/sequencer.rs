//! Decides each tick's final inputs and commands. It waits for nobody.

use std::collections::VecDeque;

use tickseal_world::engine::{
    Code, CodeSet, Command, InputRules, MAX_ALL_SCRIPTS_BYTES, MAX_INPUT_BYTES, MAX_SEATS,
    SealedTick,
};
use tickseal_world::{Origin, Seat, Tick};

/// How far from the next tick an input may be stamped, either way.
pub(crate) const INPUT_REACH_TICKS: u64 = 128;
/// A seat's late input is guessed for this many ticks, and is neutral after that.
const GUESSED_TICKS: u32 = 15;
const COMMANDS_PER_TICK: usize = 32;
const MAX_WAITING_COMMANDS: usize = 4096;
/// Keep each tick within a message, and each second within a block of a replay.
const RELOAD_BURST_BYTES: usize = MAX_ALL_SCRIPTS_BYTES;
const RELOAD_BYTES_PER_TICK: usize = 8 << 10;

type Input = [u8; MAX_INPUT_BYTES];

fn padded(bytes: &[u8]) -> Input {
    let mut input = [0; MAX_INPUT_BYTES];
    input[..bytes.len()].copy_from_slice(bytes);
    input
}

#[derive(Default)]
struct SeatInputs {
    /// For the next tick and those after it.
    ahead: VecDeque<Option<Input>>,
    last: Input,
    guessed_ticks: u32,
    /// The first and the newest tick that an input was stamped with.
    heard: Option<(Tick, Tick)>,
    late: u64,
}

/// Names a command to its sender.
pub(crate) enum Receipt {
    /// The first of the player's seats, and the command's number.
    Player(Seat, u64),
    /// The backend's key.
    Backend(String),
}

pub(crate) struct Sequencer {
    sealed: Tick,
    seats: Vec<Option<SeatInputs>>,
    /// These go first, so that a seat is taken on the tick after its player is welcomed.
    urgent: Vec<Command>,
    /// A leave waits its turn here, so that no command outlives its sender's seat.
    waiting: VecDeque<(Command, Option<Receipt>)>,
    /// Each with the bytes of its scripts.
    reloads: VecDeque<(CodeSet, usize)>,
    reload_allowance_bytes: usize,
    pub inputs_due: u64,
    pub inputs_late: u64,
}

impl Sequencer {
    pub fn new(seats: usize, first_command: Option<Command>) -> Self {
        Sequencer {
            sealed: Tick(0),
            seats: (0..seats).map(|_| None).collect(),
            urgent: first_command.into_iter().collect(),
            reloads: VecDeque::new(),
            reload_allowance_bytes: RELOAD_BURST_BYTES,
            waiting: VecDeque::new(),
            inputs_due: 0,
            inputs_late: 0,
        }
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    pub fn empty_seats(&self) -> impl Iterator<Item = Seat> {
        (0..=u8::MAX)
            .zip(&self.seats)
            .filter(|(_, seat)| seat.is_none())
            .map(|(seat, _)| Seat(seat))
    }

    pub fn taken_seats(&self) -> impl Iterator<Item = Seat> {
        (0..=u8::MAX)
            .zip(&self.seats)
            .filter(|(_, seat)| seat.is_some())
            .map(|(seat, _)| Seat(seat))
    }

    /// Goes on after `tick` of a checkpoint.
    pub fn restore(&mut self, tick: Tick, taken_seats: &[Seat]) {
        self.urgent.clear();
        self.sealed = tick;
        taken_seats.iter().for_each(|&seat| self.occupy(seat));
    }

    pub fn join(&mut self, seat: Seat, player: String, data: Vec<u8>) {
        self.occupy(seat);
        self.urgent.push(Command::Join { seat, player, data });
    }

    fn occupy(&mut self, seat: Seat) {
        self.seats.resize_with(self.seats.len().max(seat.index() + 1), || None);
        self.seats[seat.index()] =
            Some(SeatInputs { guessed_ticks: GUESSED_TICKS, ..SeatInputs::default() });
    }

    pub fn configure(&mut self, settings: Vec<u8>) {
        self.start_with(Command::Configure { settings });
    }

    pub fn resume(&mut self, tick: Tick, save: Vec<u8>) {
        self.start_with(Command::Resume { tick, save });
    }

    fn start_with(&mut self, command: Command) {
        let place = usize::from(matches!(self.urgent.first(), Some(Command::Begin { .. })));
        self.urgent.insert(place, command);
    }

    pub fn is_resuming(&self) -> bool {
        self.urgent.iter().any(|command| matches!(command, Command::Resume { .. }))
    }

    /// The tick that was sealed last has turned out to be this one.
    pub fn skip_to(&mut self, tick: Tick) {
        self.sealed = tick;
    }

    /// For commands that the room works out afresh for each tick.
    pub fn add_to_next_tick(&mut self, commands: Vec<Command>) {
        self.urgent.extend(commands);
    }

    pub fn pending_settings(&self) -> Option<&[u8]> {
        self.urgent.iter().find_map(|command| match command {
            Command::Configure { settings } => Some(&settings[..]),
            _ => None,
        })
    }

    pub fn reload(&mut self, code: CodeSet) {
        let bytes = code
            .values()
            .map(|code| if let Code::Script(source) = code { source.len() } else { 0 })
            .sum();
        self.reloads.push_back((code, bytes));
    }

    pub fn waiting_reloads(&self) -> usize {
        self.reloads.len()
    }

    fn seal_reloads(&mut self, tick: &mut SealedTick) {
        let (allowance, is_first_tick) = (&mut self.reload_allowance_bytes, self.sealed == Tick(1));
        *allowance = (*allowance + RELOAD_BYTES_PER_TICK).min(RELOAD_BURST_BYTES);
        // The first tick may be full of scripts already.
        while let Some((code, bytes)) =
            self.reloads.pop_front_if(|(_, bytes)| *bytes <= *allowance && !is_first_tick)
        {
            *allowance -= bytes;
            tick.commands.push(Command::Reload { code });
        }
    }

    pub fn hold(&mut self, held: bool) {
        self.urgent.retain(|command| !matches!(command, Command::Hold { .. }));
        self.urgent.push(Command::Hold { held });
    }

    pub fn leave(&mut self, seat: Seat) {
        self.waiting.push_back((Command::Leave { seat }, None));
    }

    /// Gives false if too many are waiting.
    pub fn command(&mut self, command: Command, receipt: Receipt) -> bool {
        let has_room = self.waiting.len() < MAX_WAITING_COMMANDS;
        self.waiting.extend(has_room.then_some((command, Some(receipt))));
        has_room
    }

    /// Takes an input that is within reach. The first one given for a tick wins.
    pub fn input(&mut self, seat: Seat, tick: Tick, bytes: &[u8]) {
        let Some(Some(inputs)) = self.seats.get_mut(seat.index()) else { return };
        let is_newest = inputs.heard.is_none_or(|(_, newest)| tick > newest);
        if is_newest {
            inputs.heard = Some((inputs.heard.map_or(tick, |(first, _)| first), tick));
        }
        if tick > self.sealed {
            let index = tick.since(self.sealed + 1) as usize;
            inputs.ahead.resize(inputs.ahead.len().max(index + 1), None);
            inputs.ahead[index].get_or_insert_with(|| padded(bytes));
        } else if is_newest {
            // Too late for its tick, but the best basis for guessing the next.
            (inputs.last, inputs.guessed_ticks) = (padded(bytes), 0);
        }
    }

    /// For how many coming ticks in a row the seat's input is here, and how many of its inputs were late.
    pub fn input_stats(&self, seat: Seat) -> (u8, u64) {
        let inputs = self.seats.get(seat.index()).and_then(Option::as_ref);
        inputs.map_or((0, 0), |inputs| {
            (inputs.ahead.iter().take_while(|input| input.is_some()).count() as u8, inputs.late)
        })
    }

    /// A seat with no link gives no input, and that is not lateness.
    pub fn stop_expecting(&mut self, seat: Seat) {
        if let Some(Some(inputs)) = self.seats.get_mut(seat.index()) {
            inputs.heard = None;
        }
    }

    /// Writes the next tick into `tick`, and gives the receipts of the commands in it.
    pub fn seal(&mut self, rules: &InputRules, tick: &mut SealedTick) -> Vec<Receipt> {
        self.sealed = self.sealed + 1;
        tick.commands.clear();
        tick.commands.append(&mut self.urgent);
        self.seal_reloads(tick);
        let mut receipts = Vec::new();
        for _ in 0..COMMANDS_PER_TICK {
            let Some((command, receipt)) =
                self.waiting.pop_front_if(|(command, _)| !would_orphan(command, tick))
            else {
                break;
            };
            if let Command::Leave { seat } = command {
                self.seats[seat.index()] = None;
            }
            tick.commands.push(command);
            receipts.extend(receipt);
        }
        tick.inputs.clear();
        let in_use = self.seats.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        for seat in &mut self.seats[..in_use] {
            let Some(inputs) = seat else {
                tick.inputs.extend_from_slice(rules.neutral());
                continue;
            };
            let is_due = inputs.heard.is_some_and(|(first, _)| first <= self.sealed);
            let is_late = !inputs.advance(rules) && is_due;
            inputs.late += u64::from(is_late);
            self.inputs_late += u64::from(is_late);
            self.inputs_due += u64::from(is_due);
            tick.inputs.extend_from_slice(&inputs.last[..rules.size()]);
        }
        receipts
    }

    /// Follows a tick from a room's log, in place of sealing one.
    pub fn recall(&mut self, tick: &SealedTick) {
        self.urgent.clear();
        self.sealed = self.sealed + 1;
        for command in &tick.commands {
            match *command {
                Command::Join { seat, .. } if seat.index() < MAX_SEATS => self.occupy(seat),
                Command::Leave { seat } if seat.index() < self.seats.len() => {
                    self.seats[seat.index()] = None
                }
                _ => {}
            }
        }
    }
}

impl SeatInputs {
    /// Makes `last` the next tick's input, and gives whether the player gave it.
    fn advance(&mut self, rules: &InputRules) -> bool {
        if let Some(input) = self.ahead.pop_front().flatten() {
            (self.last, self.guessed_ticks) = (input, 0);
            return true;
        }
        if self.guessed_ticks < GUESSED_TICKS {
            self.guessed_ticks += 1;
            rules.predict(&mut self.last[..rules.size()]);
        } else {
            self.last = padded(rules.neutral());
        }
        false
    }
}

/// A leave applies at once and an event later in its tick, which would then come from an empty seat.
fn would_orphan(command: &Command, tick: &SealedTick) -> bool {
    let Command::Leave { seat } = *command else { return false };
    tick.commands.iter().any(
        |sealed| matches!(sealed, Command::Event { origin, .. } if *origin == Origin::Seat(seat)),
    )
}

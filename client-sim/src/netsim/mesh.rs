//! Peers, joined in memory and run in virtual time.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::{Checksum, ClientError, Game, Notice, Random, Tick, Views, World};
use tickseal_netcode::duration_of;
use tickseal_netcode::observer::{Observer, Observers};
use tickseal_netcode::session::{PeerSettings, Session};
use tickseal_netcode::transport::{
    FIRST_ACCEPTED_LINK, LinkEvent, QueueTransport, Remote, Request,
};
use tickseal_netcode::wire::mesh::Key;
use tickseal_netcode::wire::{LinkId, Packet};
use tickseal_view::ViewObserver;

use super::client::Tamper;
use super::feed_audit::FeedAudit;
use super::network::{Conditions, DIAL_ROUND_TRIPS, Passage, Path, link_event};
use super::reference::{ReferenceRun, watch};
use crate::autoplay::{Autoplay, InputScript, ScriptOrBot};
use crate::setup::MatchSetup;

/// Changes a packet that is on its way to the peer at this index.
type Forger = Box<dyn FnMut(usize, &mut Packet)>;

/// A real peer, with the network and the machine that it runs on.
pub struct VirtualPeer {
    /// The session that a real peer runs.
    pub session: Session,
    /// The way to each other peer.
    pub toward: Vec<Conditions>,
    /// How fast its clock runs: 1.02 is 2% fast.
    pub clock_rate: f64,
    /// The time between its frames. With `None` it wakes exactly when it asks to.
    pub frame: Option<Duration>,
    /// When it next runs. Moving this on stalls its machine, and `Duration::MAX` kills it.
    pub wake_at: Duration,
    /// Its inputs, if not the bot's.
    pub script: Option<InputScript>,
    /// Called on each packet that it sends.
    pub forger: Option<Forger>,
    /// What it has confirmed.
    pub history: History,
    /// All of its notices.
    pub notices: Vec<Notice>,
    key: Key,
    transport: QueueTransport,
    views: Views,
    feed_audit: FeedAudit,
    /// By the sender's index.
    incoming: BTreeMap<usize, Path>,
    /// Each link's other end: a peer's index and its own name for the link.
    links: BTreeMap<LinkId, (usize, LinkId)>,
    /// Links that come up at a time.
    opening: Vec<(Duration, LinkId)>,
    clock: Duration,
    ran_at: Option<Duration>,
    autoplay: Autoplay,
}

/// A peer's confirmed ticks, from tick 1.
#[derive(Default)]
pub struct History {
    /// Each one's checksum and coded bytes.
    pub ticks: Vec<(Checksum, Vec<u8>)>,
    /// Called on its confirmed world after each step.
    pub tamper: Option<Tamper>,
    /// What running one tick takes on its machine. That makes its frames longer.
    pub tick_cost: Duration,
    /// Its machine's clock, which moves on while it runs ticks.
    clock: Duration,
    is_out_of_order: bool,
}

impl Observer for History {
    fn stopwatch(&self) -> Duration {
        self.clock
    }

    fn predicted(&mut self, _: &World) {
        self.clock += self.tick_cost;
    }

    fn loaded(&mut self, _: &World) {
        self.is_out_of_order |= !self.ticks.is_empty();
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, delta: &[u8]) {
        self.clock += self.tick_cost;
        self.ticks.push((checksum, delta.into()));
        self.is_out_of_order |= world.tick() != Tick(self.ticks.len() as u64);
    }

    fn tamper(&mut self, world: &mut World) {
        self.tamper.iter_mut().for_each(|tamper| tamper(world));
    }
}

impl VirtualPeer {
    /// Whether it has neither stopped nor been killed.
    pub fn is_playing(&self) -> bool {
        self.session.failure().is_none() && self.wake_at < Duration::MAX
    }
}

/// A mesh in virtual time. A peer's index is its address.
pub struct VirtualMesh {
    /// Every peer that was added.
    pub peers: Vec<VirtualPeer>,
    /// The virtual time.
    pub now: Duration,
    random: Random,
    accepted_links: u64,
    setup: MatchSetup,
}

impl VirtualMesh {
    /// `count` peers with one roster, each pair joined by `conditions`.
    pub fn new(game: &Game, seed: u64, count: usize, conditions: Conditions) -> Self {
        VirtualMesh::with_setup(game, seed, count, conditions, MatchSetup::default())
    }

    pub(super) fn with_setup(
        game: &Game,
        seed: u64,
        count: usize,
        conditions: Conditions,
        setup: MatchSetup,
    ) -> Self {
        let (peers, now) = (Vec::new(), Duration::ZERO);
        let mut mesh =
            VirtualMesh { peers, now, setup, random: Random::new(!seed), accepted_links: 0 };
        let roster: Vec<_> = (0..count as u8).collect();
        roster.iter().for_each(|&key| mesh.start_peer(key.into(), game, key, &roster, conditions));
        mesh
    }

    /// Starts a peer at the address `index`, in place of any that is there. A key is one byte
    /// repeated, and the roster expects seat N at address N.
    pub fn start_peer(
        &mut self,
        index: usize,
        game: &Game,
        key: u8,
        roster: &[u8],
        way: Conditions,
    ) {
        let settings = PeerSettings {
            room: "mesh".into(),
            player: format!("peer-{index}"),
            join_data: self.setup.join_data_of(index),
            settings: self.setup.settings.clone(),
            key: Key([key; 32]),
            roster: roster
                .iter()
                .zip(0..)
                .map(|(&key, at)| (Key([key; 32]), format!("#{at}")))
                .collect(),
            nonce: u128::from(self.random.bits()).to_le_bytes(),
        };
        let mut peer = VirtualPeer {
            key: settings.key,
            transport: QueueTransport::default(),
            views: tickseal_view::feed_only_views(),
            feed_audit: FeedAudit::default(),
            session: Session::peer(game, settings, Duration::ZERO).expect("the roster is sound"),
            toward: vec![way; 16],
            clock_rate: 1.0,
            frame: None,
            wake_at: self.now,
            script: None,
            forger: None,
            history: History::default(),
            notices: Vec::new(),
            incoming: BTreeMap::new(),
            links: BTreeMap::new(),
            opening: Vec::new(),
            clock: Duration::ZERO,
            ran_at: None,
            autoplay: Autoplay::new(game, self.random.bits()),
        };
        peer.session.set_watch(Some(watch()));
        self.peers.splice(index..(index + 1).min(self.peers.len()), [peer]);
    }

    /// Sets both directions between two peers.
    pub fn set_passage(&mut self, a: usize, b: usize, passage: Passage) {
        (self.peers[a].toward[b].passage, self.peers[b].toward[a].passage) = (passage, passage);
    }

    /// The indices of those who are still playing.
    pub fn survivors(&self) -> Vec<usize> {
        (0..self.peers.len()).filter(|&index| self.peers[index].is_playing()).collect()
    }

    /// Runs for as long as `ticks` take.
    pub fn run(&mut self, ticks: u64) -> Result<(), String> {
        let end = self.now + duration_of(ticks as f64);
        while let Some(index) = (0..self.peers.len()).min_by_key(|&index| self.peers[index].wake_at)
            && self.peers[index].wake_at <= end
        {
            self.now = self.now.max(self.peers[index].wake_at);
            self.run_peer(index).map_err(|problem| format!("peer {index}: {problem}"))?;
        }
        self.now = end;
        Ok(())
    }

    /// Checks that each survivor confirmed what an offline run of the same ticks gives.
    pub fn check_agreement(&self) -> Result<(), String> {
        let has_survived = |(_, peer): &(_, &VirtualPeer)| {
            peer.is_playing() || peer.session.failure() == Some(&ClientError::MatchOver)
        };
        let survivors = || self.peers.iter().enumerate().filter(has_survived);
        let longest = survivors().max_by_key(|(_, peer)| peer.history.ticks.len());
        let Some((_, longest)) = longest else { return Ok(()) };
        let info = longest.session.info().ok_or("the match has not begun")?;
        let mut reference = ReferenceRun::new(longest.session.game(), info.seed)?;
        for (age, (_, delta)) in longest.history.ticks.iter().enumerate() {
            reference.step(delta)?;
            let expected =
                (reference.at(reference.world.tick()).unwrap_or_default(), delta.clone());
            for (index, peer) in survivors() {
                if peer.history.ticks.get(age).is_some_and(|tick| *tick != expected) {
                    return Err(format!(
                        "peer {index} confirmed another tick {} than the rest",
                        age + 1
                    ));
                }
            }
        }
        Ok(())
    }

    fn deliver(&mut self, index: usize, since: Duration) {
        let now = self.now;
        let opened: Vec<_> =
            self.peers[index].opening.extract_if(.., |(at, _)| *at <= now).collect();
        for (_, link) in opened {
            if let Some(&(other, _)) = self.peers[index].links.get(&link) {
                let key = self.peers[other].key;
                let connected =
                    LinkEvent::PeerConnected { link, key, address: format!("#{other}") };
                self.peers[index].transport.events.push_back(connected);
            }
        }
        for from in 0..self.peers.len() {
            let mut passage = self.peers[from].toward[index].passage;
            let peer = &mut self.peers[index];
            while let Some(path) = peer.incoming.get_mut(&from)
                && let Some((carried, at)) = path.receive(since, now, &mut passage)
            {
                peer.transport.events.push_back(link_event(carried, now - at));
            }
        }
    }

    fn run_peer(&mut self, index: usize) -> Result<(), String> {
        let (peer, now) = (&mut self.peers[index], self.now);
        let since = peer.ran_at.replace(now).unwrap_or(now);
        peer.clock += (now - since).mul_f64(peer.clock_rate);
        self.deliver(index, since);
        let peer = &mut self.peers[index];
        peer.history.clock = peer.clock;
        let mut views = ViewObserver(&mut peer.views);
        peer.session.advance(
            peer.clock,
            &mut peer.transport,
            &mut ScriptOrBot(peer.script.as_mut(), &mut peer.autoplay),
            &mut Observers(&mut [&mut peer.history, &mut views, &mut peer.feed_audit]),
        );
        let busy = peer.history.clock - peer.clock;
        peer.feed_audit.check(peer.views.changes())?;
        peer.autoplay.problem.take().map_or(Ok(()), Err)?;
        peer.notices.extend(peer.session.take_notices());
        if peer.history.is_out_of_order {
            return Err("it took back a confirmed tick, or skipped one".into());
        }
        if self.random.chance(0.05)
            && peer.history.tamper.is_none()
            && let Some(difference) = peer.session.audit_prediction().first()
        {
            return Err(format!("its predicted world missed a correction: {difference}"));
        }
        let asked = (peer.session.next_deadline() - peer.clock).div_f64(peer.clock_rate);
        let wake_at = now + busy + peer.frame.unwrap_or(asked);
        peer.wake_at = if peer.session.failure().is_some() { Duration::MAX } else { wake_at };
        std::mem::take(&mut peer.transport.requests)
            .into_iter()
            .for_each(|request| self.serve(index, request));
        Ok(())
    }

    fn serve(&mut self, index: usize, request: Request) {
        let (link, mut packet) = match request {
            Request::Dial(link, Remote::Peer(seat)) => return self.dial(index, link, seat.index()),
            Request::Dial(_, Remote::Server) => return,
            Request::Send(link, packet) => (link, Some(packet)),
            Request::Close(link) => (link, None),
        };
        let peer = &mut self.peers[index];
        let Some(&(to, far_link)) = peer.links.get(&link) else { return };
        match (&mut packet, &mut peer.forger) {
            (Some(packet), Some(forger)) => forger(to, packet),
            (None, _) => drop(peer.links.remove(&link)),
            _ => {}
        }
        let (conditions, other) = (peer.toward[to], &mut self.peers[to]);
        if other.is_playing() && other.links.get(&far_link) == Some(&(index, link)) {
            let path = other.incoming.entry(index).or_default();
            path.send((far_link, packet), self.now, &conditions, &mut self.random);
        }
    }

    fn dial(&mut self, from: usize, link: LinkId, to: usize) {
        let is_open = |a: usize, b: usize| self.peers[a].toward[b].passage == Passage::Open;
        if to < self.peers.len()
            && self.peers[to].is_playing()
            && is_open(from, to)
            && is_open(to, from)
        {
            self.accepted_links += 1;
            let far_link = LinkId(FIRST_ACCEPTED_LINK + self.accepted_links);
            let at =
                self.now + self.peers[from].toward[to].impairment.round_trip * DIAL_ROUND_TRIPS;
            for (near, far) in [((from, link), (to, far_link)), ((to, far_link), (from, link))] {
                self.peers[near.0].links.insert(near.1, far);
                self.peers[near.0].opening.push((at, near.1));
            }
        }
    }
}

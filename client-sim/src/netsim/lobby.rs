//! What a virtual client has in place of a lobby's link: slots that its match fills and empties.

use tickseal_netcode::handover::Handover;
use tickseal_netcode::relay::Vote;
use tickseal_netcode::session::{Admission, ClientError, Leadership, LobbyLink};
use tickseal_netcode::transport::{LinkEvent, LinkTransport, QueueTransport, Remote};
use tickseal_netcode::wire::{LinkId, Packet};

#[derive(Default)]
pub(super) struct LobbySlots {
    pub admission: Option<Admission>,
    pub leadership: Option<Leadership>,
    pub vote: Option<Vote>,
    pub hosting: Option<(u32, Option<Handover>)>,
    pub has_left: bool,
}

impl LobbyLink for LobbySlots {
    fn code(&self) -> Option<&str> {
        None
    }

    fn take_admission(&mut self) -> Option<Result<Admission, ClientError>> {
        self.admission.take().map(Ok)
    }

    fn leadership(&mut self) -> Option<Leadership> {
        self.leadership.clone()
    }

    fn vote(&mut self, vote: Vote) {
        self.vote = Some(vote);
    }

    fn host(&mut self, term: u32, handover: Option<Handover>) {
        self.hosting = Some((term, handover));
    }

    fn leave(&mut self) {
        self.has_left = true;
    }

    fn is_relayed(&self) -> bool {
        false
    }
}

pub(super) struct WithLobby<'c>(pub &'c mut QueueTransport, pub Option<&'c mut LobbySlots>);

impl LinkTransport for WithLobby<'_> {
    fn dial(&mut self, link: LinkId, remote: Remote) {
        self.0.dial(link, remote);
    }

    fn send(&mut self, link: LinkId, packet: Packet) {
        self.0.send(link, packet);
    }

    fn close(&mut self, link: LinkId) {
        self.0.close(link);
    }

    fn poll(&mut self) -> Option<LinkEvent> {
        self.0.poll()
    }

    fn lobby(&mut self) -> Option<&mut dyn LobbyLink> {
        self.1.as_deref_mut().map(|slots| slots as _)
    }
}

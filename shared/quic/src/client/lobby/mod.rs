//! A session's transport to whichever room a lobby finds for it.

mod guests;
mod host;
mod member;
mod socket;
mod ticket;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

pub use host::HostChoices;
use host::Start;
use member::Member;
use ticket::{Access, Application, Ticket};
pub use ticket::{LOBBY_HEADER, LobbyRequest};
use tickseal_netcode::handover::Handover;
use tickseal_netcode::relay::{RoomPlan, Vote};
use tickseal_netcode::session::{
    Admission, Authority, ClientError, Leadership, LobbyLink, check_mesh,
};
use tickseal_netcode::transport::{CloseReason, LinkEvent, LinkTransport, Remote, Traffic};
use tickseal_netcode::wire::{Hello, LinkId, Packet};
use tickseal_world::Game;

use super::destination::unusable;
use super::{NetworkTransport, OpenConnections, threads};
use crate::{Address, Destination, PeerKey, QuicTransport};

/// How a player reaches a lobby, and the other players.
#[derive(Clone, Default)]
pub struct LobbySettings {
    /// Where the lobby is.
    pub url: String,
    /// What a studio's own accounts have signed for this player.
    pub account_token: Option<String>,
    /// Whether to try no direct path.
    pub relay_only: bool,
    /// Its UDP address in a room on players' machines, in place of any free port.
    pub listen: Option<SocketAddr>,
    /// Gives the address to use for the server or the relay, as a tool that adds lag does.
    pub detour: Option<Arc<dyn Fn(SocketAddr) -> SocketAddr + Send + Sync>>,
}

type TicketSlot = Arc<Mutex<Option<Result<Ticket, ClientError>>>>;

/// Asks a lobby for a ticket, on a thread of its own, and then carries the session's links to that room.
pub struct LobbyTransport {
    game: Game,
    settings: LobbySettings,
    choices: HostChoices,
    /// Until the ticket has come.
    key: Option<PeerKey>,
    answer: TicketSlot,
    ticket: Option<Ticket>,
    /// In a room on players' machines, until it leaves.
    member: Option<Member>,
    links: Option<QuicTransport>,
    goodbyes: OpenConnections,
}

impl LobbyTransport {
    /// Sends the request of the player that `hello` describes.
    pub fn new(
        settings: LobbySettings,
        request: &LobbyRequest,
        game: &Game,
        hello: &Hello,
        choices: HostChoices,
    ) -> Result<Self, ClientError> {
        if let LobbyRequest::Open(Some(RoomPlan::Mesh { peers })) = *request {
            check_mesh(game, peers.into())?;
        }
        let key = PeerKey::generate().map_err(unusable)?;
        let applicant = (game, hello, key.fingerprint());
        let application =
            Application::new(&settings.url, settings.account_token.clone(), request, applicant)?;
        let answer = TicketSlot::default();
        let slot = answer.clone();
        let ask = move || {
            let ticket = application.send();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(ticket);
        };
        threads::spawn(std::thread::Builder::new().name("tickseal-lobby".into()), ask)
            .map_err(unusable)?;
        Ok(LobbyTransport {
            game: game.clone(),
            settings,
            choices,
            key: Some(key),
            answer,
            ticket: None,
            member: None,
            links: None,
            goodbyes: OpenConnections::default(),
        })
    }

    fn try_enter(&mut self) -> Result<Option<Admission>, ClientError> {
        let answer = self.answer.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(mut ticket) = answer.transpose()? {
            if let Some(detour) = &self.settings.detour {
                ticket.address = detour(ticket.address);
            }
            if let (Access::Relay(credentials), Some(key)) = (&ticket.access, self.key.take()) {
                self.member =
                    Some(Member::start(*credentials, ticket.address, key, &self.settings)?);
            }
            self.ticket = Some(ticket);
        }
        let Some(ticket) = self.ticket.as_ref().filter(|_| self.links.is_none()) else {
            return Ok(None);
        };
        let entered = match (&ticket.access, &mut self.member) {
            (Access::Server { fingerprint, token }, _) => Some((
                Authority::Server { token: token.clone() },
                Destination::to_server(None, Address::Udp(ticket.address), *fingerprint)?,
            )),
            (Access::Relay(_), Some(member)) => member.try_enter()?,
            (Access::Relay(_), None) => None,
        };
        let Some((authority, destination)) = entered else { return Ok(None) };
        self.links = Some(QuicTransport::new(destination)?);
        Ok(Some(Admission { room: ticket.room.clone(), player: ticket.player.clone(), authority }))
    }
}

impl LobbyLink for LobbyTransport {
    fn code(&self) -> Option<&str> {
        self.ticket.as_ref().map(|ticket| ticket.code.as_str())
    }

    fn take_admission(&mut self) -> Option<Result<Admission, ClientError>> {
        self.try_enter().transpose()
    }

    fn leadership(&mut self) -> Option<Leadership> {
        let (leadership, new_way) = self.member.as_mut()?.leadership()?;
        if let Some((links, way)) = self.links.as_mut().zip(new_way) {
            links.inbound.destination = way;
        }
        Some(leadership)
    }

    fn vote(&mut self, vote: Vote) {
        if let Some(member) = &self.member {
            member.socket.with(|client, now| client.set_vote(vote, now));
        }
    }

    fn host(&mut self, term: u32, handover: Option<Handover>) {
        if let Some(member) = &self.member {
            member.host(Start {
                game: self.game.clone(),
                choices: self.choices.clone(),
                term,
                handover,
            });
        }
    }

    fn leave(&mut self) {
        if let Some(member) = self.member.take() {
            member.leave(self.goodbyes.clone());
        }
    }

    fn is_relayed(&self) -> bool {
        self.member.iter().any(|member| member.socket.with(|client, _| client.is_relayed()))
    }
}

impl LinkTransport for LobbyTransport {
    fn dial(&mut self, link: LinkId, remote: Remote) {
        self.links.iter_mut().for_each(|links| links.dial(link, remote));
    }

    fn send(&mut self, link: LinkId, packet: Packet) {
        if let Some(links) = &mut self.links {
            links.send(link, packet);
        }
    }

    fn close(&mut self, link: LinkId) {
        self.links.iter_mut().for_each(|links| links.close(link));
    }

    fn poll(&mut self) -> Option<LinkEvent> {
        let mut event = self.links.as_mut()?.poll()?;
        if let LinkEvent::Closed { reason, .. } = &mut event
            && let Some(problem) = self.member.as_ref().and_then(Member::host_problem)
        {
            *reason = CloseReason::Failed(format!("this machine cannot run the room: {problem}"));
        }
        Some(event)
    }

    fn prepare_to_close(&mut self) {
        self.links.iter_mut().for_each(LinkTransport::prepare_to_close);
    }

    fn traffic(&self) -> Traffic {
        self.links.as_ref().map(LinkTransport::traffic).unwrap_or_default()
    }

    fn lobby(&mut self) -> Option<&mut dyn LobbyLink> {
        Some(self)
    }
}

impl NetworkTransport for LobbyTransport {
    fn close_and_wait(&mut self, deadline: Instant) {
        self.leave();
        self.links.iter_mut().for_each(|links| links.close_and_wait(deadline));
        self.goodbyes.wait(deadline);
    }
}

impl Drop for LobbyTransport {
    fn drop(&mut self) {
        self.leave();
        self.goodbyes.wait_at_exit();
    }
}

//! A room's client or a mesh's peer, behind the one interface that an app sees.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use tickseal_world::__private::Watch;
use tickseal_world::{Checksum, Game, Seat, Tick, World};

use crate::client::{ClientCore, ClientError, InputSource, Notice, Quality, Request};
use crate::mesh::PeerCore;
use crate::timeline::Observer;
use crate::wire::{LinkId, MatchInfo, Packet};

/// Either kind of player, without its transport.
#[allow(missing_docs)]
pub enum Core {
    Client(Box<ClientCore>),
    Peer(Box<PeerCore>),
}

macro_rules! either {
    ($(fn $name:ident([$($borrow:tt)+] $($argument:ident: $type:ty),*) $(-> $output:ty)?;)*) => {$(
        /// As on [`ClientCore`] and [`PeerCore`].
        pub fn $name($($borrow)+ self, $($argument: $type),*) $(-> $output)? {
            match self {
                Core::Client(core) => core.$name($($argument),*),
                Core::Peer(core) => core.$name($($argument),*),
            }
        }
    )*};
}

impl Core {
    /// Its game as its match runs it, once that is known. Peers share one `sim_version`.
    pub fn game_of_match(&self) -> Option<&Game> {
        match self {
            Core::Client(core) => core.game_of_match(),
            Core::Peer(core) => Some(core.game()),
        }
    }

    either! {
        fn game([&]) -> &Game;
        fn names([&]) -> (&str, &str);
        fn info([&]) -> Option<MatchInfo>;
        fn seats([&]) -> &[Seat];
        fn confirmed([&]) -> Option<(&World, Checksum)>;
        fn predicted([&]) -> Option<&World>;
        fn received([&]) -> Tick;
        fn agreed([&]) -> Tick;
        fn fraction([&]) -> f32;
        fn is_connected([&] now: Duration) -> bool;
        fn failure([&]) -> Option<&ClientError>;
        fn quality([&]) -> Quality;
        fn next_deadline([&] now: Duration) -> Duration;
        fn take_notices([&mut]) -> Vec<Notice>;
        fn take_requests([&mut]) -> Vec<Request>;
        fn set_input_delay([&mut] ticks: RangeInclusive<u8>);
        fn set_frame_budget([&mut] budget: Duration);
        fn command([&mut] local_player: u8, name: &str, payload: Vec<u8>) -> Result<(), ClientError>;
        fn leave([&mut]);
        fn give_up([&mut] error: ClientError);
        fn receive([&mut] link: LinkId, packet: &Packet, at: Duration);
        fn link_closed([&mut] link: LinkId, reason: &str);
        fn advance([&mut] now: Duration, inputs: &mut InputSource<'_>, observer: &mut dyn Observer);
    }

    /// Times the hooks of both worlds.
    pub fn set_watch(&mut self, watch: Option<Arc<Watch>>) {
        match self {
            Core::Client(core) => core.watch = watch,
            Core::Peer(core) => core.watch = watch,
        }
    }
}

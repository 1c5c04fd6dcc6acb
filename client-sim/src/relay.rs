//! A UDP relay that delays, drops and repeats packets, beneath QUIC.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tickseal::Random;
use tokio::net::UdpSocket;
use tokio::sync::oneshot;

/// A route that the server has been silent on for this long is forgotten.
const IDLE: Duration = Duration::from_secs(30);

/// What the relay does to each packet, in each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impairment {
    /// Half of this is added.
    pub round_trip: Duration,
    /// Up to this much is added or taken away.
    pub jitter: Duration,
    /// The chance that it is dropped.
    pub loss: f32,
    /// The chance that it arrives twice.
    pub duplicates: f32,
}

impl Impairment {
    /// The delay of each copy of one packet that arrives.
    pub(crate) fn delays(&self, random: &mut Random) -> impl Iterator<Item = Duration> + use<> {
        let copies = if random.chance(self.loss) {
            0
        } else {
            1 + usize::from(random.chance(self.duplicates))
        };
        [self.delay(random), self.delay(random)].into_iter().take(copies)
    }

    pub(crate) fn delay(&self, random: &mut Random) -> Duration {
        (self.round_trip / 2 + self.jitter.mul_f32(random.between(0.0..2.0)))
            .saturating_sub(self.jitter)
    }
}

struct Shared {
    front: Arc<UdpSocket>,
    server: SocketAddr,
    impairment: Mutex<Impairment>,
    random: Mutex<Random>,
    routes: Mutex<BTreeMap<SocketAddr, Arc<UdpSocket>>>,
}

/// Runs on loopback until it is dropped.
pub struct Relay {
    address: SocketAddr,
    shared: Arc<Shared>,
    _stop: oneshot::Sender<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Relay {
    /// Starts a relay to `server`.
    pub fn start(server: SocketAddr, impairment: Impairment, seed: u64) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let loopback: IpAddr =
            if server.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
        let front = Arc::new(runtime.block_on(UdpSocket::bind((loopback, 0)))?);
        let (address, (stop, stopped)) = (front.local_addr()?, oneshot::channel());
        let shared = Arc::new(Shared {
            front,
            server,
            impairment: impairment.into(),
            random: Mutex::new(Random::new(seed)),
            routes: Mutex::default(),
        });
        let relayed = shared.clone();
        std::thread::Builder::new().name("tickseal-relay".into()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = relayed.carry_up() => {}
                    _ = stopped => {}
                }
            });
        })?;
        Ok(Relay { address, shared, _stop: stop })
    }

    /// Where clients should connect.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) fn impairment(&self) -> Impairment {
        *lock(&self.shared.impairment)
    }

    /// Changes what it does to the packets that come from now on.
    pub fn set_impairment(&self, impairment: Impairment) {
        *lock(&self.shared.impairment) = impairment;
    }

    /// Gives every client a new address as the server sees it, as a home router sometimes does.
    pub fn change_addresses(&self) {
        lock(&self.shared.routes).clear();
    }
}

impl Shared {
    fn forward(&self, packet: &[u8], socket: &Arc<UdpSocket>, to: SocketAddr) {
        let impairment = *lock(&self.impairment);
        for delay in impairment.delays(&mut lock(&self.random)) {
            let (packet, socket) = (packet.to_vec(), socket.clone());
            tokio::spawn(async move {
                // The timer rounds up, by a millisecond on average.
                tokio::time::sleep(delay.saturating_sub(Duration::from_millis(1))).await;
                socket.send_to(&packet, to).await.ok();
            });
        }
    }

    async fn carry_up(self: Arc<Self>) {
        let mut packet = [0; 2048];
        let local = match self.server {
            server if server.ip().is_loopback() => server.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        loop {
            let Ok((length, client)) = self.front.recv_from(&mut packet).await else { continue };
            let known = lock(&self.routes).get(&client).cloned();
            let destination = match known {
                Some(destination) => destination,
                None => {
                    let Ok(destination) = UdpSocket::bind((local, 0)).await.map(Arc::new) else {
                        continue;
                    };
                    lock(&self.routes).insert(client, destination.clone());
                    tokio::spawn(self.clone().carry_down(destination.clone(), client));
                    destination
                }
            };
            self.forward(&packet[..length], &destination, self.server);
        }
    }

    async fn carry_down(self: Arc<Self>, destination: Arc<UdpSocket>, client: SocketAddr) {
        let is_current = || {
            lock(&self.routes).get(&client).is_some_and(|known| Arc::ptr_eq(known, &destination))
        };
        let mut packet = [0; 2048];
        while let Ok(received) = tokio::time::timeout(IDLE, destination.recv(&mut packet)).await {
            if !is_current() {
                return;
            }
            received.inspect(|&length| self.forward(&packet[..length], &self.front, client)).ok();
        }
        if is_current() {
            lock(&self.routes).remove(&client);
        }
    }
}

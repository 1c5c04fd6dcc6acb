//! Counts and rates that clients may not go past.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::lock;

/// A rate that has been left alone for this long allows a whole burst again.
const REFILL_TIME: Duration = Duration::from_secs(2);

/// An address, as limits count it. One IPv6 subscriber has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Subscriber(IpAddr);

impl From<IpAddr> for Subscriber {
    fn from(address: IpAddr) -> Self {
        Subscriber(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Allows a rate, and a burst of twice that.
pub(crate) struct Rate {
    per_second: f64,
    allowance: f64,
    counted_at: Instant,
}

impl Rate {
    pub fn new(per_second: u32) -> Self {
        let per_second = f64::from(per_second);
        Rate { per_second, allowance: 2.0 * per_second, counted_at: Instant::now() }
    }

    pub fn allows_one(&mut self) -> bool {
        let elapsed = std::mem::replace(&mut self.counted_at, Instant::now()).elapsed();
        self.allowance =
            (self.allowance + elapsed.as_secs_f64() * self.per_second).min(2.0 * self.per_second);
        let allowed = self.allowance >= 1.0;
        self.allowance -= f64::from(allowed);
        allowed
    }
}

/// Allows a rate of handshakes or requests, of which one address may have a part.
pub(crate) struct AddressRates {
    all: Rate,
    per_address: u32,
    /// Only an address that was let in lately is here, so `all` bounds their number.
    by_address: BTreeMap<Subscriber, Rate>,
    swept_at: Instant,
}

impl AddressRates {
    pub fn new(per_second: u32, per_address: u32) -> Self {
        AddressRates {
            all: Rate::new(per_second),
            per_address,
            by_address: BTreeMap::new(),
            swept_at: Instant::now(),
        }
    }

    /// What an address is refused costs the others nothing.
    pub fn allows_one(&mut self, address: Subscriber) -> bool {
        if self.swept_at.elapsed() > REFILL_TIME {
            self.swept_at = Instant::now();
            self.by_address.retain(|_, rate| rate.counted_at.elapsed() < REFILL_TIME);
        }
        if let Some(rate) = self.by_address.get_mut(&address) {
            return rate.allows_one() && self.all.allows_one();
        }
        self.all.allows_one()
            && self.by_address.entry(address).or_insert(Rate::new(self.per_address)).allows_one()
    }
}

/// Counts each address's wrong guesses, of which it may make a few at once and then one every so often.
#[derive(Default)]
pub(crate) struct WrongGuesses {
    /// When each would have its whole allowance again. The rate of requests bounds their number.
    forgiven_at: BTreeMap<Subscriber, Instant>,
}

impl WrongGuesses {
    const BURST: u32 = 20;
    const FORGIVE_EVERY: Duration = Duration::from_secs(2);

    pub fn has_none_left(&self, address: Subscriber) -> bool {
        let most = Instant::now() + Self::FORGIVE_EVERY * (Self::BURST - 1);
        self.forgiven_at.get(&address).is_some_and(|&at| at > most)
    }

    pub fn count(&mut self, address: Subscriber) {
        let now = Instant::now();
        let forgiven_at = self.forgiven_at.entry(address).or_insert(now);
        *forgiven_at = now.max(*forgiven_at) + Self::FORGIVE_EVERY;
    }

    pub fn sweep(&mut self) {
        let now = Instant::now();
        self.forgiven_at.retain(|_, at| *at > now);
    }
}

/// The open connections: all of them, and those from each address.
#[derive(Clone, Default)]
pub(crate) struct Connections(Arc<Mutex<(usize, BTreeMap<Subscriber, usize>)>>);

/// One counted connection, until it is dropped.
pub(crate) struct Permit(Connections, Subscriber);

impl Connections {
    pub fn admit(
        &self,
        address: Subscriber,
        most: usize,
        most_per_address: usize,
    ) -> Option<Permit> {
        let (all, by_address) = &mut *lock(&self.0);
        if *all >= most || by_address.get(&address).copied().unwrap_or(0) >= most_per_address {
            return None;
        }
        *all += 1;
        *by_address.entry(address).or_default() += 1;
        Some(Permit(self.clone(), address))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (all, by_address) = &mut *lock(&self.0.0);
        *all -= 1;
        if let Some(count @ 2..) = by_address.remove(&self.1) {
            by_address.insert(self.1, count - 1);
        }
    }
}

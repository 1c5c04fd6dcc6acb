//! The proxies that an operator trusts to say whom a request is from.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result};
use axum::http::HeaderMap;
use ipnet::IpNet;

#[derive(Clone, Default)]
pub(crate) struct TrustedProxies(Vec<IpNet>);

impl TrustedProxies {
    /// `list` has addresses and networks, with commas between them.
    pub fn parse(list: &str) -> Result<Self> {
        let network = |text: &str| {
            let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
            parsed.with_context(|| {
                format!("--trusted-proxies takes addresses and networks such as 10.0.0.0/8, not {text:?}")
            })
        };
        let entries = list.split(',').map(str::trim).filter(|text| !text.is_empty());
        entries.map(network).collect::<Result<_>>().map(TrustedProxies)
    }

    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// Each proxy appends the address that it heard from, so all before the last stranger is only that stranger's word.
    pub fn client_of(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut client = peer;
        while self.contains(client)
            && let Some(hop) = hops.next_back().and_then(address_in)
        {
            client = hop;
        }
        client
    }
}

/// Some proxies add the port.
fn address_in(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|address: SocketAddr| address.ip())).ok()
}

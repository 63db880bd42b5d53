//! Whose limits a connection counts against.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

/// The visitor's address: the peer's, unless that is a proxy that is trusted to tell.
pub(super) fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    // Each proxy adds to the end. Anything before the first stranger is that stranger's own claim.
    let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut address = peer.to_canonical();
    for hop in hops.map_while(|hop| hop.trim().parse::<IpAddr>().ok()) {
        if !proxies.contains(&address) {
            break;
        }
        address = hop.to_canonical();
    }
    household(address)
}

/// One household has a whole /64 of IPv6 addresses, so they count as one.
pub(super) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxys_own_word_counts() {
        let proxies = ["127.0.0.1", "127.0.0.2"].map(|proxy| proxy.parse().unwrap());
        for (peer, forwarded, visitor) in [
            ("192.0.2.1", "192.0.2.7", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.9, 192.0.2.7", "192.0.2.7"),
            ("::ffff:127.0.0.1", "192.0.2.9, 192.0.2.7, 127.0.0.2", "192.0.2.7"),
            ("127.0.0.1", "192.0.2.9, unknown", "127.0.0.1"),
            ("127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(of(peer.parse().unwrap(), &headers, &proxies).to_string(), visitor);
        }
    }
}

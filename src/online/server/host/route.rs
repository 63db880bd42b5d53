//! Which of this computer's addresses a friend on its network can reach.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// Reserved for documentation, so that only the default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

/// The default route's address. No virtual machine's adapter has that route.
pub(super) fn default_address() -> Option<IpAddr> {
    address_towards(FAR_AWAY.into()).ok().filter(is_private)
}

/// Connecting a UDP socket sends nothing. It only has the system choose a route.
fn address_towards(destination: SocketAddr) -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(destination)?;
    Ok(socket.local_addr()?.ip())
}

/// Only a private address will do, so that hosting never opens a port to the internet.
fn is_private(address: &IpAddr) -> bool {
    matches!(address, IpAddr::V4(address) if address.is_private())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_system_names_the_address_and_nothing_is_sent() {
        let listener = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let destination = listener.local_addr().unwrap();
        assert_eq!(address_towards(destination).unwrap(), Ipv4Addr::LOCALHOST);

        listener.send_to(b"first", destination).unwrap();
        let mut received = [0; 8];
        let length = listener.recv(&mut received).unwrap();
        assert_eq!(&received[..length], b"first");
    }

    #[test]
    fn a_public_address_is_not_hosted_on() {
        let addresses = ["192.168.1.20", "10.8.0.2", "203.0.113.5", "127.0.0.1"];
        assert_eq!(
            addresses.map(|it| is_private(&it.parse().unwrap())),
            [true, true, false, false]
        );
    }
}

//! The addresses at which a friend may reach this computer. The system is asked, never the network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Those of some listeners on one port, with the likeliest first. With no network there are none.
pub fn of_listeners(listeners: &[SocketAddr]) -> Vec<SocketAddr> {
    let Some(first) = listeners.first().filter(|first| first.ip().is_unspecified()) else {
        return listeners.to_vec();
    };
    let mut ips = of_interfaces();
    ips.retain(|ip| listeners.iter().any(|listener| listener.is_ipv4() == ip.is_ipv4()));
    let ips = likeliest_first(ips, &on_default_routes());
    ips.into_iter().map(|ip| SocketAddr::new(ip, first.port())).collect()
}

fn likeliest_first(mut ips: Vec<IpAddr>, on_default_routes: &[IpAddr]) -> Vec<IpAddr> {
    // A link-local address works only with the name of the guest's own interface.
    ips.retain(|ip| {
        !ip.is_loopback() && !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
    });
    ips.sort_by_key(|&ip| (!on_default_routes.contains(&ip), ip.is_ipv6(), rank(ip), ip));
    ips.dedup();
    ips
}

/// Connecting a UDP socket sends nothing. It only makes the system choose a route, here to two
/// addresses that are reserved for documentation.
fn on_default_routes() -> Vec<IpAddr> {
    let source = |(any, distant): (&str, &str)| {
        let socket = UdpSocket::bind(any).ok()?;
        socket.connect(distant).ok()?;
        Some(socket.local_addr().ok()?.ip())
    };
    [("0.0.0.0:0", "192.0.2.1:9"), ("[::]:0", "[2001:db8::1]:9")]
        .into_iter()
        .filter_map(source)
        .collect()
}

/// Where this computer reaches its own listener.
pub fn from_this_computer(local: SocketAddr) -> SocketAddr {
    match local.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, local.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, local.port()).into(),
        _ => local,
    }
}

/// Home networks come first. 172.16 to 172.31 are mostly the bridges of containers.
fn rank(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, 16..=31, ..] => 3,
            [169, 254, ..] => 4,
            _ => 2,
        },
        IpAddr::V6(_) => 2,
    }
}

#[cfg(unix)]
fn of_interfaces() -> Vec<IpAddr> {
    use nix::ifaddrs::{InterfaceAddress, getifaddrs};
    use nix::net::if_::InterfaceFlags;

    let ip = |interface: InterfaceAddress| {
        let is_running = interface.flags.contains(InterfaceFlags::IFF_RUNNING);
        let address = interface.address.filter(|_| is_running)?;
        let v4 = address.as_sockaddr_in().map(|address| address.ip().into());
        v4.or(address.as_sockaddr_in6().map(|address| address.ip().into()))
    };
    getifaddrs().into_iter().flatten().filter_map(ip).collect()
}

/// On Windows, the empty name stands for all the computer's own addresses.
#[cfg(windows)]
fn of_interfaces() -> Vec<IpAddr> {
    use std::net::ToSocketAddrs;

    ("", 0).to_socket_addrs().into_iter().flatten().map(|address| address.ip()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(ips: &str, on_default_routes: &str) -> String {
        let parsed =
            |ips: &str| ips.split_whitespace().map(|ip| ip.parse().unwrap()).collect::<Vec<_>>();
        let sorted = likeliest_first(parsed(ips), &parsed(on_default_routes));
        sorted.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_home_network_comes_before_a_vpn_and_a_container_bridge() {
        assert_eq!(
            sorted("172.17.0.1 100.64.0.7 192.168.1.20 169.254.0.3 10.0.0.2", ""),
            "192.168.1.20 10.0.0.2 100.64.0.7 172.17.0.1 169.254.0.3"
        );
    }

    #[test]
    fn the_default_route_comes_first_and_loopback_is_never_offered() {
        let ips = "127.0.0.1 ::1 fe80::1 fd00::7 192.168.56.1 192.168.178.20";
        assert_eq!(sorted(ips, "fd00::7 192.168.178.20"), "192.168.178.20 fd00::7 192.168.56.1");
        assert_eq!(sorted("127.0.0.1 ::1", ""), "");
    }
}

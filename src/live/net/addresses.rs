//! The addresses at which a friend may reach this computer. The system is asked, never the network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Those of a listener, with the likeliest first. There is always at least one.
pub fn of_listener(local: SocketAddr) -> Vec<SocketAddr> {
    if !local.ip().is_unspecified() {
        return vec![local];
    }
    let mut ips = of_interfaces();
    ips.retain(|ip| ip.is_ipv4() == local.is_ipv4() && !ip.is_loopback());
    // Such an address works only with the name of the guest's own interface.
    ips.retain(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
    ips.sort_by_key(|&ip| (rank(ip), ip));
    ips.dedup();
    let others = ips.into_iter().map(|ip| SocketAddr::new(ip, local.port()));
    others.chain([from_this_computer(local)]).collect()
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

    #[test]
    fn a_home_network_comes_before_a_vpn_and_a_container_bridge() {
        let mut ips = ["172.17.0.1", "100.64.0.7", "192.168.1.20", "169.254.0.3", "10.0.0.2"];
        ips.sort_by_key(|ip| rank(ip.parse().unwrap()));
        assert_eq!(ips, ["192.168.1.20", "10.0.0.2", "100.64.0.7", "172.17.0.1", "169.254.0.3"]);
    }

    #[test]
    fn loopback_comes_last_and_only_once() {
        let addresses = of_listener("0.0.0.0:7223".parse().unwrap());
        let first_loopback = addresses.iter().position(|address| address.ip().is_loopback());
        assert_eq!(first_loopback, Some(addresses.len() - 1));
    }
}

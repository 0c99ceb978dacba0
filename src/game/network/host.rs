//! The server that runs inside the game.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use tokio_util::sync::{CancellationToken, DropGuard};

use super::task::Tasks;
use crate::{
    client::Address,
    language::{Phrase, say},
    protocol::{HostKey, PORT},
    server::{DatabaseUrl, Limits, Server, ServerOptions, StartError},
    store::data::DataDir,
};

/// A running server, which stops when dropped.
pub(crate) struct Hosted {
    /// The address at which other computers reach the server.
    pub(super) for_others: Address,
    pub(super) room_count: Box<dyn Fn() -> usize + Send + Sync>,
    _stop: DropGuard,
}

/// Starts the server, and returns it with its address for this computer. Each start has a new key,
/// so an invitation is valid for one sitting.
pub(super) async fn start(
    listen: Option<SocketAddr>,
    folder: DataDir,
    tasks: &Tasks,
) -> Result<(Hosted, Address), Phrase> {
    let key = HostKey::random();
    let options = ServerOptions {
        database: DatabaseUrl::Sqlite(folder.server_database()),
        spool: Some(folder.server_spool()),
        key: Some(key),
        letter: None,
        limits: Limits::default(),
    };
    let open = |address| Server::open(address, &options);
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let server = match open(listen.unwrap_or(everywhere(PORT))).await {
        // The port may be taken, or be one that Windows has reserved.
        Err(StartError::Listen(..)) if listen.is_none() => open(everywhere(0)).await,
        opened => opened,
    };
    let server = server.map_err(|error| say!("cannot-host", cause = Phrase::verbatim(error)))?;
    let (bound, stop) = (server.address(), CancellationToken::new());
    let room_count = Box::new(server.room_counter());
    tasks.detach(server.run_until(stop.clone().cancelled_owned()));
    let at = |own: fn() -> Option<IpAddr>| Address::from(reachable_at(bound, own)).with_key(key);
    let for_others = at(|| on_the_default_route().or_else(on_any_network));
    Ok((Hosted { for_others, room_count, _stop: stop.drop_guard() }, at(|| None)))
}

fn reachable_at(bound: SocketAddr, own: impl FnOnce() -> Option<IpAddr>) -> SocketAddr {
    match bound.ip().is_unspecified() {
        true => SocketAddr::new(own().unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port()),
        false => bound,
    }
}

/// Connecting a UDP socket sends nothing, and makes the system choose the address to send from.
fn on_the_default_route() -> Option<IpAddr> {
    /// An address reserved for documentation, so only the default route leads to it.
    const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).and_then(|()| socket.local_addr()).ok().map(|own| own.ip())
}

/// A fallback for networks with no default route, such as a cable between two computers.
fn on_any_network() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let working = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    likeliest(working.map(if_addrs::Interface::ip))
}

/// Picks the likeliest address: a home network's is the most likely, and a container's the least.
fn likeliest(own: impl IntoIterator<Item = IpAddr>) -> Option<IpAddr> {
    let unlikeliness = |address: IpAddr| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some(match address.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, ..] => 3,
            [169, 254, ..] => 4,
            _ => 2,
        }),
        _ => None,
    };
    own.into_iter().filter(|&it| unlikeliness(it).is_some()).min_by_key(|&it| unlikeliness(it))
}

#[test]
fn with_no_default_route_an_invitation_names_the_home_network_unless_the_server_is_bound_elsewhere()
{
    let at = |bound: &str, own: &str| {
        let own = || likeliest(own.split(' ').map(|it| it.parse().unwrap()));
        reachable_at(bound.parse().unwrap(), own).to_string()
    };
    assert_eq!(
        at("0.0.0.0:7654", "127.0.0.1 172.17.0.1 ::1 192.168.1.5 10.8.0.2"),
        "192.168.1.5:7654"
    );
    assert_eq!(at("0.0.0.0:7654", "169.254.3.3 172.17.0.1 10.0.0.7"), "10.0.0.7:7654");
    assert_eq!(at("0.0.0.0:9", "127.0.0.1 ::1"), "127.0.0.1:9");
    assert_eq!(at("10.0.0.7:9", "192.168.1.5"), "10.0.0.7:9");
}

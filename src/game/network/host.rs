//! The server that runs inside the game.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use tokio_util::sync::{CancellationToken, DropGuard};

use super::task::Tasks;
use crate::{
    client::Address,
    language::{Phrase, say},
    protocol::PORT,
    server::{DatabaseUrl, Limits, Server, StartError},
};

/// The server stops when this is dropped.
pub(crate) struct Hosted {
    /// Other computers reach it here.
    pub(super) for_others: Address,
    _stop: DropGuard,
}

/// Returns it with the address at which this computer reaches it.
pub(super) async fn start(
    listen: Option<SocketAddr>,
    database: PathBuf,
    tasks: &Tasks,
) -> Result<(Hosted, Address), Phrase> {
    let database = DatabaseUrl::Sqlite(database);
    let open = |address| Server::open(address, &database, Limits::default());
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let server = match open(listen.unwrap_or(everywhere(PORT))).await {
        Err(StartError::Listen(_, error))
            if listen.is_none() && error.kind() == ErrorKind::AddrInUse =>
        {
            open(everywhere(0)).await
        }
        opened => opened,
    };
    let server = server.map_err(|error| say!("cannot-host", cause = Phrase::verbatim(error)))?;
    let (bound, stop) = (server.address(), CancellationToken::new());
    tasks.detach(server.run_until(stop.clone().cancelled_owned()));
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working =
        interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    let for_others = reachable_at(bound, working.map(if_addrs::Interface::ip)).into();
    Ok((Hosted { for_others, _stop: stop.drop_guard() }, reachable_at(bound, []).into()))
}

/// Of a computer's addresses, a home network's is the likeliest to be the right one, and those of
/// containers the least.
fn reachable_at(bound: SocketAddr, own: impl IntoIterator<Item = IpAddr>) -> SocketAddr {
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
    let best =
        own.into_iter().filter(|&it| unlikeliness(it).is_some()).min_by_key(|&it| unlikeliness(it));
    match bound.ip().is_unspecified() {
        true => SocketAddr::new(best.unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port()),
        false => bound,
    }
}

#[test]
fn an_invitation_names_the_home_network_unless_the_server_is_bound_elsewhere() {
    let at = |bound: &str, own: &str| {
        reachable_at(bound.parse().unwrap(), own.split(' ').map(|it| it.parse().unwrap()))
            .to_string()
    };
    assert_eq!(
        at("0.0.0.0:7654", "127.0.0.1 172.17.0.1 ::1 192.168.1.5 10.8.0.2"),
        "192.168.1.5:7654"
    );
    assert_eq!(at("0.0.0.0:7654", "169.254.3.3 172.17.0.1 10.0.0.7"), "10.0.0.7:7654");
    assert_eq!(at("0.0.0.0:9", "127.0.0.1 ::1"), "127.0.0.1:9");
    assert_eq!(at("10.0.0.7:9", "192.168.1.5"), "10.0.0.7:9");
}

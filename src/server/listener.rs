//! Accepts connections. `axum::serve` would limit neither their number nor a slow request.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::{interval, sleep, timeout},
};

use super::{Limits, Shared, limits::ConnectionPermit, routes};
use crate::protocol::{Problem, Reason};

/// The remote end of a connection. A WebSocket holds on to its `Peer`, and so stays counted.
#[derive(Clone)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    permit: Arc<ConnectionPermit>,
}

impl Peer {
    /// Returns the limit that a spare connection exceeds, or `None` for any other connection.
    pub(super) fn over_limit(&self) -> Option<Reason> {
        self.permit.over_limit
    }
}

/// A connection that has not become a WebSocket is closed after this long.
const MAX_HTTP_LIFETIME: Duration = Duration::from_secs(60);
/// The shorter header timeout of a spare connection, which must show at once what it is for.
const SPARE_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_HEADER_BYTES: usize = 16 * 1024;

pub(super) async fn accept(listener: TcpListener, shared: &Arc<Shared>) {
    // Many systems allow only 1,024 open files until a program asks for more.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let (router, mut prune_timer) = (routes::router(shared), interval(Duration::from_secs(60)));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = prune_timer.tick() => {
                shared.limiter.prune();
                continue;
            }
        };
        match accepted.map(|(stream, from)| (stream, from.ip().to_canonical())) {
            Ok((stream, address)) => match shared.admit(address) {
                Ok(permit) => {
                    let peer = Peer { address, permit: permit.into() };
                    shared.tasks.spawn(serve(stream, peer, router.clone(), shared.clone()));
                }
                Err(reason) => {
                    _ = tokio::spawn(timeout(Duration::from_secs(1), reject(stream, reason)))
                }
            },
            Err(error) => {
                tracing::warn!(%error, "cannot take a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router, shared: Arc<Shared>) {
    // A move is a small packet, which must not be held back until the next one.
    _ = stream.set_nodelay(true);
    let is_spare = peer.over_limit().is_some();
    let service = TowerToHyperService::new(tower_layer::Layer::layer(&Extension(peer), router));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(if is_spare { SPARE_TIMEOUT } else { Limits::TIMEOUT })
        .max_buf_size(MAX_HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(MAX_HTTP_LIFETIME, shared.stop.cancelled()) => connection.as_mut().graceful_shutdown(),
    }
    _ = timeout(Limits::TIMEOUT, connection).await;
}

async fn reject(mut stream: TcpStream, reason: Reason) -> io::Result<u64> {
    let body = serde_json::to_string(&Problem::from(reason))?;
    let (status, length) = (routes::status_of(reason), body.len());
    let head =
        format!("HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {length}");
    stream.write_all(format!("{head}\r\nconnection: close\r\n\r\n{body}").as_bytes()).await?;
    stream.shutdown().await?;
    // Closing on an unread request would reset the connection, and the answer could be lost.
    io::copy(&mut stream, &mut io::sink()).await
}

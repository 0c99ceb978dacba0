//! The middleware in front of all routes, which checks the host key and the limits.

use std::net::{IpAddr, SocketAddr};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, header::CONNECTION},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use tokio::time::timeout;

use super::{Limits, Shared, auth, limits::RateLimit, listener::Peer, routes::SharedState, web};
use crate::protocol::{HostKey, Problem, Reason};

/// The client's address, taken from `X-Forwarded-For` if the peer is a configured proxy.
#[derive(Clone, Copy)]
pub(super) struct ClientAddress(pub(super) IpAddr);

pub(super) async fn guard(
    State(shared): SharedState,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let forwarded =
        forwarded_for(request.headers()).filter(|_| shared.limits.proxy.contains(&peer.address));
    let address = forwarded.unwrap_or(peer.address);
    // The pages' links are relative, so the key must end with a slash.
    if let Some(key) = shared.key.filter(|&key| split_key(request.uri().path()) == Some((key, "")))
        && shared.allow_guess(address).is_ok()
    {
        return Redirect::temporary(&format!("/{key}/")).into_response();
    }
    let is_invited = strip_key(&shared, &mut request);
    let within_limits = (peer.over_limit().map_or(Ok(()), Err))
        .and_then(|()| shared.allow(RateLimit::Request, address))
        .and_then(|()| shared.key.map_or(Ok(()), |_| shared.allow_guess(address)));
    let refusal = match within_limits {
        Err(reason) if !is_invited || !is_reconnecting(&shared, &request) => reason,
        _ if !is_invited => {
            shared.count_wrong_guess(address);
            Reason::NotInvited
        }
        _ => {
            request.extensions_mut().insert(ClientAddress(address));
            let response = timeout(Limits::TIMEOUT, next.run(request)).await;
            return response.unwrap_or_else(|_| Problem::from(Reason::TooSlow).into_response());
        }
    };
    let mut response = web::refusal(request.headers(), refusal);
    if peer.over_limit().is_some() {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// Parses the path's first segment as a host key, and returns it with the rest of the path.
fn split_key(path: &str) -> Option<(HostKey, &str)> {
    let path = path.strip_prefix('/')?;
    let (key, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
    Some((key.parse().ok()?, rest))
}

/// Strips the host key from the request's path. Returns `false` if it is missing or wrong.
fn strip_key(shared: &Shared, request: &mut Request) -> bool {
    let Some(key) = shared.key else { return true };
    let given = request.uri().path_and_query().and_then(|path| split_key(path.as_str()));
    let rest = given.filter(|&(given, _)| given == key).and_then(|(_, rest)| rest.parse().ok());
    let Some(rest) = rest else { return false };
    *request.uri_mut() = rest;
    true
}

/// Whether a seated player is reconnecting, which the limits on an address must not block.
fn is_reconnecting(shared: &Shared, request: &Request) -> bool {
    let handle = match request.uri().path() {
        "/api/v1/play" => auth::claimed_handle(request.headers()),
        path => path.strip_prefix("/api/v1/proofs/").and_then(|handle| handle.parse().ok()),
    };
    handle.is_some_and(|handle| shared.allow_reconnect(handle))
}

/// Returns the last address, which the proxy adds, with or without a port. Others can be forged.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let all = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    let last = all.rsplit(',').next()?.trim();
    let with_port = last.parse::<SocketAddr>().map(|address| address.ip());
    Some(with_port.or_else(|_| last.trim_matches(['[', ']']).parse()).ok()?.to_canonical())
}

//! The HTTP routes.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{
        DefaultBodyLimit, Path, Request, State, WebSocketUpgrade,
        rejection::{BytesRejection, PathRejection},
        ws::rejection::WebSocketUpgradeRejection,
    },
    http::{
        HeaderMap, StatusCode,
        header::{AUTHORIZATION, WWW_AUTHENTICATE},
    },
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post, put},
};
use serde_json::json;
use tokio::time::timeout;

use super::{Limits, Shared, connection, database::Player, limits::Demand, listener::Peer, web};
use crate::{
    modes::{Name, Table},
    protocol::{
        self, Account, MOST_BYTES, Naming, Problem, Ranking, Reason, Replay, ReplayId, Secret,
    },
};

pub(super) type Server = State<Arc<Shared>>;

/// The address that a request comes from, even through a proxy.
#[derive(Clone, Copy)]
struct Sender(IpAddr);

pub(super) fn router(shared: &Arc<Shared>) -> Router {
    let wrong_method = async || (StatusCode::METHOD_NOT_ALLOWED, Problem::from(Reason::NotFound));
    Router::new()
        .route("/health", get(health))
        .route("/api/v1/players", post(add_player))
        .route("/api/v1/players/me", put(rename_player))
        .route("/api/v1/tables/{table}", get(table))
        .route("/api/v1/replays/{id}", get(async |server, id| replay(server, id).await.map(Json)))
        .route("/api/v1/play", get(play))
        .merge(web::router())
        .fallback(async || Problem::from(Reason::NotFound))
        .method_not_allowed_fallback(wrong_method)
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared.clone())
}

pub(super) fn status_of(reason: Reason) -> StatusCode {
    match reason {
        Reason::BadSecret => StatusCode::UNAUTHORIZED,
        Reason::NotFound => StatusCode::NOT_FOUND,
        Reason::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Reason::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Reason::TooMany => StatusCode::TOO_MANY_REQUESTS,
        Reason::ServerFull | Reason::Database => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let challenge = (self.code == Reason::BadSecret).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (status_of(self.code), challenge, Json(self)).into_response()
    }
}

async fn guard(
    State(shared): Server,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let forwarded =
        forwarded_for(request.headers()).filter(|_| shared.limits.proxy.contains(&peer.address));
    let address = forwarded.unwrap_or(peer.address);
    shared.allow(Demand::Request, address)?;
    request.extensions_mut().insert(Sender(address));
    timeout(Limits::PATIENCE, next.run(request)).await.map_err(|_| Reason::TooSlow.into())
}

/// The proxy has added the last address. A client can write any of those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let all = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    Some(all.rsplit(',').next()?.trim().parse::<IpAddr>().ok()?.to_canonical())
}

async fn player_of(shared: &Shared, headers: &HeaderMap) -> Result<Player, Problem> {
    let given = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let (_, secret) = given
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or(Reason::BadSecret)?;
    Ok(shared.database.player(&Secret(secret.trim().to_owned())).await?.ok_or(Reason::BadSecret)?)
}

fn name_in(body: Result<Bytes, BytesRejection>) -> Result<Name, Problem> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Reason::TooLarge,
        _ => Reason::Unreadable,
    })?;
    let naming: Naming =
        serde_json::from_slice(&body).map_err(|error| Reason::Unreadable.because(error))?;
    Ok(naming.checked()?)
}

async fn health(State(shared): Server) -> Result<impl IntoResponse, Problem> {
    shared.database.ping().await?;
    Ok(Json(json!({
        "status": "ok",
        "version": env!("CARGO_PKG_VERSION"),
        "protocols": [protocol::VERSION],
        "rooms": shared.rooms.count(),
    })))
}

async fn add_player(
    State(shared): Server,
    Extension(Sender(address)): Extension<Sender>,
    body: Result<Bytes, BytesRejection>,
) -> Result<(StatusCode, Json<Account>), Problem> {
    let name = name_in(body)?;
    shared.allow(Demand::NewPlayer, address)?;
    let account = shared.database.add_player(&name).await?;
    tracing::info!(player = %account.player, name = ?name.to_string(), "new player");
    Ok((StatusCode::CREATED, Json(account)))
}

async fn rename_player(
    State(shared): Server,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Problem> {
    let (player, name) = (player_of(&shared, &headers).await?, name_in(body)?);
    if name != player.name {
        shared.database.rename_player(player.id, &name).await?;
        tracing::info!(player = %player.id, name = ?name.to_string(), "new name");
    }
    Ok(Json(json!({"player": player.id})))
}

async fn table(
    State(shared): Server,
    name: Result<Path<String>, PathRejection>,
    headers: HeaderMap,
) -> Result<Json<Ranking>, Problem> {
    let name = name.map_err(|_| Reason::NotFound)?;
    let table: Table = name.parse().map_err(|expected| Reason::NotFound.because(expected))?;
    let own = match headers.contains_key(AUTHORIZATION) {
        true => shared.database.place(table, player_of(&shared, &headers).await?.id).await?,
        false => None,
    };
    Ok(Json(Ranking { entries: shared.database.best(table).await?, own }))
}

pub(super) async fn replay(
    State(shared): Server,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Replay, Problem> {
    let Path(id) = id.map_err(|_| Reason::NotFound)?;
    Ok(shared.database.replay(ReplayId(id)).await?.ok_or(Reason::NotFound)?)
}

async fn play(
    State(shared): Server,
    (Extension(peer), Extension(Sender(address))): (Extension<Peer>, Extension<Sender>),
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let player = player_of(&shared, &headers).await?;
    let upgrade = upgrade.map_err(|rejection| Reason::Unreadable.because(rejection))?;
    // The usual buffer would take 128 KiB for each player.
    let upgrade = upgrade
        .read_buffer_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES)
        .max_message_size(MOST_BYTES);
    let token = shared.tasks.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        connection::serve(socket, player, address, shared).await;
        drop((peer, token));
    }))
}

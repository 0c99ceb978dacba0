//! The HTTP routes.

use std::{num::NonZeroUsize, sync::Arc};

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{
        DefaultBodyLimit, Path, Query, State, WebSocketUpgrade,
        rejection::{BytesRejection, PathRejection, QueryRejection},
        ws::rejection::WebSocketUpgradeRejection,
    },
    http::{HeaderMap, StatusCode, header::WWW_AUTHENTICATE},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post, put},
};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, timeout};

use super::{
    Database, Shared,
    auth::{Claim, PAGE_PROTOCOL},
    connection,
    edition::Edition,
    guard::{ClientAddress, guard},
    limits::RateLimit,
    listener::Peer,
    ranked,
    web::{self, Visitor},
    words,
};
use crate::{
    modes::{Name, Table},
    protocol::{
        self, Challenge, Credentials, MAX_BYTES, Naming, Problem, Proof, Reason, ReplayId,
        ServerRanking, ServerReplay, TransferBody,
    },
};

pub(super) type SharedState = State<Arc<Shared>>;

pub(super) fn router(shared: &Arc<Shared>) -> Router {
    let wrong_method = async || (StatusCode::METHOD_NOT_ALLOWED, Problem::from(Reason::NotFound));
    let routes = Router::new()
        .route("/health", get(health))
        .route("/api/v1/players", post(add_player))
        .route("/api/v1/players/me", put(rename_player))
        .route("/api/v1/players/me/transfer-code", post(add_transfer_code))
        .route("/api/v1/players/me/secrets", post(redeem_transfer_code))
        .route("/api/v1/proofs/{handle}", get(prove))
        .route("/api/v1/tables/{table}", get(ranking))
        .route(
            "/api/v1/replays/{id}",
            get(async |state, id, claim| replay(state, id, claim).await.map(Json)),
        )
        .route("/api/v1/play", get(play))
        .route("/api/v1/words", put(words::put))
        .merge(web::router())
        .fallback(web::not_found)
        .method_not_allowed_fallback(wrong_method)
        .layer(DefaultBodyLimit::max(MAX_BYTES))
        .with_state(shared.clone());
    // The guard may strip a host key from the path, so it must run before routing.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
}

pub(super) fn status_of(reason: Reason) -> StatusCode {
    match reason {
        Reason::BadSecret => StatusCode::UNAUTHORIZED,
        Reason::NotInvited | Reason::ReplayHidden | Reason::NotHost => StatusCode::FORBIDDEN,
        Reason::NotFound | Reason::NoSuchRoom => StatusCode::NOT_FOUND,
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

fn parse_name(body: Result<Bytes, BytesRejection>) -> Result<Name, Problem> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Reason::TooLarge,
        _ => Reason::Unreadable,
    })?;
    let naming: Naming =
        serde_json::from_slice(&body).map_err(|error| Reason::Unreadable.because(error))?;
    Ok(naming.checked()?)
}

async fn health(State(shared): SharedState) -> Result<impl IntoResponse, Problem> {
    // The check is a write, since a full disk can still be read. A success is cached for a second.
    let check = async {
        let mut last = shared.last_healthy.lock().await;
        if last.is_none_or(|last| last.elapsed() > Database::HEARTBEAT) {
            shared.database.beat().await?;
            *last = Some(Instant::now());
        }
        Ok::<(), Problem>(())
    };
    timeout(Database::TIMEOUT, check).await.map_err(|_| Reason::Database)??;
    Ok(Json(json!({
        "status": "ok",
        "version": env!("CARGO_PKG_VERSION"),
        "protocols": [protocol::VERSION],
        "id": shared.database.id(),
        "rooms": shared.rooms.count(),
    })))
}

async fn add_player(
    State(shared): SharedState,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    body: Result<Bytes, BytesRejection>,
) -> Result<(StatusCode, Json<Credentials>), Problem> {
    let name = parse_name(body)?;
    shared.allow(RateLimit::NewPlayer, address)?;
    let account = shared.database.add_player(&name).await?;
    tracing::info!(player = %account.player, name = ?name.to_string(), "new player");
    Ok((StatusCode::CREATED, Json(account)))
}

async fn rename_player(
    State(shared): SharedState,
    claim: Claim,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Problem> {
    let (player, name) = (claim.player(&shared).await?, parse_name(body)?);
    if name != player.name {
        shared.database.rename_player(player.id, &name).await?;
        tracing::info!(player = %player.id, name = ?name.to_string(), "new name");
    }
    Ok(Json(json!({"player": player.id})))
}

async fn prove(
    State(shared): SharedState,
    handle: Result<Path<String>, PathRejection>,
    challenge: Result<Query<Challenge>, QueryRejection>,
) -> Result<Json<Proof>, Problem> {
    let Query(challenge) = challenge.map_err(|rejection| Reason::Unreadable.because(rejection))?;
    let handle = handle.map_err(|_| Reason::BadSecret)?.parse()?;
    let known = shared.database.find_secret(handle).await?.ok_or(Reason::BadSecret)?;
    Ok(Json(known.hash.prove(&challenge, known.player.name, Timestamp::now())))
}

async fn add_transfer_code(
    State(shared): SharedState,
    claim: Claim,
) -> Result<(StatusCode, Json<TransferBody>), Problem> {
    let code = shared.database.add_transfer_code(claim.player(&shared).await?.id).await?;
    Ok((StatusCode::CREATED, Json(TransferBody { code })))
}

async fn redeem_transfer_code(
    State(shared): SharedState,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    claim: Claim,
) -> Result<(StatusCode, Json<Credentials>), Problem> {
    let code = Some(claim.secret(&shared).await?).filter(|known| known.is_transfer_code);
    let code = code.ok_or(Reason::BadSecret)?;
    shared.allow(RateLimit::NewPlayer, address)?;
    let account = shared.database.redeem(&code).await?.ok_or(Reason::BadSecret)?;
    tracing::info!(player = %account.player, "new secret");
    Ok((StatusCode::CREATED, Json(account)))
}

#[derive(Deserialize)]
struct RankingQuery {
    from: Option<NonZeroUsize>,
}

async fn ranking(
    State(shared): SharedState,
    name: Result<Path<String>, PathRejection>,
    query: Result<Query<RankingQuery>, QueryRejection>,
    claim: Claim,
) -> Result<Json<ServerRanking>, Problem> {
    let name = name.map_err(|_| Reason::NotFound)?;
    let table: Table = name.parse().map_err(|expected| Reason::NotFound.because(expected))?;
    let from = query.map_err(|rejection| Reason::Unreadable.because(rejection))?.from;
    let own = match claim.player_if_any(&shared).await? {
        Some(player) => shared.database.place(table, player.id).await?,
        None => None,
    };
    Ok(Json(ServerRanking {
        entries: shared.database.entries(table, from.unwrap_or(NonZeroUsize::MIN)).await?,
        own,
    }))
}

pub(super) async fn replay(
    State(shared): SharedState,
    id: Result<Path<i64>, PathRejection>,
    claim: Claim,
) -> Result<ServerReplay, Problem> {
    let Path(id) = id.map_err(|_| Reason::NotFound)?;
    let replay = shared.database.replay(ReplayId(id)).await?.ok_or(Reason::NotFound)?;
    // A Daily's replay would reveal the board to those who can still play it.
    let Some(day) = replay.table.day().filter(|&day| !ranked::is_over(day, Timestamp::now()))
    else {
        return Ok(replay);
    };
    match claim.player_if_any(&shared).await? {
        Some(player) if shared.database.has_spent_try(day, player.id).await? => Ok(replay),
        _ => Err(Reason::ReplayHidden.into()),
    }
}

#[derive(Deserialize)]
struct PlayQuery {
    #[serde(default)]
    edition: u32,
}

async fn play(
    State(shared): SharedState,
    Extension(peer): Extension<Peer>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    claim: Claim,
    visitor: Visitor,
    headers: HeaderMap,
    query: Result<Query<PlayQuery>, QueryRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let mut player = claim.player(&shared).await?;
    let edition = query.map_err(|rejection| Reason::Unreadable.because(rejection))?.edition;
    let upgrade = upgrade.map_err(|rejection| Reason::Unreadable.because(rejection))?;
    let upgrade = upgrade.protocols([PAGE_PROTOCOL]);
    player.edition = match edition {
        _ if upgrade.selected_protocol().is_some() => Edition::Page(visitor.language),
        protocol::EDITION.. => Edition::Full,
        _ => Edition::unnamed(&headers),
    };
    // The default read buffer would take 128 KiB for each player.
    let upgrade =
        upgrade.read_buffer_size(MAX_BYTES).max_frame_size(MAX_BYTES).max_message_size(MAX_BYTES);
    let token = shared.tasks.token();
    Ok(upgrade.on_upgrade(async move |socket| {
        connection::serve(socket, player, address, shared).await;
        drop((peer, token));
    }))
}

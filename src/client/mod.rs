//! The game's end of the protocol: asynchronous throughout, and independent of the window.

mod address;
mod error;
mod identity;
#[cfg(test)]
mod tests;
mod visit;

use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response, StatusCode, redirect::Policy};
use serde::de::DeserializeOwned;

use crate::{
    modes::{SentWords, Table},
    protocol::{
        self, Health, Problem, Reason, ReplayId, RoomCode, RoomQuery, Secret, ServerId,
        ServerRanking, ServerReplay,
    },
};

pub(crate) use address::{Address, Invitation};
pub(crate) use error::ClientError;
pub(crate) use visit::VisitEvent;

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    address: Address,
    id: ServerId,
}

/// How long the client waits for a server to answer.
const TIMEOUT: Duration = Duration::from_secs(10);
/// Far more than any response or WebSocket message from a real server.
const MAX_RESPONSE_BYTES: usize = 4 << 20;

impl Client {
    /// Checks that the server is there, and speaks this version of the protocol.
    pub(crate) async fn connect(address: Address) -> Result<Self, ClientError> {
        // A test that types random keys must never reach another computer.
        #[cfg(test)]
        if !address.name().starts_with("127.0.0.1:") {
            return Err(ClientError::Unreachable);
        }
        // Requests go only to this address, and no socket stays open between them.
        let http = reqwest::Client::builder()
            .redirect(Policy::none())
            .no_proxy()
            .pool_max_idle_per_host(0);
        let is_secure = address.join("").scheme() == "https";
        // Plain HTTP must work even on a system that has no certificates.
        let http = if is_secure { http } else { http.tls_certs_only([]) };
        let http = http.build()?;
        match fetch_json(http.get(address.join("health")).timeout(TIMEOUT)).await {
            Ok(Health { protocols, id: Some(id) }) if protocols.contains(&protocol::VERSION) => {
                Ok(Self { http, address, id })
            }
            Ok(Health { protocols, .. })
                if protocols.iter().any(|&other| other > protocol::VERSION) =>
            {
                Err(ClientError::Newer)
            }
            Ok(_) => Err(ClientError::Older),
            Err(ClientError::Refused(Problem {
                code: Reason::Unknown | Reason::NotFound, ..
            })) => Err(ClientError::Foreign),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn address(&self) -> &Address {
        &self.address
    }

    pub(crate) fn id(&self) -> &ServerId {
        &self.id
    }

    pub(crate) async fn table(
        &self,
        table: Table,
        secret: Option<&Secret>,
    ) -> Result<ServerRanking, ClientError> {
        let request = self.signed(Method::GET, &format!("api/v1/tables/{table}"), secret).await?;
        let mut ranking: ServerRanking = fetch_json(request).await?;
        ranking.entries.truncate(ServerRanking::PLACES);
        Ok(ranking)
    }

    pub(crate) async fn replay(
        &self,
        id: ReplayId,
        secret: Option<&Secret>,
    ) -> Result<ServerReplay, ClientError> {
        fetch_json(self.signed(Method::GET, &format!("api/v1/replays/{id}"), secret).await?).await
    }

    pub(crate) async fn send_words(
        &self,
        secret: &Secret,
        room: RoomCode,
        words: &SentWords,
    ) -> Result<(), ClientError> {
        let request = self.signed(Method::PUT, "api/v1/words", Some(secret)).await?;
        let response = request.query(&RoomQuery { room }).json(words).send().await?;
        if response.status().is_success() { Ok(()) } else { Err(error_of(response).await) }
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, self.address.join(path)).timeout(TIMEOUT)
    }
}

async fn fetch_json<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, ClientError> {
    let response = request.send().await?;
    if response.status().is_success() {
        read_json(response).await
    } else {
        Err(error_of(response).await)
    }
}

async fn read_json<T: DeserializeOwned>(mut response: Response) -> Result<T, ClientError> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
        if body.len() > MAX_RESPONSE_BYTES {
            return Err(ClientError::Foreign);
        }
    }
    serde_json::from_slice(&body).map_err(|_| ClientError::Foreign)
}

async fn error_of(response: Response) -> ClientError {
    let status = response.status();
    match (read_json(response).await, status) {
        // A proxy sends these statuses when the server behind it is down.
        (_, StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT) => ClientError::Unreachable,
        // A proxy sends these statuses for its own limits, with a body that is not a known `Problem`.
        (
            Err(ClientError::Foreign) | Ok(Problem { code: Reason::Unknown, .. }),
            StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS,
        ) => ClientError::Busy,
        (problem, _) => problem.map_or_else(|error| error, ClientError::Refused),
    }
}

//! The game's end of the protocol. It knows no window, and everything in it is asynchronous.

mod address;
mod fault;
mod identity;
#[cfg(test)]
mod tests;
mod visit;

use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response, StatusCode, redirect::Policy};
use serde::de::DeserializeOwned;

use crate::{
    modes::Table,
    protocol::{self, Health, Problem, Ranking, Reason, Replay, ReplayId, Secret, ServerId},
};
pub(crate) use address::{Address, Invitation};
pub(crate) use fault::Fault;
pub(crate) use visit::Event;

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    address: Address,
    id: ServerId,
}

/// A server that takes longer than this to answer is given up.
const PATIENCE: Duration = Duration::from_secs(10);
/// No answer and no message of a real server comes near this size.
const MOST_BYTES: usize = 1 << 20;

impl Client {
    /// Checks that the server is there, and speaks this version of the protocol.
    pub(crate) async fn connect(address: Address) -> Result<Self, Fault> {
        // Whatever a test's random keys have typed, it must reach no other computer.
        #[cfg(test)]
        address.name().starts_with("127.0.0.1:").then_some(()).ok_or(Fault::Unreachable)?;
        // A request is for this address alone, and no socket stays open between requests.
        let http = reqwest::Client::builder()
            .redirect(Policy::none())
            .no_proxy()
            .pool_max_idle_per_host(0);
        let is_secure = address.join("").scheme() == "https";
        // Without any certificates on the system, a plain connection must still work.
        let http = if is_secure { http } else { http.tls_certs_only([]) };
        let http = http.build()?;
        match read(http.get(address.join("health")).timeout(PATIENCE)).await {
            Ok(Health { protocols, id: Some(id) }) if protocols.contains(&protocol::VERSION) => {
                Ok(Self { http, address, id })
            }
            Ok(Health { protocols, .. }) if protocols.iter().any(|&it| it > protocol::VERSION) => {
                Err(Fault::Newer)
            }
            Ok(_) => Err(Fault::Older),
            Err(Fault::Refused(Problem { code: Reason::Unknown | Reason::NotFound, .. })) => {
                Err(Fault::Foreign)
            }
            Err(fault) => Err(fault),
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
    ) -> Result<Ranking, Fault> {
        let request = self.signed(Method::GET, &format!("api/v1/tables/{table}"), secret).await?;
        let mut ranking: Ranking = read(request).await?;
        ranking.entries.truncate(Ranking::PLACES);
        Ok(ranking)
    }

    pub(crate) async fn replay(
        &self,
        id: ReplayId,
        secret: Option<&Secret>,
    ) -> Result<Replay, Fault> {
        read(self.signed(Method::GET, &format!("api/v1/replays/{id}"), secret).await?).await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, self.address.join(path)).timeout(PATIENCE)
    }
}

async fn read<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Fault> {
    let response = request.send().await?;
    if response.status().is_success() {
        parse(response).await
    } else {
        Err(refusal(response).await)
    }
}

async fn parse<T: DeserializeOwned>(mut response: Response) -> Result<T, Fault> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
        (body.len() <= MOST_BYTES).then_some(()).ok_or(Fault::Foreign)?;
    }
    serde_json::from_slice(&body).map_err(|_| Fault::Foreign)
}

async fn refusal(response: Response) -> Fault {
    let status = response.status();
    match (parse(response).await, status) {
        // A proxy says this about a server that is down.
        (_, StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT) => Fault::Unreachable,
        // A proxy says this about its own limits, in words of its own.
        (
            Err(Fault::Foreign) | Ok(Problem { code: Reason::Unknown, .. }),
            StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS,
        ) => Fault::Busy,
        (problem, _) => problem.map_or_else(|fault| fault, Fault::Refused),
    }
}

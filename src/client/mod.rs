//! The game's end of the protocol. It knows no window, and everything in it is asynchronous.

mod address;
mod fault;
#[cfg(test)]
mod tests;
mod visit;

use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response, StatusCode, redirect::Policy};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    modes::{Name, Table},
    protocol::{
        self, Account, Health, Naming, PlayerId, Problem, Ranking, Reason, Replay, ReplayId, Secret,
    },
};
pub(crate) use address::{Address, Invitation};
pub(crate) use fault::Fault;
pub(crate) use visit::Event;

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    address: Address,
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
        // A secret is for this address alone, and no socket stays open between requests.
        let http = reqwest::Client::builder()
            .redirect(Policy::none())
            .no_proxy()
            .pool_max_idle_per_host(0);
        let is_secure = address.join("").scheme() == "https";
        // Without any certificates on the system, a plain connection must still work.
        let http = if is_secure { http } else { http.tls_certs_only([]) };
        let client = Self { http: http.build()?, address };
        let health = read::<Health>(client.request(Method::GET, "health", None)).await;
        match health {
            Ok(Health { protocols }) if protocols.contains(&protocol::VERSION) => Ok(client),
            Ok(Health { protocols }) if protocols.iter().any(|&it| it > protocol::VERSION) => {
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

    /// Returns the account of the first secret that the server knows, which gets this name.
    pub(crate) async fn sign_in(
        &self,
        secrets: Vec<Secret>,
        name: &Name,
    ) -> Result<Option<Account>, Fault> {
        #[derive(Deserialize)]
        struct Known {
            player: PlayerId,
        }
        for secret in secrets {
            let request = self.request(Method::PUT, "api/v1/players/me", Some(&secret));
            match read(request.json(&Naming { name: name.to_string() })).await {
                Ok(Known { player }) => return Ok(Some(Account { secret, player })),
                Err(Fault::Refused(Problem { code: Reason::BadSecret, .. })) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(None)
    }

    pub(crate) async fn register(&self, name: &Name) -> Result<Account, Fault> {
        let request = self.request(Method::POST, "api/v1/players", None);
        read(request.json(&Naming { name: name.to_string() })).await
    }

    pub(crate) async fn table(
        &self,
        table: Table,
        secret: Option<&Secret>,
    ) -> Result<Ranking, Fault> {
        let mut ranking: Ranking =
            read(self.request(Method::GET, &format!("api/v1/tables/{table}"), secret)).await?;
        ranking.entries.truncate(Ranking::PLACES);
        Ok(ranking)
    }

    pub(crate) async fn replay(&self, id: ReplayId) -> Result<Replay, Fault> {
        read(self.request(Method::GET, &format!("api/v1/replays/{id}"), None)).await
    }

    fn request(&self, method: Method, path: &str, secret: Option<&Secret>) -> RequestBuilder {
        let request = self.http.request(method, self.address.join(path)).timeout(PATIENCE);
        secret.into_iter().fold(request, |request, secret| request.bearer_auth(&secret.0))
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
    match response.status() {
        // A proxy says this about a server that is down.
        StatusCode::BAD_GATEWAY | StatusCode::GATEWAY_TIMEOUT => Fault::Unreachable,
        _ => parse(response).await.map_or_else(|fault| fault, Fault::Refused),
    }
}

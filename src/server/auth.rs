//! Authenticates the player behind a request.

use axum::{
    extract::FromRequestParts,
    http::{
        HeaderMap,
        header::{AUTHORIZATION, SEC_WEBSOCKET_PROTOCOL},
        request::Parts,
    },
};
use jiff::Timestamp;

use super::{
    Shared,
    database::{KnownSecret, RemotePlayer},
};
use crate::protocol::{Handle, Problem, Reason, Sealed, Secret, SecretHash};

/// A request's credentials, not yet verified.
pub(super) struct Claim {
    /// `None` if the request has none.
    credential: Option<Result<Credential, Reason>>,
    route: String,
}

enum Credential {
    Bearer(SecretHash),
    Sealed(Sealed),
}

impl Credential {
    fn of(headers: &HeaderMap) -> Option<Result<Self, Reason>> {
        if let Some(secret) = secret_of_a_page(headers) {
            return Some(Ok(Self::Bearer(secret.hash())));
        }
        let value = headers.get(AUTHORIZATION)?.to_str().unwrap_or_default();
        let (scheme, text) = value.split_once(' ').unwrap_or_default();
        Some(match (scheme.to_ascii_lowercase().as_str(), text.trim()) {
            ("bearer", secret) => Ok(Self::Bearer(Secret(secret.to_owned()).hash())),
            ("sealed", sealed) => sealed.parse().map(Self::Sealed),
            _ => Err(Reason::BadSecret),
        })
    }

    fn handle(&self) -> Handle {
        match self {
            Self::Bearer(hash) => hash.handle(),
            Self::Sealed(sealed) => sealed.handle,
        }
    }
}

/// The WebSocket subprotocol of the web page.
pub(super) const PAGE_PROTOCOL: &str = "lianliankan-page";

/// A browser cannot set `Authorization` on a WebSocket, so the page offers its secret as a second
/// subprotocol. An address would end up in logs, and a cookie would also serve another site's page.
fn secret_of_a_page(headers: &HeaderMap) -> Option<Secret> {
    let (first, secret) = headers.get(SEC_WEBSOCKET_PROTOCOL)?.to_str().ok()?.split_once(',')?;
    (first == PAGE_PROTOCOL).then(|| Secret(secret.trim().to_owned()))
}

/// Returns the handle of the secret that the headers claim, without verifying the claim.
pub(super) fn claimed_handle(headers: &HeaderMap) -> Option<Handle> {
    Some(Credential::of(headers)?.ok()?.handle())
}

impl<S: Sync> FromRequestParts<S> for Claim {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Self::Rejection> {
        let route = format!("{} {}", request.method, request.uri.path());
        Ok(Self { credential: Credential::of(&request.headers), route })
    }
}

impl Claim {
    pub(super) const NONE: Self = Self { credential: None, route: String::new() };

    /// Verifies the claim, and returns the stored secret or transfer code that it matches.
    pub(super) async fn secret(self, shared: &Shared) -> Result<KnownSecret, Problem> {
        let credential = self.credential.ok_or(Reason::BadSecret)??;
        let is_proved = |known: &KnownSecret| match &credential {
            Credential::Bearer(hash) => *hash == known.hash,
            Credential::Sealed(sealed) => known.hash.opens(sealed, &self.route, Timestamp::now()),
        };
        let known = shared.database.find_secret(credential.handle()).await?;
        Ok(known.filter(is_proved).ok_or(Reason::BadSecret)?)
    }

    pub(super) async fn player(self, shared: &Shared) -> Result<RemotePlayer, Problem> {
        let known = self.secret(shared).await?;
        if known.is_transfer_code { Err(Reason::BadSecret.into()) } else { Ok(known.player) }
    }

    /// Returns `None` for a request without credentials.
    pub(super) async fn player_if_any(
        self,
        shared: &Shared,
    ) -> Result<Option<RemotePlayer>, Problem> {
        if self.credential.is_none() { Ok(None) } else { self.player(shared).await.map(Some) }
    }
}

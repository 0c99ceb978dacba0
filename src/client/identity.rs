//! Registration and signing in. No secret is sent before the server has proved that it knows it.

use reqwest::{Method, RequestBuilder, header::AUTHORIZATION};

use super::{Client, ClientError, fetch_json};
use crate::{
    modes::Name,
    protocol::{
        Challenge, Credentials, Naming, Problem, Proof, Reason, Secret, TransferBody, TransferCode,
    },
};

impl Client {
    /// Returns the name that goes with the secret, or `None` if the server does not know it.
    pub(crate) async fn name_of(&self, secret: &Secret) -> Result<Option<Name>, ClientError> {
        match self.proof(secret).await {
            Err(ClientError::Refused(Problem { code: Reason::BadSecret, .. })) => Ok(None),
            proof => Ok(Some(proof?.name)),
        }
    }

    async fn proof(&self, secret: &Secret) -> Result<Proof, ClientError> {
        let (hash, challenge) = (secret.hash(), Challenge::random());
        let path = format!("api/v1/proofs/{}?nonce={}", hash.handle(), challenge.nonce);
        let proof = fetch_json(self.request(Method::GET, &path)).await?;
        if hash.is_proved_by(&proof, &challenge) { Ok(proof) } else { Err(ClientError::Impostor) }
    }

    /// Builds a request, signed if there is a secret. Each signed request asks the server for a new
    /// proof, since another program may have taken over the address.
    pub(super) async fn signed(
        &self,
        method: Method,
        path: &str,
        secret: Option<&Secret>,
    ) -> Result<RequestBuilder, ClientError> {
        let (route, request) = (format!("{method} /{path}"), self.request(method, path));
        let Some(secret) = secret else { return Ok(request) };
        let sealed = secret.sealed(self.proof(secret).await?.ticket, &route);
        Ok(request.header(AUTHORIZATION, format!("Sealed {sealed}")))
    }

    pub(crate) async fn register(&self, name: &Name) -> Result<Credentials, ClientError> {
        let request = self.request(Method::POST, "api/v1/players");
        fetch_json(request.json(&Naming { name: name.to_string() })).await
    }

    pub(crate) async fn rename(&self, secret: &Secret, name: &Name) -> Result<(), ClientError> {
        let request = self.signed(Method::PUT, "api/v1/players/me", Some(secret)).await?;
        let request = request.json(&Naming { name: name.to_string() });
        fetch_json::<serde::de::IgnoredAny>(request).await.map(drop)
    }

    pub(crate) async fn transfer_code(&self, secret: &Secret) -> Result<TransferCode, ClientError> {
        let request = self.signed(Method::POST, "api/v1/players/me/transfer-code", Some(secret));
        Ok(fetch_json::<TransferBody>(request.await?).await?.code)
    }

    /// Exchanges a transfer code for a new secret of the code's player, and returns their name too.
    pub(crate) async fn redeem(&self, code: TransferCode) -> Result<(Secret, Name), ClientError> {
        let secret = code.secret();
        let name = self.name_of(&secret).await?.ok_or(ClientError::UnknownTransferCode)?;
        let request = self.signed(Method::POST, "api/v1/players/me/secrets", Some(&secret));
        Ok((fetch_json::<Credentials>(request.await?).await?.secret, name))
    }
}

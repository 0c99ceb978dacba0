//! Finds out who the chosen player is on a server.

use tokio::sync::mpsc::UnboundedSender;

use crate::{
    client::{Client, ClientError},
    formats::Identity,
    modes::Name,
    protocol::{Secret, TransferCode},
    records::PlayerId,
};

/// What a task needs to act for the player.
pub(super) struct Account {
    pub(super) client: Client,
    pub(super) player: PlayerId,
    /// The name that the player has given. With `None`, a server keeps the name it has.
    pub(super) given_name: Option<Name>,
    /// The given name, or else the player's number.
    pub(super) title: Name,
    /// The identities that the server may know, the likeliest first.
    pub(super) candidates: Vec<Identity>,
    /// Carries new identities, and stays open even if the player stops waiting for the task.
    pub(super) to_keep: UnboundedSender<Identity>,
}

impl Account {
    /// Returns the secret that the server knows the player by, if there is one.
    pub(super) async fn sign_in(&self) -> Result<Option<Secret>, ClientError> {
        for Identity { secret, issuer, .. } in &self.candidates {
            let Some(known_as) = self.client.name_of(secret).await? else { continue };
            if issuer.is_none() {
                self.keep(secret);
            }
            if let Some(name) = self.given_name.as_ref().filter(|&name| *name != known_as) {
                self.client.rename(secret, name).await?;
            }
            return Ok(Some(secret.clone()));
        }
        Ok(None)
    }

    pub(super) async fn sign_in_or_register(&self) -> Result<Secret, ClientError> {
        if let Some(secret) = self.sign_in().await? {
            return Ok(secret);
        }
        let secret = self.client.register(&self.title).await?.secret;
        self.keep(&secret);
        Ok(secret)
    }

    /// Signs in as the player who created the code, and returns that player's name.
    pub(super) async fn redeem(&self, code: TransferCode) -> Result<Name, ClientError> {
        let (secret, name) = self.client.redeem(code).await?;
        self.keep(&secret);
        Ok(name)
    }

    fn keep(&self, secret: &Secret) {
        let (secret, issuer) = (secret.clone(), Some(self.client.id().clone()));
        _ = self.to_keep.send(Identity { player: self.player, secret, issuer, old_address: None });
    }
}

//! How a server proves that it knows a secret, and how a player presents it without leaking it.
//!
//! Both ends have the secret's hash, which is the key of every MAC here. The secret itself is sent
//! only under a mask derived from that key, so the hash alone signs nobody in.

use std::str::FromStr;

use data_encoding::HEXLOWER;
use derive_more::Display;
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256, Sha512};

use super::{Reason, Secret};
use crate::modes::Name;

/// A secret is random and too long to guess, so a fast, unsalted hash protects it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SecretHash(pub(crate) [u8; 32]);

/// The first bytes of a secret's hash, which identify the secret but unlock nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{}", HEXLOWER.encode_display(_0))]
pub(crate) struct Handle(pub(crate) [u8; 8]);

/// A client's challenge, which is new each time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) nonce: String,
}

/// A server's time in seconds. A sealed secret is valid only near that time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket(i64);

/// A server's answer to a challenge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Proof {
    pub(crate) name: Name,
    pub(crate) ticket: Ticket,
    mac: String,
}

/// A secret that is masked for one route and one ticket.
#[derive(Display)]
#[display("{handle}.{}.{}", ticket.0, HEXLOWER.encode_display(masked))]
pub(crate) struct Sealed {
    pub(crate) handle: Handle,
    ticket: Ticket,
    masked: Vec<u8>,
}

pub(crate) fn mac(key: &[u8], text: &str) -> Hmac<Sha512> {
    Hmac::new_from_slice(key).expect("HMAC takes a key of any length").chain_update(text)
}

impl Secret {
    pub(crate) fn hash(&self) -> SecretHash {
        SecretHash(Sha256::digest(&self.0).into())
    }

    /// `route` is the method and the path, as in `GET /api/v1/play`.
    pub(crate) fn sealed(&self, ticket: Ticket, route: &str) -> Sealed {
        let hash = self.hash();
        Sealed {
            handle: hash.handle(),
            ticket,
            masked: hash.mask(self.0.as_bytes(), ticket, route),
        }
    }
}

impl Challenge {
    pub(crate) fn random() -> Self {
        Self { nonce: HEXLOWER.encode(&rand::random::<[u8; 16]>()) }
    }
}

impl SecretHash {
    /// The clock skew allowed between servers on one database, including a request's travel time.
    const TICKET_SECONDS: u64 = 30;

    pub(crate) fn handle(&self) -> Handle {
        Handle(std::array::from_fn(|index| self.0[index]))
    }

    fn proof_mac(&self, challenge: &Challenge, Ticket(ticket): Ticket) -> Hmac<Sha512> {
        mac(&self.0, &format!("proof {ticket} {}", challenge.nonce))
    }

    pub(crate) fn prove(&self, challenge: &Challenge, name: Name, now: Timestamp) -> Proof {
        let ticket = Ticket(now.as_second());
        let mac = HEXLOWER.encode(&self.proof_mac(challenge, ticket).finalize().into_bytes());
        Proof { name, ticket, mac }
    }

    pub(crate) fn is_proved_by(&self, proof: &Proof, challenge: &Challenge) -> bool {
        let given = HEXLOWER.decode(proof.mac.as_bytes()).unwrap_or_default();
        self.proof_mac(challenge, proof.ticket).verify_slice(&given).is_ok()
    }

    fn mask(&self, bytes: &[u8], Ticket(ticket): Ticket, route: &str) -> Vec<u8> {
        let pad = mac(&self.0, &format!("seal {ticket} {route}")).finalize().into_bytes();
        bytes.iter().zip(pad).map(|(byte, pad)| byte ^ pad).collect()
    }

    /// Whether `sealed` holds this hash's secret, sealed recently and for this route.
    pub(crate) fn opens(&self, sealed: &Sealed, route: &str, now: Timestamp) -> bool {
        let secret = self.mask(&sealed.masked, sealed.ticket, route);
        sealed.ticket.0.abs_diff(now.as_second()) <= Self::TICKET_SECONDS
            && Sha256::digest(secret)[..] == self.0
    }
}

impl FromStr for Handle {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let bytes = HEXLOWER.decode(text.as_bytes()).map_err(|_| Reason::BadSecret)?;
        bytes.try_into().map(Self).map_err(|_| Reason::BadSecret)
    }
}

impl FromStr for Sealed {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let [handle, ticket, masked] = Vec::from_iter(text.split('.'))[..] else {
            return Err(Reason::BadSecret);
        };
        Ok(Self {
            handle: handle.parse()?,
            ticket: Ticket(ticket.parse().map_err(|_| Reason::BadSecret)?),
            masked: HEXLOWER.decode(masked.as_bytes()).map_err(|_| Reason::BadSecret)?,
        })
    }
}

//! The frame of every version after the first: the version, the length of the rest, and a body in Postcard.

use serde::{Serialize, de::DeserializeOwned};

use super::CodeError;

const HEAD: usize = 3;
pub(super) const MAX_BYTES: usize = u16::MAX as usize;

/// Returns how many bytes the content has that begins with these.
pub(super) fn length([_, high, low]: [u8; HEAD]) -> usize {
    HEAD + usize::from(u16::from_be_bytes([high, low]))
}

/// Returns `None` if the body is too long.
pub(super) fn pack(version: u8, body: &impl Serialize, max_bytes: usize) -> Option<Vec<u8>> {
    let body = postcard::to_allocvec(body).ok().filter(|body| body.len() <= max_bytes)?;
    Some([&[version << 4][..], &(body.len() as u16).to_be_bytes(), &body].concat())
}

pub(super) fn unpack<T: DeserializeOwned>(bytes: &[u8], max_bytes: usize) -> Result<T, CodeError> {
    let body = bytes.get(HEAD..).filter(|body| body.len() <= max_bytes);
    body.and_then(|body| postcard::from_bytes(body).ok()).ok_or(CodeError::Damaged)
}

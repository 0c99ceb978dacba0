//! The rows of one board with their pictures, as they travel to a room and to its racers.

use std::{collections::BTreeMap, sync::Arc};

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::{ListId, PairList, Room, Row, WordSet};
use crate::board::written;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SentWords {
    #[serde(with = "written::text")]
    pub(crate) list: ListId,
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
    #[serde(default)]
    pub(crate) pictures: Pictures,
}

/// Each picture under the side that stands for it. Copies are cheap, since a race is copied often.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Jpeg>", into = "BTreeMap<String, Jpeg>")]
pub(crate) struct Pictures(pub(crate) Arc<BTreeMap<String, Jpeg>>);

/// A small JPEG file, which is written in Base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Jpeg(Vec<u8>);

#[derive(Debug, thiserror::Error)]
#[error("a picture is not a JPEG file of at most {} bytes in Base64", Jpeg::MAX_BYTES)]
pub(crate) struct JpegError;

impl Jpeg {
    /// A board's 48 pictures then stay under the megabyte that nginx takes by default.
    pub(crate) const MAX_BYTES: usize = 14 * 1024;

    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self, JpegError> {
        let is_valid = bytes.len() <= Self::MAX_BYTES && bytes.starts_with(&[0xff, 0xd8, 0xff]);
        is_valid.then_some(Self(bytes)).ok_or(JpegError)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl TryFrom<String> for Jpeg {
    type Error = JpegError;

    fn try_from(text: String) -> Result<Self, JpegError> {
        Self::new(BASE64.decode(text.as_bytes()).map_err(|_| JpegError)?)
    }
}

impl From<Jpeg> for String {
    fn from(Jpeg(bytes): Jpeg) -> Self {
        BASE64.encode(&bytes)
    }
}

impl From<BTreeMap<String, Jpeg>> for Pictures {
    fn from(by_side: BTreeMap<String, Jpeg>) -> Self {
        Self(by_side.into())
    }
}

impl From<Pictures> for BTreeMap<String, Jpeg> {
    fn from(Pictures(by_side): Pictures) -> Self {
        Arc::unwrap_or_clone(by_side)
    }
}

impl SentWords {
    /// The folder of the host's pictures is not sent.
    pub(crate) fn of(set: &WordSet) -> Self {
        Self {
            list: set.list,
            name: set.title(),
            rows: set.rows.clone(),
            pictures: set.pictures.clone(),
        }
    }

    /// Returns `None` unless the rows fit one board, each side has one partner, and each picture a side.
    pub(crate) fn checked(self) -> Option<WordSet> {
        let Self { list, name, rows, pictures } = self;
        let fits = rows.len() <= Room::MAX_PAIRS
            && pictures.0.keys().all(|side| rows.as_flattened().contains(side));
        let whole = PairList::new(Some(&name), rows).filter(|_| fits)?;
        let all = Vec::from_iter(0..whole.rows().len());
        let is_clear = all.iter().all(|&row| !whole.shares_a_side(row, &all[..row]));
        is_clear.then(|| WordSet { list, pictures, ..whole.set(&all, None) })
    }
}

//! A whole pair list.

use std::{num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{PartNumber, Parting, Pictures, WordSet};
use crate::language::shortened;

pub(crate) type Row = [String; 2];

/// The check sum of a list's rows and folder, so that a list that is opened again is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, derive_more::Display)]
#[serde(transparent)]
pub(crate) struct ListId(pub(crate) i64);

impl FromStr for ListId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// A list of 1 to 20,000 rows, in which no side is empty, too long or more than one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PairList {
    id: ListId,
    title: Option<String>,
    rows: Vec<Row>,
    /// The folder that holds the list's pictures, or `None` if the list names no picture.
    folder: Option<String>,
    parting: Parting,
}

impl PairList {
    pub(crate) const MAX_ROWS: usize = 20_000;
    pub(crate) const MAX_SIDE_CHARS: usize = 80;
    pub(crate) const PICTURE_EXTENSIONS: [&str; 7] =
        ["png", "jpg", "jpeg", "webp", "svg", "gif", "bmp"];

    /// Returns `None` if the rows break a limit.
    pub(crate) fn new(title: Option<&str>, rows: Vec<Row>) -> Option<Self> {
        if rows.len() > Self::MAX_ROWS || !are_rows(&rows) {
            return None;
        }
        let id = id_of(&rows, None);
        Some(Self { id, title: None, rows, folder: None, parting: Parting::Fitted }.titled(title))
    }

    /// An empty title is none.
    pub(crate) fn titled(self, title: Option<&str>) -> Self {
        let one_line = |title: &str| title.replace(char::is_control, " ");
        let title = title.map(|title| shortened(one_line(title).trim(), Self::MAX_SIDE_CHARS));
        Self { title: title.filter(|title| !title.is_empty()), ..self }
    }

    /// Keeps the folder only if a side names a picture.
    pub(crate) fn beside(self, folder: Option<&str>) -> Self {
        let has_pictures = self.rows.iter().flatten().any(|side| names_a_picture(side));
        let folder = folder.filter(|_| has_pictures);
        Self { id: id_of(&self.rows, folder), folder: folder.map(str::to_owned), ..self }
    }

    pub(crate) fn parted(self, parting: Parting) -> Self {
        Self { parting, ..self }
    }

    /// Returns this list with other rows, or `None` if those break a limit.
    pub(crate) fn with_rows(&self, rows: Vec<Row>) -> Option<Self> {
        Some(Self::new(self.title(), rows)?.beside(self.folder()).parted(self.parting))
    }

    pub(crate) fn id(&self) -> ListId {
        self.id
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Returns the title, or else the list's first words.
    pub(crate) fn name(&self) -> String {
        const MAX_CHARS: usize = 32;
        self.title.clone().unwrap_or_else(|| {
            let first = Vec::from_iter(self.rows.iter().take(3).map(|[left, _]| left.as_str()));
            shortened(&first.join(", "), MAX_CHARS)
        })
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(crate) fn folder(&self) -> Option<&str> {
        self.folder.as_deref()
    }

    pub(crate) fn parting(&self) -> Parting {
        self.parting
    }

    /// Returns the indices of the rows of each part.
    pub(crate) fn parts(&self) -> Vec<Vec<usize>> {
        self.parting.parts(self)
    }

    /// The index wraps around after the last part.
    pub(crate) fn part(&self, index: usize) -> WordSet {
        let parts = self.parts();
        let number = PartNumber { index: index % parts.len(), count: parts.len() };
        self.set(&parts[number.index], Some(number))
    }

    /// Returns the rows that have these indices, of which there must be 1 to 24.
    pub(crate) fn set(&self, indices: &[usize], part: Option<PartNumber>) -> WordSet {
        let is_kana = |letter| matches!(letter, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ｦ'..='ﾝ');
        WordSet {
            list: self.id,
            name: self.name(),
            part,
            folder: self.folder.clone(),
            pictures: Pictures::default(),
            has_kana: self.rows.iter().flatten().any(|side| side.contains(is_kana)),
            rows: indices.iter().map(|&index| self.rows[index].clone()).collect(),
        }
    }
}

/// Whether there is a row, and every side is one line of an allowed length.
pub(super) fn are_rows(rows: &[Row]) -> bool {
    let is_a_side = |side: &String| {
        (1..=PairList::MAX_SIDE_CHARS).contains(&side.chars().count())
            && !side.contains(char::is_control)
    };
    !rows.is_empty() && rows.iter().flatten().all(is_a_side)
}

fn id_of(rows: &[Row], folder: Option<&str>) -> ListId {
    let [left, right] = [0, 1].map(|side| {
        let mut sum = crc32fast::Hasher::new();
        for text in rows.iter().map(|row| row[side].as_str()).chain(folder) {
            sum.update(text.as_bytes());
            sum.update(b"\n");
        }
        i64::from(sum.finalize())
    });
    ListId(left << 32 | right)
}

/// Accepts only a bare file name, so that a list shows nothing from outside its own folder.
pub(super) fn names_a_picture(side: &str) -> bool {
    let is_image = |suffix: &str| {
        PairList::PICTURE_EXTENSIONS.iter().any(|it| suffix.eq_ignore_ascii_case(it))
    };
    !side.contains(['/', '\\', ':'])
        && side.rsplit_once('.').is_some_and(|(name, suffix)| !name.is_empty() && is_image(suffix))
}

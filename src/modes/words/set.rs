//! The rows of a list that one board shows.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    Jpeg, ListId, Pictures, Room, Row,
    list::{are_rows, names_a_picture},
};
use crate::{
    board::{Cell, Grid, Kind, Size, Space, Variant},
    deal::{Dealer, Shape},
};

/// A game keeps its own rows, so that it can be replayed after its list is edited or deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WordSet {
    pub(crate) list: ListId,
    pub(crate) name: String,
    /// `None` for rows that were chosen because they were due.
    pub(crate) part: Option<PartNumber>,
    pub(super) folder: Option<String>,
    /// The pictures of a set that has come from a server, which has no folder.
    #[serde(skip)]
    pub(super) pictures: Pictures,
    /// Whether the whole list has kana, and so wants the Japanese shapes of Chinese characters.
    pub(crate) has_kana: bool,
    #[serde(deserialize_with = "rows_of_a_board")]
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartNumber {
    /// Counts from 0.
    pub(crate) index: usize,
    pub(crate) count: usize,
}

pub(crate) enum PictureSource {
    File(PathBuf),
    Sent(Jpeg),
}

fn rows_of_a_board<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Row>, D::Error> {
    let rows = Vec::deserialize(from)?;
    let is_valid = rows.len() <= Room::MAX_PAIRS && are_rows(&rows);
    if is_valid { Ok(rows) } else { Err(serde::de::Error::custom("these rows fit no board")) }
}

impl WordSet {
    /// Returns the rows, from kind 1 on.
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Keeps only the first few rows, to show as a sample.
    pub(crate) fn sample(mut self, count: usize) -> Self {
        self.rows.truncate(count.max(1));
        self
    }

    pub(crate) fn row_of(&self, kind: Kind) -> Option<&Row> {
        self.rows.get(usize::from(kind.number()) - 1)
    }

    pub(crate) fn folder(&self) -> Option<&str> {
        self.folder.as_deref()
    }

    /// Returns the picture that this side stands for.
    pub(crate) fn picture_of(&self, side: &str) -> Option<PictureSource> {
        let folder = self.folder().filter(|_| names_a_picture(side));
        let file = folder.map(|folder| PictureSource::File(Path::new(folder).join(side)));
        file.or_else(|| self.pictures.0.get(side).cloned().map(PictureSource::Sent))
    }

    pub(crate) fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Returns the tiles' width relative to the usual.
    pub(crate) fn widening(&self) -> f32 {
        Room::of(&self.rows, self.folder.is_some() || !self.pictures.0.is_empty()).widening
    }

    /// Returns the list's name, with the part's number if the list has several.
    pub(crate) fn title(&self) -> String {
        match self.part {
            Some(PartNumber { index, count: count @ 2.. }) => {
                format!("{} · {}/{count}", self.name, index.saturating_add(1))
            }
            _ => self.name.clone(),
        }
    }

    /// Returns the index of the part after this one, if there is one.
    pub(crate) fn next_part(&self) -> Option<usize> {
        let PartNumber { index, count } = self.part?;
        index.checked_add(1).filter(|&next| next < count)
    }

    /// Returns a dealer of one pair per row, on a board shaped roughly like a window.
    pub(crate) fn dealer(&self, variant: Variant) -> Dealer {
        let tiles = 2 * self.rows.len();
        let misfit = |&columns: &usize| {
            let (across, down) = ((columns + 1) as f32 * self.widening(), self.height(columns) + 1);
            (across / 1.9).max(down as f32) + 0.3 * (tiles.next_multiple_of(columns) - tiles) as f32
        };
        let columns = (2..=tiles).min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(tiles);
        self.dealer_of(columns, variant)
    }

    /// Returns a dealer of at most four lines of tiles, which leaves room for words on a phone.
    pub(crate) fn dealer_for_phones(&self, variant: Variant) -> Dealer {
        self.dealer_of(self.rows.len().div_ceil(2).max(2), variant)
    }

    /// An empty lane follows every second line of tiles, so that no tile is walled in.
    fn height(&self, columns: usize) -> usize {
        let lines = (2 * self.rows.len()).div_ceil(columns);
        lines + (lines - 1) / 2
    }

    /// Spare cells are left empty at the ends of the top line.
    fn dealer_of(&self, columns: usize, variant: Variant) -> Dealer {
        let tiles = 2 * self.rows.len();
        let size = Size::new(self.height(columns), columns).expect("a set has 24 rows at most");
        let mut grid = Grid::filled(size, Space::Tile(Kind::FIRST));
        for lane in size.cells().filter(|cell| cell.row() % 3 == 0) {
            grid.set(lane, Space::Empty);
        }
        for spare in 0..(tiles.next_multiple_of(columns) - tiles) as u8 {
            let column = if spare % 2 == 0 { size.columns() - spare / 2 } else { 1 + spare / 2 };
            grid.set(Cell::new(1, column), Space::Empty);
        }
        let shape = Shape::of(&grid).expect("each row has two tiles");
        Dealer::of(shape, variant).with_kinds(Kind::new(self.rows.len() as u16)).open()
    }
}

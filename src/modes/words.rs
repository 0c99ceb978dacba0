//! A game on a pair list, in which each kind is a row with two faces, such as `cat` and `猫`.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Cell, Grid, Kind, Size, Space, Variant},
    deal::{Dealer, Shape},
    language::{Phrase, say, shortened},
};

pub(crate) type Row = [String; 2];

/// A list of 1 to 999 rows, in which no side is empty or too long, and no two rows share a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Into)]
#[serde(try_from = "Fields", into = "Fields")]
pub(crate) struct PairList(Fields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    title: Option<String>,
    rows: Vec<Row>,
    /// The folder that holds the list's pictures, or `None` if the list names no picture.
    folder: Option<String>,
}

/// Why rows do not form a pair list. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rows are no pair list")]
pub(crate) enum Flaw {
    Empty,
    TooMany,
    /// The row and side of a text that is empty, too long, or more than one line.
    Side(usize, usize),
    /// The given side of the second row also appears in the first.
    Shared {
        rows: [usize; 2],
        side: usize,
    },
}

/// Returns a list's or a board's title in a form that fits wherever a game's name is shown.
pub(crate) fn short_title(title: Option<&str>) -> Phrase {
    const MAX_WIDTH: usize = 16;
    let Some(title) = title else { return say!("pair-list") };
    let widths = title.chars().scan(0, |so_far, letter| {
        *so_far += width_of(letter);
        Some(*so_far)
    });
    Phrase::Verbatim(shortened(title, widths.take_while(|&width| width <= MAX_WIDTH).count()))
}

impl PairList {
    pub(crate) const MAX_ROWS: usize = 999;
    pub(crate) const MAX_SIDE_CHARS: usize = 40;
    pub(crate) const PICTURE_EXTENSIONS: [&str; 7] =
        ["png", "jpg", "jpeg", "webp", "svg", "gif", "bmp"];

    pub(crate) fn new(title: Option<String>, rows: Vec<Row>) -> Result<Self, Flaw> {
        Self::try_from(Fields { title, rows, folder: None })
    }

    /// Records the list's folder, and uses the file's name if the list has no title.
    pub(crate) fn read_from(mut self, folder: &str, name: &str) -> Self {
        let has_pictures = self.rows().iter().flatten().any(|side| names_a_picture(side));
        self.0.folder = has_pictures.then(|| folder.to_owned());
        self.0.title.get_or_insert_with(|| one_short_line(name));
        self
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.0.rows
    }

    pub(crate) fn folder(&self) -> Option<&str> {
        self.0.folder.as_deref()
    }

    /// Returns the tiles' width relative to the usual, and how many pairs fit on a board.
    fn layout(&self) -> (f32, usize) {
        let width = |side: &String| side.chars().map(width_of).sum();
        let words = self.rows().iter().flatten().filter(|side| self.picture_of(side).is_none());
        match words.map(width).max().unwrap_or(0) {
            0..=3 => (1.0, 24),
            4..=7 => (1.5, 24),
            8..=14 => (2.0, 18),
            15..=30 => (2.5, 12),
            _ => (2.5, 8),
        }
    }

    /// Returns the folder and the name of the picture that this side stands for.
    pub(crate) fn picture_of<'a>(&'a self, side: &'a str) -> Option<[&'a str; 2]> {
        Some([self.folder()?, side]).filter(|_| names_a_picture(side))
    }
}

/// Accepts only a bare file name, so that a list shows nothing from outside its own folder.
fn names_a_picture(side: &str) -> bool {
    let is_image = |suffix: &str| {
        PairList::PICTURE_EXTENSIONS.iter().any(|it| suffix.eq_ignore_ascii_case(it))
    };
    !side.contains(['/', '\\', ':'])
        && side.rsplit_once('.').is_some_and(|(name, suffix)| !name.is_empty() && is_image(suffix))
}

/// A Chinese character is as wide as two letters.
fn width_of(letter: char) -> usize {
    1 + usize::from(letter >= '\u{2e80}')
}

fn one_short_line(text: &str) -> String {
    shortened(&text.replace(char::is_control, " "), PairList::MAX_SIDE_CHARS)
}

impl TryFrom<Fields> for PairList {
    type Error = Flaw;

    fn try_from(fields: Fields) -> Result<Self, Flaw> {
        match fields.rows.len() {
            0 => return Err(Flaw::Empty),
            1..=Self::MAX_ROWS => {}
            _ => return Err(Flaw::TooMany),
        }
        let mut row_of = HashMap::new();
        for (row, sides) in fields.rows.iter().enumerate() {
            for (side, text) in sides.iter().enumerate() {
                if !(1..=Self::MAX_SIDE_CHARS).contains(&text.chars().count())
                    || text.contains(char::is_control)
                {
                    return Err(Flaw::Side(row, side));
                }
                if let Some(first) = row_of.insert(text, row).filter(|&first| first != row) {
                    return Err(Flaw::Shared { rows: [first, row], side });
                }
            }
        }
        Ok(Self(Fields { title: fields.title.as_deref().map(one_short_line), ..fields }))
    }
}

/// As many rows of a list as one board holds. Stored games and codes refer to a part by its number,
/// so the way a list is divided is part of their formats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub(crate) list: PairList,
    /// Counts from 0, and wraps around after the last part.
    pub(crate) number: u16,
}

impl Part {
    pub(crate) fn first_of(list: PairList) -> Self {
        Self { list, number: 0 }
    }

    /// Returns the part's index and the number of parts.
    pub(crate) fn place(&self) -> (usize, usize) {
        let count = self.list.rows().len().div_ceil(self.list.layout().1);
        (usize::from(self.number) % count, count)
    }

    pub(crate) fn next(&self) -> Self {
        let (place, count) = self.place();
        Self { list: self.list.clone(), number: ((place + 1) % count) as u16 }
    }

    /// Returns the part's rows, from kind 1 on. A list's parts differ in length by at most one.
    pub(crate) fn rows(&self) -> &[Row] {
        let ((place, count), all) = (self.place(), self.list.rows());
        &all[place * all.len() / count..(place + 1) * all.len() / count]
    }

    /// Returns the tiles' width relative to the usual.
    pub(crate) fn widening(&self) -> f32 {
        self.list.layout().0
    }

    pub(crate) fn title(&self) -> Phrase {
        let (name, (place, count)) = (short_title(self.list.title()), self.place());
        let part = (count > 1).then(|| say!("so-many-of", count = place + 1, all = count));
        Phrase::series([name].into_iter().chain(part))
    }

    /// Returns a dealer of one pair per row, on a board shaped roughly like a window. Spare cells
    /// are left empty at the ends of the top row.
    pub(crate) fn dealer(&self, variant: Variant) -> Dealer {
        let tiles = 2 * self.rows().len();
        let best = (1.7 * tiles as f32 / self.widening()).sqrt();
        let misfit = |columns: &usize| {
            (*columns as f32 - best).abs() + 0.6 * (tiles.next_multiple_of(*columns) - tiles) as f32
        };
        let columns = (2..=tiles).min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(tiles);
        let size = Size::new(tiles.div_ceil(columns), columns).expect("a part has 24 rows at most");
        let mut grid = Grid::filled(size, Space::Tile(Kind::FIRST));
        for spare in 0..(size.area() - tiles) as u8 {
            let column = if spare % 2 == 0 { size.columns() - spare / 2 } else { 1 + spare / 2 };
            grid.set(Cell::new(1, column), Space::Empty);
        }
        let shape = Shape::of(&grid).expect("each row has two tiles");
        Dealer::of(shape, variant).with_kinds(Kind::new(self.rows().len() as u16))
    }
}

//! Version 3 of the code: a board with the pair list whose sides its tiles show.

use serde::{Deserialize, Serialize};

use super::{CodeError, board, frame, opening};
use crate::{
    board::Position,
    modes::{Opening, PairList, Part, Row},
};

pub(super) const VERSION: u8 = 3;
pub(super) const MAX_KIBIBYTES: usize = 32;

/// Postcard writes this, so the order of its fields is the format.
#[derive(Serialize, Deserialize)]
struct Packed {
    board: Vec<u8>,
    title: Option<String>,
    rows: Vec<Row>,
    part: u16,
}

pub(super) fn pack(start: &Position, Part { list, number }: &Part) -> Result<Vec<u8>, CodeError> {
    if list.folder().is_some() {
        return Err(CodeError::HasPictures);
    }
    let title = list.title().map(str::to_owned);
    let packed =
        Packed { board: board::pack(start), title, rows: list.rows().to_vec(), part: *number };
    frame::pack(VERSION, &packed, MAX_KIBIBYTES << 10).ok_or(CodeError::TooLong)
}

pub(super) fn unpack(content: &[u8]) -> Result<(Opening, Part), CodeError> {
    let Packed { board, title, rows, part } = frame::unpack(content, MAX_KIBIBYTES << 10)?;
    let (start, list) = (opening(&board)?, PairList::new(title, rows).or(Err(CodeError::Damaged))?);
    let part = Part { list, number: part };
    let mut kinds =
        Vec::from_iter(start.position().grid().tiles().map(|(_, kind)| usize::from(kind.number())));
    kinds.sort_unstable();
    let has_each_row_once =
        kinds.into_iter().eq((1..=part.rows().len()).flat_map(|kind| [kind; 2]));
    if has_each_row_once { Ok((start, part)) } else { Err(CodeError::Damaged) }
}

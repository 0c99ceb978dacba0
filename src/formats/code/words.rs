//! Version 3 of the code: a board with the pair list whose sides its tiles show.

use serde::{Deserialize, Serialize};

use super::{CodeError, board, opening};
use crate::{
    board::Position,
    modes::{Opening, PairList, Part, Row},
};

pub(super) const VERSION: u8 = 3;
/// The version and the length of the rest come first, as in a challenge.
const HEAD: usize = 3;
pub(super) const MOST_KIBIBYTES: usize = 32;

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
    let body =
        postcard::to_allocvec(&packed).ok().filter(|body| body.len() <= MOST_KIBIBYTES << 10);
    let body = body.ok_or(CodeError::TooLong)?;
    Ok([&[VERSION << 4][..], &(body.len() as u16).to_be_bytes(), &body].concat())
}

pub(super) fn unpack(content: &[u8]) -> Result<(Opening, Part), CodeError> {
    let body = content.get(HEAD..).filter(|body| body.len() <= MOST_KIBIBYTES << 10);
    let Packed { board, title, rows, part } =
        body.and_then(|body| postcard::from_bytes(body).ok()).ok_or(CodeError::Damaged)?;
    let (start, list) = (opening(&board)?, PairList::new(title, rows).or(Err(CodeError::Damaged))?);
    let part = Part { list, number: part };
    let mut kinds =
        Vec::from_iter(start.position().grid().tiles().map(|(_, kind)| usize::from(kind.number())));
    kinds.sort_unstable();
    let has_each_row_once =
        kinds.into_iter().eq((1..=part.rows().len()).flat_map(|kind| [kind; 2]));
    has_each_row_once.then_some((start, part)).ok_or(CodeError::Damaged)
}

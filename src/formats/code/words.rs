//! Versions 3 and 7 of the code: a board with the pair list whose sides its tiles show.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Code, CodeError, board, challenge, frame, opening};
use crate::modes::{Ghost, Mode, PairList, PartNumber, Parting, Room, Row, WordSet};

pub(super) const EVEN_VERSION: u8 = 3;
pub(super) const VERSION: u8 = 7;
pub(super) const MAX_KIBIBYTES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListCode {
    pub(crate) list: PairList,
    pub(crate) words: WordSet,
    /// A board or a challenge.
    pub(crate) game: Code,
}

/// Postcard writes this, so the order of its fields is the format.
#[derive(Serialize, Deserialize)]
struct Packed {
    /// The content of a board's code or of a challenge's.
    game: Vec<u8>,
    title: Option<String>,
    rows: Vec<Row>,
    parting: Parting,
    /// The index of each kind's row.
    on_board: Vec<usize>,
    is_a_part: bool,
}

#[derive(Deserialize)]
struct PackedEven {
    board: Vec<u8>,
    title: Option<String>,
    rows: Vec<Row>,
    part: u16,
}

/// Packs the whole list if it has the board's rows, and otherwise those alone.
pub(super) fn pack(
    game: Vec<u8>,
    words: &WordSet,
    list: Option<&PairList>,
) -> Result<Vec<u8>, CodeError> {
    if words.folder().is_some() {
        return Err(CodeError::HasPictures);
    }
    let of_list = |list: &PairList| {
        let indices: HashMap<_, _> = list.rows().iter().zip(0..).collect();
        Some(Packed {
            game: game.clone(),
            title: list.title().map(str::to_owned),
            rows: list.rows().to_vec(),
            parting: list.parting(),
            on_board: words
                .rows()
                .iter()
                .map(|row| indices.get(row).copied())
                .collect::<Option<_>>()?,
            is_a_part: words.part.is_some(),
        })
    };
    let alone = PairList::new(Some(&words.title()), words.rows().to_vec());
    let packed = list.and_then(of_list).or_else(|| of_list(&alone?));
    packed.and_then(|it| frame::pack(VERSION, &it, MAX_KIBIBYTES << 10)).ok_or(CodeError::TooLong)
}

pub(super) fn unpack(content: &[u8]) -> Result<ListCode, CodeError> {
    let Packed { game, title, rows, parting, on_board, is_a_part } =
        frame::unpack(content, MAX_KIBIBYTES << 10)?;
    let list = list_of(title, rows)?.parted(parting);
    let is_a_board = (1..=Room::MAX_PAIRS).contains(&on_board.len())
        && on_board.iter().all(|&index| index < list.rows().len())
        && BTreeSet::from_iter(&on_board).len() == on_board.len();
    if !is_a_board {
        return Err(CodeError::Damaged);
    }
    let parts = list.parts();
    let index = parts.iter().position(|part| is_a_part && *part == on_board);
    let words = list.set(&on_board, index.map(|index| PartNumber { index, count: parts.len() }));
    let game = match game.first().map(|first| first >> 4) {
        Some(board::VERSION) => Code::Board(opening(&game)?),
        Some(challenge::VERSION) => {
            let mut ghost: Ghost = challenge::unpack(&game)?;
            ghost.tape.mode = Mode::Words(words.clone());
            Code::Challenge(ghost.into())
        }
        _ => return Err(CodeError::Damaged),
    };
    ListCode { list, words, game }.checked()
}

pub(super) fn unpack_even(content: &[u8]) -> Result<ListCode, CodeError> {
    let PackedEven { board, title, rows, part } = frame::unpack(content, MAX_KIBIBYTES << 10)?;
    let (game, list) = (Code::Board(opening(&board)?), list_of(title, rows)?.parted(Parting::Even));
    ListCode { words: list.part(part.into()), list, game }.checked()
}

/// A list has no row twice.
fn list_of(title: Option<String>, rows: Vec<Row>) -> Result<PairList, CodeError> {
    let are_distinct = BTreeSet::from_iter(&rows).len() == rows.len();
    PairList::new(title.as_deref(), rows).filter(|_| are_distinct).ok_or(CodeError::Damaged)
}

impl ListCode {
    /// The board must have each of its rows once.
    fn checked(self) -> Result<Self, CodeError> {
        let start = match &self.game {
            Code::Board(start) => start,
            Code::Challenge(ghost) => &ghost.tape.start,
            _ => return Err(CodeError::Damaged),
        };
        let tiles = start.position().grid().tiles();
        let mut kinds = Vec::from_iter(tiles.map(|(_, kind)| usize::from(kind.number())));
        kinds.sort_unstable();
        let wanted = (1..=self.words.rows().len()).flat_map(|kind| [kind; 2]);
        if kinds.into_iter().eq(wanted) { Ok(self) } else { Err(CodeError::Damaged) }
    }
}

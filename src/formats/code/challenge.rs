//! Version 2 of the code: a board with a name, and the timed moves that cleared it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CodeError, board, frame, opening};
use crate::{
    board::Size,
    modes::{Ghost, Mode, Name, Tape, Timed},
    round::Move,
};

pub(super) const VERSION: u8 = 2;
const MAX_BYTES: usize = 8 << 10;
/// A link takes four bytes at least.
pub(super) const MAX_PAIRS: usize = MAX_BYTES / 4;

/// Postcard writes this, so the order of its fields and of the moves' variants is the format.
#[derive(Serialize, Deserialize)]
struct Packed {
    board: Vec<u8>,
    name: Name,
    /// Each comes with the milliseconds since the one before.
    moves: Vec<(u32, PackedMove)>,
}

#[derive(Serialize, Deserialize)]
enum PackedMove {
    /// The cells are numbered from 0 in reading order.
    Link([usize; 2]),
    Hint,
    Undo(usize),
    Redo,
    Shuffle(Vec<u8>),
}

pub(super) fn pack(Ghost { name, tape }: &Ghost) -> Option<Vec<u8>> {
    let (start, mut before) = (tape.start.position(), Duration::ZERO);
    let pack_move = |&Timed(time, ref made): &Timed| {
        let gap = time.checked_sub(std::mem::replace(&mut before, time))?;
        let made = match *made {
            Move::Link(link) => {
                PackedMove::Link(link.map(|cell| start.grid().size().index_of(cell)))
            }
            Move::Hint => PackedMove::Hint,
            Move::Undo(moves) => PackedMove::Undo(moves),
            Move::Redo => PackedMove::Redo,
            Move::Shuffle(ref grid) => {
                PackedMove::Shuffle(board::pack(&start.with_grid(*grid.clone())))
            }
            _ => return None,
        };
        Some((gap.as_millis().try_into().ok()?, made))
    };
    let moves = tape.moves.iter().map(pack_move).collect::<Option<_>>()?;
    let packed = Packed { board: board::pack(start), name: name.clone()?, moves };
    frame::pack(VERSION, &packed, MAX_BYTES)
}

pub(super) fn unpack(content: &[u8]) -> Result<Ghost, CodeError> {
    let Packed { board, name, moves } = frame::unpack(content, MAX_BYTES)?;
    let (start, mut time) = (opening(&board)?, Duration::ZERO);
    let timed = |(gap, made): (u32, PackedMove)| {
        time += Duration::from_millis(gap.into());
        Some(Timed(time, made.unpack(start.position().grid().size())?))
    };
    let moves = moves.into_iter().map(timed).collect::<Option<_>>().ok_or(CodeError::Damaged)?;
    Ok(Ghost { name: Some(name), tape: Tape { mode: Mode::Given, start, moves, time } })
}

impl PackedMove {
    fn unpack(self, size: Size) -> Option<Move> {
        Some(match self {
            Self::Link([from, to]) => Move::Link([size.cells().nth(from)?, size.cells().nth(to)?]),
            Self::Hint => Move::Hint,
            Self::Undo(moves) => Move::Undo(moves),
            Self::Redo => Move::Redo,
            Self::Shuffle(packed) => {
                Move::Shuffle(board::unpack(&packed).ok()?.grid().clone().into())
            }
        })
    }
}

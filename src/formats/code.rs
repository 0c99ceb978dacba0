//! The board code: a whole board and its rules as a short text with a check sum.

use data_encoding::{Encoding, Specification};

use super::text;
use crate::{
    board::{Gravity, Grid, Kind, Position, Rule, Size, Space},
    language::{Phrase, say},
    modes::{Opening, Unplayable},
};

const PREFIX: &str = "LLK-";
const VERSION: u8 = 1;
/// This stands in place of a number of turns.
const ANY_TURNS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum CodeError {
    NoCode,
    Character { place: usize, found: char },
    Damaged,
    Newer,
    Unplayable(#[from] Unplayable),
}

impl CodeError {
    pub(crate) fn phrase(&self) -> Phrase {
        match *self {
            Self::NoCode => say!("code-none", prefix = Phrase::verbatim(PREFIX)),
            Self::Character { place, found } => say!(
                "code-character",
                place = place,
                found = Phrase::verbatim(found.escape_debug())
            ),
            Self::Damaged => say!("code-damaged"),
            Self::Newer => say!("code-newer"),
            Self::Unplayable(cause) => cause.phrase(),
        }
    }
}

/// Returns Crockford's alphabet, in which the letters that look like digits are read as those.
fn base32() -> Encoding {
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    alphabet.translate.from.push_str("OIL");
    alphabet.translate.to.push_str("011");
    alphabet.encoding().expect("the alphabet has 32 different symbols")
}

pub(crate) fn write(position: &Position) -> String {
    let (grid, size) = (position.grid(), position.grid().size());
    let number = |cell| match grid.get(cell) {
        Space::Empty => 0,
        Space::Stone => 1,
        Space::Tile(kind) => kind.number() + 1,
    };
    let width = size.cells().map(number).max().unwrap_or(0).max(1).ilog2() as u8 + 1;
    let bits: Vec<u8> = (size.cells().map(number))
        .flat_map(|number| (0..width).rev().map(move |bit| (number >> bit & 1) as u8))
        .collect();
    let rules = position.rule().max_turns().unwrap_or(ANY_TURNS) << 4 | position.gravity() as u8;
    let mut bytes = vec![VERSION << 4 | width, size.rows(), size.columns(), rules];
    bytes.extend(
        bits.chunks(8)
            .map(|bits| (0..8).fold(0, |byte, at| byte << 1 | bits.get(at).unwrap_or(&0))),
    );
    wrap(bytes)
}

pub(super) fn wrap(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{PREFIX}{}", base32().encode(&bytes))
}

/// Finds the code in a text, which may have other words before and after it.
pub(crate) fn read(typed: &str) -> Result<Opening, CodeError> {
    /// Ordinary words may hold the prefix too, but a text is not searched for ever.
    const MOST_TRIES: usize = 8;
    // Chat programs and mail wrap a code in these, or break it with them.
    let is_filler = |letter: char| letter.is_whitespace() || "-‐‑–\u{ad}\"'`<>".contains(letter);
    let plain = typed.chars().map(|letter| text::plain(letter).to_ascii_uppercase());
    let symbols = Vec::from_iter((1..).zip(plain).filter(|&(_, letter)| !is_filler(letter)));
    let prefix = PREFIX.trim_end_matches('-');
    let after_prefix = (prefix.len()..=symbols.len()).filter(|&end| {
        symbols[end - prefix.len()..end].iter().map(|&(_, letter)| letter).eq(prefix.chars())
    });
    let tries = after_prefix.take(MOST_TRIES).map(|start| read_symbols(&symbols[start..]));
    tries
        .reduce(|first, next| first.or_else(|error| next.or(Err(error))))
        .unwrap_or(Err(CodeError::NoCode))
}

/// Each symbol comes with its place in the text.
fn read_symbols(symbols: &[(usize, char)]) -> Result<Opening, CodeError> {
    let length = declared_length(symbols).unwrap_or(usize::MAX);
    let bytes = decode(&symbols[..length.min(symbols.len())])?;
    let (content, sum) = bytes.split_last_chunk().ok_or(CodeError::Damaged)?;
    match content.first().filter(|_| crc32fast::hash(content).to_be_bytes() == *sum) {
        Some(first) if first >> 4 > VERSION => Err(CodeError::Newer),
        Some(first) if first >> 4 == VERSION => {
            Ok(Opening::new(unpack(content).ok_or(CodeError::Damaged)?)?)
        }
        _ => Err(CodeError::Damaged),
    }
}

/// Returns how many symbols a code of this version has, according to its first bytes.
fn declared_length(symbols: &[(usize, char)]) -> Option<usize> {
    /// Four bytes come before the cells, and the check sum has four more.
    const FRAME: usize = 8;
    let [first, rows, columns, ..] = decode(symbols.get(..8)?).ok()?[..] else { return None };
    let bits = [first & 15, rows, columns].map(usize::from).iter().product::<usize>();
    (first >> 4 == VERSION).then(|| base32().encode_len(FRAME + bits.div_ceil(8)))
}

fn decode(symbols: &[(usize, char)]) -> Result<Vec<u8>, CodeError> {
    let body = symbols.iter().map(|&(place, found)| match found {
        '0'..='9' | 'A'..='T' | 'V'..='Z' => Ok(found),
        _ => Err(CodeError::Character { place, found }),
    });
    base32().decode(body.collect::<Result<String, _>>()?.as_bytes()).map_err(|_| CodeError::Damaged)
}

fn unpack(content: &[u8]) -> Option<Position> {
    let (&[first, rows, columns, rules], cells) = content.split_first_chunk()?;
    let (width, size) = (usize::from(first & 15), Size::new(rows.into(), columns.into()).ok()?);
    (cells.len() == (size.area() * width).div_ceil(8)).then_some(())?;
    let mut grid = Grid::filled(size, Space::Empty);
    for (index, cell) in size.cells().enumerate() {
        let bits = (index * width..).take(width).map(|at| cells[at / 8] >> (7 - at % 8) & 1);
        let space = match bits.fold(0, |number, bit| number << 1 | u16::from(bit)) {
            0 => Space::Empty,
            1 => Space::Stone,
            number => Space::Tile(Kind::new(number - 1)?),
        };
        grid.set(cell, space);
    }
    let rule = if rules >> 4 == ANY_TURNS { Rule::FREE } else { Rule::turns(rules >> 4)? };
    Some(Position::new(grid, rule, *Gravity::ALL.get(usize::from(rules & 15))?))
}

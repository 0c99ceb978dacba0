//! Codes: a board, with a challenge or a pair list if it has one, as a short text with a check sum.

mod board;
mod challenge;
mod frame;
mod words;

use data_encoding::{Encoding, Specification};

use super::text;
use crate::{
    board::{Position, Variant},
    deal::{Seed, Shape},
    language::{Phrase, say},
    modes::{Ghost, InvalidTape, Mode, Name, Opening, PairList, Run, RunSeed, Unplayable},
    round::Round,
};

const PREFIX: &str = "LLK-";
/// This version holds the content of an earlier one whose board has twists, so that a game from
/// before them says that the code is newer.
const TWISTED: u8 = 4;
/// This version holds a board whose tiles are the cells to deal on.
const SHAPE: u8 = 5;
/// This version holds the seed of a run of Rush.
const RUN: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    Board(Opening),
    Challenge(Box<Ghost>),
    Words(Box<words::ListCode>),
    Shape(Shape, Variant),
    Run(Seed),
}

/// What a code asks for.
#[derive(Debug)]
pub(crate) enum CodeStart {
    /// A game on words comes with its list, which the player keeps.
    Game(Box<Run>, Option<PairList>),
    Deal(Shape, Variant),
    Run(RunSeed),
}

impl Code {
    /// A challenge's moves are played through the rules first.
    pub(crate) fn into_start(self) -> Result<CodeStart, CodeError> {
        let game = match self {
            Self::Board(board) => Run::given(board),
            Self::Words(code) => {
                let game = match code.game {
                    Self::Challenge(ghost) => Run::against(*ghost)?,
                    Self::Board(board) => {
                        Run::new(Mode::Words(code.words), Round::new(board.position().clone()))
                    }
                    _ => return Err(CodeError::Damaged),
                };
                return Ok(CodeStart::Game(game.into(), Some(code.list)));
            }
            Self::Challenge(ghost) => Run::against(*ghost)?,
            Self::Shape(shape, variant) => return Ok(CodeStart::Deal(shape, variant)),
            Self::Run(seed) => return Ok(CodeStart::Run(seed.into())),
        };
        Ok(CodeStart::Game(game.into(), None))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub(crate) enum CodeError {
    NoCode,
    Character {
        place: usize,
        found: char,
    },
    Damaged,
    Newer,
    /// `HasPictures` and `TooLong` say why a pair list gets no code.
    HasPictures,
    TooLong,
    Unplayable(#[from] Unplayable),
    Illegal(#[from] InvalidTape),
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
            Self::HasPictures => say!("code-has-pictures"),
            Self::TooLong => say!("code-too-long", most = words::MAX_KIBIBYTES),
            Self::Unplayable(cause) => cause.phrase(),
            Self::Illegal(cause) => say!("code-illegal", cause = cause.phrase()),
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
    wrap_for(position, board::pack(position))
}

pub(crate) fn of_shape(shape: &Shape, variant: Variant) -> String {
    wrap(framed(SHAPE, &board::pack_grid(shape.blank(), variant)))
}

pub(super) fn of_run(seed: RunSeed) -> String {
    wrap(frame::pack(RUN, &seed.number(), frame::MAX_BYTES).expect("a number has ten bytes"))
}

/// Returns the code of a run of Rush, or else of the board that the game's round began with. A
/// board of words carries its whole list, if that is given.
pub(crate) fn of_game(game: &Run, list: Option<&PairList>) -> Result<String, CodeError> {
    let start = game.round().start();
    match game.mode().words() {
        Some(set) => words::pack(board::pack(start), set, list).map(|it| wrap_for(start, it)),
        None => Ok(game.mode().run_seed().map_or_else(|| write(start), of_run)),
    }
}

/// Returns `None` for a game that cannot be raced, or is too long for a message.
pub(crate) fn challenge_of(game: &Run, name: Name) -> Option<String> {
    // Checking the moves of a very large board would hold up a frame for nothing.
    if game.round().pairs_taken() > challenge::MAX_PAIRS {
        return None;
    }
    write_challenge(&game.as_challenge(name)?, None)
}

pub(super) fn write_challenge(ghost: &Ghost, list: Option<&PairList>) -> Option<String> {
    let content = match (challenge::pack(ghost)?, ghost.tape.mode.words()) {
        (content, Some(set)) => words::pack(content, set, list).ok()?,
        (content, None) => content,
    };
    Some(wrap_for(ghost.tape.start.position(), content))
}

fn wrap_for(board: &Position, content: Vec<u8>) -> String {
    wrap(if board.has_twists() { framed(TWISTED, &content) } else { content })
}

fn framed(version: u8, content: &[u8]) -> Vec<u8> {
    frame::pack(version, &content, frame::MAX_BYTES).expect("the largest board has 33 kB")
}

pub(super) fn wrap(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{PREFIX}{}", base32().encode(&bytes))
}

/// Finds the code in a text, which may have other words before and after it.
pub(crate) fn read(typed: &str) -> Result<Code, CodeError> {
    /// Ordinary words may hold the prefix too, but a text is not searched for ever.
    const MAX_TRIES: usize = 8;
    // Chat programs and mail wrap a code in these, or break it with them.
    let is_filler = |letter: char| letter.is_whitespace() || "-‐‑–\u{ad}\"'`<>".contains(letter);
    let plain = typed.chars().map(|letter| text::plain(letter).to_ascii_uppercase());
    let symbols = Vec::from_iter((1..).zip(plain).filter(|&(_, letter)| !is_filler(letter)));
    let prefix = PREFIX.trim_end_matches('-');
    let after_prefix = (prefix.len()..=symbols.len()).filter(|&end| {
        symbols[end - prefix.len()..end].iter().map(|&(_, letter)| letter).eq(prefix.chars())
    });
    let tries = after_prefix.take(MAX_TRIES).map(|start| read_symbols(&symbols[start..]));
    tries
        .reduce(|first, next| first.or_else(|error| next.or(Err(error))))
        .unwrap_or(Err(CodeError::NoCode))
}

/// Each symbol comes with its place in the text.
fn read_symbols(symbols: &[(usize, char)]) -> Result<Code, CodeError> {
    let length = declared_length(symbols).unwrap_or(usize::MAX);
    let bytes = decode(&symbols[..length.min(symbols.len())])?;
    let (content, sum) = bytes.split_last_chunk().ok_or(CodeError::Damaged)?;
    if crc32fast::hash(content).to_be_bytes() != *sum {
        return Err(CodeError::Damaged);
    }
    match content.first().map(|first| first >> 4) {
        Some(TWISTED) => read_content(&frame::unpack::<Vec<u8>>(content, frame::MAX_BYTES)?),
        _ => read_content(content),
    }
}

fn read_content(content: &[u8]) -> Result<Code, CodeError> {
    match content.first().map(|first| first >> 4) {
        None | Some(0 | TWISTED) => Err(CodeError::Damaged),
        Some(board::VERSION) => Ok(Code::Board(opening(content)?)),
        Some(challenge::VERSION) => Ok(Code::Challenge(challenge::unpack(content)?.into())),
        Some(words::EVEN_VERSION) => Ok(Code::Words(words::unpack_even(content)?.into())),
        Some(words::VERSION) => Ok(Code::Words(words::unpack(content)?.into())),
        Some(SHAPE) => {
            let packed: Vec<u8> = frame::unpack(content, frame::MAX_BYTES)?;
            let (grid, variant) = board::unpack_grid(&packed)?;
            grid.last_kind().ok_or(Unplayable::Empty)?;
            Ok(Code::Shape(Shape::of(&grid).or(Err(CodeError::Damaged))?, variant))
        }
        Some(RUN) => Ok(Code::Run(Seed(frame::unpack(content, frame::MAX_BYTES)?))),
        Some(_) => Err(CodeError::Newer),
    }
}

fn opening(packed: &[u8]) -> Result<Opening, CodeError> {
    Ok(Opening::new(board::unpack(packed)?)?)
}

/// Returns how many symbols a code has, according to its first bytes.
fn declared_length(symbols: &[(usize, char)]) -> Option<usize> {
    const CHECK_SUM: usize = 4;
    let head = *decode(symbols.get(..8)?).ok()?.first_chunk()?;
    let content = match head[0] >> 4 {
        0 => return None,
        board::VERSION => board::length(head),
        _ => frame::length(head),
    };
    Some(base32().encode_len(content + CHECK_SUM))
}

fn decode(symbols: &[(usize, char)]) -> Result<Vec<u8>, CodeError> {
    let body = symbols.iter().map(|&(place, found)| match found {
        '0'..='9' | 'A'..='T' | 'V'..='Z' => Ok(found),
        _ => Err(CodeError::Character { place, found }),
    });
    base32().decode(body.collect::<Result<String, _>>()?.as_bytes()).map_err(|_| CodeError::Damaged)
}

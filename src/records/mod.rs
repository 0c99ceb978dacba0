//! Players and their games: what has ended, what is unfinished, and how it ranks.

mod category;
mod leaderboard;
mod pace_marks;
mod player;
mod progress;
mod record;
mod replay;
mod shelf;
#[cfg(test)]
mod tests;

pub(crate) use crate::modes::Name;
pub(crate) use category::{Category, Setup};
pub(crate) use leaderboard::{Entry, Leaderboard, Ranking, Speed, Summary};
pub(crate) use pace_marks::PaceMark;
pub(crate) use player::{Player, PlayerId};
pub(crate) use progress::Progress;
pub(crate) use record::Record;
pub(crate) use replay::Replay;
pub(crate) use shelf::{Checkpoint, GameId, Shelf, Unfinished};

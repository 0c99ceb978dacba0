//! Players and their games: what has ended, what is unfinished, and how it ranks.

mod cards;
mod category;
mod feats;
mod keepsakes;
mod ladder;
mod leaderboard;
mod pace_marks;
mod player;
mod progress;
mod puzzles;
mod record;
mod replay;
mod report;
mod shelf;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use crate::modes::Name;
pub(crate) use cards::{Card, Cards, Knowledge};
pub(crate) use category::{Category, Setup};
pub(crate) use feats::{Feat, Honour};
pub(crate) use keepsakes::{Keepsake, LineColour, Look, Requirement, TileBack};
pub(crate) use ladder::{Ladder, RatedRace, Rating};
pub(crate) use leaderboard::{Entry, Leaderboard, Ranking, Speed, Summary};
pub(crate) use pace_marks::PaceMark;
pub(crate) use player::{Player, PlayerId};
pub(crate) use progress::Progress;
pub(crate) use puzzles::{PuzzleId, PuzzleResult, PuzzleSources, PuzzleTry};
pub(crate) use record::Record;
pub(crate) use replay::Replay;
pub(crate) use report::{MissedRow, Report, ReportId, ReportLine, StoredReport};
pub(crate) use shelf::{Checkpoint, GameId, Shelf, Unfinished};

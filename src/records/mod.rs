//! Games that have ended: their categories, their leaderboards, and watching them again.

mod category;
mod leaderboard;
mod name;
mod progress;
mod record;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use category::{Category, Setup};
pub(crate) use leaderboard::{Leaderboard, Ranking, Records};
pub(crate) use name::Name;
pub(crate) use record::Record;
pub(crate) use replay::Replay;

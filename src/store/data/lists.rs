//! What the game asks of the store about pair lists.

use jiff::civil::DateTime;

use super::database::{self, Transaction};
use crate::{
    modes::{ListId, PairList, Row, WordSet},
    records::{Cards, GameId, PlayerId},
};

pub(crate) enum ListEdit {
    /// The list has been opened or played.
    Keep(PairList, DateTime),
    /// Puts an edited list in the place of the old one.
    Replace {
        old: ListId,
        new: PairList,
        /// The old and the new form of a row, if the edit has corrected one.
        corrected: Option<[Row; 2]>,
        when: DateTime,
    },
    Delete(ListId),
}

impl ListEdit {
    pub(super) fn write(&self, data: &Transaction) -> database::Result<()> {
        match self {
            Self::Keep(list, when) => data.keep_list(list, *when),
            Self::Replace { old, new, corrected, when } => {
                data.delete_list(*old)?;
                corrected.iter().try_for_each(|rows| data.copy_cards(rows))?;
                data.keep_list(new, *when)
            }
            Self::Delete(list) => data.delete_list(*list),
        }
    }
}

/// Which lists are read, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListQuery {
    All,
    /// The list with this id, or else with this name, is to be dealt from.
    ToDeal(ListId, String),
    ToCopy(ListId, String),
}

/// Lists, with what the chosen player knows of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lists {
    /// The list that was used last comes first.
    pub(crate) lists: Vec<PairList>,
    pub(crate) cards: Cards,
    /// The player's games whose ghosts can be raced, the latest first.
    pub(crate) ghosts: Vec<(GameId, WordSet)>,
}

impl ListQuery {
    pub(super) fn read(&self, data: &Transaction, player: PlayerId) -> database::Result<Lists> {
        let (lists, ghosts) = match self {
            Self::All => (data.lists()?, data.word_games(player)?),
            Self::ToDeal(id, name) | Self::ToCopy(id, name) => {
                (Vec::from_iter(data.list_of(*id, name)?), Vec::new())
            }
        };
        Ok(Lists { lists, cards: data.cards(player)?, ghosts })
    }
}

//! What the game asks of the store about pair lists.

use jiff::civil::DateTime;

use super::database::{self, Transaction};
use crate::{
    modes::{ListId, PairList, Row, WordSet},
    records::{Cards, GameId, PlayerId, ReportId, StoredReport},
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
    /// Deletes the list with its reports.
    Delete(ListId),
    KeepReport(PlayerId, StoredReport),
    DeleteReport(ReportId),
}

impl ListEdit {
    pub(super) fn write(&self, data: &Transaction) -> database::Result<()> {
        match self {
            Self::Keep(list, when) => data.keep_list(list, *when),
            Self::Replace { old, new, corrected, when } => {
                data.delete_list(*old)?;
                data.move_reports(*old, new.id())?;
                corrected.iter().try_for_each(|rows| data.copy_cards(rows))?;
                data.keep_list(new, *when)
            }
            Self::Delete(list) => {
                data.delete_list(*list).and_then(|()| data.delete_reports_of(*list))
            }
            Self::KeepReport(player, report) => data.keep_report(*player, report),
            Self::DeleteReport(report) => data.delete_report(*report),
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
    Reports(ListId),
}

/// Lists, with what the chosen player knows of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lists {
    /// The list that was used last comes first.
    pub(crate) lists: Vec<PairList>,
    pub(crate) cards: Cards,
    /// The player's games whose ghosts can be raced, the latest first.
    pub(crate) ghosts: Vec<(GameId, WordSet)>,
    /// The lists of which the player has class reports.
    pub(crate) reported: Vec<ListId>,
    /// The latest report comes first.
    pub(crate) reports: Vec<StoredReport>,
}

impl ListQuery {
    pub(super) fn read(&self, data: &Transaction, player: PlayerId) -> database::Result<Lists> {
        let one = |id, name| {
            Ok::<_, database::Error>(Lists {
                lists: Vec::from_iter(data.list_of(id, name)?),
                ..Lists::default()
            })
        };
        Ok(match self {
            Self::All => Lists {
                lists: data.lists()?,
                cards: data.cards(player)?,
                ghosts: data.word_games(player)?,
                reported: data.reported_lists(player)?,
                reports: Vec::new(),
            },
            Self::ToDeal(id, name) => Lists { cards: data.cards(player)?, ..one(*id, name)? },
            Self::ToCopy(id, name) => one(*id, name)?,
            Self::Reports(id) => Lists { reports: data.reports(player, *id)?, ..one(*id, "")? },
        })
    }
}

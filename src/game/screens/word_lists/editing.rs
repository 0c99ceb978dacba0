//! A list while it is typed or corrected. Each edit gives what the store must do.

use bevy::prelude::*;
use jiff::civil::DateTime;

use crate::{
    language::{Phrase, say},
    modes::{PairList, Row},
    records::Cards,
    store::data::ListEdit,
};

#[derive(Resource, Default)]
pub(super) struct EditedList {
    /// `None` until a new list has its first row.
    pub(super) list: Option<PairList>,
    pub(super) cards: Cards,
    /// The index of the row that is in the fields.
    pub(super) chosen: Option<usize>,
    pub(super) is_pending_delete: bool,
    /// Only the rows that hold this text are shown. It is in lower case.
    pub(super) sought: String,
    pub(super) page: usize,
}

impl EditedList {
    pub(super) fn of(list: Option<PairList>, cards: Cards) -> Self {
        Self { list, cards, ..default() }
    }

    pub(super) fn rows(&self) -> &[Row] {
        self.list.as_ref().map_or(&[], PairList::rows)
    }

    pub(super) fn chosen_row(&self) -> Option<&Row> {
        self.rows().get(self.chosen?)
    }

    /// Returns the indices of the rows that are shown.
    pub(super) fn found(&self) -> Vec<usize> {
        let holds =
            |side: &String| self.sought.is_empty() || side.to_lowercase().contains(&self.sought);
        (0..self.rows().len()).filter(|&index| self.rows()[index].iter().any(holds)).collect()
    }

    /// Returns `None` if the title is unchanged, or the list has no row yet.
    pub(super) fn rename(&mut self, title: &str, when: DateTime) -> Option<ListEdit> {
        let renamed = self.list.clone()?.titled(Some(title));
        (self.list.as_ref() != Some(&renamed)).then(|| self.replace(renamed, None, when))
    }

    /// Corrects the chosen row, or else adds one at the end.
    pub(super) fn save(&mut self, row: Row, when: DateTime) -> Result<ListEdit, Phrase> {
        let (mut rows, old) = (self.rows().to_vec(), self.chosen_row().cloned());
        if row.iter().any(String::is_empty) {
            return Err(say!("row-needs-both"));
        }
        if let Some(index) =
            rows.iter().position(|it| *it == row).filter(|&it| Some(it) != self.chosen)
        {
            return Err(say!("row-is-there", row = index + 1));
        }
        match self.chosen.and_then(|index| rows.get_mut(index)) {
            Some(chosen) => chosen.clone_from(&row),
            None => rows.push(row.clone()),
        }
        let new = match &self.list {
            Some(list) => list.with_rows(rows),
            None => PairList::new(None, rows),
        };
        let new = new.ok_or(say!(
            "list-limits",
            rows = PairList::MAX_ROWS,
            letters = PairList::MAX_SIDE_CHARS
        ))?;
        if let Some(&card) = old.as_ref().and_then(|old| self.cards.0.get(old)) {
            self.cards.0.entry(row.clone()).or_insert(card);
        }
        Ok(self.replace(new, old.map(|old| [old, row]), when))
    }

    pub(super) fn delete_chosen(&mut self, when: DateTime) -> Result<ListEdit, Phrase> {
        let kept = self.rows().iter().enumerate().filter(|&(index, _)| Some(index) != self.chosen);
        let new = self
            .list
            .as_ref()
            .and_then(|list| list.with_rows(kept.map(|it| it.1.clone()).collect()));
        Ok(self.replace(new.ok_or(say!("row-is-the-last"))?, None, when))
    }

    fn replace(&mut self, new: PairList, corrected: Option<[Row; 2]>, when: DateTime) -> ListEdit {
        match self.list.replace(new.clone()) {
            Some(old) => ListEdit::Replace { old: old.id(), new, corrected, when },
            None => ListEdit::Keep(new, when),
        }
    }
}

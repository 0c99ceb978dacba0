//! How well a player knows the rows of their lists, and which rows are due.

use std::collections::HashMap;

use jiff::{ToSpan, civil::Date};
use rs_fsrs::{FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

use crate::modes::{Answer, PairList, Room, Row, WordSet};

/// One player's history with one row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub(crate) rights: u32,
    pub(crate) wrongs: u32,
    /// FSRS's estimate of the days after which the row is recalled nine times in ten.
    stability: f64,
    difficulty: f64,
    answered: Date,
    /// A missed row is due at once.
    due: Date,
}

impl Card {
    /// `earlier` is `None` for a row that is new to the player.
    pub(crate) fn after(earlier: Option<Self>, answer: Answer, today: Date) -> Self {
        // The clock may have been set back.
        let answered = earlier.map_or(today, |card| card.answered.max(today));
        let (rights, wrongs) = earlier.map_or((0, 0), |card| (card.rights, card.wrongs));
        let is_right = answer == Answer::Right;
        // A row comes up once on a board, so the steps of minutes that flashcards take are off.
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let rating = if is_right { Rating::Good } else { Rating::Again };
        let memory = earlier.map(Self::memory).unwrap_or_default();
        let memory = scheduler.next(memory, midnight(answered), rating).card;
        let days = if is_right { memory.scheduled_days } else { 0 };
        Self {
            rights: rights.saturating_add(is_right.into()),
            wrongs: wrongs.saturating_add((!is_right).into()),
            stability: memory.stability,
            difficulty: memory.difficulty,
            answered,
            due: today.saturating_add(days.days()),
        }
    }

    fn memory(self) -> rs_fsrs::Card {
        let Self { stability, difficulty, answered, .. } = self;
        let (state, last_review) = (State::Review, midnight(answered));
        rs_fsrs::Card { stability, difficulty, state, last_review, ..Default::default() }
    }

    fn is_due(self, today: Date) -> bool {
        self.due <= today
    }

    /// Returns the chance that the player recalls the row, which is none after a miss.
    fn recall(self, today: Date) -> f64 {
        let day = midnight(today.max(self.answered));
        if self.due <= self.answered { 0.0 } else { self.memory().get_retrievability(day) }
    }
}

fn midnight(day: Date) -> chrono::DateTime<chrono::Utc> {
    let seconds = day.duration_since(jiff::civil::date(1970, 1, 1)).as_secs();
    chrono::DateTime::from_timestamp(seconds, 0).unwrap_or_default()
}

/// A card belongs to a row's two sides, so it holds in every list that has the row.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cards(pub(crate) HashMap<Row, Card>);

/// How many of a list's rows are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Knowledge {
    pub(crate) known: usize,
    pub(crate) due: usize,
    pub(crate) new: usize,
}

impl Cards {
    pub(crate) fn knowledge(&self, rows: &[Row], today: Date) -> Knowledge {
        let mut counts = Knowledge::default();
        for row in rows {
            *match self.0.get(row) {
                None => &mut counts.new,
                Some(card) if card.is_due(today) => &mut counts.due,
                Some(_) => &mut counts.known,
            } += 1;
        }
        counts
    }

    /// Fills a board with the rows that are due, the weakest first, and then with new rows in the
    /// list's order. Known rows are added only where there would be too few to choose among.
    pub(crate) fn due_set(&self, list: &PairList, today: Date) -> WordSet {
        const MIN_PAIRS: usize = 8;
        let (mut seen, mut new) = (Vec::new(), Vec::new());
        for (index, row) in list.rows().iter().enumerate() {
            match self.0.get(row) {
                Some(&card) => seen.push((index, card.recall(today), card)),
                None => new.push(index),
            }
        }
        seen.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.2.stability.total_cmp(&b.2.stability)));
        let (due, known): (Vec<_>, Vec<_>) = seen.into_iter().partition(|it| it.2.is_due(today));
        let [due, known] = [due, known].map(|rows| rows.into_iter().map(|(index, ..)| index));
        let mut taken = Vec::new();
        fill(&mut taken, due.chain(new), Room::MAX_PAIRS, list);
        let wanted = if taken.is_empty() { Room::MAX_PAIRS } else { MIN_PAIRS };
        fill(&mut taken, known, wanted, list);
        taken.sort_unstable();
        list.set(&taken, None)
    }
}

fn fill(taken: &mut Vec<usize>, rows: impl Iterator<Item = usize>, most: usize, list: &PairList) {
    for row in rows {
        let room =
            Room::of(taken.iter().map(|&index| &list.rows()[index]), list.folder().is_some());
        if taken.len() >= most.min(room.pairs) {
            return;
        }
        if list.fits(row, taken) {
            taken.push(row);
        }
    }
}

//! The records screen: which leaderboard and which record are chosen, and what can be done with
//! them.

mod page;

use bevy::prelude::*;

use super::menu::Page;
use crate::{
    game::{
        art::Levels,
        input::{Action, Actions, RecordsAction, Turn},
        play::{LastRecord, Start},
        shell::{Launch, Leaderboards, Saver, Screen, Step},
    },
    modes::{Family, Journey},
    records::{Category, Leaderboard, Record, Records},
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_plugins(page::plugin);
    app.add_systems(Update, browse.in_set(Step::Intent));
}

#[derive(Resource, Default)]
struct Browsing {
    family: Family,
    /// With `None`, the family's first leaderboard is shown.
    category: Option<Category>,
    is_helped: bool,
    place: usize,
}

impl Browsing {
    /// Chooses this record, or else the first place of its leaderboard.
    fn at_record(record: &Record, records: &Records) -> Option<Self> {
        let (category, is_helped) = (record.category(), record.is_helped());
        let place = records.get(&category)?.ranking(is_helped).place_of(record.when).unwrap_or(0);
        Some(Self { family: category.family(), category: Some(category), is_helped, place })
    }

    /// Chooses the first ranking that has a record.
    fn at(family: Family, leaderboard: Option<&Leaderboard>) -> Self {
        let is_empty = |is_helped| {
            leaderboard.is_none_or(|leaderboard| leaderboard.ranking(is_helped).best.is_empty())
        };
        let category = leaderboard.map(|leaderboard| leaderboard.category.clone());
        Self { family, category, is_helped: is_empty(false) && !is_empty(true), place: 0 }
    }

    fn at_latest(family: Family, records: &Records) -> Self {
        let leaderboards =
            records.leaderboards().filter(|leaderboard| leaderboard.category.family() == family);
        Self::at(family, leaderboards.max_by_key(|leaderboard| leaderboard.last_ended()))
    }

    /// Returns the family's leaderboards in order, and which of them is chosen.
    fn leaderboards<'a>(
        &self,
        records: &'a Records,
        journey: &Journey,
    ) -> (Vec<&'a Leaderboard>, usize) {
        let mut leaderboards = Vec::from_iter(
            records
                .leaderboards()
                .filter(|leaderboard| leaderboard.category.family() == self.family),
        );
        leaderboards.sort_by_key(|leaderboard| match &leaderboard.category {
            Category::Relaxed(setup, _) => (false, Some(setup.size.area())),
            Category::Journey(level) => (false, journey.index_of(level)),
            _ => (true, None),
        });
        let chosen = leaderboards
            .iter()
            .position(|leaderboard| Some(&leaderboard.category) == self.category.as_ref());
        (leaderboards, chosen.unwrap_or(0))
    }

    fn record<'a>(&self, records: &'a Records, journey: &Journey) -> Option<&'a Record> {
        let (leaderboards, chosen) = self.leaderboards(records, journey);
        leaderboards.get(chosen)?.ranking(self.is_helped).best.get(self.place)
    }
}

fn browse(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (leaderboards, levels, launch): (Res<Leaderboards>, Res<Levels>, Res<Launch>),
    (page, last): (Res<Page>, Res<LastRecord>),
    mut browsing: ResMut<Browsing>,
    saver: Res<Saver>,
    mut starts: MessageWriter<Start>,
) {
    for &action in actions.read() {
        match action {
            Action::OpenRecords => {
                let ended = last.0.as_ref().filter(|_| screen.has_game());
                let ended = ended.and_then(|record| Browsing::at_record(record, &leaderboards));
                *browsing =
                    ended.unwrap_or_else(|| Browsing::at_latest(page.family, &leaderboards));
                saver.send(Change::Refresh);
            }
            _ if *screen.get() != Screen::Records => {}
            Action::ChooseFamily(family) => *browsing = Browsing::at_latest(family, &leaderboards),
            Action::Turn(turn) => {
                let (all, chosen) = browsing.leaderboards(&leaderboards, &levels);
                let next = if turn == Turn::On { chosen + 1 } else { chosen.saturating_sub(1) };
                if let Some(&leaderboard) = all.get(next) {
                    *browsing = Browsing::at(browsing.family, Some(leaderboard));
                }
            }
            Action::Records(RecordsAction::ShowHelped(is_helped)) => {
                (browsing.is_helped, browsing.place) = (is_helped, 0)
            }
            Action::Records(RecordsAction::ChooseRecord(place)) => browsing.place = place,
            Action::Records(RecordsAction::Watch) => {
                let record = browsing.record(&leaderboards, &levels);
                starts.write_batch(record.map(|record| Start::Watch(record.clone().into())));
            }
            Action::Records(RecordsAction::Challenge) => {
                let record = browsing.record(&leaderboards, &levels);
                starts.write_batch(
                    record.map(|record| Start::Game(record.rematch(launch.today()).into())),
                );
            }
            _ => {}
        }
    }
}

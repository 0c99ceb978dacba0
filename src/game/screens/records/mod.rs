//! The records screen: which table and which record are chosen, and what can be done with them.

mod page;

use bevy::prelude::*;

use super::menu::Page;
use crate::{
    game::{
        Launch, Step,
        assets::Levels,
        input::{Action, Actions, Turn},
        keeping::{Keeping, Tables},
        play::{Board, Intent, LastSave},
        states::Screen,
    },
    modes::{Category, Family, Journey, Record, Records, Run, Table},
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_plugins(page::plugin);
    app.add_systems(Update, browse.in_set(Step::Intent));
}

#[derive(Resource, Default)]
struct Browsing {
    family: Family,
    /// Without one, the family's first table.
    category: Option<Category>,
    is_helped: bool,
    place: usize,
}

impl Browsing {
    /// At the record of the game that has just ended, or else at its table.
    fn after(game: &Run, last: &LastSave, records: &Records) -> Option<Self> {
        let record = game.record(default(), last.ended()?)?;
        let (category, is_helped) = (record.category(), record.is_helped());
        let place = records.get(&category)?.ranking(is_helped).place_of(record.when).unwrap_or(0);
        Some(Self { family: category.family(), category: Some(category), is_helped, place })
    }

    /// At the first ranking that has a record.
    fn at(family: Family, table: Option<&Table>) -> Self {
        let is_empty =
            |is_helped| table.is_none_or(|table| table.ranking(is_helped).best.is_empty());
        let category = table.map(|table| table.category.clone());
        Self { family, category, is_helped: is_empty(false) && !is_empty(true), place: 0 }
    }

    fn at_latest(family: Family, records: &Records) -> Self {
        let tables = records.tables().filter(|table| table.category.family() == family);
        Self::at(family, tables.max_by_key(|table| table.last_ended()))
    }

    /// The family's tables in order, and which of them is chosen.
    fn tables<'a>(&self, records: &'a Records, journey: &Journey) -> (Vec<&'a Table>, usize) {
        let mut tables =
            Vec::from_iter(records.tables().filter(|table| table.category.family() == self.family));
        tables.sort_by_key(|table| match &table.category {
            Category::Relaxed(setting, _) => (false, Some(setting.size.area())),
            Category::Journey(level) => (false, journey.index_of(level)),
            _ => (true, None),
        });
        let chosen =
            tables.iter().position(|table| Some(&table.category) == self.category.as_ref());
        (tables, chosen.unwrap_or(0))
    }

    fn record<'a>(&self, records: &'a Records, journey: &Journey) -> Option<&'a Record> {
        let (tables, chosen) = self.tables(records, journey);
        tables.get(chosen)?.ranking(self.is_helped).best.get(self.place)
    }
}

fn browse(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (tables, levels, launch): (Res<Tables>, Res<Levels>, Res<Launch>),
    (page, board, last): (Res<Page>, Res<Board>, Res<LastSave>),
    mut browsing: ResMut<Browsing>,
    mut keeping: ResMut<Keeping>,
    mut intents: MessageWriter<Intent>,
) {
    for &action in actions.read() {
        match action {
            Action::OpenRecords => {
                let ended = board
                    .game()
                    .filter(|_| screen.has_game())
                    .and_then(|game| Browsing::after(game, &last, &tables));
                *browsing = ended.unwrap_or_else(|| Browsing::at_latest(page.family, &tables));
                keeping.send(Change::Refresh);
            }
            _ if *screen.get() != Screen::Records => {}
            Action::ChooseFamily(family) => *browsing = Browsing::at_latest(family, &tables),
            Action::Turn(turn) => {
                let (all, chosen) = browsing.tables(&tables, &levels);
                let next = if turn == Turn::On { chosen + 1 } else { chosen.saturating_sub(1) };
                if let Some(&table) = all.get(next) {
                    *browsing = Browsing::at(browsing.family, Some(table));
                }
            }
            Action::ShowHelped(is_helped) => (browsing.is_helped, browsing.place) = (is_helped, 0),
            Action::ChooseRecord(place) => browsing.place = place,
            Action::Watch => {
                let record = browsing.record(&tables, &levels);
                intents.write_batch(record.map(|record| Intent::Watch(record.clone().into())));
            }
            Action::Challenge => {
                let record = browsing.record(&tables, &levels);
                intents.write_batch(
                    record.map(|record| Intent::Begin(Run::against(record, launch.today()).into())),
                );
            }
            _ => {}
        }
    }
}

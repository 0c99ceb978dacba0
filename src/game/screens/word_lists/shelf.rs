//! The player's lists while the page Words or the editor is open, and what the page's buttons do.

use bevy::prelude::*;

use super::editing::EditedList;
use crate::{
    formats::pairs::{self, Choices},
    game::{
        input::{Action, Actions, Turn, WordsAction},
        play::{BackStack, Start},
        screens::online::HostWords,
        shell::{Launch, OwnProgress, Saver, Screen, Settings, Step, StoreNews, Toast},
    },
    language::say,
    modes::{DuelStyle, Matchup, PairList, WordSet},
    records::GameId,
    store::data::{ListEdit, ListQuery, Lists, News, Purpose, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ListShelf>();
    app.add_systems(OnEnter(Screen::Words), |saver: Res<Saver>| {
        saver.send(Request::ReadLists(ListQuery::All))
    });
    app.add_systems(OnExit(Screen::Words), |mut shelf: ResMut<ListShelf>| *shelf = default());
    let systems = (take_lists, act).chain().in_set(Step::Intent);
    app.add_systems(Update, systems.run_if(in_state(Screen::Words)));
}

pub(super) const LINES: usize = 5;
const BUILT_IN: [&[u8]; 3] = [
    include_bytes!("../../../../assets/pairs/first-words.csv"),
    include_bytes!("../../../../assets/pairs/sums.csv"),
    include_bytes!("../../../../assets/pairs/times-tables.csv"),
];

/// The shelf has no list until the store has answered.
#[derive(Resource, Default)]
pub(super) struct ListShelf {
    /// The built-in lists that the player has not used come last.
    pub(super) all: Lists,
    stored_count: usize,
    pub(super) chosen: usize,
    pub(super) part_count: usize,
    /// The index of the chosen part, or `None` for the rows that are due.
    pub(super) part: Option<usize>,
    /// The player has pressed Delete once.
    pub(super) is_pending_delete: bool,
}

impl ListShelf {
    pub(super) fn list(&self) -> Option<&PairList> {
        self.all.lists.get(self.chosen)
    }

    pub(super) fn is_stored(&self) -> bool {
        self.chosen < self.stored_count
    }

    /// Returns the rows that the main button deals.
    pub(super) fn words(&self, launch: &Launch) -> Option<WordSet> {
        let list = self.list()?;
        Some(
            self.part
                .map_or_else(|| self.all.cards.due_set(list, launch.today()), |it| list.part(it)),
        )
    }

    /// Returns the latest game on the chosen part, or with no part chosen on any rows of the list.
    fn ghost(&self) -> Option<GameId> {
        let id = self.list()?.id();
        let is_of_the_part =
            |words: &WordSet| self.part.is_none() || self.part == words.part.map(|it| it.index);
        self.all
            .ghosts
            .iter()
            .find(|(_, words)| words.list == id && is_of_the_part(words))
            .map(|it| it.0)
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.part) = (index.min(self.all.lists.len().saturating_sub(1)), None);
        self.part_count = self.list().map_or(0, |list| list.parts().len());
    }

    fn turn_part(&mut self, by: i8) {
        let place = self.part.map_or(0, |index| index + 1) as isize + isize::from(by);
        self.part = (place.rem_euclid(self.part_count as isize + 1) as usize).checked_sub(1);
    }
}

fn take_lists(mut news: MessageReader<StoreNews>, mut shelf: ResMut<ListShelf>) {
    for StoreNews(news) in news.read() {
        let News::Lists(ListQuery::All, stored) = news else { continue };
        let is_unused = |own: &PairList| {
            !stored.lists.iter().any(|it| it.id() == own.id() || it.title() == own.title())
        };
        let built_in =
            BUILT_IN.iter().flat_map(|bytes| pairs::read(bytes, &Choices::default()).list);
        let (mut all, chosen) = (Lists::clone(stored), shelf.chosen);
        all.lists.extend(built_in.filter(is_unused));
        *shelf = ListShelf { all, stored_count: stored.lists.len(), ..default() };
        shelf.choose(chosen);
    }
}

fn act(
    mut actions: Actions,
    (mut shelf, mut edited, mut stack): (ResMut<ListShelf>, ResMut<EditedList>, ResMut<BackStack>),
    (launch, settings, progress, saver): (Res<Launch>, Res<Settings>, Res<OwnProgress>, Res<Saver>),
    (mut starts, mut toasts): (MessageWriter<Start>, MessageWriter<Toast>),
    mut hosted: MessageWriter<HostWords>,
) {
    for &action in actions.read() {
        let (page, last_page) =
            (shelf.chosen / LINES, shelf.all.lists.len().saturating_sub(1) / LINES);
        let action = match action {
            Action::Words(action) => action,
            Action::Turn(Turn::Back) if page > 0 => WordsAction::Choose((page - 1) * LINES),
            Action::Turn(Turn::On) if page < last_page => WordsAction::Choose((page + 1) * LINES),
            _ => continue,
        };
        let was_asked = std::mem::take(&mut shelf.is_pending_delete);
        let Some((list, words)) = shelf.list().cloned().zip(shelf.words(&launch)) else { continue };
        match action {
            WordsAction::Choose(index) => shelf.choose(index),
            WordsAction::TurnPart(by) => shelf.turn_part(by),
            WordsAction::New | WordsAction::Edit => {
                let list = (action == WordsAction::Edit).then_some(list);
                *edited = EditedList::of(list, shelf.all.cards.clone());
                stack.open(Screen::ListEditor);
            }
            WordsAction::Delete if !was_asked => shelf.is_pending_delete = true,
            WordsAction::Delete => {
                saver.send(Request::EditList(ListEdit::Delete(list.id())));
                saver.send(Request::ReadLists(ListQuery::All));
            }
            WordsAction::Ghost => match shelf.ghost() {
                Some(game) => _ = starts.write(Start::Stored(game, Purpose::Beat(launch.today()))),
                None => _ = toasts.write(Toast::Refusal(say!("no-ghost-yet"))),
            },
            WordsAction::Host => {
                saver.send(Request::EditList(ListEdit::Keep(list, (launch.calendar)())));
                hosted.write(HostWords(words));
            }
            WordsAction::Play | WordsAction::Race | WordsAction::Duel => {
                let rivals = settings.versus.lineup(progress.close_match(2 * words.rows().len()));
                let matchup = match action {
                    // An attack would add tiles, and each word must have one partner.
                    WordsAction::Race => Some(Matchup::Race { rivals, has_items: false }),
                    WordsAction::Duel => {
                        Some(Matchup::Duel(settings.versus.duel.unwrap_or(DuelStyle::InTurns)))
                    }
                    _ => None,
                };
                saver.send(Request::EditList(ListEdit::Keep(list, (launch.calendar)())));
                starts.write(Start::words(words, matchup, settings.config.variant()));
            }
        }
    }
}

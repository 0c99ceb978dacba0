//! Deals from a stored pair list, once the store has said what the player knows of it.

use bevy::prelude::*;

use super::{Start, matching::Matching};
use crate::{
    board::Variant,
    game::shell::{Launch, Saver, Screen, Step, StoreNews},
    modes::{Matchup, WordSet},
    store::data::{ListQuery, News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>();
    app.add_systems(Update, (deal, ask).chain().in_set(Step::Resolve).before(Matching));
    // A player who has moved on no longer wants the game.
    let forget = |mut awaited: ResMut<Awaited>| awaited.0 = None;
    app.add_systems(Update, forget.in_set(Step::Input).run_if(state_changed::<Screen>));
}

#[derive(Clone, Debug)]
pub(crate) struct ListDeal {
    /// Some rows of the list, which are dealt if it has been deleted.
    pub(crate) words: WordSet,
    /// The index of the part, or `None` for the rows that are due.
    pub(crate) part: Option<usize>,
    pub(crate) matchup: Option<Matchup>,
    pub(crate) variant: Variant,
}

impl ListDeal {
    /// Returns what follows these rows: the next part, or after the last one the rows that are due.
    pub(super) fn after(words: &WordSet, variant: Variant) -> Self {
        Self { words: words.clone(), part: words.next_part(), matchup: None, variant }
    }

    fn query(&self) -> ListQuery {
        ListQuery::ToDeal(self.words.list, self.words.name.clone())
    }
}

#[derive(Resource, Default)]
struct Awaited(Option<ListDeal>);

fn ask(mut starts: MessageReader<Start>, mut awaited: ResMut<Awaited>, saver: Res<Saver>) {
    let Some(start) = starts.read().last() else { return };
    awaited.0 = if let Start::FromList(wanted) = start { Some(*wanted.clone()) } else { None };
    awaited.0.iter().for_each(|wanted| saver.send(Request::ReadLists(wanted.query())));
}

fn deal(
    mut news: MessageReader<StoreNews>,
    (mut awaited, launch): (ResMut<Awaited>, Res<Launch>),
    mut starts: MessageWriter<Start>,
) {
    for StoreNews(news) in news.read() {
        if let News::Lists(query, stored) = news
            && let Some(wanted) = awaited.0.take_if(|wanted| wanted.query() == *query)
        {
            let words = match (stored.lists.first(), wanted.part) {
                (Some(list), Some(index)) => list.part(index),
                (Some(list), None) => stored.cards.due_set(list, launch.today()),
                (None, _) => wanted.words,
            };
            starts.write(Start::words(words, wanted.matchup, wanted.variant));
        }
    }
}

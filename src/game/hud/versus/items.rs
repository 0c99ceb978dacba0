//! The buttons of the items that the player holds in a race.

use bevy::prelude::*;

use crate::{
    game::{
        art::Icon,
        input::{Action, UsesItems},
        ui::{NodeLayout, Type, icon_button, row, text, words},
    },
    language::Phrase,
    modes::Racer,
    round::Item,
};

/// Each item that is held, and how many of it.
#[derive(Clone, PartialEq)]
pub(super) struct Held(Vec<(Item, usize)>);

impl Held {
    pub(super) fn by(racer: &Racer) -> Self {
        let counts = Item::ALL.map(|item| (item, racer.count(item)));
        Self(counts.into_iter().filter(|&(_, count)| count > 0).collect())
    }

    /// Each button has its key in one corner, and its count in the opposite one.
    pub(super) fn buttons(self) -> impl Bundle {
        let spawn = move |line: &mut ChildSpawner| {
            for (item, count) in self.0 {
                let key = text(words::key(Action::item(item)), Type::Caption);
                let count = if count > 1 { words::times(count as u32) } else { Phrase::NOTHING };
                let count = text(count, Type::Small);
                line.spawn(icon_button(Icon::Item(item), item.help(), Action::item(item)))
                    .with_child((key, Node { left: px(0), top: px(0), ..row(0).floating() }))
                    .with_child((count, Node { right: px(0), bottom: px(0), ..row(0).floating() }));
            }
        };
        (UsesItems, row(8).rigid(), Children::spawn(SpawnWith(spawn)))
    }
}

//! The menu's page for the journey: the map of its levels.

use bevy::prelude::*;

use super::heading;
use crate::{
    game::{
        assets::Icons,
        input::Action,
        theme::{Hue, Type},
        widgets::{self, Ground, Spoken, column, row, stars, text, tinted_icon},
    },
    language::{Phrase, say},
    modes::{Family, Journey, Records, Stars},
};

pub(super) fn fill(
    card: &mut ChildSpawnerCommands,
    journey: &Journey,
    records: &Records,
    icons: &Icons,
) {
    let earned = Vec::from_iter(journey.levels().map(|(_, level)| level.stars(records)));
    let total = say!(
        "so-many-of",
        count = earned.iter().map(|stars| stars.count()).sum::<usize>(),
        all = Stars::Three.count() * earned.len()
    );
    let total = children![tinted_icon(&icons.star, 20, Hue::Accent), text(total, Type::Strong)];
    card.spawn(heading(
        Family::Journey,
        (Node { align_items: AlignItems::Center, ..row(8) }, total),
    ));

    let (open, next, mut indices) = (journey.frontier(records), journey.next(records), 0..);
    let level = |line: &mut EntityCommands, index: usize| {
        let number = Phrase::from(index + 1);
        if earned[index] > Stars::Zero || open.contains(&index) {
            let face = children![text(number, Type::Small), stars(earned[index], 11, icons)];
            line.with_child((
                widgets::tight_option(Action::PlayLevel(index), Some(index) == next),
                Spoken(Phrase::list([
                    say!("level", number = index + 1),
                    say!("stars-earned", count = earned[index].count()),
                ])),
                face,
            ));
        } else {
            line.with_child(widgets::closed_option(number));
        }
    };
    card.spawn(Node { flex_grow: 1.0, min_height: px(0), ..column(4) }).with_children(|map| {
        for chapter in journey.chapters() {
            let mut line = map.spawn(chapter_line(chapter.title()));
            for (place, index) in (0..chapter.levels.len()).zip(&mut indices) {
                if place > 0 {
                    line.with_child(road(earned[index - 1] > Stars::Zero));
                }
                level(&mut line, index);
            }
        }
    });
}

fn chapter_line(title: Phrase) -> impl Bundle {
    let line = Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..row(0) };
    let name = Node { width: px(88), flex_shrink: 0.0, align_self: AlignSelf::Center, ..default() };
    (line, children![(text(title, Type::Small), name)])
}

/// From one level to the next.
fn road(is_travelled: bool) -> impl Bundle {
    let node =
        Node { width: percent(2.5), height: px(2), align_self: AlignSelf::Center, ..default() };
    (node, Ground(if is_travelled { Hue::Accent } else { Hue::Edge }))
}

//! The menu's page for the journey: the map of its levels.

use bevy::prelude::*;

use super::heading;
use crate::{
    game::{
        assets::Icons,
        input::Action,
        theme::{self, Type},
        widgets::{self, column, row, stars, text, tinted_icon},
    },
    modes::{Family, Journey, Records, Stars},
};

pub(super) fn fill(
    card: &mut ChildSpawnerCommands,
    journey: &Journey,
    records: &Records,
    icons: &Icons,
) {
    let earned = Vec::from_iter(journey.levels().map(|(_, level)| level.stars(records)));
    let total = format!(
        "{} of {}",
        earned.iter().map(|stars| stars.count()).sum::<usize>(),
        Stars::Three.count() * earned.len()
    );
    let total = children![tinted_icon(&icons.star, 20, theme::ACCENT), text(total, Type::Strong)];
    card.spawn(heading(
        Family::Journey,
        (Node { align_items: AlignItems::Center, ..row(8) }, total),
    ));

    let (open, next, mut indices) = (journey.frontier(records), journey.next(records), 0..);
    let map = Node { flex_grow: 1.0, min_height: px(0), ..column(4) };
    card.spawn(map).with_children(|map| {
        for chapter in journey.chapters() {
            let line = Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..row(0) };
            let name = Node {
                width: px(88),
                flex_shrink: 0.0,
                align_self: AlignSelf::Center,
                ..default()
            };
            map.spawn((line, children![(text(&chapter.title, Type::Small), name)])).with_children(
                |line| {
                    for (place, index) in (0..chapter.levels.len()).zip(&mut indices) {
                        let (stars_won, number) = (earned[index], (index + 1).to_string());
                        if place > 0 {
                            line.spawn(road(earned[index - 1] > Stars::Zero));
                        }
                        if stars_won > Stars::Zero || open.contains(&index) {
                            let face =
                                children![text(number, Type::Small), stars(stars_won, 11, icons)];
                            line.spawn((
                                widgets::tight_option(
                                    Action::PlayLevel(index),
                                    Some(index) == next,
                                ),
                                face,
                            ));
                        } else {
                            line.spawn(widgets::closed_option(number));
                        }
                    }
                },
            );
        }
    });
}

/// From one level to the next.
fn road(is_travelled: bool) -> impl Bundle {
    let node =
        Node { width: percent(2.5), height: px(2), align_self: AlignSelf::Center, ..default() };
    (node, BackgroundColor(if is_travelled { theme::ACCENT } else { theme::EDGE }))
}

//! The menu's page for the journey: the map of its levels.

use bevy::prelude::*;

use super::{heading, numbered};
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, MenuAction},
        ui::{
            self, AccessibleName, Ground, NodeLayout, Type, column, row, stars, text, tinted_icon,
        },
    },
    language::{Phrase, say},
    modes::{Family, Journey, Stars},
    records::Progress,
};

pub(super) fn fill(card: &mut ChildSpawnerCommands, journey: &Journey, progress: &Progress) {
    let earned = Vec::from_iter(journey.levels().map(|(_, level)| progress.stars(level)));
    let is_begun = Vec::from_iter(
        journey.levels().map(|(_, level)| progress.shelf.begun(&level.mode()).is_some()),
    );
    let total = say!(
        "so-many-of",
        count = earned.iter().map(|stars| stars.count()).sum::<usize>(),
        all = Stars::Three.count() * earned.len()
    );
    let total = children![tinted_icon(Icon::Star, 20, Hue::Accent), text(total, Type::Strong)];
    card.spawn(heading(Family::Journey, (row(8).centred(), total)));

    let (open, next, mut indices) =
        (progress.open_levels(journey), progress.next_level(journey), 0..);
    let level = |line: &mut EntityCommands, index: usize| {
        let number = Phrase::from(index + 1);
        if earned[index] > Stars::Zero || open.contains(&index) {
            let face = children![numbered(number, is_begun[index]), stars(earned[index], 11)];
            line.with_child((
                ui::tight_option(Action::Menu(MenuAction::PlayLevel(index)), Some(index) == next),
                AccessibleName(Phrase::list([
                    say!("level", number = index + 1),
                    say!("stars-earned", count = earned[index].count()),
                ])),
                face,
            ));
        } else {
            line.with_child(ui::closed_option(number));
        }
    };
    card.spawn(column(4).elastic()).with_children(|map| {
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
    let line = Node { flex_basis: px(0), ..row(0).elastic() };
    let name = Node { width: px(88), flex_shrink: 0.0, align_self: AlignSelf::Center, ..default() };
    (line, children![(text(title, Type::Small), name)])
}

/// Returns the line from one level to the next.
fn road(is_travelled: bool) -> impl Bundle {
    let node =
        Node { width: percent(2.5), height: px(2), align_self: AlignSelf::Center, ..default() };
    (node, Ground(if is_travelled { Hue::Accent } else { Hue::Edge }))
}

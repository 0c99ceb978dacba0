//! The menu's page for Rush.

use bevy::prelude::*;

use super::{heading, pictures};
use crate::{
    deal::Seed,
    game::{
        assets::{Art, Icons},
        screens::words,
        theme::Type,
        widgets::{column, drawing, icon, listed, paragraph, row, text},
    },
    modes::{Category, Family, Records, Rush, STAGES},
};

pub(super) fn fill(card: &mut ChildSpawnerCommands, records: &Records, art: &Art, icons: &Icons) {
    let best = records.get(&Category::Rush).and_then(|table| table.ranking(false).best.first());
    let best = best.map(|record| format!("Best {}", words::score(record.score)));
    card.spawn(heading(Family::Rush, text(best.unwrap_or_default(), Type::Strong)));
    let sample = STAGES[0].dealer().sample(Seed(1));
    let picture = Node { width: percent(100), flex_grow: 1.0, ..default() };
    card.spawn(drawing(pictures::with_a_link(sample.grid().clone(), sample.rule(), art), picture));
    let rules = [
        "The time bar drains, and every link refills it.".to_owned(),
        format!("Quick links multiply their points, up to ×{}.", Rush::HIGHEST_COMBO),
        "Each stage earns a hint and a shuffle.".to_owned(),
    ];
    card.spawn(listed(
        Node { flex_shrink: 0.0, ..column(4) },
        rules.map(|rule| paragraph(rule, Type::Body, Justify::Left)),
    ));
    card.spawn(text("Nine stages, one for each gravity", Type::Caption));
    let stages = (1..).zip(&STAGES).map(|(number, stage)| {
        (
            Node { align_items: AlignItems::Center, flex_grow: 1.0, ..column(0) },
            children![
                icon(icons.gravity(stage.gravity), ()),
                text(format!("{number}"), Type::Caption)
            ],
        )
    });
    card.spawn(listed(Node { flex_shrink: 0.0, ..row(4) }, stages));
}

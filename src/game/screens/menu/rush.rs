//! The menu's page for Rush.

use bevy::prelude::*;

use super::heading;
use crate::{
    deal::Seed,
    game::{
        assets::Icons,
        screens::{pictures, words},
        theme::Type,
        widgets::{column, drawing, icon, listed, paragraph, row, text},
    },
    language::{Phrase, say},
    modes::{Category, Family, Records, Rush, STAGES},
};

pub(super) fn fill(card: &mut ChildSpawnerCommands, records: &Records, icons: &Icons) {
    let best = records.get(&Category::Rush).and_then(|table| table.ranking(false).best.first());
    let best = best.map(|record| say!("best", score = words::score(record.score)));
    card.spawn(heading(Family::Rush, text(best.unwrap_or(Phrase::NOTHING), Type::Strong)));
    let sample = STAGES[0].dealer().sample(Seed(1));
    let picture = Node { width: percent(100), flex_grow: 1.0, ..default() };
    card.spawn(drawing(pictures::with_a_link(sample.grid().clone(), sample.rule()), picture));
    let rules = [
        say!("rush-about-time"),
        say!("rush-about-combo", most = Phrase::verbatim(Rush::HIGHEST_COMBO)),
        say!("rush-about-aids"),
    ];
    card.spawn(listed(
        Node { flex_shrink: 0.0, ..column(4) },
        rules.map(|rule| paragraph(rule, Type::Body, Justify::Left)),
    ));
    card.spawn(text(say!("rush-about-stages"), Type::Caption));
    let stages = (1..).zip(&STAGES).map(|(number, stage)| {
        (
            Node { align_items: AlignItems::Center, flex_grow: 1.0, ..column(0) },
            children![
                icon(icons.gravity(stage.gravity), ()),
                text(Phrase::Number(number), Type::Caption)
            ],
        )
    });
    card.spawn(listed(Node { flex_shrink: 0.0, ..row(4) }, stages));
}

//! The menu's page for Rush.

use bevy::prelude::*;

use super::{Content, frame};
use crate::{
    deal::Seed,
    game::{
        art::Icon,
        screens::pictures,
        ui::{
            NodeLayout, Type, column, drawing, icon, listed, page_panel, paragraph, row, text,
            words,
        },
    },
    language::{Phrase, say},
    modes::{Family, Rush},
    records::Category,
};

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    root.spawn(page_panel(560, 496)).with_children(|card| describe(card, content));
}

fn describe(card: &mut ChildSpawnerCommands, content: &Content) {
    let best = content.progress.summary(&Category::Rush).and_then(|summary| summary.best);
    let best = best.map(|score| say!("best", score = words::score(score)));
    card.spawn(frame::heading(Family::Rush, text(best.unwrap_or(Phrase::NOTHING), Type::Strong)));
    let sample = Rush::STAGES[0].dealer().sample(Seed(1));
    let picture = row(0).full_width().growing();
    card.spawn(drawing(pictures::with_a_link(sample), picture));
    let rules = [
        say!("rush-about-time"),
        say!("rush-about-combo", most = Phrase::verbatim(Rush::MAX_COMBO)),
        say!("rush-about-help"),
    ];
    let rules = rules.map(|rule| paragraph(rule, Type::Body, Justify::Left));
    card.spawn(listed(column(4).rigid(), rules));
    card.spawn(text(say!("rush-about-stages"), Type::Caption));
    let stages = (1..).zip(&Rush::STAGES).map(|(number, stage)| {
        let number = text(Phrase::Number(number), Type::Caption);
        (column(0).centred().growing(), children![icon(Icon::Gravity(stage.gravity), ()), number])
    });
    card.spawn(listed(row(4).rigid(), stages));
    frame::foot(card, content, Phrase::NOTHING, say!("play"));
}

//! The menu's page for Rush.

use bevy::prelude::*;

use strum::VariantArray;

use super::{Content, frame};
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, MenuAction},
        ui::{
            self, NodeLayout, Type, charms, column, listed, page_panel, paragraph, row, text, words,
        },
    },
    language::{Phrase, say},
    modes::{Family, Rush, Score},
    round::{Boss, Charm, Token},
};

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    root.spawn(page_panel(600, 496)).with_children(|card| describe(card, content));
}

fn describe(card: &mut ChildSpawnerCommands, content: &Content) {
    let best = content.progress.best_run();
    let best = best.map(|score| say!("best", score = words::score(score)));
    card.spawn(frame::heading(Family::Rush, text(best.unwrap_or(Phrase::NOTHING), Type::Strong)));
    let charm = |charm| charms::picture(Token { charm, is_golden: false }, 80);
    let some = [Charm::Kite, Charm::Pagoda, Charm::Koi, Charm::Boat, Charm::Dragon];
    card.spawn(listed(row(16).fully_centred().growing(), some.map(charm)));
    let rules = [
        say!("rush-about-time"),
        say!("rush-about-combo", most = Phrase::verbatim(Rush::MAX_COMBO)),
        say!("rush-about-charms"),
        say!("rush-about-stages"),
    ];
    let rules = rules.map(|rule| paragraph(rule, Type::Body, Justify::Center));
    card.spawn(listed(column(4).rigid(), rules));
    let bosses = Boss::VARIANTS.iter().map(|&boss| charms::boss_picture(boss, 40));
    card.spawn(listed(row(12).fully_centred().padded(0, 8).rigid(), bosses));
    card.spawn((row(0).high(48).rigid(), children![run_of_the_day(content)]));
    frame::foot(card, content, Phrase::NOTHING, say!("play"));
}

fn run_of_the_day(Content { page, progress, .. }: &Content) -> impl Bundle + use<> {
    let remark = match progress.day_runs.get(&page.today) {
        Some(&points) => say!("best", score = words::score(Score::Points(points))),
        None => say!("same-for-everyone"),
    };
    let cells = children![
        ui::tinted_icon(Icon::Family(Family::Daily), 24, Hue::Accent),
        (
            text(say!("run-of-the-day", day = words::short_day(page.today)), Type::Strong),
            row(0).growing()
        ),
        text(remark, Type::Caption),
    ];
    ui::list_option(Action::Menu(MenuAction::PlayRunOfTheDay), false, cells)
}

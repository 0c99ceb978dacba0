//! What the host chooses for the next race.

use bevy::prelude::*;

use super::show;
use crate::{
    board::Position,
    deal::Seed,
    game::{
        art::{Hue, Icon, Portrait, Shapes},
        input::{Action, RoomAction, RoomView},
        screens::{menu::frame, pictures},
        ui::{self, NodeLayout, Type, column, listed, paragraph, row, text, words},
    },
    language::{Phrase, say},
    modes::Bot,
    protocol::{Lobby, RoomSetup},
    records::Setup,
};

/// Says what the next race is played on.
pub(super) fn summary(lobby: &Lobby, shapes: &Shapes) -> Phrase {
    let RoomSetup { shape, variant, marks, difficulty, has_items, .. } = &lobby.setup;
    let rules =
        [words::rule_name(variant.rule)].into_iter().chain(words::gravity_if_any(variant.gravity));
    if let Some(list) = &lobby.list {
        let what = [words::short(&list.name, 24), say!("pairs", count = list.pairs)];
        return Phrase::series(
            what.into_iter().chain(rules).chain(words::twist_count(*variant, default())),
        );
    }
    let outline = words::outline(&Setup::of(&Position::of(shape.clone(), *variant)), shapes);
    let rest = words::twist_count(*variant, *marks)
        .into_iter()
        .chain([words::difficulty_name(*difficulty)]);
    Phrase::series([words::race_name(*has_items), outline].into_iter().chain(rules).chain(rest))
}

pub(super) fn phone_advice() -> impl Bundle {
    let use_it = say!("use-size", size = Phrase::verbatim(RoomSetup::PHONE));
    let content = children![
        ui::wrapped_text(say!("too-large-for-phones"), Type::Caption),
        ui::slim_button(use_it, RoomAction::FitPhones),
    ];
    (row(8).centred().rigid(), content)
}

pub(super) fn fill(card: &mut ChildSpawnerCommands, lobby: &Lobby, shapes: &Shapes) {
    card.spawn(row(24).elastic()).with_children(|middle| {
        middle.spawn(column(8).equal_share().fully_centred()).with_children(|side| {
            if lobby.list.is_some() {
                side.spawn(ui::tinted_icon(Icon::Words, 96, Hue::Accent));
            } else if let Ok(dealer) = lobby.setup.dealer() {
                let sample = pictures::with_a_link(dealer.sample(Seed(1)));
                side.spawn(ui::drawing(sample, row(0).full_width().elastic()));
            }
            side.spawn(paragraph(summary(lobby, shapes), Type::Strong, Justify::Center));
        });
        let side = Node { justify_content: JustifyContent::Center, ..column(8).equal_share() };
        middle.spawn(side).with_children(|side| choices(side, &lobby.setup));
    });
    let done = ui::wide_main_button(208, say!("done"), show(RoomView::Lobby));
    card.spawn(frame::foot_line(say!("change-unreadies"))).with_child(done);
}

fn choices(side: &mut ChildSpawnerCommands, setup: &RoomSetup) {
    side.spawn(ui::slim_button(say!("change-board"), show(RoomView::Board)));
    if !setup.fits_a_phone() {
        side.spawn(phone_advice());
    }
    side.spawn(ui::slim_button(say!("choose-words"), Action::WORDS));
    if setup.has_words {
        side.spawn(ui::slim_button(say!("drop-words"), RoomAction::DropWords));
    } else {
        side.spawn(ui::switch_button(say!("with-items"), RoomAction::ToggleItems))
            .insert(ui::Chosen(setup.has_items));
    }
    let option = |bot: Bot| {
        let button = ui::option(RoomAction::ToggleBot(bot), setup.bots.contains(&bot));
        let portrait = ui::portrait(Some(Portrait::Bot(bot)), 32);
        (button, children![portrait, text(bot.name(), Type::Caption)])
    };
    side.spawn(text(say!("add-bots"), Type::Caption));
    side.spawn(listed(row(4).rigid(), Bot::ALL.map(option)));
}

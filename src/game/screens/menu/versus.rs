//! The menu's page for Versus: a race against bots, or a duel.

use bevy::prelude::*;

use super::{Content, frame, relaxed};
use crate::{
    game::{
        art::{Hue, Icon, Portrait, Shapes},
        input::{Action, Actions, MenuAction, OnBack, VersusTab},
        shell::{OwnProgress, Settings, Step},
        ui::{self, NodeLayout, Type, column, listed, paragraph, row, text, words},
    },
    language::{Phrase, say},
    modes::{Bot, Duel, DuelStyle, Family},
    records::Progress,
    round::Item,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Step::Intent));
}

pub(super) fn choose(
    mut actions: Actions,
    (progress, shapes): (Res<OwnProgress>, Res<Shapes>),
    mut settings: ResMut<Settings>,
) {
    for &action in actions.read() {
        match action {
            Action::Menu(MenuAction::ChooseDuel(style)) => settings.versus.duel = Some(style),
            Action::Menu(MenuAction::OpenVersus(VersusTab::Bots)) => settings.versus.duel = None,
            Action::Menu(MenuAction::OpenVersus(VersusTab::TwoHere)) => {
                settings.versus.duel.get_or_insert(DuelStyle::AtOnce);
            }
            Action::Menu(MenuAction::ToggleItems) => settings.versus.has_items ^= true,
            Action::Menu(MenuAction::ToggleRival(bot)) => {
                let lineup = settings.versus.lineup(close_match(&progress, &settings, &shapes));
                settings.versus.rivals = Some(lineup.toggled(bot));
            }
            _ => {}
        }
    }
}

/// Returns the bot that suits the player on the board that they have set up.
pub(super) fn close_match(progress: &Progress, settings: &Settings, shapes: &Shapes) -> Bot {
    let size = relaxed::dealer(settings, shapes).map(|dealer| dealer.shape.blank().size());
    progress.close_match(size.unwrap_or(settings.config.size).area())
}

const BOARD_OPTIONS: Action = Action::Menu(MenuAction::ToggleBoardOptions);

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    root.spawn(ui::page_panel(800, 536)).with_children(|card| {
        match content.page.shows_board_options {
            true => board_page(card, content),
            false => contest_page(card, content),
        }
    });
}

pub(in crate::game::screens) fn tabs(open: VersusTab) -> impl Bundle {
    let tab = |(tab, name)| ui::tab(name, MenuAction::OpenVersus(tab), tab == open);
    let all = [
        (VersusTab::Bots, say!("tab-bots")),
        (VersusTab::TwoHere, say!("tab-two-here")),
        (VersusTab::Online, say!("online")),
    ];
    listed(row(4).rigid(), all.map(tab))
}

fn board_page(card: &mut ChildSpawnerCommands, content: &Content) {
    let remark = text(say!("shared-with-relaxed"), Type::Strong);
    card.spawn((frame::heading(Family::Versus, remark), OnBack(BOARD_OPTIONS)));
    relaxed::board_options(card, content, false);
    let done = ui::wide_main_button(208, say!("done"), BOARD_OPTIONS);
    card.spawn(frame::foot_line(Phrase::NOTHING)).with_child(done);
}

fn contest_page(card: &mut ChildSpawnerCommands, content: &Content) {
    let Content { settings, shapes, .. } = content;
    let (chosen, gravity) = (settings.versus.duel, words::gravity_if_any(settings.config.gravity));
    let twists = words::twist_count(settings.config.variant(), settings.config.marks);
    let board = [relaxed::board_name(settings, shapes)].into_iter().chain(gravity).chain(twists);
    let board = Phrase::series(board);
    let buttons = children![
        ui::slim_button(say!("paste-a-challenge"), Action::PasteCode),
        ui::slim_button(say!("change-board"), BOARD_OPTIONS),
    ];
    card.spawn(frame::heading(Family::Versus, (row(8), buttons)));

    card.spawn(tabs(chosen.map_or(VersusTab::Bots, |_| VersusTab::TwoHere)));
    card.spawn(column(8).elastic()).with_children(|middle| match chosen {
        None => race(middle, content),
        Some(style) => duel(middle, style),
    });
    frame::foot(card, content, board, say!("play"));
}

fn race(middle: &mut ChildSpawnerCommands, Content { settings, progress, shapes, .. }: &Content) {
    let (close_match, has_items) =
        (close_match(progress, settings, shapes), settings.versus.has_items);
    let lineup = settings.versus.lineup(close_match);
    let rival = |bot: Bot| {
        let pace = say!("pace", seconds = Phrase::verbatim(bot.pace().as_secs_f32()));
        let remark = if bot == close_match { say!("close-match") } else { Phrase::verbatim(" ") };
        let is_chosen = lineup.bots().contains(&bot);
        (
            ui::tight_option(MenuAction::ToggleRival(bot), is_chosen),
            children![
                (row(0).padded(0, 8), children![ui::portrait(Some(Portrait::Bot(bot)), 72)]),
                text(bot.name(), Type::Strong),
                text(pace, Type::Caption),
                text(remark, Type::Small),
            ],
        )
    };
    let standing = text(words::standing(progress.ladder().rating()), Type::Small);
    middle
        .spawn((row(8).spread(), children![text(say!("choose-rivals"), Type::Caption), standing]));
    middle.spawn(listed(row(4).elastic(), Bot::ALL.map(rival)));
    let switch = ui::switch_button(say!("play-with-items"), MenuAction::ToggleItems);
    middle.spawn(switch).insert(ui::Chosen(has_items));
    let line = |item| {
        let icon =
            ui::tinted_icon(Icon::Item(item), 18, if has_items { Hue::Accent } else { Hue::Idle });
        let key = text(words::key(Action::item(item)), Type::Caption);
        let help = text(item.help(), Type::Caption);
        (row(8).centred().padded(8, 0), children![key, icon, help])
    };
    // The items that help stand on the left, and the attacks on the right.
    let (helps, attacks) = Item::ALL.split_at(Item::ALL.len() / 2);
    let lines = helps.iter().zip(attacks).flat_map(|(&help, &attack)| [help, attack]);
    middle.spawn(ui::grid(2, 0, lines.map(line)));
}

fn duel(middle: &mut ChildSpawnerCommands, style: DuelStyle) {
    let [first, second] = Duel::SEATS.map(|seat| ui::portrait(Some(Portrait::Duellist(seat)), 96));
    let players =
        children![first, ui::tinted_icon(Icon::Family(Family::Versus), 48, Hue::QuietText), second];
    middle.spawn((row(32).elastic().fully_centred(), players));
    let option = |it| ui::tab(words::duel_name(it), MenuAction::ChooseDuel(it), it == style);
    let styles = Node { align_self: AlignSelf::Center, ..row(4).wide(360).rigid() };
    middle.spawn(listed(styles, [DuelStyle::AtOnce, DuelStyle::InTurns].map(option)));
    let rules = match style {
        DuelStyle::AtOnce => [say!("about-duel"), say!("about-at-once"), say!("about-joining")],
        DuelStyle::InTurns => {
            let [clock, cut] =
                [Duel::SHOT_CLOCK, Duel::CUT_PER_LINK].map(|it| Phrase::verbatim(it.as_secs()));
            [
                say!("about-duel"),
                say!("about-in-turns", seconds = clock),
                say!("about-keeping", seconds = cut),
            ]
        }
    };
    let rules = rules.map(|rule| paragraph(rule, Type::Body, Justify::Center));
    middle.spawn(listed(column(4).padded(0, 16).rigid(), rules));
}

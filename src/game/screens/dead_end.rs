//! The ways on from a position that cannot be cleared.

use bevy::prelude::*;

use super::words;
use crate::{
    game::{
        Step,
        input::Action,
        play::Board,
        settings::Settings,
        states::Phase,
        theme::Type,
        widgets::{self, Layer, column, row, text},
    },
    round::{DeadEnd, WayBack, Wish},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.in_set(Step::Show).run_if(in_state(Phase::Running)));
}

#[derive(Component)]
struct Offer(DeadEnd);

fn offer(
    mut commands: Commands,
    board: Res<Board>,
    settings: Res<Settings>,
    shown: Option<Single<(Entity, &Offer)>>,
) {
    let dead_end = board.dead_end(&settings);
    if shown.as_ref().map(|shown| shown.1.0) == dead_end && !settings.is_changed() {
        return;
    }
    if let Some(shown) = shown {
        commands.entity(shown.0).despawn();
    }
    let Some(dead_end) = dead_end else { return };
    let card = Node {
        // At the foot, so that the player can still see why.
        position_type: PositionType::Absolute,
        bottom: px(40.0 + board.foot_height(&settings)),
        max_width: percent(96),
        padding: UiRect::all(px(16)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(12),
        ..row(16)
    };
    let heading = match dead_end {
        DeadEnd { is_stuck: true, .. } => "No links left",
        DeadEnd { way_back: Some(_), .. } => "This board can no longer be cleared",
        DeadEnd { way_back: None, .. } => "This board cannot be cleared",
    };
    let words = (
        Node { margin: UiRect::horizontal(px(8)), ..column(0) },
        children![text(heading, Type::Strong), text(cause(dead_end.way_back), Type::Caption)],
    );
    let screen = (
        Offer(dead_end),
        widgets::screen("Dead end", Layer::Screen),
        DespawnOnExit(Phase::Running),
    );
    let screen = commands.spawn(screen).id();
    let card = commands.spawn((widgets::panel(card), ChildOf(screen), children![words])).id();
    let mut buttons = commands.spawn((row(8), ChildOf(card)));
    if dead_end.way_back.is_some() {
        buttons.with_child(widgets::main_button("Rewind", Action::Ask(Wish::Rewind)));
        buttons.with_child(widgets::button("Shuffle", Action::Shuffle));
    } else {
        buttons.with_child(widgets::main_button("Shuffle", Action::Shuffle));
    }
    if board.can_deal() {
        buttons.with_child(widgets::button("New deal", Action::NewDeal));
    }
    if !dead_end.is_stuck {
        buttons.with_child(widgets::button("Play on", Action::Back));
    }
}

fn cause(way_back: Option<WayBack>) -> String {
    match way_back {
        Some(WayBack { links: 1, is_fatal: true }) => "The last link lost it.".to_owned(),
        Some(WayBack { links, is_fatal: true }) => format!("It went wrong {links} links ago."),
        Some(WayBack { links, is_fatal: false }) => {
            format!("It could still be cleared {} ago.", words::count(links, "link"))
        }
        None => "Shuffle the tiles to play on.".to_owned(),
    }
}

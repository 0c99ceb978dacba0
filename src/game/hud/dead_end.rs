//! The ways on from a position that cannot be cleared.

use bevy::prelude::*;

use crate::{
    game::{
        input::Action,
        play::{Margins, Playing},
        shell::{Phase, Settings, Step},
        ui::{self, Layer, NodeLayout, Type, column, row, text},
    },
    language::{Phrase, say},
    round::WayBack,
    seat::DeadEnd,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.in_set(Step::Show).run_if(in_state(Phase::Running)));
}

#[derive(Component)]
struct Offer(DeadEnd);

fn offer(
    mut commands: Commands,
    playing: Playing,
    (settings, margins): (Res<Settings>, Res<Margins>),
    shown: Option<Single<(Entity, &Offer)>>,
) {
    let dead_end = playing.dead_end();
    if shown.as_ref().map(|shown| shown.1.0) == dead_end && !settings.is_changed() {
        return;
    }
    if let Some(shown) = shown {
        commands.entity(shown.0).despawn();
    }
    let Some(dead_end) = dead_end else { return };
    // It stands at the foot, so that the player can still see the board.
    let card = Node {
        bottom: px(40.0 + margins.bottom),
        max_width: percent(96),
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(12),
        ..row(16).floating().fully_centred().padded(16, 16)
    };
    let heading = match dead_end {
        DeadEnd { is_stuck: true, .. } => say!("dead-stuck"),
        DeadEnd { way_back: Some(_), .. } => say!("dead-no-longer"),
        DeadEnd { way_back: None, .. } => say!("dead-never"),
    };
    let words = (
        Node { margin: UiRect::horizontal(px(8)), ..column(0) },
        children![text(heading, Type::Strong), text(cause(dead_end.way_back), Type::Caption)],
    );
    let screen =
        (Offer(dead_end), ui::screen("Dead end", Layer::Screen), DespawnOnExit(Phase::Running));
    let screen = commands.spawn(screen).id();
    let card = commands.spawn((ui::panel(card), ChildOf(screen), children![words])).id();
    let mut buttons = commands.spawn((row(8), ChildOf(card)));
    if dead_end.way_back.is_some() {
        buttons.with_child(ui::main_button(say!("rewind"), Action::REWIND));
        buttons.with_child(ui::button(say!("shuffle"), Action::SHUFFLE));
    } else {
        buttons.with_child(ui::main_button(say!("shuffle"), Action::SHUFFLE));
    }
    if playing.can_deal() {
        buttons.with_child(ui::button(say!("new-deal"), Action::NewDeal));
    }
    if !dead_end.is_stuck {
        buttons.with_child(ui::button(say!("play-on"), Action::Back));
    }
}

fn cause(way_back: Option<WayBack>) -> Phrase {
    match way_back {
        Some(WayBack { links, is_fatal: true }) => say!("dead-fatal", links = links),
        Some(WayBack { links, is_fatal: false }) => say!("dead-since", links = links),
        None => say!("dead-shuffle"),
    }
}

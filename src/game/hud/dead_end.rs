//! The options in a position that cannot be cleared. The board makes room for them.

use bevy::prelude::*;

use crate::{
    game::{
        art::Hue,
        input::{Action, FocusScope, Solid},
        play::{Margins, Playing},
        shell::{Phase, Settings, Step},
        ui::{self, Border, Ground, KeptClear, NodeLayout, Type, column, row, text, theme},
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
    let strip = Node {
        bottom: px(margins.bottom - theme::DEAD_END_HEIGHT),
        height: px(theme::DEAD_END_HEIGHT),
        border: UiRect::top(px(2)),
        ..row(16).floating().full_width().fully_centred()
    };
    let heading = match dead_end {
        DeadEnd { is_stuck: true, .. } => say!("dead-stuck"),
        DeadEnd { way_back: Some(_), .. } => say!("dead-no-longer"),
        DeadEnd { way_back: None, .. } => say!("dead-never"),
    };
    let words = (
        column(0).with_margin(UiRect::horizontal(px(8))),
        children![text(heading, Type::Strong), text(cause(dead_end.way_back), Type::Caption)],
    );
    let strip = commands.spawn((
        (Name::new("Dead end"), Offer(dead_end), DespawnOnExit(Phase::Running)),
        (strip, Solid, FocusScope, KeptClear, Ground(Hue::Bar), Border(Hue::Danger)),
        children![words],
    ));
    let strip = strip.id();
    let mut buttons = commands.spawn((row(8).centred(), ChildOf(strip)));
    if dead_end.way_back.is_some() {
        buttons.with_child(ui::main_button(say!("rewind"), Action::REWIND));
        buttons.with_child(ui::slim_button(say!("shuffle"), Action::SHUFFLE));
    } else {
        buttons.with_child(ui::main_button(say!("shuffle"), Action::SHUFFLE));
    }
    if playing.can_review() {
        buttons.with_child(ui::slim_button(say!("review"), Action::REVIEW));
    }
    if playing.can_deal() {
        buttons.with_child(ui::slim_button(say!("new-deal"), Action::NewDeal));
    }
    let way_out = if dead_end.is_stuck { say!("close") } else { say!("play-on") };
    buttons.with_child(ui::slim_button(way_out, Action::CANCEL));
}

fn cause(way_back: Option<WayBack>) -> Phrase {
    match way_back {
        Some(WayBack { links, is_fatal: true }) => say!("dead-fatal", links = links),
        Some(WayBack { links, is_fatal: false }) => say!("dead-since", links = links),
        None => say!("dead-shuffle"),
    }
}

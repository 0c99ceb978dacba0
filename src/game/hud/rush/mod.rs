//! What a game against the clock has beside the bar: its time, its combo, its charms and
//! its questions.

mod choosing;
mod combo;
mod gauge;
mod hand;
mod offer_card;
mod points;

use bevy::prelude::*;

use crate::game::{
    art::Hue,
    input::Solid,
    play::Board,
    shell::Screen,
    ui::{Ground, Layer, NodeLayout, row, theme},
};
pub(super) use hand::HandStrip;
#[cfg(test)]
pub(crate) use {combo::ComboMeter, gauge::Gauge};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Watch, Screen::Review] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_plugins((gauge::plugin, combo::plugin, points::plugin, hand::plugin, choosing::plugin));
}

fn spawn(mut commands: Commands, board: Res<Board>, screen: Res<State<Screen>>) {
    let strip = Node {
        top: px(theme::BAR_HEIGHT),
        height: px(theme::GAUGE_HEIGHT),
        padding: UiRect::px(16.0, 16.0, 0.0, 8.0),
        ..row(24).floating().full_width()
    };
    if board.run().rules().time_limit().is_some() {
        commands.spawn((
            (Name::new("Gauges"), strip, Solid, Ground(Hue::Bar)),
            // The combo's glow reaches over the bar.
            GlobalZIndex::from(Layer::Note),
            DespawnOnExit(*screen.get()),
            children![gauge::gauge(), combo::meter()],
        ));
    }
}

/// Returns the rounded label at the start of a bar.
fn badge() -> Node {
    Node { height: percent(100), ..row(0).fully_centred().rounded(20).wide(64).rigid() }
}

/// Returns a bar whose fill has these components.
fn track(fill: impl Bundle) -> impl Bundle {
    let track = row(0).rounded(8).high(16).growing();
    (track, Ground(Hue::Idle), children![(fill, row(0).rounded(8), Ground(Hue::Accent))])
}

//! The offer to bring back a game that a new one has replaced. Shown in place of the bar's figures,
//! where a click meant for a tile cannot hit it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    note::{BESIDE_THE_FIGURES, OnAStrip},
    while_running,
};
use crate::{
    game::{
        input::{Action, Strip},
        play::{Outcome, Replaced},
        shell::{Expires, Screen, Step},
        ui::{self, Layer, NodeLayout, row, theme, words},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.in_set(Step::Show).run_if(in_state(Screen::Play)));
}

/// After this long, or after the first pick, only the key and the More list still offer the game.
const STAYS: Duration = Duration::from_secs(10);

#[derive(Component)]
struct Offer;

fn offer(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (replaced, time): (Res<Replaced>, Res<Time<Real>>),
    shown: Query<Entity, With<Offer>>,
) {
    let has_played = outcomes.read().filter(|outcome| !outcome.starts_a_round()).count() > 0;
    if has_played || replaced.is_changed() {
        shown.iter().for_each(|offer| commands.entity(offer).despawn());
    }
    if replaced.is_changed() && replaced.0.is_some() {
        let place = Node {
            height: px(theme::BAR_HEIGHT),
            padding: BESIDE_THE_FIGURES,
            ..row(0).floating().full_width().fully_centred()
        };
        let label =
            say!("with-key", what = say!("bring-back"), key = words::key(Action::BringBack));
        commands.spawn((
            (Name::new("Bring back"), Offer, OnAStrip, Strip, place),
            GlobalZIndex::from(Layer::Note),
            (Expires(time.elapsed() + STAYS), while_running(Screen::Play)),
            children![ui::slim_button(label, Action::BringBack)],
        ));
    }
}

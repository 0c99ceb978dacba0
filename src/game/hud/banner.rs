//! The banner for a game that ends without a move of the player: time is up, or a rival has won.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        play::{Board, MainView, Outcome},
        shell::{Expires, Phase, Step},
        ui::{self, Layer, NodeLayout, Type, row, text, words},
        view::{Draw, Effect, InView},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    let announce = announce.run_if(in_state(Phase::Running));
    app.add_systems(Update, announce.in_set(Step::Show).after(Draw::Feed));
}

const STAYS: Duration = Duration::from_millis(1200);

/// The banner is an effect, so it delays the end screen and a last hurried click hits no button.
fn announce(
    mut commands: Commands,
    (time, board): (Res<Time<Real>>, Res<Board>),
    mut outcomes: MessageReader<Outcome>,
    view: Single<Entity, With<MainView>>,
) {
    for outcome in outcomes.read().filter(|_| board.run().ending().is_some()) {
        let words = match *outcome {
            Outcome::OutOfTime => say!("time-up"),
            Outcome::Beaten(seat) => say!("has-won", name = words::seat_name(board.run(), seat)),
            _ => continue,
        };
        commands.spawn((
            (Effect, Expires(time.elapsed() + STAYS), InView(*view)),
            ui::centrepiece("Call", Layer::Note),
            children![(ui::panel(row(0).padded(32, 8)), children![text(words, Type::Huge)])],
        ));
    }
}

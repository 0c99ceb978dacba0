//! The banner for a game that ends without a move of the player, and for the stage that they enter.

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
    round::{Act, Choice, Played},
};

pub(super) fn plugin(app: &mut App) {
    let announce = announce.run_if(in_state(Phase::Running));
    app.add_systems(Update, announce.in_set(Step::Show).after(Draw::Feed));
}

const STAYS: Duration = Duration::from_millis(1200);
const BEFORE_A_STAGE: Duration = Duration::from_millis(800);

/// The banner is an effect, so it delays what follows, and a hurried press hits no button or tile.
fn announce(
    mut commands: Commands,
    (time, board): (Res<Time<Real>>, Res<Board>),
    mut outcomes: MessageReader<Outcome>,
    view: Single<Entity, With<MainView>>,
) {
    for outcome in outcomes.read() {
        let (words, stays) = match (outcome, outcome.played()) {
            (_, Some(Played { act: Act::Chose(Choice::Enter(_)), .. })) => {
                (say!("stage", stage = board.run().stage() + 2), BEFORE_A_STAGE)
            }
            _ if board.run().ending().is_none() => continue,
            (Outcome::OutOfTime, _) => (say!("time-up"), STAYS),
            (&Outcome::Beaten(seat), _) => {
                (say!("has-won", name = words::short_seat_name(board.run(), seat)), STAYS)
            }
            _ => continue,
        };
        commands.spawn((
            (Effect, Expires(time.elapsed() + stays), InView(*view)),
            ui::centrepiece("Call", Layer::Note),
            children![(ui::panel(row(0).padded(32, 8)), children![text(words, Type::Huge)])],
        ));
    }
}

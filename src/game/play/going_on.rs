//! What happens without the player: a record's next move, and Rush's shuffles, stages and end.

use bevy::prelude::*;

use super::{Board, Fleeting, Intent, picking};
use crate::{
    game::{Step, pace::Pace, states::Phase},
    round::Moment,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (go_on.in_set(Step::Intent).after(picking::pick), wake.after(Step::Show));
    app.add_systems(Update, systems.run_if(in_state(Phase::Running)));
}

/// A new board or an unasked shuffle waits until the last link has been shown.
fn due(board: &Board, is_showing_a_link: bool) -> Option<Moment> {
    match board.playback() {
        _ if is_showing_a_link && board.round().open_links() == 0 => None,
        Some(playback) => playback.due(&board.run),
        None => board.run.need().map(|_| Moment::ZERO),
    }
}

fn go_on(
    board: Res<Board>,
    time: Res<Time<Real>>,
    fleeting: Query<(), With<Fleeting>>,
    mut intents: MessageWriter<Intent>,
) {
    if due(&board, !fleeting.is_empty()).is_some_and(|due| due <= time.elapsed()) {
        intents.write(Intent::GoOn);
    }
}

fn wake(mut pace: Pace, board: Res<Board>, fleeting: Query<(), With<Fleeting>>) {
    pace.wake_at_any(due(&board, !fleeting.is_empty()));
    pace.wake_at_any(board.run.runs_out_in(pace.now()).map(|left| pace.now() + left));
}

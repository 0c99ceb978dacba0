//! Actions on the table become intents on the board.

use bevy::prelude::*;

use super::{Intent, cursor::Cursor};
use crate::game::{
    Step,
    input::Action,
    layout::Layout,
    states::{Help, Phase, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pick.in_set(Step::Intent));
}

/// It runs before the board is fitted anew, so a click means what the player saw.
fn pick(
    mut actions: MessageReader<Action>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    help: Res<State<Help>>,
    mut cursor: ResMut<Cursor>,
    mut intents: MessageWriter<Intent>,
) {
    let has_board = *screen.get() != Screen::Menu && *help.get() == Help::Closed;
    let is_running = phase.is_some_and(|phase| *phase.get() == Phase::Running);
    for &action in actions.read().filter(|_| has_board) {
        intents.write_batch(match action {
            Action::Restart => Some(Intent::Restart),
            Action::NewDeal => Some(Intent::DealAgain),
            _ if !is_running => None,
            Action::PressAt(pixel) => layout.cell_at(pixel).map(|cell| {
                cursor.cell = cell;
                Intent::Pick(cell)
            }),
            Action::MoveCursor(way) => {
                cursor.step(way, layout.size());
                None
            }
            Action::PickAtCursor => Some(Intent::Pick(cursor.cell)),
            Action::Back => Some(Intent::Deselect),
            Action::Shuffle => Some(Intent::Shuffle),
            _ => None,
        });
    }
}

//! Actions on the table become intents on the board.

use bevy::prelude::*;

use super::{
    Board, Dealing, Intent, cursor::Cursor, pose::Pose, spawning::TileSprite, tile_motion,
};
use crate::game::{
    Step,
    input::{Action, Actions},
    layout::Layout,
    states::{More, Phase, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pick.in_set(Step::Intent));
}

/// It runs before the board is fitted and the tiles are moved anew, so a click means what the player saw.
pub(super) fn pick(
    mut actions: Actions,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    more: Res<State<More>>,
    board: Res<Board>,
    dealing: Res<Dealing>,
    sprites: Query<(&TileSprite, &Pose)>,
    mut cursor: ResMut<Cursor>,
    mut intents: MessageWriter<Intent>,
) {
    let tile_seen_at = |pixel| tile_motion::seen_at(pixel, &layout, sprites);
    let has_game = screen.has_game();
    let is_running = phase.is_some_and(|phase| *phase.get() == Phase::Running);
    for &action in actions.read() {
        intents.write_batch(match action {
            Action::Back if dealing.can_be_called_off() => Some(Intent::StopDealing),
            Action::OpenMenu | Action::OpenRecords => Some(Intent::StopDealing),
            Action::Restart if has_game => Some(Intent::Restart),
            Action::NewDeal if has_game => Some(Intent::DealAgain),
            _ if !is_running => None,
            // These only close the list.
            Action::PressAt(_) | Action::TwinsAt(_) | Action::Back if *more.get() == More::Open => {
                None
            }
            Action::PressAt(pixel) => {
                cursor.cell = layout.cell_at(pixel).unwrap_or(cursor.cell);
                tile_seen_at(pixel).map(Intent::Pick)
            }
            Action::MoveCursor(way) => {
                cursor.step(way, layout.size());
                None
            }
            Action::PickAtCursor => tile_seen_at(layout.centre(cursor.cell)).map(Intent::Pick),
            Action::Back => Some(Intent::LetGo),
            _ if !has_game => None,
            Action::TwinsAt(pixel) => Some(Intent::LightTwins(tile_seen_at(pixel))),
            Action::LightTwins => Some(Intent::LightTwins(
                board.round().selected().or_else(|| tile_seen_at(layout.centre(cursor.cell))),
            )),
            Action::Shuffle => Some(Intent::Shuffle),
            Action::Undo => Some(Intent::Undo),
            Action::Redo => Some(Intent::Redo),
            Action::Ask(wish) => Some(Intent::Ask(wish)),
            _ => None,
        });
    }
}

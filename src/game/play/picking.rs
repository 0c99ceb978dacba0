//! Mouse picking: clicks and all other input on the board become intents.

use bevy::{math::CompassQuadrant, prelude::*};

use super::{Board, Dealing, Intent, MainView, Replaced, Start};
use crate::{
    board::Way,
    game::{
        input::{Action, Actions, BoardInput},
        shell::{Launch, More, Screen, Step},
        view::{Layout, Picker, View},
    },
    store::data::Purpose,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (pick, restart).in_set(Step::Intent));
}

/// It runs before the view is fitted and its tiles are moved, so a click means what the player saw.
fn pick(
    mut actions: Actions,
    (screen, more): (Res<State<Screen>>, Res<State<More>>),
    view: Option<Single<(Entity, &View, &Layout), With<MainView>>>,
    picker: Picker,
    dealing: Res<Dealing>,
    mut board: Option<ResMut<Board>>,
    mut intents: MessageWriter<Intent>,
) {
    let is_list_open = *more.get() == More::Open;
    for &action in actions.read() {
        let (Some(&(entity, view, layout)), Some(board)) = (view.as_deref(), &mut board) else {
            continue;
        };
        // Later clicks of this frame may find the tiles moved by gravity, so an intent names the
        // tile.
        let tile_at = |pixel| Some(view.tiles().on(picker.cell_at(entity, pixel)?)?.id);
        let tile_at_cursor = || tile_at(layout.centre(board.seat.cursor));
        let intent = match action {
            // These only close the list.
            Action::Back | Action::Board(BoardInput::PressAt(_) | BoardInput::TwinsAt(_))
                if is_list_open =>
            {
                None
            }
            Action::Back => (!dealing.can_be_called_off()).then_some(Intent::Cancel),
            Action::Board(input) => match input {
                BoardInput::PressAt(pixel) => {
                    board.seat.cursor = layout.cell_at(pixel).unwrap_or(board.seat.cursor);
                    tile_at(pixel).map(Intent::Pick)
                }
                BoardInput::MoveCursor(direction) => {
                    board.seat.move_cursor(way_of(direction), layout.size());
                    None
                }
                BoardInput::PickAtCursor => tile_at_cursor().map(Intent::Pick),
                _ if !screen.has_game() => None,
                BoardInput::TwinsAt(pixel) => Some(Intent::LightTwins(tile_at(pixel))),
                BoardInput::LightTwins => {
                    Some(Intent::LightTwins(board.seat.selected().or_else(tile_at_cursor)))
                }
                BoardInput::Shuffle => Some(Intent::Shuffle),
                BoardInput::Undo => Some(Intent::Undo),
                BoardInput::Redo => Some(Intent::Redo),
                BoardInput::Ask(request) => Some(Intent::Ask(request)),
                BoardInput::Look(_) | BoardInput::SearchView(_) | BoardInput::ChangeSpeed => None,
            },
            _ => None,
        };
        intents.write_batch(intent.filter(|_| *screen.get() != Screen::Watch));
    }
}

fn way_of(direction: CompassQuadrant) -> Way {
    match direction {
        CompassQuadrant::North => Way::Up,
        CompassQuadrant::South => Way::Down,
        CompassQuadrant::West => Way::Left,
        CompassQuadrant::East => Way::Right,
    }
}

/// Where the board is fixed, a new deal is a restart too.
fn restart(
    mut actions: Actions,
    (screen, launch): (Res<State<Screen>>, Res<Launch>),
    (board, replaced): (Option<Res<Board>>, Res<Replaced>),
    mut starts: MessageWriter<Start>,
) {
    for action in actions.read() {
        let Some(run) = board.as_deref().map(Board::run).filter(|_| screen.has_game()) else {
            continue;
        };
        starts.write(match action {
            Action::NewDeal if let Some(dealer) = run.dealer() => {
                Start::Deal(dealer, run.mode().clone())
            }
            Action::BringBack if let Some(game) = replaced.0 => {
                Start::Stored(game, Purpose::Continue)
            }
            Action::NewDeal | Action::Restart => Start::Game(run.restarted(launch.today()).into()),
            _ => continue,
        });
    }
}

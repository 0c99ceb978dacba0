//! Mouse picking: clicks and all other input on the board become intents.

use bevy::{math::CompassQuadrant, prelude::*};

use super::{
    Board, Controllers, Dealing, Intent, ListDeal, MainView, Replaced, Start, pushing::Drag,
};
use crate::{
    board::Way,
    game::{
        input::{Action, Actions, BoardInput, Controller},
        shell::{Launch, More, Screen, Step},
        view::{Layout, Picker, View},
    },
    modes::Run,
    round::{Item, SeatId},
    seat::HelpRequest,
    store::data::Purpose,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (pick, restart).in_set(Step::Intent));
}

/// Runs before the view is fitted and its tiles are moved, so a click means what the player saw.
fn pick(
    mut actions: Actions,
    (screen, more): (Res<State<Screen>>, Res<State<More>>),
    view: Option<Single<(Entity, &View, &Layout), With<MainView>>>,
    picker: Picker,
    (mut controllers, last_controller): (ResMut<Controllers>, Res<Controller>),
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
        let tile_on = |cell| tile_at(layout.centre(cell));
        let has_two_cursors = board.has_two_cursors() && screen.has_game();
        let mut seat_of = |controller| match has_two_cursors {
            true => controllers.take_seat(controller),
            false => Some(SeatId::FIRST),
        };
        let intent = match action {
            // With the list open, these presses only close it.
            Action::Board(BoardInput::PressAt(_) | BoardInput::TwinsAt(_)) if is_list_open => None,
            Action::CANCEL if has_two_cursors => {
                Some(Intent::Cancel(controllers.seat_of(*last_controller)))
            }
            Action::Board(input) => match input {
                BoardInput::PressAt(pixel) => seat_of(Controller::Pointer).and_then(|id| {
                    let seat = board.seat_mut(id);
                    seat.cursor = layout.cell_at(pixel).unwrap_or(seat.cursor);
                    Some(Intent::Pick(id, tile_at(pixel)?))
                }),
                BoardInput::Push(pull) => seat_of(Controller::Pointer).and_then(|id| {
                    let seat = board.seats()[id.index()];
                    let pair = Drag::between(pull, board, seat, layout)?.pair?;
                    Some(Intent::Push(id, pair.map(|tile| tile.id)))
                }),
                BoardInput::MoveCursor(controller, direction) => {
                    if let Some(id) = seat_of(controller) {
                        board.seat_mut(id).move_cursor(way_of(direction), layout.size());
                    }
                    None
                }
                BoardInput::PickAtCursor(controller) => seat_of(controller)
                    .and_then(|id| Some(Intent::Pick(id, tile_on(board.seat_mut(id).cursor)?))),
                BoardInput::Cancel => Some(Intent::Cancel(SeatId::FIRST)),
                _ if !screen.has_game() => None,
                BoardInput::TwinsAt(pixel) => Some(Intent::LightTwins(tile_at(pixel))),
                BoardInput::LightTwins => Some(Intent::LightTwins(
                    board.seat.selected().or_else(|| tile_on(board.seat.cursor)),
                )),
                BoardInput::Shuffle => Some(Intent::Shuffle),
                BoardInput::Use(item) => use_item(&board.run, Some(item)),
                BoardInput::UseOldest => use_item(&board.run, None),
                BoardInput::Undo => Some(Intent::Undo),
                BoardInput::Redo => Some(Intent::Redo),
                BoardInput::Ask(request) => Some(Intent::Ask(request)),
                BoardInput::Look(_) | BoardInput::SearchView(_) | BoardInput::ChangeSpeed => None,
            },
            _ => None,
        };
        intents.write_batch(intent.filter(|_| !screen.has_tape()));
    }
}

/// Uses `item`, or else the oldest item except a shield. Does nothing outside a race with items.
fn use_item(run: &Run, item: Option<Item>) -> Option<Intent> {
    if !run.rules().has_items() {
        return None;
    }
    let held = &run.rules().racer(SeatId::FIRST).items;
    Some(match item.or_else(|| held.iter().copied().find(|&item| item != Item::Shield))? {
        Item::Hint => Intent::Ask(HelpRequest::Hint),
        Item::Shuffle => Intent::Shuffle,
        item => Intent::Use(item),
    })
}

pub(crate) fn way_of(direction: CompassQuadrant) -> Way {
    match direction {
        CompassQuadrant::North => Way::Up,
        CompassQuadrant::South => Way::Down,
        CompassQuadrant::West => Way::Left,
        CompassQuadrant::East => Way::Right,
    }
}

/// Where the board is fixed, a new deal is a restart too. A server deals its games itself.
fn restart(
    mut actions: Actions,
    (screen, launch): (Res<State<Screen>>, Res<Launch>),
    (board, replaced): (Option<Res<Board>>, Res<Replaced>),
    mut dealing: ResMut<Dealing>,
    mut starts: MessageWriter<Start>,
) {
    for action in actions.read() {
        let board =
            board.as_deref().filter(|board| screen.has_game() && !board.session.is_online());
        let Some(Board { run, .. }) = board else { continue };
        starts.write(match action {
            Action::NewDeal
                if let Some(words) = run.mode().words()
                    && run.ending().is_some()
                    && !run.is_contested() =>
            {
                Start::FromList(ListDeal::after(words, run.round().start().variant()).into())
            }
            Action::NewDeal if let Some((dealer, mode)) = run.next_deal(|| dealing.next_seed()) => {
                Start::Deal(dealer, mode)
            }
            Action::BringBack if let Some(game) = replaced.0 => {
                Start::Stored(game, Purpose::Continue)
            }
            Action::NewDeal | Action::Restart => Start::Game(run.restarted(launch.today()).into()),
            _ => continue,
        });
    }
}

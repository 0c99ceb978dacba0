//! Keeps the main view fitted to the board and the window, at the player's zoom.

use std::cell::LazyCell;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Board, MainView, Outcome};
use crate::{
    board::Cell,
    game::{
        art::{Album, SetsWords},
        input::{Actions, BoardInput, Device, Look, Pointer},
        shell::{Screen, Step},
        view::{Layout, Sheet, View, Zoom, sheet},
    },
    seat::{Advice, Event},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Margins>().init_resource::<BoardZoom>();
    app.add_systems(Update, fit.in_set(Step::Fit).after(SetsWords));
}

/// The room that the board leaves free around it, before the interface is scaled.
#[derive(Resource, Default)]
pub(crate) struct Margins {
    pub(crate) top: f32,
    pub(crate) bottom: f32,
    pub(crate) right: f32,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct BoardZoom(Zoom);

fn fit(
    mut commands: Commands,
    (mut actions, mut outcomes): (Actions, MessageReader<Outcome>),
    window: Single<&Window, With<PrimaryWindow>>,
    (interface, margins, time): (Res<UiScale>, Res<Margins>, Res<Time<Real>>),
    (device, screen, album): (Res<Device>, Res<State<Screen>>, Res<Album>),
    (board, mut zoom, mut pointer): (Option<ResMut<Board>>, ResMut<BoardZoom>, ResMut<Pointer>),
    main: Single<(Entity, Option<&Layout>, Has<View>, &mut Sheet), With<MainView>>,
) {
    /// Two tiles should not fill a screen.
    const TALLEST_CELL: f32 = 128.0;
    let (inputs, outcomes) =
        (Vec::from_iter(actions.board_input()), Vec::from_iter(outcomes.read()));
    let (Some(mut board), (view, before, is_in_sight, mut sheet)) = (board, main.into_inner())
    else {
        return;
    };
    let (pixels, scale) = (window.physical_size().as_vec2(), window.scale_factor() * interface.0);
    let top = (margins.top * scale).min(pixels.y);
    let right = (pixels.x - margins.right * scale).max(0.0);
    let area = Rect::new(0.0, top, right, (pixels.y - margins.bottom * scale).max(top));
    let widening = board.run.mode().words().map_or(1.0, |words| album.widening_of(words));
    let whole = Layout::fit_wide(board.round().grid().size(), area, TALLEST_CELL * scale, widening);

    // Nothing would hide the tiles that slid under the lesson's words, and two who play at once
    // both need the whole board.
    let can_zoom = *screen.get() != Screen::Lesson && !board.has_two_cursors();
    let is_new =
        |outcome: &&Outcome| outcome.starts_a_round() || matches!(outcome, Outcome::Resumed);
    if !can_zoom || outcomes.iter().any(is_new) {
        *zoom = default();
    }
    // Lazy, because it takes a pass over every tile, which a drag need not pay for.
    let tallest =
        LazyCell::new(|| sheet::tallest_cell(board.round().start()).min(TALLEST_CELL * scale));
    if before.is_some_and(|before| before.is_zoomed() && before.area() != area) {
        zoom.limit(&whole, *tallest);
    }
    let mut cursor = board.seat.cursor;
    for input in inputs.into_iter().filter(|_| can_zoom && is_in_sight) {
        match input {
            BoardInput::Look(look) => {
                zoom.obey(look, &whole, || *tallest, device.has_a_cursor().then_some(cursor));
                cursor = zoom.of(&whole).nearest_in_sight(cursor);
                if matches!(look, Look::Closer | Look::Further | Look::Zoom(..)) {
                    sheet.note_zoom(time.elapsed());
                }
            }
            BoardInput::MoveCursor(..) => zoom.bring_into_sight(&[cursor], &whole),
            _ => {}
        }
    }
    let is_automatic = board.seat.is_showing() || screen.has_tape();
    for cells in
        outcomes.into_iter().filter_map(|outcome| pointed_out(outcome, &board, is_automatic))
    {
        zoom.bring_into_sight(&cells, &whole);
        cursor = zoom.of(&whole).nearest_in_sight(cursor);
    }
    board.reborrow().map_unchanged(|board| &mut board.seat.cursor).set_if_neq(cursor);
    let layout = zoom.of(&whole);
    pointer.can_drag = layout.is_zoomed();
    if before != Some(&layout) {
        commands.entity(view).insert(layout);
    }
}

/// Returns the cells of a hint, or of a link that the player did not make.
fn pointed_out(outcome: &Outcome, board: &Board, is_automatic: bool) -> Option<Vec<Cell>> {
    if let Outcome::Seat(Event::Advised(Advice::Hint(_) | Advice::Rewound(_), _)) = outcome {
        let marked = board.seat.marked()?;
        let first = board.round().tiles().get(marked.tiles[0])?.cell;
        return Some(marked.route.as_ref().map_or(vec![first], |route| route.points().to_vec()));
    }
    Some(outcome.link().filter(|_| is_automatic)?.points().to_vec())
}

//! A push before it is made: the tiles that a drag moves, and arrows for the push that is meant.

use bevy::prelude::*;

use super::{Board, Controllers, MainView};
use crate::{
    board::{Cell, Push, Route, Way},
    game::{
        art::{Hue, Piece},
        input::{Controller, Device, Pointer},
        shell::Phase,
        view::{Dragged, Draw, InView, Layout, Sign, Sketch},
    },
    round::{SeatId, Tile},
    seat::Seat,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, preview.in_set(Draw::Feed).run_if(in_state(Phase::Running)));
}

/// A tile that the pointer is dragging along its row or column.
pub(super) struct Drag {
    tiles: Dragged,
    /// The dragged tile, and the twin that letting go would link it to.
    pub(super) pair: Option<[Tile; 2]>,
}

impl Drag {
    /// Returns `None` unless the press began on a tile that the player can see and pick.
    pub(super) fn between(
        [from, to]: [Vec2; 2],
        board: &Board,
        seat: &Seat,
        layout: &Layout,
    ) -> Option<Self> {
        let (tiles, position) = (board.round().tiles(), board.round().position());
        let tile = tiles.on(layout.cell_at(from)?)?;
        if position.is_held(tile.cell) || tile.is_hidden() && seat.selected() != Some(tile.id) {
            return None;
        }
        let pull = (to - from) / layout.pitch();
        let (way, heading) = match (pull.x.abs() > pull.y.abs(), pull.x > 0.0, pull.y > 0.0) {
            (true, true, _) => (Way::Right, Vec2::X),
            (true, false, _) => (Way::Left, Vec2::NEG_X),
            (false, _, true) => (Way::Down, Vec2::Y),
            (false, _, false) => (Way::Up, Vec2::NEG_Y),
        };
        let (count, room) = position.room(tile.cell, way);
        let cells = pull.dot(heading).min(room.into());
        let corner = tile.cell.ahead(way, cells.round() as u8);

        let is_meant = |&twin: &Tile| {
            gives_nothing_away(twin, board) && position.check([tile.cell, twin.cell]).is_ok()
        };
        let across = (corner != tile.cell).then(|| position.twins_across(tile.cell, corner));
        let in_line =
            across.into_iter().flatten().filter_map(|cell| tiles.on(cell)).filter(is_meant);
        let under_the_pointer = layout.cell_at(to).and_then(|cell| tiles.on(cell)).filter(is_meant);
        let twin = under_the_pointer.or(in_line.min_by_key(|twin| twin.cell.distance(corner)));
        let group = (0..count).filter_map(|at| tiles.on(tile.cell.ahead(way, at)));
        let tiles = Dragged { tiles: group.map(|it| it.id).collect(), by: heading * cells };
        Some(Self { tiles, pair: twin.map(|twin| [tile, twin]) })
    }
}

/// An arrow towards a face-down tile, or to a word's translation, would say that it is the twin.
fn gives_nothing_away(twin: Tile, board: &Board) -> bool {
    !twin.is_hidden() && board.run.mode().words().is_none()
}

/// Returns an arrow on each tile that a push moves, and a dot on each empty cell that it fills.
pub(super) fn signs_of(push: Push, hue: Hue) -> impl Iterator<Item = (Sign, Hue)> {
    let is_filled = move |cell: &Cell| push.slides().all(|slide| slide.from != *cell);
    let pads = push.slides().map(|slide| slide.to).filter(is_filled);
    let pads = pads.map(move |cell| (Sign::Piece(cell, Piece::Pad), Hue::Faint));
    pads.chain(push.slides().map(move |slide| (Sign::Arrow(slide.from, push.way), hue)))
}

#[derive(Component)]
struct Preview;

fn preview(
    mut commands: Commands,
    (board, controllers): (Res<Board>, Res<Controllers>),
    (device, mut pointer): (Res<Device>, ResMut<Pointer>),
    view: Single<(Entity, &Layout, &mut Dragged), With<MainView>>,
    shown: Option<Single<&mut Sketch, With<Preview>>>,
) {
    let ((view, layout, mut dragged), round) = (view.into_inner(), board.round());
    let can_push = round.position().variant().has_sliding && board.replay().is_none();
    pointer.reborrow().map_unchanged(|pointer| &mut pointer.can_push).set_if_neq(can_push);
    let hovered = pointer.on_board().and_then(|pixel| layout.cell_at(pixel));
    let (mut signs, mut moved) = (Vec::new(), Dragged::default());
    let seats = board.seats().into_iter();
    for (seat, id) in seats.zip([SeatId::FIRST, SeatId::SECOND]).filter(|_| can_push) {
        let has_the_pointer = match board.has_two_cursors() {
            true => controllers.of(id) == Some(Controller::Pointer),
            false => id == SeatId::FIRST && !device.has_a_cursor(),
        };
        let pull = pointer.pull().filter(|_| has_the_pointer);
        let drag = pull.and_then(|pull| Drag::between(pull, &board, seat, layout));
        let aimed_at = || {
            let eye = if has_the_pointer { hovered? } else { seat.cursor };
            let twin = round.tiles().on(eye).filter(|&twin| gives_nothing_away(twin, &board))?;
            Some([round.tiles().get(seat.selected()?)?, twin])
        };
        let pair = drag.as_ref().map_or_else(aimed_at, |drag| drag.pair);
        let pair = pair.map(|pair| seat.in_order(round, pair)).map(Tile::cells);
        let push = pair
            .filter(|&link| round.position().check_tiles(link).is_ok())
            .and_then(|link| round.position().push(link));
        match (&drag, pair, push) {
            (Some(_), Some([_, twin]), _) => {
                signs.push((Sign::Piece(twin, Piece::Frame), Hue::Accent))
            }
            (None, _, Some(push)) => signs.extend(signs_of(push, Hue::Accent)),
            _ => {}
        }
        signs.extend(push.map(|push| (Sign::Dashes([push.corner, push.link[1]]), Hue::Accent)));
        moved = drag.map_or(moved, |drag| drag.tiles);
    }
    dragged.set_if_neq(moved);
    match shown {
        Some(mut shown) => _ = shown.set_if_neq(Sketch(signs)),
        None if signs.is_empty() => {}
        None => _ = commands.spawn((Name::new("Push"), Preview, Sketch(signs), InView(view))),
    }
}

/// Returns a route as it is pointed out: dashes, and for a push its arrows.
pub(super) fn signs_along(route: &Route, hue: Hue) -> impl Iterator<Item = (Sign, Hue)> {
    let dashes = route.points().array_windows().skip(route.is_push().into());
    let arrows = route.push().into_iter().flat_map(move |push| signs_of(push, hue));
    arrows.chain(dashes.map(move |&ends| (Sign::Dashes(ends), hue)))
}

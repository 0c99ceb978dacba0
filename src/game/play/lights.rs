//! Tells the main view which tiles are lit or veiled, and where the cursors are.

use std::collections::HashMap;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    Board, Controllers, MainView, Playing,
    explain::pointed::{self, PointedOut},
    main_view::show_tiles,
};
use crate::{
    game::{
        input::{Controller, Device, Pointer},
        shell::{Pace, Phase},
        view::{Cursor, Draw, Highlights, Layout, Lighting, SeatCursors},
    },
    modes::Duel,
    round::{SeatId, Tile},
};

pub(super) fn plugin(app: &mut App) {
    // Fog and frost depend on the clock and the pointer.
    let is_outdated = |board: Res<Board>, pointed: Res<PointedOut>| {
        board.is_changed() || pointed.is_changed() || board.run.rules().has_items()
    };
    let systems =
        (light_tiles.run_if(resource_exists::<Board>.and_then(is_outdated)), show_cursors);
    let systems = systems.in_set(Draw::Feed).after(show_tiles).after(pointed::follow);
    app.add_systems(Update, systems.run_if(in_state(Phase::Running)));
}

/// Tiles within this many steps of the pointer or the cursor stay clear in fog.
const CLEAR_IN_FOG: u16 = 2;

fn light_tiles(
    (mut pace, playing, pointed): (Pace, Playing, Res<PointedOut>),
    (device, pointer): (Res<Device>, Res<Pointer>),
    view: Single<(&mut Highlights, &Layout), With<MainView>>,
) {
    let ((mut highlights, layout), seat) = (view.into_inner(), playing.seat());
    let racer = playing.run.rules().racer(SeatId::FIRST);
    let [is_fogged, is_frozen] = [racer.fogged_until, racer.frozen_until].map(|end| {
        let lasts = playing.time(pace.now()) < end;
        pace.wake_at_any(playing.moment_of(end).filter(|_| lasts));
        lasts
    });
    let hovered = pointer.on_board().and_then(|pixel| layout.cell_at(pixel));
    let eye = hovered.filter(|_| !device.has_a_cursor()).unwrap_or(seat.cursor);
    let in_focus = playing.session().lesson().and_then(|lesson| lesson.to_try).or(seat.lit_twins());
    let lighting = |tile: Tile| {
        let chooser = playing.seats().into_iter().find(|seat| seat.selected() == Some(tile.id));
        match (chooser, seat.light_on(tile).or_else(|| pointed.light_on(tile.cell))) {
            (Some(seat), _) => Some(Lighting::Selected(seat.id())),
            (_, Some(light)) => Some(Lighting::Lit(light)),
            _ if is_fogged && tile.cell.distance(eye) > CLEAR_IN_FOG => Some(Lighting::Fogged),
            _ if is_frozen => Some(Lighting::Frozen),
            _ if seat.points_out_tiles() || pointed.dims_the_rest => Some(Lighting::Dimmed),
            _ => in_focus
                .is_some_and(|kind| kind != tile.kind || tile.is_hidden())
                .then_some(Lighting::Dimmed),
        }
    };
    let lit = playing.round().tiles().iter().filter_map(|tile| Some((tile.id, lighting(tile)?)));
    highlights.set_if_neq(Highlights(HashMap::from_iter(lit)));
}

fn show_cursors(
    (playing, controllers): (Playing, Res<Controllers>),
    (device, focus, pointer): (Res<Device>, Res<InputFocus>, Res<Pointer>),
    view: Single<(&mut Cursor, &mut SeatCursors, &Layout), With<MainView>>,
) {
    let ((mut cursor, mut seat_cursors, layout), seat) = (view.into_inner(), playing.seat());
    let (is_played, is_duel) =
        (playing.replay().is_none(), playing.run.rules().sharing().is_some());
    let own = (device.has_a_cursor() && focus.get().is_none()).then_some(seat.cursor);
    let hovered = pointer.on_board().and_then(|pixel| layout.cell_at(pixel));
    let of_seat = |id: SeatId| match controllers.of(id) {
        _ if !is_played || !is_duel => None,
        _ if !playing.has_two_cursors() => own.or(hovered).filter(|_| id == seat.id()),
        Some(Controller::Pointer) => hovered,
        Some(_) => Some(playing.seats()[id.index()].cursor),
        None => None,
    };
    seat_cursors.set_if_neq(SeatCursors(Duel::SEATS.map(of_seat)));
    cursor.set_if_neq(Cursor(own.filter(|_| is_played && !is_duel)));
}

//! The frames that show where the players are on the board.

use bevy::prelude::*;

use super::{Depth, Draw, InView, Layout, View, hue_of_seat, world_point};
use crate::{
    board::Cell,
    game::{
        art::{Palette, Piece},
        shell::visible_if,
    },
    modes::Duel,
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Draw::Spawn), place.in_set(Draw::Move)));
}

/// The cell on which a view shows the keyboard's or the gamepad's cursor, if it shows one.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Cursor(pub(crate) Option<Cell>);

/// The same for each player of a duel, in that player's colour.
#[derive(Component, Default, PartialEq)]
pub(crate) struct SeatCursors(pub(crate) [Option<Cell>; 2]);

#[derive(Component)]
struct CursorSprite(Option<SeatId>);

fn spawn(
    mut commands: Commands,
    views: Query<Entity, (With<View>, With<Cursor>)>,
    sprites: Query<&InView, With<CursorSprite>>,
) {
    for view in views.iter().map(InView).filter(|view| !sprites.iter().any(|its| its == view)) {
        commands.spawn((Name::new("Cursor"), CursorSprite(None), Piece::Cursor, view));
        for seat in Duel::SEATS {
            commands.spawn((Name::new("Cursor"), CursorSprite(Some(seat)), Piece::Frame, view));
        }
    }
}

fn place(
    palette: Res<Palette>,
    views: Query<(&Cursor, &SeatCursors, &Layout)>,
    mut sprites: Query<(&InView, &CursorSprite, &mut Transform, &mut Visibility, &mut Sprite)>,
) {
    for (&InView(view), &CursorSprite(seat), mut transform, mut visibility, mut sprite) in
        &mut sprites
    {
        let Ok((&Cursor(own), SeatCursors(seats), layout)) = views.get(view) else { continue };
        let cell = seat.map_or(own, |seat| seats[seat.index()]);
        visibility.set_if_neq(visible_if(cell.is_some()));
        let Some(cell) = cell else { continue };
        // On one cell, the second player's frame stands inside the first's.
        let is_inside = seat == Some(SeatId::SECOND) && seats[0] == seats[1];
        let (above, scale) = if is_inside { (0.5, 0.82) } else { (0.0, 1.0) };
        transform.translation = world_point(layout.centre(cell), Depth::Cursor, above);
        transform.scale = Vec3::new(scale, scale, 1.0);
        sprite.color = seat.map_or(Color::WHITE, |seat| palette.of(hue_of_seat(seat)));
    }
}

//! The frame that shows where the keyboard or the gamepad is on the board.

use bevy::prelude::*;

use super::{Depth, Draw, InView, Layout, View, world_point};
use crate::{
    board::Cell,
    game::{art::Piece, shell::visible_if},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Draw::Spawn), place.in_set(Draw::Move)));
}

/// The cell on which a view shows a cursor, if it shows one.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Cursor(pub(crate) Option<Cell>);

#[derive(Component)]
struct CursorSprite;

fn spawn(
    mut commands: Commands,
    views: Query<Entity, (With<View>, With<Cursor>)>,
    sprites: Query<&InView, With<CursorSprite>>,
) {
    for view in views.iter().map(InView).filter(|view| !sprites.iter().any(|its| its == view)) {
        commands.spawn((Name::new("Cursor"), CursorSprite, Piece::Cursor, view));
    }
}

fn place(
    views: Query<(&Cursor, &Layout)>,
    mut sprites: Query<(&InView, &mut Transform, &mut Visibility), With<CursorSprite>>,
) {
    for (&InView(view), mut transform, mut visibility) in &mut sprites {
        let Ok((&Cursor(cell), layout)) = views.get(view) else { continue };
        visibility.set_if_neq(visible_if(cell.is_some()));
        if let Some(cell) = cell {
            transform.translation = world_point(layout.centre(cell), Depth::Cursor, 0.0);
        }
    }
}

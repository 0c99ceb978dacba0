//! The badge on each tile that carries an item.

use bevy::prelude::*;

use super::{
    Draw, InView, View,
    spawning::{TileSprite, match_tiles},
};
use crate::game::art::Piece;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, attach.in_set(Draw::Spawn).after(match_tiles));
}

fn attach(
    mut commands: Commands,
    views: Query<&View>,
    tiles: Query<(Entity, &InView, &TileSprite), Added<TileSprite>>,
) {
    /// The badge lies over the next tile of its row, and under the next row.
    const ABOVE: Transform = Transform::from_xyz(0.0, 0.0, 1.0 / 256.0);
    for (sprite, &view, tile) in &tiles {
        if let Some(&item) = views.get(view.0).ok().and_then(|view| view.items.get(&tile.0)) {
            commands.spawn((Name::new("Badge"), Piece::Badge(item), ABOVE, view, ChildOf(sprite)));
        }
    }
}

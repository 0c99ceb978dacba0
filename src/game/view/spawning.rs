//! Tile spawning: makes each view's sprites equal its tiles, whatever has happened to them.

use std::{cell::LazyCell, collections::HashSet, time::Duration};

use bevy::prelude::*;

use super::{Animated, Draw, InView, Lighting, Pose, ShowLink, TileChange, View, pose::SlideStart};
use crate::{
    board::{Cell, Size, Space},
    game::art::Piece,
    round::TileId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (push, match_tiles).chain().in_set(Draw::Spawn));
}

#[derive(Component)]
#[require(Lighting)]
pub(crate) struct TileSprite(pub(crate) TileId);

/// A push slides while its line is drawn, and gravity acts after both.
fn push(
    mut links: MessageReader<ShowLink>,
    time: Res<Time<Real>>,
    mut sprites: Query<(&InView, &TileSprite, &mut Pose)>,
) {
    for ShowLink { view, pushed, .. } in links.read().filter(|link| !link.pushed.is_empty()) {
        for (_, id, mut pose) in sprites.iter_mut().filter(|(its, ..)| its.0 == *view) {
            if let Some(tile) = pushed.iter().find(|tile| tile.id == id.0) {
                pose.move_to(tile.cell, SlideStart::At(time.elapsed()));
            }
        }
    }
}

pub(super) fn match_tiles(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut views: Query<(Entity, &mut View), (With<Animated>, Changed<View>)>,
    mut sprites: Query<(Entity, &InView, &TileSprite, &mut Pose)>,
    stones: Query<(Entity, &InView, &Pose), Without<TileSprite>>,
) {
    let now = time.elapsed();
    for (entity, mut view) in &mut views {
        let (own, change) = (InView(entity), view.change.take());
        let (tiles, grid) = (&view.tiles, view.tiles.position().grid());
        let start = match change {
            Some(TileChange::Linked) => SlideStart::AfterTheLine,
            _ => SlideStart::At(now),
        };
        let mut kept = 0;
        for (sprite, _, id, mut pose) in sprites.iter_mut().filter(|(_, its, ..)| **its == own) {
            // A new line is drawn on the board as the last link left it.
            pose.hurry(now);
            match tiles.get(id.0) {
                Some(tile) => {
                    pose.move_to(tile.cell, start);
                    kept += 1;
                }
                None => commands.entity(sprite).despawn(),
            }
        }

        // Most changes bring no tile, and need not pay for finding out which.
        let shown = LazyCell::new(|| {
            let in_view = sprites.iter().filter(|(_, its, ..)| **its == own);
            HashSet::<_>::from_iter(in_view.map(|(_, _, id, _)| id.0))
        });
        for tile in tiles.iter().filter(|tile| !shown.contains(&tile.id)).take(tiles.count() - kept)
        {
            let grows_at = match change {
                Some(TileChange::Dealt) => Some(now + wait_for_the_deal(tile.cell, grid.size())),
                Some(TileChange::Undone | TileChange::Added) => Some(now),
                _ => None,
            };
            let pose = Pose::on(tile.cell, grows_at);
            commands.spawn((Name::new("Tile"), TileSprite(tile.id), Piece::of(tile), pose, own));
        }
        // A mirror moves the stones too.
        let shown = Vec::from_iter(stones.iter().filter(|(_, its, _)| **its == own));
        if shown.is_empty() || shown.iter().any(|(.., pose)| grid.get(pose.cell()) != Space::Stone)
        {
            shown.iter().for_each(|&(stone, ..)| commands.entity(stone).despawn());
            for cell in grid.size().cells().filter(|&cell| grid.get(cell) == Space::Stone) {
                commands.spawn((Name::new("Stone"), Piece::Stone, Pose::on(cell, None), own));
            }
        }
    }
}

/// A deal sweeps from the top left corner. A tile can be picked before it shows.
fn wait_for_the_deal(cell: Cell, size: Size) -> Duration {
    const SWEEP: Duration = Duration::from_millis(260);
    SWEEP * u32::from(cell.row() + cell.column() - 2) / u32::from(size.rows() + size.columns())
}

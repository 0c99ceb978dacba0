//! Tile spawning: brings the sprites into line with the [`Board`], whatever has happened to it.

use std::{cell::LazyCell, collections::HashSet, time::Duration};

use bevy::prelude::*;

use super::{
    Board, Draw, Fleeting, Outcome,
    lights::Lighting,
    pose::{Pose, Start},
};
use crate::{
    board::{Cell, Size, Space},
    game::{paint::Piece, states::Phase},
    round::TileId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, clear_what_is_over.in_set(Draw::Cue));
    // Coming back from a pause restarts the clock, so it counts as a change.
    app.add_systems(Update, match_board.in_set(Draw::Spawn).run_if(resource_changed::<Board>));
}

#[derive(Component)]
#[require(Lighting)]
pub(in crate::game) struct TileSprite(pub(in crate::game) TileId);

fn clear_what_is_over(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    pieces: Query<Entity, With<Pose>>,
    fleeting: Query<Entity, With<Fleeting>>,
) {
    let outcomes: Vec<_> = Outcome::of_this_round(&mut outcomes).collect();
    // Tiles are numbered within a round, so no sprite may outlive one.
    if let Some(Outcome::Started) = outcomes.first() {
        pieces.iter().for_each(|entity| commands.entity(entity).despawn());
    }
    if outcomes.into_iter().any(Outcome::voids_links) {
        fleeting.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}

pub(super) fn match_board(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut has_dealt: Local<bool>,
    mut sprites: Query<(Entity, &TileSprite, &mut Pose)>,
    stones: Query<(), (With<Pose>, Without<TileSprite>)>,
) {
    let (tiles, grid) = (board.round().tiles(), board.round().grid());
    let last_move =
        Outcome::of_this_round(&mut outcomes).filter(|outcome| outcome.changes_tiles()).last();
    let start = match last_move.and_then(Outcome::link) {
        Some(_) => Start::AfterTheLine,
        None => Start::At(time.elapsed()),
    };
    let mut kept = 0;
    for (entity, &TileSprite(id), mut pose) in &mut sprites {
        // A new line is drawn on the board as the last link left it.
        if last_move.is_some() {
            pose.hurry(time.elapsed());
        }
        match tiles.get(id) {
            Some(tile) => {
                pose.move_to(tile.cell, start);
                kept += 1;
            }
            None => commands.entity(entity).despawn(),
        }
    }

    let standing =
        |name, piece, pose| (Name::new(name), piece, pose, DespawnOnExit(Phase::Running));
    // The board that the game opens with has no outcome.
    let is_dealt =
        !std::mem::replace(&mut *has_dealt, true) || matches!(last_move, Some(Outcome::Started));
    let came_back = last_move.and_then(Outcome::tiles_back).map(|_| time.elapsed());
    // Most changes bring no tile, and need not pay for finding out which.
    let shown =
        LazyCell::new(|| HashSet::<_>::from_iter(sprites.iter().map(|(_, tile, _)| tile.0)));
    let missing = tiles.iter().filter(|tile| !shown.contains(&tile.id));
    for tile in missing.take(tiles.count() - kept) {
        let dealt = is_dealt.then(|| time.elapsed() + wait_for_the_deal(tile.cell, grid.size()));
        let pose = Pose::on(tile.cell).growing_from(dealt.or(came_back));
        commands.spawn((standing("Tile", Piece::Tile(tile.kind), pose), TileSprite(tile.id)));
    }
    if stones.is_empty() {
        for cell in grid.size().cells().filter(|&cell| grid.get(cell) == Space::Stone) {
            commands.spawn(standing("Stone", Piece::Stone, Pose::on(cell)));
        }
    }
}

/// A deal sweeps from the top left corner. A tile can be picked before it shows.
fn wait_for_the_deal(cell: Cell, size: Size) -> Duration {
    const SWEEP: Duration = Duration::from_millis(260);
    SWEEP * u32::from(cell.row() + cell.column() - 2) / u32::from(size.rows() + size.columns())
}

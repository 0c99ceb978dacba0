//! Tile spawning: brings the sprites into line with the [`Board`], whatever has happened to it.

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;

use super::{Board, Draw, Fleeting, Outcome, line_time, tile_motion::Pose};
use crate::{
    board::Space,
    game::{Launch, paint::Piece, states::Phase},
    round::TileId,
};

pub(super) fn plugin(app: &mut App) {
    // Coming back from a pause restarts the clock, so it counts as a change.
    app.add_systems(
        Update,
        (clear_for_new_round, match_board.run_if(resource_changed::<Board>))
            .chain()
            .in_set(Draw::Spawn),
    );
}

#[derive(Component)]
pub(in crate::game) struct TileSprite(pub(in crate::game) TileId);

/// Tiles are numbered within a round, so no sprite may outlive one.
pub(super) fn clear_for_new_round(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    on_table: Query<Entity, Or<(With<Pose>, With<Fleeting>)>>,
) {
    if Outcome::has_started(&mut outcomes) {
        on_table.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}

pub(super) fn match_board(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    launch: Res<Launch>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut sprites: Query<(Entity, &TileSprite, &mut Pose)>,
    stones: Query<(), (With<Pose>, Without<TileSprite>)>,
) {
    let (tiles, grid) = (board.round.tiles(), board.round.grid());
    let last_move = Outcome::of_this_round(&mut outcomes)
        .filter(|outcome| outcome.link().is_some() || matches!(outcome, Outcome::Shuffled))
        .last();
    let wait = last_move.and_then(Outcome::link).map_or(Duration::ZERO, |_| line_time(&launch));
    let mut shown = HashSet::new();
    for (entity, &TileSprite(id), mut pose) in &mut sprites {
        // A new line is drawn on the board as the last link left it.
        if last_move.is_some() {
            pose.hurry(time.elapsed());
        }
        match tiles.get(id) {
            Some(tile) => pose.move_to(tile.cell, time.elapsed() + wait),
            None => commands.entity(entity).despawn(),
        }
        shown.insert(id);
    }

    let standing =
        |name, piece, cell| (Name::new(name), piece, Pose::on(cell), DespawnOnExit(Phase::Running));
    for tile in tiles.iter().filter(|tile| !shown.contains(&tile.id)) {
        commands.spawn((standing("Tile", Piece::Tile(tile.kind), tile.cell), TileSprite(tile.id)));
    }
    if stones.is_empty() {
        for cell in grid.size().cells().filter(|&cell| grid.get(cell) == Space::Stone) {
            commands.spawn(standing("Stone", Piece::Stone, cell));
        }
    }
}

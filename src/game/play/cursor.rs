//! The keyboard's or the gamepad's place on the board. It shows only while they are in use.

use bevy::{input_focus::InputFocus, math::CompassQuadrant, prelude::*};

use super::{Board, Draw, Outcome};
use crate::{
    board::{Cell, Size, Way},
    game::{
        input::Device,
        layout::Layout,
        paint::Piece,
        states::Phase,
        table::{Depth, world_point},
        visible_if,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Cursor { cell: Cursor::HOME });
    app.add_systems(OnEnter(Phase::Running), spawn);
    app.add_systems(Update, show.in_set(Draw::Move));
}

#[derive(Resource)]
pub(super) struct Cursor {
    pub(super) cell: Cell,
}

impl Cursor {
    const HOME: Cell = Cell::new(1, 1);

    /// Moves by one cell, stopping at the edge.
    pub(super) fn step(&mut self, way: CompassQuadrant, size: Size) {
        let way = match way {
            CompassQuadrant::North => Way::Up,
            CompassQuadrant::South => Way::Down,
            CompassQuadrant::West => Way::Left,
            CompassQuadrant::East => Way::Right,
        };
        self.cell = self.cell.step(way).filter(|&next| size.contains(next)).unwrap_or(self.cell);
    }
}

#[derive(Component)]
struct CursorSprite;

fn spawn(mut commands: Commands) {
    commands.spawn((
        Name::new("Cursor"),
        CursorSprite,
        Piece::Cursor,
        DespawnOnExit(Phase::Running),
    ));
}

fn show(
    mut cursor: ResMut<Cursor>,
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    layout: Res<Layout>,
    device: Res<Device>,
    focus: Res<InputFocus>,
    sprite: Single<(&mut Transform, &mut Visibility), With<CursorSprite>>,
) {
    if Outcome::has_started(&mut outcomes) || !layout.size().contains(cursor.cell) {
        cursor.cell = Cursor::HOME;
    }
    let (mut transform, mut visibility) = sprite.into_inner();
    transform.translation = world_point(layout.centre(cursor.cell), Depth::Cursor, 0.0);
    let is_in_use = device.has_a_cursor() && focus.get().is_none() && board.playback().is_none();
    visibility.set_if_neq(visible_if(is_in_use));
}

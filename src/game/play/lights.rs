//! Which tiles glow and which are dimmed, and the halos behind those that glow.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Board, Draw, spawning::TileSprite, tile_motion::stand};
use crate::{
    game::{
        paint::Piece,
        states::Phase,
        table::{Depth, world_point},
        theme::{Hue, Palette},
    },
    round::{Light, TileId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        assign.in_set(Draw::Move).before(stand).run_if(resource_changed::<Board>),
    );
    app.add_systems(Update, glow.in_set(Draw::Move).after(stand));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game) enum Lighting {
    #[default]
    Plain,
    /// Others are pointed out.
    Dimmed,
    Lit(Light),
    Selected,
}

impl Lighting {
    pub(super) fn halo(self) -> Option<Hue> {
        match self {
            Self::Plain | Self::Dimmed => None,
            Self::Lit(light) => Some(hue_of(light)),
            Self::Selected => Some(Hue::Accent),
        }
    }
}

pub(super) fn hue_of(light: Light) -> Hue {
    match light {
        Light::Safe => Hue::Safe,
        Light::Unproved => Hue::Unproved,
        Light::Fatal => Hue::Danger,
        Light::Twin => Hue::Sky,
    }
}

fn assign(board: Res<Board>, mut sprites: Query<(&TileSprite, &mut Lighting)>) {
    let round = board.round();
    let in_focus = board.lesson().and_then(|lesson| lesson.to_try).or(round.lit_twins());
    for (&TileSprite(id), mut lighting) in &mut sprites {
        let Some(tile) = round.tiles().get(id) else { continue };
        lighting.set_if_neq(match round.light_on(tile) {
            _ if round.selected() == Some(id) => Lighting::Selected,
            Some(light) => Lighting::Lit(light),
            None if round.marked().is_some() => Lighting::Dimmed,
            None if in_focus.is_some_and(|kind| kind != tile.kind) => Lighting::Dimmed,
            None => Lighting::Plain,
        });
    }
}

#[derive(Component)]
struct HaloOf(TileId);

pub(super) fn halo(color: Color) -> impl Bundle {
    (Piece::Halo, Sprite { color, ..default() })
}

fn glow(
    mut commands: Commands,
    palette: Res<Palette>,
    tiles: Query<(&TileSprite, &Lighting, &Transform), Without<HaloOf>>,
    mut halos: Query<(Entity, &HaloOf, &mut Transform, &mut Sprite)>,
) {
    let depth = world_point(Vec2::ZERO, Depth::Halo, 0.0).z;
    let mut wanted: HashMap<_, _> = (tiles.iter())
        .filter_map(|(tile, lighting, at)| {
            Some((tile.0, (palette.of(lighting.halo()?), at.translation.with_z(depth))))
        })
        .collect();
    for (entity, HaloOf(tile), mut transform, mut sprite) in &mut halos {
        match wanted.remove(tile) {
            Some(look) => (sprite.color, transform.translation) = look,
            None => commands.entity(entity).despawn(),
        }
    }
    for (tile, (colour, point)) in wanted {
        let place = Transform::from_translation(point);
        commands.spawn((
            Name::new("Halo"),
            HaloOf(tile),
            halo(colour),
            place,
            DespawnOnExit(Phase::Running),
        ));
    }
}

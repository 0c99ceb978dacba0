//! Which tiles glow and which are dimmed, and the halos behind those that glow.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Depth, Draw, InView, View, spawning::TileSprite, tile_motion::stand, world_point};
use crate::{
    game::art::{Hue, Palette, Piece},
    round::{SeatId, TileId},
    seat::Light,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (assign.before(stand), glow.after(stand)).in_set(Draw::Move));
}

/// How a view lights its tiles. A tile that is not listed is plain.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Highlights(pub(crate) HashMap<TileId, Lighting>);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Lighting {
    #[default]
    Plain,
    /// Dimmed because other tiles are pointed out.
    Dimmed,
    Lit(Light),
    Selected(SeatId),
    Fogged,
    Frozen,
}

impl Lighting {
    pub(crate) fn halo(self) -> Option<Hue> {
        match self {
            Self::Plain | Self::Dimmed | Self::Fogged | Self::Frozen => None,
            Self::Lit(light) => Some(hue_of(light)),
            Self::Selected(seat) => Some(hue_of_seat(seat)),
        }
    }
}

pub(crate) fn hue_of_seat(seat: SeatId) -> Hue {
    if seat == SeatId::FIRST { Hue::Accent } else { Hue::Sky }
}

pub(crate) fn hue_of(light: Light) -> Hue {
    match light {
        Light::Safe => Hue::Safe,
        Light::Unproved => Hue::Unproved,
        Light::Fatal => Hue::Danger,
        Light::Twin => Hue::Sky,
    }
}

pub(super) fn assign(
    views: Query<(Entity, &Highlights), Or<(Changed<Highlights>, Changed<View>)>>,
    mut sprites: Query<(&InView, &TileSprite, &mut Lighting)>,
) {
    for (view, Highlights(lit)) in &views {
        for (_, tile, mut lighting) in sprites.iter_mut().filter(|(its, ..)| its.0 == view) {
            lighting.set_if_neq(lit.get(&tile.0).copied().unwrap_or_default());
        }
    }
}

/// The sprite of the tile that glows.
#[derive(Component)]
struct HaloOf(Entity);

fn glow(
    mut commands: Commands,
    palette: Res<Palette>,
    tiles: Query<(Entity, &InView, &Lighting, &Transform), Without<HaloOf>>,
    mut halos: Query<(Entity, &HaloOf, &mut Transform, &mut Sprite)>,
) {
    let depth = world_point(Vec2::ZERO, Depth::Halo, 0.0).z;
    let mut wanted: HashMap<_, _> = (tiles.iter())
        .filter_map(|(tile, &view, lighting, at)| {
            Some((tile, (view, palette.of(lighting.halo()?), at.translation.with_z(depth))))
        })
        .collect();
    for (entity, HaloOf(tile), mut transform, mut sprite) in &mut halos {
        match wanted.remove(tile) {
            Some(look) => (_, sprite.color, transform.translation) = look,
            None => commands.entity(entity).despawn(),
        }
    }
    for (tile, (view, colour, point)) in wanted {
        let (halo, place) = (Piece::Halo.tinted(colour), Transform::from_translation(point));
        commands.spawn((Name::new("Halo"), HaloOf(tile), halo, place, view));
    }
}

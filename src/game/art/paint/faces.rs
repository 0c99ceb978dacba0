//! What a tile shows: a picture of a set, one of the player's own, or a side of a pair list.

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{Painter, Piece, digits};
use crate::{
    board::Kind,
    formats::TileStyle,
    game::art::{Svg, album::Photo},
    round::Face,
};

/// Which pictures the tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    /// The player has chosen these, or plays the pair list that has them.
    Chosen,
    Of(TileStyle),
    Own,
    Title,
    /// The tiles are still to be dealt, and show nothing.
    Blank,
}

/// The faces of one kind.
enum Pictures<'a> {
    /// Each covers the tile's face.
    Photos(&'a [Photo]),
    /// Each stands whole within it.
    Sides(&'a [Option<Photo>]),
    /// Each comes with the index for its corner, if those are shown.
    Drawings(&'a [Handle<Svg>], &'a [Option<char>]),
}

impl Pictures<'_> {
    fn count(&self) -> usize {
        match self {
            Self::Photos(all) => all.len(),
            Self::Sides(all) => all.len(),
            Self::Drawings(all, _) => all.len(),
        }
    }
}

impl Painter<'_> {
    /// The player's own pictures come first, and then the set's. When those run out they start
    /// again, and the number that is returned counts how often.
    fn pictures(&self, kind: Kind, faces: Faces) -> Option<(Pictures<'_>, usize)> {
        let (album, art, index) = (&*self.album, &*self.art, usize::from(kind.number() - 1));
        let (own, set) = match faces {
            Faces::Blank => return None,
            Faces::Chosen if let Some(words) = &album.words => {
                return Some((Pictures::Sides(words.sides.get(index)?), 0));
            }
            Faces::Chosen if let Some(kinds) = album.installed_in_use() => {
                return Some((Pictures::Photos(&kinds[index % kinds.len()]), index / kinds.len()));
            }
            Faces::Chosen if !album.shows_own => (&[][..], art.set(album.style)),
            Faces::Chosen | Faces::Own => (&album.own[..], art.set(album.style)),
            Faces::Of(style) => (&[][..], art.set(style)),
            Faces::Title => (&[][..], &art.title),
        };
        let set = self.sets.get(set)?;
        let count = own.len() + set.kinds.len();
        let pictures =
            match (index % count).checked_sub(own.len()).map(|place| set.kinds[place].clone()) {
                None => Pictures::Photos(std::slice::from_ref(&own[index % count])),
                Some(places) if album.has_indices => {
                    Pictures::Drawings(&set.pictures[places.clone()], &set.indices[places])
                }
                Some(places) => Pictures::Drawings(&set.pictures[places], &[]),
            };
        Some((pictures, index / count))
    }

    /// Returns the first of the pieces that look like this one, so that each is painted once.
    pub(crate) fn first_alike(&self, piece: Piece, faces: Faces) -> Piece {
        let Piece::Tile(kind, face) = piece else { return piece };
        let count = self.pictures(kind, faces).map_or(1, |(pictures, _)| pictures.count());
        Piece::Tile(kind, face.among(count))
    }

    /// Draws a tile's picture on a cell whose centre is the origin.
    pub(super) fn face(
        &self,
        (kind, face): (Kind, Face),
        faces: Faces,
        canvas: &mut Pixmap,
        cell: Vec2,
        transform: Transform,
    ) {
        let Some((pictures, repeats)) = self.pictures(kind, faces) else { return };
        let middle = Vec2::new(0.0, -0.045 * cell.y);
        let room = Vec2::new(cell.x - 0.14 * cell.min_element(), 0.795 * cell.y);
        let frame = Rect::from_center_size(middle, room);
        let place = face.among(pictures.count()).index();
        match pictures {
            Pictures::Photos(all) => all[place].draw(canvas, frame, transform),
            Pictures::Sides(all) => {
                if let Some(side) = &all[place] {
                    side.draw_within(canvas, frame, transform);
                }
            }
            Pictures::Drawings(all, indices) => {
                let Some(svg) = self.svgs.get(&all[place]) else { return };
                // A small tile has no pixels to spare for a margin.
                let width =
                    cell.x * 0.9.lerp(0.72, f32::inverse_lerp(16.0, 48.0, cell.x).clamp(0.0, 1.0));
                let size = svg.size() * (Vec2::new(width, 0.8 * cell.y) / svg.size()).min_element();
                match indices.get(place).copied().flatten() {
                    None => svg.draw(canvas, Rect::from_center_size(middle, size), transform),
                    Some(index) => {
                        let beside = Rect::from_center_size(middle + 0.06 * cell, 0.84 * size);
                        svg.draw(canvas, beside, transform);
                        digits::draw_index(index, canvas, cell, transform);
                    }
                }
            }
        }
        if repeats > 0 {
            let unit = cell.x / 100.0;
            let corner = cell * Vec2::new(0.47, 0.39) / unit;
            digits::draw_badge(repeats + 1, canvas, corner, transform.pre_scale(unit, unit));
        }
    }
}

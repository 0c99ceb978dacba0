//! Icons and small pictures for the screens.

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{Bar, Faces, Painter, Piece, bars, canvas, chart, qr, scene, shapes::fill_rect};
use crate::{
    board::{Grid, Kind, Space},
    formats::Theme,
    game::art::{Hue, Icon, Palette},
    modes::{Bot, Mood, Occupant, Scene},
    records::TileBack,
    round::{Attack, Boss, Charm, Face, SeatId},
};

/// Fills its UI node with a picture painted for that node's size.
#[derive(Component, Clone, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(crate) enum Drawing {
    Icon(Icon),
    /// A board that is too small for pictures, with a dot for each tile and stone.
    Outline(Grid),
    /// Tiles held like a hand of cards.
    Fan(Vec<Kind>),
    /// Values from 0 to 1, drawn as a line.
    Chart(Vec<f32>),
    Bars(Vec<Bar>),
    /// The QR code of this text.
    Qr(String),
    Scene(Scene),
    /// A scene that shows in every theme.
    Postcard(Scene),
    Emblem(Emblem),
    Charm(Charm),
    Boss(Boss),
    /// What an attack lays over a board. It is stretched to the node.
    Weather(Attack),
    /// Two tiles with this back, one of them face down.
    Back(TileBack),
    Portrait(Portrait),
    /// The piece's cell is two thirds of the node, which leaves room for its shadow.
    Piece(Piece),
    /// A tile of a pair list, which fills the node however wide that is.
    Side(Kind, Face),
}

/// Each emblem is the file of the same name in `assets/art`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Emblem {
    Cup,
    GoldStar,
    Hourglass,
    Lantern,
    Medal,
    Petal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Portrait {
    Bot(Bot),
    Ghost,
    Duellist(SeatId),
    /// The face that a bot makes.
    Mood(Mood),
}

impl Portrait {
    /// A person in a race has no portrait.
    pub(crate) fn of(occupant: Occupant) -> Option<Self> {
        match occupant {
            Occupant::Bot(bot) => Some(Self::Bot(bot)),
            Occupant::Duellist(seat) => Some(Self::Duellist(seat)),
            Occupant::You | Occupant::Remote(_) => None,
        }
    }

    /// Returns its place in `assets/tiles/rivals.tiles.ron`.
    fn index(self) -> usize {
        match self {
            Self::Bot(bot) => bot as usize,
            Self::Ghost => Bot::ALL.len(),
            Self::Duellist(seat) => Bot::ALL.len() + 1 + seat.index(),
            Self::Mood(mood) => Bot::ALL.len() + 3 + mood as usize,
        }
    }
}

impl Painter<'_> {
    pub(crate) fn has_outdated(&self, drawing: &Drawing) -> bool {
        match drawing {
            Drawing::Icon(_) | Drawing::Emblem(_) | Drawing::Portrait(_) | Drawing::Qr(_) => false,
            Drawing::Charm(_) | Drawing::Boss(_) | Drawing::Back(_) | Drawing::Weather(_) => false,
            Drawing::Postcard(_) => self.palette.is_changed(),
            Drawing::Outline(_) | Drawing::Chart(_) | Drawing::Bars(_) | Drawing::Scene(_) => {
                self.palette.is_changed()
            }
            Drawing::Fan(_) | Drawing::Piece(_) | Drawing::Side(..) => self.has_new_faces(),
        }
    }

    pub(crate) fn drawing(&self, drawing: &Drawing, size: Vec2) -> Pixmap {
        // Weather is as large as the board, and must be painted within the frame of a hit.
        let size = match drawing {
            Drawing::Weather(_) => size * (560.0 / size.max_element()).min(1.0),
            _ => size,
        };
        let mut canvas = canvas(size);
        let area = Rect::from_corners(Vec2::ZERO, size);
        let square = Rect::from_center_size(area.center(), Vec2::splat(size.min_element()));
        match drawing {
            Drawing::Portrait(portrait) => {
                if let Some(set) = self.sets.get(&self.art.portraits) {
                    self.svg(&set.pictures[portrait.index()], &mut canvas, square, default());
                }
            }
            &Drawing::Icon(icon) => {
                self.icons.get(icon).inspect(|svg| self.svg(svg, &mut canvas, square, default()));
            }
            Drawing::Outline(grid) => draw_outline(&mut canvas, grid, size, *self.palette),
            Drawing::Chart(values) => chart::draw(&mut canvas, values, size, *self.palette),
            Drawing::Bars(all) => bars::draw(&mut canvas, all, size, *self.palette),
            Drawing::Qr(text) => qr::draw(&mut canvas, text, size),
            Drawing::Fan(kinds) => self.fan(&mut canvas, kinds, size),
            &Drawing::Scene(scene) => {
                self.scenes
                    .get(scene, self.palette.0)
                    .inspect(|svg| scene::cover(&mut canvas, svg));
            }
            &Drawing::Postcard(scene) => {
                let theme = if self.palette.has_scenes() { self.palette.0 } else { Theme::Dark };
                self.scenes.get(scene, theme).inspect(|svg| scene::cover(&mut canvas, svg));
            }
            Drawing::Charm(charm) => {
                self.svg(self.art.named(&format!("charm-{charm}")), &mut canvas, square, default())
            }
            Drawing::Boss(boss) => {
                self.svg(self.art.named(&format!("boss-{boss}")), &mut canvas, square, default())
            }
            Drawing::Weather(attack) => {
                self.svg(self.art.named(&format!("weather-{attack}")), &mut canvas, area, default())
            }
            &Drawing::Back(back) => {
                let cell = Vec2::new(0.88, 1.0) * size.y / 1.4;
                for (side, is_face_down) in [(-0.52, false), (0.52, true)] {
                    let place =
                        Transform::from_translate(size.x / 2.0 + side * cell.x, size.y / 2.0);
                    self.tile((back, is_face_down), &mut canvas, cell, place);
                }
            }
            Drawing::Emblem(emblem) => {
                if let Some(svg) = self.svgs.get(self.art.named(emblem.as_ref())) {
                    let fitted = svg.size() * (size / svg.size()).min_element();
                    svg.draw(&mut canvas, Rect::from_center_size(area.center(), fitted), default());
                }
            }
            &Drawing::Side(kind, face) => {
                let cell = (size - 0.06 * size.y).floor().max(Vec2::ONE);
                for (_, tile) in self.pieces([Piece::Tile(kind, face)], Faces::Chosen, cell) {
                    let IVec2 { x, y } = ((size - super::padded(cell)) / 2.0).as_ivec2();
                    canvas.draw_pixmap(x, y, tile.as_ref(), &default(), default(), None);
                }
            }
            &Drawing::Piece(piece) => {
                let centred = Transform::from_translate(area.center().x, area.center().y);
                self.body(piece, &mut canvas, size / 1.5, centred);
                if let Piece::Tile(kind, face) = piece {
                    self.face((kind, face), Faces::Chosen, &mut canvas, size / 1.5, centred);
                }
            }
        }
        canvas
    }

    fn fan(&self, canvas: &mut Pixmap, kinds: &[Kind], size: Vec2) {
        const DEGREES_APART: f32 = 11.0;
        let cell = Vec2::new(0.88, 1.0) * size.y * 0.62;
        let radius = 3.9 * cell.y;
        let middle = (kinds.len() as f32 - 1.0) / 2.0;
        let tiles = kinds.iter().zip(0u8..).map(|(&kind, index)| (kind, f32::from(index) - middle));
        let mut tiles = Vec::from_iter(tiles);
        // The middle one is drawn last, and so lies on top.
        tiles.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (kind, from_middle) in tiles {
            let pivot = Transform::from_translate(size.x / 2.0, cell.y * 0.55 + radius);
            let transform =
                pivot.pre_rotate(from_middle * DEGREES_APART).pre_translate(0.0, -radius);
            self.body(Piece::Tile(kind, default()), canvas, cell, transform);
            self.face((kind, default()), Faces::Chosen, canvas, cell, transform);
        }
    }
}

fn draw_outline(canvas: &mut Pixmap, grid: &Grid, size: Vec2, palette: Palette) {
    let cells = Vec2::new(grid.size().columns().into(), grid.size().rows().into());
    let pitch = (size / cells).min_element();
    let corner = ((size - cells * pitch) / 2.0).round();
    for cell in grid.size().cells() {
        let hue = match grid.get(cell) {
            Space::Empty => continue,
            Space::Stone => Hue::Stone,
            Space::Tile(_) => Hue::Text,
        };
        let min = corner + (Vec2::new(cell.column().into(), cell.row().into()) - 1.0) * pitch;
        // The dots are whole pixels, so that no seams show between them.
        fill_rect(canvas, Rect { min: min.round(), max: (min + pitch).round() }, palette.of(hue));
    }
}

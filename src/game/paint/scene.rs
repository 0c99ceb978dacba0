//! Still pictures for the screens around the board.

use std::collections::{BTreeSet, HashMap};

use bevy::prelude::*;
use resvg::tiny_skia::{self, Paint, Pixmap, PixmapPaint, Transform};

use super::{Faces, Painter, Piece, canvas, padded};
use crate::{
    board::{Cell, Grid, Kind, Space},
    game::{
        assets::Svg,
        layout::Layout,
        theme::{Hue, Palette},
    },
};

/// Fills its UI node with a picture painted for that node's size.
#[derive(Component, Clone, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(in crate::game) enum Drawing {
    Icon(Handle<Svg>),
    /// A board, with a line through these points, if there are any.
    Board {
        grid: Grid,
        line: Vec<Cell>,
        faces: Faces,
    },
    /// A few tiles, with no room for a line around them.
    Tiles(Grid, Faces),
    /// A board too small for pictures: a dot for each tile and stone.
    Outline(Grid),
    /// Tiles held like a hand of cards.
    Fan(Vec<Kind>),
}

impl Painter<'_> {
    pub(in crate::game) fn has_outdated(&self, drawing: &Drawing) -> bool {
        match drawing {
            Drawing::Icon(_) => false,
            Drawing::Outline(_) => self.palette.is_changed(),
            Drawing::Tiles(..) | Drawing::Fan(_) => self.has_new_faces(),
            Drawing::Board { .. } => self.has_new_faces() || self.palette.is_changed(),
        }
    }

    pub(in crate::game) fn drawing(&self, drawing: &Drawing, size: Vec2) -> Pixmap {
        let mut canvas = canvas(size);
        let area = Rect::from_corners(Vec2::ZERO, size);
        match drawing {
            Drawing::Icon(svg) => {
                let square = Rect::from_center_size(area.center(), Vec2::splat(size.min_element()));
                self.svg(svg, &mut canvas, square, Transform::identity());
            }
            Drawing::Tiles(grid, faces) => {
                let with_ring = Rect::from_center_size(area.center(), size * Vec2::new(1.3, 1.5));
                self.board(
                    &mut canvas,
                    grid,
                    *faces,
                    &Layout::fit(grid.size(), with_ring, f32::INFINITY),
                );
            }
            Drawing::Board { grid, line, faces } => {
                let layout = Layout::fit(grid.size(), area, f32::INFINITY);
                draw_line(&mut canvas, line, &layout, *self.palette);
                self.board(&mut canvas, grid, *faces, &layout);
            }
            Drawing::Outline(grid) => draw_outline(&mut canvas, grid, size, *self.palette),
            Drawing::Fan(kinds) => self.fan(&mut canvas, kinds, size),
        }
        canvas
    }

    fn board(&self, canvas: &mut Pixmap, grid: &Grid, faces: Faces, layout: &Layout) {
        let placed =
            || grid.size().cells().filter_map(|cell| Some((cell, Piece::on(grid.get(cell))?)));
        let needed: BTreeSet<Piece> = placed().map(|(_, piece)| piece).collect();
        let painted: HashMap<Piece, Pixmap> = self.pieces(needed, faces, layout.pitch()).collect();
        for (cell, piece) in placed() {
            let corner = (layout.centre(cell) - padded(layout.pitch()) / 2.0).as_ivec2();
            canvas.draw_pixmap(
                corner.x,
                corner.y,
                painted[&piece].as_ref(),
                &PixmapPaint::default(),
                default(),
                None,
            );
        }
    }

    fn fan(&self, canvas: &mut Pixmap, kinds: &[Kind], size: Vec2) {
        const DEGREES_APART: f32 = 11.0;
        let cell = Vec2::new(0.88, 1.0) * size.y * 0.62;
        let radius = 3.9 * cell.y;
        let middle = (kinds.len() as f32 - 1.0) / 2.0;
        let mut tiles: Vec<_> = kinds
            .iter()
            .zip(0u8..)
            .map(|(&kind, index)| (kind, f32::from(index) - middle))
            .collect();
        // The middle one is drawn last, and so lies on top.
        tiles.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (kind, from_middle) in tiles {
            let pivot = Transform::from_translate(size.x / 2.0, cell.y * 0.55 + radius);
            let transform =
                pivot.pre_rotate(from_middle * DEGREES_APART).pre_translate(0.0, -radius);
            self.body(&self.art.tile, canvas, cell, transform);
            self.face(kind, Faces::Chosen, canvas, cell, transform);
        }
    }
}

fn draw_outline(canvas: &mut Pixmap, grid: &Grid, size: Vec2, palette: Palette) {
    let cells = Vec2::new(grid.size().columns().into(), grid.size().rows().into());
    // Whole pixels, so that no seams show between the dots.
    let pitch = (size / cells).min_element().floor().max(1.0);
    let corner = ((size - cells * pitch) / 2.0).round();
    for cell in grid.size().cells() {
        let hue = match grid.get(cell) {
            Space::Empty => continue,
            Space::Stone => Hue::Stone,
            Space::Tile(_) => Hue::Text,
        };
        let [red, green, blue, alpha] = palette.of(hue).to_srgba().to_u8_array();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        let at = corner + (Layout::place(cell) - 1.0) * pitch;
        if let Some(dot) = tiny_skia::Rect::from_xywh(at.x, at.y, pitch, pitch) {
            canvas.fill_rect(dot, &paint, Transform::identity(), None);
        }
    }
}

fn draw_line(canvas: &mut Pixmap, points: &[Cell], layout: &Layout, palette: Palette) {
    if points.is_empty() {
        return;
    }
    let pixels = points.iter().map(|&cell| layout.centre(cell).round());
    let corners: String = pixels.clone().map(|at| format!("{},{} ", at.x, at.y)).collect();
    let (width, height, colour) =
        (canvas.width(), canvas.height(), palette.of(Hue::Accent).to_srgba().to_hex());
    // An even width, so that its edges fall between pixels.
    let thickness = 2.0 * (layout.pitch().x * 0.045).round().max(1.0);
    // Blurring is slow, so it is kept to where the glow reaches.
    let glow = pixels.fold(Rect::EMPTY, |all, at| all.union_point(at)).inflate(3.0 * thickness);
    let ([left, top], [across, down]) = (glow.min.to_array(), glow.size().to_array());
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none" stroke="{colour}"
                stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round">
            <filter id="glow" filterUnits="userSpaceOnUse" x="{left}" y="{top}" width="{across}" height="{down}">
               <feGaussianBlur stdDeviation="{blur}"/></filter>
            <polyline points="{corners}" filter="url(#glow)" opacity="0.3"/>
            <polyline points="{corners}"/>
        </svg>"#,
        blur = 0.7 * thickness,
    );
    let frame = Rect::new(0.0, 0.0, width as f32, height as f32);
    Svg::parse(svg.as_bytes()).expect("the line is valid SVG").draw(
        canvas,
        frame,
        Transform::identity(),
    );
}

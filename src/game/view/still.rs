//! A view inside a panel. Sprites lie behind all UI nodes, so this one is painted into its node.

use std::collections::{BTreeSet, HashMap};

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems, window::PrimaryWindow};
use resvg::tiny_skia::{Pixmap, PixmapPaint};

use super::{Layout, View, Zoom};
use crate::{
    board::{Cell, Size},
    game::{
        art::{Faces, Hue, Painter, Palette, Piece, Svg, canvas, paint},
        shell::is_loaded,
        ui::is_near_window,
    },
};

pub(super) fn plugin(app: &mut App) {
    let repaint = repaint.after(UiSystems::Layout).before(AssetEventSystems);
    app.add_systems(PostUpdate, repaint.run_if(is_loaded));
}

/// Makes a UI node a view that does not move. It gets a [`Layout`] in the pixels of that node.
#[derive(Component, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(crate) struct Still {
    pub(crate) faces: Faces,
    /// A line is drawn through these points. With `None`, no room is left for one around the tiles.
    pub(crate) line: Option<Vec<Cell>>,
}

impl Still {
    /// Returns the layout of the whole board in a node of this size.
    pub(crate) fn fit(&self, size: Size, node: Vec2) -> Layout {
        let cells = Vec2::new(size.columns().into(), size.rows().into());
        let room = if self.line.is_some() { Vec2::ONE } else { (cells + 1.2) / (cells + 0.2) };
        Layout::fit(size, Rect::from_center_size(node / 2.0, node * room), f32::INFINITY)
    }
}

/// Shows a board to its maker: every face, every mark, and a faint square on each cell, so that a
/// hole can be seen and aimed at.
#[derive(Component, Clone, Default, PartialEq)]
pub(crate) struct Blueprint {
    pub(crate) zoom: Zoom,
    /// These tiles get a red rim.
    pub(crate) faulty: Vec<Cell>,
}

/// Keeps the painted pieces of a view whose tiles often change.
#[derive(Component, Default)]
pub(crate) struct KeptPieces {
    /// The cell size that the pieces were painted for.
    cell: Vec2,
    painted: HashMap<Piece, Pixmap>,
}

fn repaint(
    mut commands: Commands,
    (painter, palette): (Painter, Res<Palette>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut images: ResMut<Assets<Image>>,
    mut views: Query<(
        Entity,
        Ref<View>,
        Ref<Still>,
        Option<&Layout>,
        (&ComputedNode, &UiGlobalTransform),
        &mut ImageNode,
        Option<&mut KeptPieces>,
        Option<Ref<Blueprint>>,
    )>,
) {
    for (entity, view, still, old_layout, (node, place), mut shown, kept, blueprint) in &mut views {
        let whole = still.fit(view.tiles.position().grid().size(), node.size());
        let layout = blueprint.as_ref().map_or(whole, |blueprint| blueprint.zoom.of(&whole));
        let has_new_tiles = view.is_changed() || blueprint.as_ref().is_some_and(Ref::is_changed);
        let has_new_look = painter.has_new_faces() || palette.is_changed() || still.is_changed();
        let mut unkept = KeptPieces::default();
        let kept = kept.map_or(&mut unkept, Mut::into_inner);
        if has_new_look || kept.cell != layout.pitch() {
            *kept = KeptPieces { cell: layout.pitch(), ..default() };
        }
        if !is_near_window(node, place, &window) {
            // Without a layout it is painted when it comes into sight.
            if old_layout.is_some() && (has_new_look || has_new_tiles) {
                commands.entity(entity).try_remove::<Layout>();
            }
        } else if has_new_look || has_new_tiles || old_layout != Some(&layout) {
            let mut canvas = canvas(node.size());
            draw_line(&mut canvas, still.line.as_deref().unwrap_or_default(), &layout, *palette);
            if blueprint.is_some() {
                draw_cells(&mut canvas, &layout, *palette);
            }
            let pieces = Vec::from_iter(
                pieces_of(&view, blueprint.is_some())
                    .map(|(cell, piece)| (cell, painter.first_alike(piece, still.faces))),
            );
            kept.paint_missing(&pieces, still.faces, &painter);
            kept.draw(&mut canvas, &pieces, &layout);
            for &cell in blueprint.iter().flat_map(|blueprint| &blueprint.faulty) {
                draw_rim(&mut canvas, cell, &layout, *palette);
            }
            shown.image = images.add(paint::image_from_canvas(canvas));
            commands.entity(entity).try_insert(layout);
        }
    }
}

fn pieces_of(View { tiles, .. }: &View, shows_all: bool) -> impl Iterator<Item = (Cell, Piece)> {
    let position = tiles.position();
    position.grid().size().cells().flat_map(move |cell| {
        let pieces = match tiles.on(cell) {
            None => Vec::from_iter(Piece::on(position.grid().get(cell))),
            Some(tile) if shows_all => {
                [Piece::face_of(tile)].into_iter().chain(tile.mark.map(Piece::Mark)).collect()
            }
            Some(tile) => {
                [Piece::of(tile)].into_iter().chain(Piece::over(tile, position)).collect()
            }
        };
        pieces.into_iter().map(move |piece| (cell, piece))
    })
}

fn draw_rim(canvas: &mut Pixmap, cell: Cell, layout: &Layout, palette: Palette) {
    let Rect { min, max } = Rect::from_center_size(layout.centre(cell), layout.pitch());
    let corners = [min, min.with_x(max.x), max, min.with_y(max.y), min];
    for &[from, to] in corners.array_windows() {
        let side = Rect::from_corners(from, to).inflate((0.05 * layout.pitch().x).ceil());
        paint::shapes::fill_rect(canvas, side, palette.of(Hue::Danger));
    }
}

fn draw_cells(canvas: &mut Pixmap, layout: &Layout, palette: Palette) {
    for cell in layout.size().cells() {
        let square = Rect::from_center_size(layout.centre(cell), 0.88 * layout.pitch());
        paint::shapes::fill_rect(canvas, square, palette.of(Hue::Button));
    }
}

impl KeptPieces {
    fn paint_missing(&mut self, pieces: &[(Cell, Piece)], faces: Faces, painter: &Painter) {
        let pieces = pieces.iter().map(|&(_, piece)| piece);
        let missing = BTreeSet::from_iter(pieces.filter(|piece| !self.painted.contains_key(piece)));
        if !missing.is_empty() {
            self.painted.extend(painter.pieces(missing, faces, self.cell));
        }
    }

    fn draw(&self, canvas: &mut Pixmap, pieces: &[(Cell, Piece)], layout: &Layout) {
        for &(cell, piece) in pieces {
            let IVec2 { x, y } = (layout.centre(cell) - paint::padded(self.cell) / 2.0).as_ivec2();
            let painted = self.painted[&piece].as_ref();
            canvas.draw_pixmap(x, y, painted, &PixmapPaint::default(), default(), None);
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
    // The width is even, so that the line's edges fall between pixels.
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
    Svg::parse(svg.as_bytes()).expect("the line is valid SVG").draw(canvas, frame, default());
}

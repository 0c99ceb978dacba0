//! Paints a glyph of a COLRv1 font, such as today's Noto Color Emoji, which swash leaves blank.

use resvg::tiny_skia::{
    self, BlendMode, Color, FillRule, GradientStop, Mask, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Point, Rect, Shader, SpreadMode, Transform,
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    color::{self, Brush, ColorGlyphFormat, ColorPainter, ColorStop, CompositeMode, Extend},
    instance::{LocationRef, Size},
    metrics::BoundingBox,
    outline::OutlinePen,
};

/// Returns the glyph's picture, whose origin is half an em from its left and its bottom, or `None`
/// if the font has no such glyph.
pub(super) fn paint(font: &FontRef, glyph: GlyphId, em: f32) -> Option<Pixmap> {
    let layers = font.color_glyphs().get_with_format(glyph, ColorGlyphFormat::ColrV1)?;
    let scale = em / f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
    let mut painter = Painter {
        font,
        transforms: vec![Transform::from_row(scale, 0.0, 0.0, -scale, 0.5 * em, 1.5 * em)],
        clips: Vec::new(),
        layers: vec![Pixmap::new((2.5 * em) as u32, (2.0 * em) as u32)?],
    };
    layers.paint(LocationRef::default(), &mut painter).ok()?;
    painter.layers.pop()
}

struct Painter<'a> {
    font: &'a FontRef<'a>,
    transforms: Vec<Transform>,
    clips: Vec<Mask>,
    layers: Vec<Pixmap>,
}

impl Painter<'_> {
    fn transform(&self) -> Transform {
        self.transforms.last().copied().unwrap_or_default()
    }

    /// With no path, nothing is left to paint on.
    fn clip(&mut self, path: Option<Path>) {
        let Some(mut mask) = Mask::new(self.layers[0].width(), self.layers[0].height()) else {
            return;
        };
        match (path, self.clips.last()) {
            (Some(path), Some(outer)) => {
                mask.clone_from(outer);
                mask.intersect_path(&path, FillRule::Winding, true, self.transform());
            }
            (Some(path), None) => mask.fill_path(&path, FillRule::Winding, true, self.transform()),
            (None, _) => {}
        }
        self.clips.push(mask);
    }

    fn colour(&self, index: u16, alpha: f32) -> Color {
        let palettes = self.font.color_palettes();
        let found = palettes.get(0).and_then(|it| it.colors().get(usize::from(index)).copied());
        let mut colour =
            found.map_or(Color::BLACK, |it| Color::from_rgba8(it.red, it.green, it.blue, it.alpha));
        colour.apply_opacity(alpha);
        colour
    }

    fn shader(&self, brush: Brush) -> Option<Shader<'static>> {
        let stop =
            |it: &ColorStop| GradientStop::new(it.offset, self.colour(it.palette_index, it.alpha));
        let stops = |all: &[ColorStop]| all.iter().map(stop).collect();
        let spread = |extend| match extend {
            Extend::Repeat => SpreadMode::Repeat,
            Extend::Reflect => SpreadMode::Reflect,
            _ => SpreadMode::Pad,
        };
        let place = self.transform();
        match brush {
            Brush::Solid { palette_index, alpha } => {
                Some(Shader::SolidColor(self.colour(palette_index, alpha)))
            }
            Brush::LinearGradient { p0, p1, color_stops, extend } => {
                let [from, to] = [p0, p1].map(|it| Point::from_xy(it.x, it.y));
                tiny_skia::LinearGradient::new(from, to, stops(color_stops), spread(extend), place)
            }
            Brush::RadialGradient { c0, r0, c1, r1, color_stops, extend } => {
                let [from, to] = [c0, c1].map(|it| Point::from_xy(it.x, it.y));
                let (all, mode) = (stops(color_stops), spread(extend));
                tiny_skia::RadialGradient::new(from, r0.max(0.0), to, r1, all, mode, place)
            }
            Brush::SweepGradient { c0, start_angle, end_angle, color_stops, extend } => {
                let (centre, all) = (Point::from_xy(c0.x, c0.y), stops(color_stops));
                tiny_skia::SweepGradient::new(
                    centre,
                    start_angle,
                    end_angle,
                    all,
                    spread(extend),
                    place,
                )
            }
        }
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, color::Transform { xx, yx, xy, yy, dx, dy }: color::Transform) {
        self.transforms
            .push(self.transform().pre_concat(Transform::from_row(xx, yx, xy, yy, dx, dy)));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        let mut pen = Pen(PathBuilder::new());
        if let Some(outline) = self.font.outline_glyphs().get(glyph) {
            _ = outline.draw((Size::unscaled(), LocationRef::default()), &mut pen);
        }
        self.clip(pen.0.finish());
    }

    fn push_clip_box(&mut self, BoundingBox { x_min, y_min, x_max, y_max }: BoundingBox) {
        self.clip(Rect::from_ltrb(x_min, y_min, x_max, y_max).map(PathBuilder::from_rect));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush) {
        if let (Some(shader), Some(layer)) = (self.shader(brush), self.layers.last_mut())
            && let Some(all) =
                Rect::from_xywh(0.0, 0.0, layer.width() as f32, layer.height() as f32)
        {
            let paint = Paint { shader, ..Paint::default() };
            layer.fill_rect(all, &paint, Transform::identity(), self.clips.last());
        }
    }

    fn push_layer(&mut self, _: CompositeMode) {
        self.layers.extend(Pixmap::new(self.layers[0].width(), self.layers[0].height()));
    }

    /// Emoji fonts use only these few modes.
    fn pop_layer_with_mode(&mut self, mode: CompositeMode) {
        let blend_mode = match mode {
            CompositeMode::SrcIn => BlendMode::SourceIn,
            CompositeMode::DestIn => BlendMode::DestinationIn,
            CompositeMode::SoftLight => BlendMode::SoftLight,
            CompositeMode::Multiply => BlendMode::Multiply,
            _ => BlendMode::SourceOver,
        };
        if let [.., below, top] = &mut self.layers[..] {
            let paint = PixmapPaint { blend_mode, ..PixmapPaint::default() };
            below.draw_pixmap(0, 0, top.as_ref(), &paint, Transform::identity(), None);
            self.layers.pop();
        }
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

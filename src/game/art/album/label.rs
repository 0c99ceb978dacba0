//! Sets a short text as large as a tile's face allows, in any script that the system has a font for.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontCx, ScaleCx},
};
use parley::{
    Alignment, FontFamily, Layout, LayoutContext, LineHeight, OverflowWrap, PositionedLayoutItem,
    StyleProperty,
};
use resvg::tiny_skia::{ColorU8, Pixmap};
use swash::scale::{
    Render, Source, StrikeWith,
    image::{Content, Image as Glyph},
};

use super::Photo;
use crate::game::art::{Fonts, canvas};

/// A label is this many pixels high, and its type from about half of that down to a seventh.
const HEIGHT: f32 = 160.0;
const SIZES: [f32; 12] = [88.0, 78.0, 70.0, 62.0, 55.0, 49.0, 44.0, 39.0, 35.0, 31.0, 27.0, 22.0];
/// A word is broken only if it would otherwise be set smaller than this.
const SMALLEST_UNBROKEN: f32 = 35.0;

#[derive(SystemParam)]
pub(super) struct Typesetter<'w, 's> {
    fonts: Res<'w, Fonts>,
    files: Res<'w, Assets<Font>>,
    collection: ResMut<'w, FontCx>,
    scalers: ResMut<'w, ScaleCx>,
    layouts: Local<'s, LayoutContext<()>>,
}

impl Typesetter<'_, '_> {
    /// Returns `None` until Bevy has taken the font into its collection.
    pub(super) fn family(&self) -> Option<String> {
        let alias = &self.files.get(&self.fonts.bold)?.alias;
        (!alias.is_empty()).then(|| alias.clone())
    }

    /// The shape is the label's width over its height.
    pub(super) fn label(&mut self, text: &str, family: &str, shape: f32, ink: [u8; 3]) -> Photo {
        let room = Vec2::new((shape * HEIGHT).round(), HEIGHT);
        let mut layout = Layout::new();
        for size in SIZES {
            layout = self.set(text, family, size, room.x);
            if layout.width() <= room.x && layout.height() <= room.y {
                break;
            }
        }
        let mut picture = canvas(room);
        self.draw(&layout, &mut picture, ink);
        Photo::as_it_is(picture)
    }

    fn set(&mut self, text: &str, family: &str, size: f32, width: f32) -> Layout<()> {
        let mut builder = self.layouts.ranged_builder(&mut self.collection, text, 1.0, true);
        let wrap =
            if size < SMALLEST_UNBROKEN { OverflowWrap::Anywhere } else { OverflowWrap::Normal };
        builder.push_default(StyleProperty::FontFamily(FontFamily::named(family)));
        builder.push_default(StyleProperty::FontWeight(parley::FontWeight::BOLD));
        builder.push_default(StyleProperty::FontSize(size));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(1.15)));
        builder.push_default(StyleProperty::OverflowWrap(wrap));
        let mut layout = builder.build(text);
        layout.break_all_lines(Some(width));
        layout.align(Alignment::Center, default());
        layout
    }

    fn draw(&mut self, layout: &Layout<()>, picture: &mut Pixmap, ink: [u8; 3]) {
        let top = (HEIGHT - layout.height()) / 2.0;
        let sources =
            [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
        for item in layout.lines().flat_map(|line| Vec::from_iter(line.items())) {
            let PositionedLayoutItem::GlyphRun(glyphs) = item else { continue };
            let (run, file) = (glyphs.run(), glyphs.run().font());
            let Some(font) = swash::FontRef::from_index(file.data.as_ref(), file.index as usize)
            else {
                continue;
            };
            let scaler = self.scalers.builder(font).size(run.font_size());
            let mut scaler = scaler.normalized_coords(run.normalized_coords()).build();
            for glyph in glyphs.positioned_glyphs() {
                let Some(image) = Render::new(&sources).render(&mut scaler, glyph.id as u16) else {
                    continue;
                };
                let Some(pixels) = coloured(&image, ink) else { continue };
                let x = glyph.x.round() as i32 + image.placement.left;
                let y = (top + glyph.y).round() as i32 - image.placement.top;
                picture.draw_pixmap(x, y, pixels.as_ref(), &default(), default(), None);
            }
        }
    }
}

/// An emoji keeps its own colours. A space has no pixels.
fn coloured(glyph: &Glyph, [red, green, blue]: [u8; 3]) -> Option<Pixmap> {
    let mut picture = Pixmap::new(glyph.placement.width, glyph.placement.height)?;
    let channels = if glyph.content == Content::Mask { 1 } else { 4 };
    for (pixel, values) in picture.pixels_mut().iter_mut().zip(glyph.data.chunks(channels)) {
        let [red, green, blue, alpha] = values.try_into().unwrap_or([red, green, blue, values[0]]);
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(picture)
}

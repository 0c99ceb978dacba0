//! Sets a short text as large as a tile's face allows, in any script that the system has a font for.

use std::collections::BTreeSet;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontCx, ScaleCx},
};
use icu_properties::{
    PropertyNamesLong,
    props::{EnumeratedProperty, Script},
};
use parley::{
    FontFamily, FontFamilyName, GenericFamily, GlyphRun, Layout, LayoutContext, LineHeight,
    OverflowWrap, PositionedLayoutItem, StyleProperty,
};
use resvg::tiny_skia::{ColorU8, Pixmap};
use swash::scale::{
    Render, Source, StrikeWith,
    image::{Content, Image as Glyph},
};

use super::{Photo, colour_glyph, line_breaks};
use crate::game::art::{Fonts, canvas};

/// A label is this many pixels high, and its type from about half of that down to an eighth.
const HEIGHT: f32 = 160.0;
const SIZES: [f32; 13] =
    [88.0, 78.0, 70.0, 62.0, 55.0, 49.0, 44.0, 39.0, 35.0, 31.0, 27.0, 23.0, 19.0];
/// A long word gets a hyphen only if it would otherwise be set smaller than this.
const SMALLEST_UNBROKEN: f32 = 35.0;

#[derive(SystemParam)]
pub(in crate::game::art) struct Typesetter<'w, 's> {
    fonts: Res<'w, Fonts>,
    files: Res<'w, Assets<Font>>,
    collection: ResMut<'w, FontCx>,
    scalers: ResMut<'w, ScaleCx>,
    layouts: Local<'s, LayoutContext<()>>,
}

#[derive(Clone, Copy)]
pub(in crate::game::art) struct Style<'a> {
    pub(in crate::game::art) family: &'a str,
    /// The label's width over its height.
    pub(in crate::game::art) shape: f32,
    pub(in crate::game::art) ink: [u8; 3],
    pub(in crate::game::art) is_japanese: bool,
}

pub(in crate::game::art) struct Label {
    pub(in crate::game::art) photo: Photo,
    /// The name of a script in the text for which the system has no font.
    pub(in crate::game::art) lacking: Option<String>,
}

/// A glyph's picture, and the place of its top left corner.
type Placed = (Vec2, Pixmap);

impl Typesetter<'_, '_> {
    /// Returns `None` until Bevy has taken the font into its collection.
    pub(in crate::game::art) fn family(&self) -> Option<String> {
        let alias = &self.files.get(&self.fonts.bold)?.alias;
        (!alias.is_empty()).then(|| alias.clone())
    }

    pub(in crate::game::art) fn label(&mut self, text: &str, style: Style) -> Label {
        let room = Vec2::new((style.shape * HEIGHT).round(), HEIGHT);
        let whole = line_breaks::with_word_breaks(text);
        let broken = line_breaks::hyphenated(&whole);
        let large = SIZES.into_iter().filter(|&size| size >= SMALLEST_UNBROKEN);
        let tries = (large.map(|size| (&whole, size, OverflowWrap::Normal)))
            .chain(SIZES.map(|size| (&broken, size, OverflowWrap::Normal)))
            .chain(SIZES.map(|size| (&whole, size, OverflowWrap::Anywhere)));
        let (mut layout, mut shown) = (Layout::new(), &whole);
        for (text, size, wrap) in tries {
            (layout, shown) = (self.set(text, style, size, wrap), text);
            layout.break_all_lines(Some(room.x));
            if layout.width() <= room.x && layout.height() <= room.y {
                break;
            }
        }
        Label {
            photo: Photo::as_it_is(self.draw(&layout, room, style.ink)),
            lacking: lacking(&layout, shown),
        }
    }

    fn set(&mut self, text: &str, style: Style, size: f32, wrap: OverflowWrap) -> Layout<()> {
        // Left to itself, the system may choose an ornamental face, such as Rashi for Hebrew.
        let plain =
            BTreeSet::from_iter(text.chars().map(|it| format!("Noto Sans {}", script_of(it))));
        let names = [style.family].into_iter().chain(plain.iter().map(String::as_str));
        let families = Vec::from_iter(names.map(FontFamilyName::named));
        let locale = parley::Language::parse(if style.is_japanese { "ja" } else { "zh-CN" }).ok();
        let has_han = text.contains(|it| {
            [Script::Han, Script::Hiragana, Script::Katakana].contains(&Script::for_char(it))
        });

        let mut builder = self.layouts.ranged_builder(&mut self.collection, text, 1.0, true);
        builder.push_default(StyleProperty::FontFamily(FontFamily::List(families.into())));
        builder.push_default(StyleProperty::Locale(locale.filter(|_| has_han)));
        builder.push_default(StyleProperty::FontWeight(parley::FontWeight::BOLD));
        builder.push_default(StyleProperty::FontSize(size));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(1.2)));
        builder.push_default(StyleProperty::OverflowWrap(wrap));
        for (start, sign) in text.match_indices(is_overprinted) {
            let system = FontFamily::Single(FontFamilyName::Generic(GenericFamily::SansSerif));
            builder.push(StyleProperty::FontFamily(system), start..start + sign.len());
        }
        builder.build(text)
    }

    /// Centres each line by its ink, and grows the picture where marks reach out of the room.
    fn draw(&mut self, layout: &Layout<()>, room: Vec2, ink: [u8; 3]) -> Pixmap {
        let mut all = Vec::new();
        for line in layout.lines() {
            let mut glyphs = Vec::new();
            for item in line.items() {
                if let PositionedLayoutItem::GlyphRun(run) = item {
                    glyphs.extend(self.render(&run, ink).unwrap_or_default());
                }
            }
            let middle = Vec2::new(bounds(&glyphs).center().x, layout.height() / 2.0).round();
            all.extend(glyphs.into_iter().map(|(corner, glyph)| (corner - middle, glyph)));
        }
        let reach = bounds(&all);
        let size = room.max(2.0 * reach.max.max(-reach.min)).min(2.0 * room).ceil();
        let mut picture = canvas(size);
        for (corner, glyph) in all {
            let IVec2 { x, y } = (corner + size / 2.0).round().as_ivec2();
            picture.draw_pixmap(x, y, glyph.as_ref(), &default(), default(), None);
        }
        picture
    }

    fn render(&mut self, glyphs: &GlyphRun<()>, ink: [u8; 3]) -> Option<Vec<Placed>> {
        let sources =
            [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
        let (run, file, em) = (glyphs.run(), glyphs.run().font(), glyphs.run().font_size());
        let layered = skrifa::FontRef::from_index(file.data.as_ref(), file.index).ok()?;
        let font = swash::FontRef::from_index(file.data.as_ref(), file.index as usize)?;
        let scaler = self.scalers.builder(font).size(em);
        let mut scaler = scaler.normalized_coords(run.normalized_coords()).build();
        let placed = glyphs.positioned_glyphs().filter_map(|glyph| {
            let origin = Vec2::new(glyph.x, glyph.y).round();
            if let Some(picture) = colour_glyph::paint(&layered, glyph.id.into(), em) {
                return Some((origin - Vec2::new(0.5, 1.5) * em, picture));
            }
            let image = Render::new(&sources).render(&mut scaler, glyph.id as u16)?;
            let offset = IVec2::new(image.placement.left, -image.placement.top).as_vec2();
            Some((origin + offset, coloured(&image, ink)?))
        });
        Some(placed.collect())
    }
}

/// The game's own font takes these spacing signs, such as IPA's `ˈ` and `ː`, for accents.
fn is_overprinted(letter: char) -> bool {
    matches!(letter, '`' | '¨' | '´' | '¸' | 'ʹ'..='˟' | 'ˬ'..='˿' | '᾽'..='῁')
}

fn script_of(letter: char) -> String {
    PropertyNamesLong::new().get(Script::for_char(letter)).unwrap_or_default().replace('_', " ")
}

/// Returns the script of the first character that has no glyph, or for a symbol its code point.
fn lacking(layout: &Layout<()>, text: &str) -> Option<String> {
    let mut runs = layout.lines().flat_map(|line| Vec::from_iter(line.runs()));
    let letter = runs.find_map(|run| {
        let mut missing = run.clusters().filter(|it| it.glyphs().any(|glyph| glyph.id == 0));
        missing.find_map(|it| text.get(it.text_range())?.chars().find(|it| !it.is_whitespace()))
    })?;
    let is_a_symbol = matches!(Script::for_char(letter), Script::Common | Script::Unknown);
    Some(if is_a_symbol { format!("U+{:04X}", u32::from(letter)) } else { script_of(letter) })
}

/// Returns the bounds of all that is not transparent.
fn bounds(glyphs: &[Placed]) -> Rect {
    let inked = glyphs.iter().flat_map(|(corner, glyph)| {
        let seen = (0..).zip(glyph.pixels()).filter(|(_, pixel)| pixel.alpha() > 0);
        seen.map(move |(index, _)| {
            corner + UVec2::new(index % glyph.width(), index / glyph.width()).as_vec2()
        })
    });
    inked.map(|at| Rect::from_corners(at, at + 1.0)).reduce(|a, b| a.union(b)).unwrap_or_default()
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

//! Vector pictures. They stay vectors until their size on screen is known.

use std::{ops::Range, sync::LazyLock};

use bevy::{asset::LoadContext, prelude::*};
use resvg::{tiny_skia, usvg};

use super::loader::FromFile;

/// Returns a clear canvas of at least one pixel.
pub(crate) fn canvas(size: Vec2) -> tiny_skia::Pixmap {
    let size = size.as_uvec2().max(UVec2::ONE);
    tiny_skia::Pixmap::new(size.x, size.y).expect("a canvas is no larger than the window")
}

#[derive(Asset, TypePath)]
pub(crate) struct Svg(LazyLock<usvg::Tree, Box<dyn FnOnce() -> usvg::Tree + Send>>);

fn tree(bytes: &[u8]) -> Result<usvg::Tree, usvg::Error> {
    // A player's picture must not make the game read other files.
    let image_href =
        usvg::ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..default() };
    usvg::Tree::from_data(bytes, &default(), &usvg::Resolvers { image_href })
}

impl Svg {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, usvg::Error> {
        tree(bytes).map(|tree| Self(LazyLock::new(Box::new(|| tree))))
    }

    /// A built-in picture is parsed at its first use, as most are never shown.
    pub(super) fn built_in(bytes: Vec<u8>) -> Self {
        let parse = move || tree(&bytes).expect("a test parses every built-in picture");
        Self(LazyLock::new(Box::new(parse)))
    }

    pub(crate) fn size(&self) -> Vec2 {
        Vec2::new(self.0.size().width(), self.0.size().height())
    }

    /// Returns the picture stretched over a canvas of its own.
    pub(crate) fn picture(&self, size: Vec2) -> tiny_skia::Pixmap {
        let mut canvas = canvas(size);
        self.draw(&mut canvas, Rect::from_corners(Vec2::ZERO, size), default());
        canvas
    }

    /// Stretches the element with this id over the frame, if the picture has one.
    pub(crate) fn draw_element(
        &self,
        id: &str,
        canvas: &mut tiny_skia::Pixmap,
        frame: Rect,
    ) -> Option<()> {
        let node = self.0.node_by_id(id)?;
        let (shapes, layer) = (node.abs_stroke_bounding_box()?, node.abs_layer_bounding_box()?);
        let scale = frame.size() / Vec2::new(shapes.width(), shapes.height());
        // resvg moves the layer's corner to the origin, and leaves out the transforms above the node.
        let outer = match node {
            usvg::Node::Group(group) => {
                group.abs_transform().pre_concat(group.transform().invert()?)
            }
            other => other.abs_transform(),
        };
        let place = tiny_skia::Transform::from_translate(frame.min.x, frame.min.y)
            .pre_scale(scale.x, scale.y);
        let place = place
            .pre_translate(-shapes.x(), -shapes.y())
            .pre_concat(outer)
            .pre_translate(layer.x(), layer.y());
        resvg::render_node(node, place, &mut canvas.as_mut())
    }

    /// Stretches the picture over `frame`, which `transform` takes to the canvas.
    pub(crate) fn draw(
        &self,
        canvas: &mut tiny_skia::Pixmap,
        frame: Rect,
        transform: tiny_skia::Transform,
    ) {
        let scale = frame.size() / self.size();
        let transform =
            transform.pre_translate(frame.min.x, frame.min.y).pre_scale(scale.x, scale.y);
        resvg::render(&self.0, transform, &mut canvas.as_mut());
    }
}

impl FromFile for Svg {
    const EXTENSIONS: &[&str] = &["svg"];

    fn from_file(bytes: &[u8], _: &mut LoadContext) -> Result<Self> {
        Ok(Self::built_in(bytes.to_vec()))
    }
}

/// The pictures of the kinds, in order. Its file is a list of their paths, and the several faces of
/// one kind share an entry, with spaces between them.
#[derive(Asset, TypePath, Default)]
pub(crate) struct TileSet {
    #[dependency]
    pub(crate) pictures: Vec<Handle<Svg>>,
    /// For each picture, the number or the wind's initial that its file's name gives.
    pub(crate) indices: Vec<Option<char>>,
    /// For each kind, the places of its faces in those two.
    pub(crate) kinds: Vec<Range<usize>>,
}

impl FromFile for TileSet {
    const EXTENSIONS: &[&str] = &["tiles.ron"];

    fn from_file(bytes: &[u8], context: &mut LoadContext) -> Result<Self> {
        let entries: Vec<String> = ron::de::from_bytes(bytes)?;
        let mut set = Self::default();
        for entry in entries {
            let first = set.pictures.len();
            for path in entry.split(' ') {
                set.pictures.push(context.load(path.to_owned()));
                set.indices.push(index_of(path));
            }
            set.kinds.push(first..set.pictures.len());
        }
        if set.kinds.is_empty() { Err("a tile set needs a picture".into()) } else { Ok(set) }
    }
}

fn index_of(path: &str) -> Option<char> {
    let name = path.strip_prefix("mahjong/")?.strip_suffix(".svg")?;
    match name {
        "east" | "south" | "west" | "north" => name.to_uppercase().chars().next(),
        _ => name.chars().last().filter(char::is_ascii_digit),
    }
}

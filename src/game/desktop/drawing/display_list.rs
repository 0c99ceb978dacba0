//! A list of all that a frame would draw. Comparing two tells which part of the picture differs.

use std::hash::{BuildHasher, Hash};

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    math::{Affine2, FloatOrd},
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::{SortedPhaseItem, ViewSortedRenderPhases},
        texture::GpuImage,
        view::ExtractedView,
    },
    sprite_render::{ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, SpriteAssetEvents},
    ui_render::{
        ExtractedGlyph, ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType,
        TransparentUi,
        box_shadow::{ExtractedBoxShadow, ExtractedBoxShadows},
    },
};

pub(super) fn plugin(app: &mut App) {
    // The items are queued and the images uploaded by then, and Bevy has not yet emptied its lists.
    app.sub_app_mut(RenderApp)
        .init_resource::<DisplayList>()
        .add_systems(Render, list_items.in_set(RenderSystems::PrepareResources));
}

#[derive(Resource, Default)]
pub(super) struct DisplayList {
    /// Sorted by hash.
    items: Vec<Item>,
    /// Whether the frame draws something that this module cannot describe, such as a gradient.
    has_unknown_items: bool,
}

struct Item {
    /// Covers everything that decides the item's pixels.
    hash: u64,
    /// In physical pixels from the window's top left.
    bounds: Rect,
}

impl DisplayList {
    /// Returns the part of the window that holds every item which only one of the lists has.
    pub(super) fn changes_since(&self, earlier: &Self, window: URect) -> Option<URect> {
        if self.has_unknown_items || earlier.has_unknown_items {
            return Some(window);
        }
        let (mut old, mut changed) = (earlier.items.iter().peekable(), Rect::EMPTY);
        for new in &self.items {
            while let Some(gone) = old.next_if(|old| old.hash < new.hash) {
                changed = changed.union(gone.bounds);
            }
            if old.next_if(|old| old.hash == new.hash).is_none() {
                changed = changed.union(new.bounds);
            }
        }
        let changed = old.fold(changed, |changed, gone| changed.union(gone.bounds));
        // The casts saturate, and the extra pixel allows for the rasteriser's rounding.
        let (min, max) =
            ((changed.min - 1.0).floor().as_uvec2(), (changed.max + 1.0).ceil().as_uvec2());
        Some(URect { min, max: max.min(window.max) }).filter(|area| !area.is_empty())
    }
}

impl Item {
    /// The item is a unit square about the origin, which `placement` takes into the window.
    fn new(placement: Affine2, look: impl Hash) -> Self {
        let reach = (placement.x_axis.abs() + placement.y_axis.abs()) / 2.0;
        Self {
            hash: FixedHasher.hash_one((bits(placement.to_cols_array()), look)),
            bounds: Rect::from_center_half_size(placement.translation, reach),
        }
    }
}

fn bits<const COUNT: usize>(numbers: [f32; COUNT]) -> [u32; COUNT] {
    numbers.map(f32::to_bits)
}

fn rect_bits(rect: Rect) -> [u32; 4] {
    bits([rect.min.x, rect.min.y, rect.max.x, rect.max.y])
}

/// An image as it is on this frame. The font's atlases are changed in place.
#[derive(Clone, Copy, Hash)]
struct Texture {
    image: AssetId<Image>,
    edits: u32,
    /// Zero until the image is uploaded.
    size: UVec2,
}

fn list_items(
    view: Single<&ExtractedView, With<ExtractedCamera>>,
    sprites: Res<ExtractedSprites>,
    nodes: Res<ExtractedUiNodes>,
    shadows: Res<ExtractedBoxShadows>,
    sprite_phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    ui_phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    (images, image_events): (Res<RenderAssets<GpuImage>>, Res<SpriteAssetEvents>),
    mut edits: Local<HashMap<AssetId<Image>, u32>>,
    mut list: ResMut<DisplayList>,
) {
    for event in &image_events.images {
        match *event {
            AssetEvent::Modified { id } => *edits.entry(id).or_default() += 1,
            AssetEvent::Unused { id } => _ = edits.remove(&id),
            _ => {}
        }
    }
    // Nearly all sprites share one image with the sprite before them.
    let mut last: Option<Texture> = None;
    let mut texture = |image| {
        last.take_if(|last| last.image != image);
        *last.get_or_insert_with(|| Texture {
            image,
            edits: edits.get(&image).copied().unwrap_or_default(),
            size: images.get(image).map(GpuImage::size_2d).unwrap_or_default(),
        })
    };

    let DisplayList { items, has_unknown_items } = &mut *list;
    items.clear();
    *has_unknown_items = queued(&sprite_phases) > sprites.sprites.len()
        || queued(&ui_phases) > nodes.uinodes.len() + shadows.box_shadows.len();
    let window_from_world = window_from_world(&view);
    for sprite in &sprites.sprites {
        match sprite_item(sprite, texture(sprite.image_handle_id), window_from_world) {
            Some(item) => items.push(item),
            None => *has_unknown_items = true,
        }
    }
    for node in &nodes.uinodes {
        push_node(items, node, texture(node.image), &nodes.glyphs);
    }
    items.extend(shadows.box_shadows.iter().map(shadow_item));
    items.sort_unstable_by_key(|item| item.hash);
}

fn queued<Phase: SortedPhaseItem>(phases: &ViewSortedRenderPhases<Phase>) -> usize {
    phases.values().map(|phase| phase.items.len()).sum()
}

fn window_from_world(view: &ExtractedView) -> Affine2 {
    let clip = view.clip_from_view * view.world_from_view.to_matrix().inverse();
    let half = view.viewport.zw().as_vec2() / 2.0;
    Affine2::from_scale_angle_translation(half * Vec2::new(1.0, -1.0), 0.0, half)
        * Affine2::from_cols(clip.x_axis.xy(), clip.y_axis.xy(), clip.w_axis.xy())
}

/// Returns `None` for a sprite that is sliced or scaled to fit.
fn sprite_item(
    sprite: &ExtractedSprite,
    texture: Texture,
    window_from_world: Affine2,
) -> Option<Item> {
    let ExtractedSpriteKind::Single { anchor, rect, scaling_mode: None, custom_size } = sprite.kind
    else {
        return None;
    };
    let size = custom_size.or(rect.map(|rect| rect.size())).unwrap_or(texture.size.as_vec2());
    let at = sprite.transform.affine();
    let placement = window_from_world
        * Affine2::from_cols(at.x_axis.xy(), at.y_axis.xy(), at.translation.xy())
        * Affine2::from_cols(Vec2::X * size, Vec2::Y * size, -anchor * size);
    let (depth, colour) = (FloatOrd(at.translation.z), bits(sprite.color.to_f32_array()));
    let look = (texture, rect.map(rect_bits), colour, depth, sprite.flip_x, sprite.flip_y);
    Some(Item::new(placement, look))
}

fn push_node(
    items: &mut Vec<Item>,
    node: &ExtractedUiNode,
    texture: Texture,
    glyphs: &[ExtractedGlyph],
) {
    let common = (texture, FloatOrd(node.z_order), node.clip.map(rect_bits));
    let mut push = |offset, rect: Rect, colour: LinearRgba, shape| {
        let placement =
            node.transform * Affine2::from_scale_angle_translation(rect.size(), 0.0, offset);
        let look = (common, rect_bits(rect), bits(colour.to_f32_array()), shape);
        items.push(Item::new(placement, look));
    };
    match node.item {
        ExtractedUiItem::Node {
            color,
            rect,
            atlas_scaling,
            flip_x,
            flip_y,
            border_radius,
            border,
            node_type,
        } => {
            let part = match node_type {
                NodeType::Rect => None,
                NodeType::Inverted => Some(None),
                NodeType::Border(sides) => Some(Some(sides)),
            };
            let border = rect_bits(Rect { min: border.min_inset, max: border.max_inset });
            let scaling = atlas_scaling.map(|scaling| bits(scaling.to_array()));
            let shape = (part, border, bits(border_radius.into()), scaling, flip_x, flip_y);
            push(Vec2::ZERO, rect, color, Some(shape));
        }
        ExtractedUiItem::Glyphs { ref range } => {
            for glyph in &glyphs[range.clone()] {
                push(glyph.translation, glyph.rect, glyph.color, None);
            }
        }
    }
}

fn shadow_item(shadow: &ExtractedBoxShadow) -> Item {
    let ExtractedBoxShadow { stack_index, clip, color, radius, blur_radius, size, .. } = *shadow;
    let shape = (bits(radius.into()), bits([blur_radius, size.x, size.y]), clip.map(rect_bits));
    let look = (stack_index, bits(color.to_f32_array()), shape);
    Item::new(shadow.transform * Affine2::from_scale(shadow.bounds), look)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: URect = URect { min: UVec2::ZERO, max: UVec2::new(640, 480) };

    /// Each item is a square of 20 pixels about a point, with a number for its look.
    fn list(squares: &[(f32, f32, u8)]) -> DisplayList {
        let item = |&(x, y, look): &(f32, f32, u8)| {
            Item::new(
                Affine2::from_scale_angle_translation(Vec2::splat(20.0), 0.0, Vec2::new(x, y)),
                look,
            )
        };
        let mut items = Vec::from_iter(squares.iter().map(item));
        items.sort_by_key(|item| item.hash);
        DisplayList { items, has_unknown_items: false }
    }

    #[test]
    fn the_change_covers_where_an_item_was_and_where_it_is() {
        let before = list(&[(100.0, 100.0, 0), (300.0, 300.0, 0)]);
        let change = |squares| list(squares).changes_since(&before, WINDOW);
        assert_eq!(change(&[(300.0, 300.0, 0), (100.0, 100.0, 0)]), None);
        assert_eq!(
            change(&[(100.0, 100.0, 1), (300.0, 300.0, 0)]),
            Some(URect::new(89, 89, 111, 111))
        );
        assert_eq!(
            change(&[(100.0, 100.0, 0), (350.0, 300.0, 0)]),
            Some(URect::new(289, 289, 361, 311))
        );
        assert_eq!(change(&[(100.0, 100.0, 0)]), Some(URect::new(289, 289, 311, 311)));
    }

    #[test]
    fn a_change_stays_within_the_window_and_an_unknown_item_changes_all_of_it() {
        let change = |squares| list(squares).changes_since(&list(&[]), WINDOW);
        assert_eq!(change(&[(0.0, 480.0, 0)]), Some(URect::new(0, 469, 11, 480)));
        assert_eq!(change(&[(-50.0, 100.0, 0)]), None);
        assert_eq!(change(&[(900.0, 100.0, 0)]), None);
        let unknown = DisplayList { has_unknown_items: true, ..default() };
        assert_eq!(list(&[]).changes_since(&unknown, WINDOW), Some(WINDOW));
    }
}

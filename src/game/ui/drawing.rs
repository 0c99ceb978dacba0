//! Repaints a [`Drawing`] whenever it or the size of its node changes.

use std::collections::HashMap;

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems, window::PrimaryWindow};

use super::{AccessibleName, Ink, NodeLayout, is_near_window, listed, node::square, row};
use crate::{
    game::{
        art::{Drawing, Hue, Icon, Painter, Portrait, paint},
        shell::is_loaded,
    },
    language::say,
    modes::Stars,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        repaint.after(UiSystems::Layout).before(AssetEventSystems).run_if(is_loaded),
    );
}

/// Fills a node of this layout. It lies outside the flow, so its image never sizes the node.
pub(crate) fn drawing(picture: impl Bundle, node: Node) -> impl Bundle {
    let filling = Node {
        height: percent(100),
        border_radius: node.border_radius,
        ..row(0).floating().full_width()
    };
    (node, children![(picture, filling, PaintedSize::default())])
}

/// Returns an icon of the usual size, with more components for its picture.
pub(crate) fn icon<More: Bundle>(picture: Icon, more: More) -> impl Bundle {
    drawing((Drawing::Icon(picture), Ink(Hue::Text), more), square(24))
}

pub(crate) fn tinted_icon(picture: Icon, side: u8, hue: Hue) -> impl Bundle {
    drawing((Drawing::Icon(picture), Ink(hue)), square(side))
}

/// A person in a race has no portrait, and gets the icon of a player.
pub(crate) fn portrait(portrait: Option<Portrait>, side: u8) -> impl Bundle {
    let (picture, tint) = match portrait {
        Some(portrait) => (Drawing::Portrait(portrait), Hue::Face),
        None => (Drawing::Icon(Icon::Player), Hue::Accent),
    };
    drawing((picture, Ink(tint)), square(side))
}

/// Returns three stars, of which the earned ones are lit.
pub(crate) fn stars(earned: Stars, side: u8) -> impl Bundle {
    let star = |place| {
        tinted_icon(Icon::Star, side, if place < earned.count() { Hue::Accent } else { Hue::Idle })
    };
    let name = AccessibleName(say!("stars-earned", count = earned.count()));
    (listed(row(side / 8), (0..Stars::Three.count()).map(star)), name)
}

/// `None` while the image is out of date.
#[derive(Component, Default, PartialEq)]
struct PaintedSize(Option<Vec2>);

/// Equal icons share an image, since a page may have a hundred stars.
fn repaint(
    (painter, interface): (Painter, Res<UiScale>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut images: ResMut<Assets<Image>>,
    mut icons: Local<HashMap<(Icon, UVec2), Handle<Image>>>,
    mut drawings: Query<(
        Ref<Drawing>,
        &ComputedNode,
        &UiGlobalTransform,
        &mut PaintedSize,
        &mut ImageNode,
    )>,
) {
    if interface.is_changed() {
        icons.clear();
    }
    for (drawing, node, place, mut painted, mut shown) in &mut drawings {
        if drawing.is_changed() || painter.has_outdated(&drawing) {
            painted.0 = None;
        }
        if is_near_window(node, place, &window)
            && painted.set_if_neq(PaintedSize(Some(node.size())))
        {
            let mut paint =
                || images.add(paint::image_from_canvas(painter.drawing(&drawing, node.size())));
            shown.image = match *drawing {
                Drawing::Icon(icon) => {
                    icons.entry((icon, node.size().as_uvec2())).or_insert_with(paint).clone()
                }
                _ => paint(),
            };
        }
    }
}

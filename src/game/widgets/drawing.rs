//! Repaints a [`Drawing`] whenever it or the size of its node changes.

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems};

use super::{Ink, Spoken, listed, row};
use crate::{
    game::{
        assets::{Icons, Svg},
        paint::{self, Drawing, Painter},
        states,
        theme::Hue,
    },
    language::say,
    modes::Stars,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        repaint.after(UiSystems::Layout).before(AssetEventSystems).run_if(states::is_loaded),
    );
}

/// Fills a node of this layout. It lies outside the flow, so its image never sizes the node.
pub(in crate::game) fn drawing(picture: impl Bundle, node: Node) -> impl Bundle {
    let filling = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    (node, children![(picture, filling, PaintedSize::default())])
}

/// An icon at the one size that icons have, with more components for its picture.
pub(in crate::game) fn icon<More: Bundle>(
    svg: &Handle<Svg>,
    more: More,
) -> impl Bundle + use<More> {
    let square = Node { width: px(24), height: px(24), flex_shrink: 0.0, ..default() };
    drawing((Drawing::Icon(svg.clone()), Ink(Hue::Text), more), square)
}

pub(in crate::game) fn tinted_icon(svg: &Handle<Svg>, side: u8, hue: Hue) -> impl Bundle + use<> {
    let square = Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() };
    drawing((Drawing::Icon(svg.clone()), Ink(hue)), square)
}

/// Three, of which the earned ones are lit.
pub(in crate::game) fn stars(earned: Stars, side: u8, icons: &Icons) -> impl Bundle + use<> {
    let star = |place| {
        tinted_icon(&icons.star, side, if place < earned.count() { Hue::Accent } else { Hue::Idle })
    };
    (
        listed(row(side / 8), (0..Stars::Three.count()).map(star)),
        Spoken(say!("stars-earned", count = earned.count())),
    )
}

#[derive(Component, Default, PartialEq)]
struct PaintedSize(Vec2);

fn repaint(
    painter: Painter,
    mut images: ResMut<Assets<Image>>,
    mut drawings: Query<(Ref<Drawing>, &ComputedNode, &mut PaintedSize, &mut ImageNode)>,
) {
    for (drawing, node, mut painted, mut shown) in &mut drawings {
        if painted.set_if_neq(PaintedSize(node.size()))
            || drawing.is_changed()
            || painter.has_outdated(&drawing)
        {
            shown.image =
                images.add(paint::image_from_canvas(painter.drawing(&drawing, node.size())));
        }
    }
}

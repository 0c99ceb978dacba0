//! A node names what its colours are for, and the palette supplies them.

use bevy::{prelude::*, ui::UiSystems};

use crate::game::art::{Hue, Palette};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        paint::<Ground, BackgroundColor>(|ground, colour| ground.0 = colour),
        paint::<Ink, TextColor>(|text, colour| text.0 = colour),
        paint::<Ink, ImageNode>(|image, colour| image.color = colour),
        paint::<Border, BorderColor>(|border, colour| *border = BorderColor::all(colour)),
        paint::<Ring, Outline>(|outline, colour| outline.color = colour),
        paint::<Shade, BoxShadow>(|shadows, colour| {
            shadows.iter_mut().for_each(|it| it.color = colour)
        }),
    );
    app.add_systems(PostUpdate, systems.before(UiSystems::Prepare));
}

#[derive(Component, Deref, PartialEq)]
pub(crate) struct Ground(pub(crate) Hue);

/// Colours a text or an icon.
#[derive(Component, Deref, PartialEq)]
pub(crate) struct Ink(pub(crate) Hue);

#[derive(Component, Deref, PartialEq)]
pub(crate) struct Border(pub(crate) Hue);

/// Colours the outline.
#[derive(Component, Deref)]
pub(crate) struct Ring(pub(crate) Hue);

pub(crate) fn outline(width: u8, hue: Hue) -> impl Bundle {
    (Outline::new(px(width), px(0), Color::NONE), Ring(hue))
}

/// Colours the shadow.
#[derive(Component, Deref, PartialEq)]
pub(crate) struct Shade(pub(crate) Hue);

fn paint<Part, Painted>(
    put: fn(&mut Painted, Color),
) -> impl Fn(Res<Palette>, Query<(Ref<Part>, &mut Painted)>)
where
    Part: Component + std::ops::Deref<Target = Hue>,
    Painted: Component<Mutability = bevy::ecs::component::Mutable>,
{
    move |palette, mut nodes| {
        for (part, mut painted) in &mut nodes {
            if part.is_changed() || palette.is_changed() {
                put(&mut painted, palette.of(**part));
            }
        }
    }
}

//! Paints the pictures that are as large as the window. That takes longer than a frame, so it is
//! done in the background, and the picture before stays in the meantime.

use std::sync::Arc;

use bevy::{prelude::*, ui::UiSystems};

use super::{
    Palette, Road, Svg,
    assets::Scenes,
    canvas,
    paint::{image_from_canvas, scene},
};
use crate::{
    game::shell::{Job, Jobs, Step, is_loaded},
    modes::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(MostPixels(2560.0 * 1600.0));
    app.add_systems(Update, take_paintings.in_set(Step::Input));
    // The backdrop is painted while the screen is laid out. A picture in a node has its size only then.
    app.add_systems(PostUpdate, start_painting.before(UiSystems::Prepare).run_if(is_loaded));
    app.add_systems(Last, start_painting.run_if(is_loaded));
}

/// A larger picture is painted at this many pixels and stretched, to bound its time and memory.
#[derive(Resource, Clone, Copy)]
pub(crate) struct MostPixels(pub(crate) f32);

/// What a picture shows. With neither a scene nor a road it is the plain table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Subject {
    pub(crate) scene: Option<Scene>,
    pub(crate) is_veiled: bool,
    pub(crate) road: Option<Road>,
}

#[derive(Clone, Copy, PartialEq)]
struct Order {
    subject: Subject,
    palette: Palette,
    size: Vec2,
}

/// Holds one such picture. Its owner says what it is to show, and puts the image on the screen.
#[derive(Component, Default)]
pub(crate) struct Scenery {
    pub(crate) subject: Subject,
    /// In physical pixels. With `None` the picture is out of sight, and its memory is freed.
    pub(crate) size: Option<Vec2>,
    under_way: Option<(Order, Job<Image>)>,
    painted: Option<(Order, Handle<Image>)>,
}

impl Scenery {
    pub(crate) fn of(subject: Subject) -> Self {
        Self { subject, ..default() }
    }

    /// Returns the latest picture, with what it shows.
    pub(crate) fn painted(&self) -> Option<(Subject, &Handle<Image>)> {
        let (order, image) = self.painted.as_ref().filter(|_| self.size.is_some())?;
        Some((order.subject, image))
    }
}

fn take_paintings(mut all: Query<&mut Scenery>, mut images: ResMut<Assets<Image>>) {
    for mut scenery in &mut all {
        if let Some((order, job)) = &scenery.under_way
            && let Some(image) = job.take_result()
        {
            scenery.painted = Some((*order, images.add(image)));
            scenery.under_way = None;
        }
    }
}

fn start_painting(
    mut all: Query<&mut Scenery>,
    (scenes, palette, jobs, most): (Scenes, Res<Palette>, Res<Jobs>, Res<MostPixels>),
) {
    for mut scenery in &mut all {
        let Some(size) = scenery.size else {
            (scenery.under_way, scenery.painted) = (None, None);
            continue;
        };
        let (subject, size) =
            (scenery.subject, size * (most.0 / size.element_product()).sqrt().min(1.0));
        let order = Order { subject, palette: *palette, size };
        // While the window is being resized, each picture is finished before the next is begun.
        scenery.under_way.take_if(|(begun, _)| Order { size, ..*begun } != order);
        let is_done = scenery.painted.as_ref().is_some_and(|(done, _)| *done == order);
        if !is_done && scenery.under_way.is_none() {
            let svg = subject.scene.and_then(|scene| scenes.get(scene, palette.0)).cloned();
            let job = jobs.load(move || paint(order, svg));
            scenery.under_way = Some((order, job));
        }
    }
}

fn paint(Order { subject, palette, size }: Order, svg: Option<Arc<Svg>>) -> Image {
    if svg.is_none() && subject.road.is_none() {
        return scene::table(palette);
    }
    let mut canvas = canvas(size);
    if let Some(svg) = svg {
        scene::cover(&mut canvas, &svg);
        if subject.is_veiled {
            scene::veil(&mut canvas, palette);
        }
    }
    if let Some(road) = subject.road {
        road.draw(&mut canvas, palette);
    }
    image_from_canvas(canvas)
}

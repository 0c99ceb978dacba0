//! With `RUST_LOG=lianliankan=trace`, a line for each frame that says what it cost.

use std::time::Instant;

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    log::{Level, tracing::enabled},
    prelude::*,
    render::{Extract, Render, RenderApp, RenderSystems},
};

use super::drawing::Canvas;

pub(super) fn plugin(app: &mut App) {
    if !enabled!(Level::TRACE) {
        return;
    }
    let frame = || Frame { marks: [Instant::now(); Mark::ALL.len()], entities: 0, images: 0 };
    app.insert_resource(frame());
    for mark in Mark::ALL {
        app.add_systems(mark, move |mut frame: ResMut<Frame>| {
            frame.marks[mark as usize] = Instant::now();
        });
    }
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Mark::Begun);
    order.insert_before(Update, Mark::BeforeUpdate);
    order.insert_after(Update, Mark::AfterUpdate);
    order.insert_after(Last, Mark::Decided);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(frame()).add_systems(ExtractSchedule, count);
        render_app.add_systems(Render, log.after(RenderSystems::PostCleanup));
    }
}

/// A schedule that only notes the time.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mark {
    Begun,
    BeforeUpdate,
    AfterUpdate,
    /// All that follows is rendering.
    Decided,
}

impl Mark {
    const ALL: [Self; 4] = [Self::Begun, Self::BeforeUpdate, Self::AfterUpdate, Self::Decided];
}

#[derive(Resource)]
struct Frame {
    marks: [Instant; Mark::ALL.len()],
    entities: usize,
    images: usize,
}

fn count(
    timed: Extract<Res<Frame>>,
    entities: Extract<Query<()>>,
    images: Extract<Res<Assets<Image>>>,
    mut frame: ResMut<Frame>,
) {
    *frame = Frame { marks: timed.marks, entities: entities.iter().len(), images: images.len() };
}

/// The times are in microseconds. A frame that leaves the picture as it was is `undrawn`.
fn log(frame: Res<Frame>, canvas: Res<Canvas>) {
    let Frame { marks: [begun, before_update, after_update, decided], entities, images } = *frame;
    let [update, systems, render] =
        [after_update - before_update, decided - begun, decided.elapsed()]
            .map(|time| time.as_micros());
    let figures = format!(
        "update={update} systems={systems} render={render} entities={entities} images={images}"
    );
    match canvas.drawn {
        Some(area) => trace!("frame {figures} pixels={}", area.size().element_product()),
        None => trace!("undrawn {figures}"),
    }
}

//! Shows toasts at the foot of whichever screen is open. Clicks pass through them.

use std::time::Duration;

use bevy::prelude::*;

use super::{Ground, Layer, NodeLayout, Type, column, outline, paragraph};
use crate::{
    game::{
        art::Hue,
        input::Action,
        shell::{Pace, Status, Step, Toast, is_loaded},
    },
    language::say,
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>();
    app.add_systems(Update, (follow, show.run_if(is_loaded), keep_clear).chain().after(Step::Show));
}

const GLANCE: Duration = Duration::from_millis(2500);
const READING: Duration = Duration::from_secs(4);
const MAX_AT_ONCE: usize = 5;

#[derive(Resource, Default)]
struct Queue(Vec<(Toast, Moment)>);

#[derive(Component)]
pub(crate) struct Toasts;

/// Toasts stand over this while it is at the foot of the window.
#[derive(Component)]
pub(crate) struct KeptClear;

fn keep_clear(
    window: Single<&Window>,
    others: Query<(&ComputedNode, &UiGlobalTransform), With<KeptClear>>,
    toasts: Single<&mut Node, With<Toasts>>,
) {
    let height = window.physical_height() as f32;
    let at_the_foot = others.iter().filter(|(_, place)| place.translation.y > height / 2.0);
    let reach = |(node, place): (&ComputedNode, &UiGlobalTransform)| {
        (height - place.translation.y + node.size().y / 2.0) * node.inverse_scale_factor()
    };
    let bottom = px(at_the_foot.map(reach).fold(0.0, f32::max) + 4.0);
    toasts.into_inner().map_unchanged(|node| &mut node.bottom).set_if_neq(bottom);
}

fn follow(
    mut pace: Pace,
    mut toasts: MessageReader<Toast>,
    mut actions: MessageReader<Action>,
    mut queue: ResMut<Queue>,
) {
    let (now, has_acted) = (pace.now(), actions.read().count() > 0);
    let has_news = !toasts.is_empty();
    let stays = |(toast, since): &(Toast, Moment)| match toast {
        Toast::Done(_) => now < *since + GLANCE,
        Toast::Refusal(_) => !has_acted && !has_news,
        Toast::Warning(_) => now < *since + READING || !has_acted,
    };
    if !queue.0.iter().all(stays) {
        queue.0.retain(stays);
    }
    for toast in toasts.read() {
        queue.0.retain(|(earlier, _)| earlier != toast);
        queue.0.push((toast.clone(), now));
    }
    for (_, since) in queue.0.iter().filter(|(toast, _)| matches!(toast, Toast::Done(_))) {
        pace.wake_at(*since + GLANCE);
    }
}

fn show(
    mut commands: Commands,
    queue: Res<Queue>,
    status: Res<Status>,
    shown: Query<Entity, With<Toasts>>,
) {
    if !queue.is_changed() && !status.is_changed() {
        return;
    }
    shown.iter().for_each(|toasts| commands.entity(toasts).despawn());
    let under_way = status.pictures.iter().chain(&status.old_files).chain(&status.server);
    let under_way = Vec::from_iter(under_way.cloned().map(Toast::Done));
    if queue.0.is_empty() && under_way.is_empty() {
        return;
    }
    let foot = column(4).floating().full_width().centred();
    let mut toasts =
        commands.spawn((Name::new("Toasts"), Toasts, foot, GlobalZIndex::from(Layer::Toast)));
    let (earlier, latest) = queue.0.split_at(queue.0.len().saturating_sub(MAX_AT_ONCE));
    let rest =
        (!earlier.is_empty()).then(|| Toast::Warning(say!("and-more", count = earlier.len())));
    for toast in latest.iter().map(|(toast, _)| toast.clone()).chain(rest).chain(under_way) {
        toasts.with_child(pill(toast));
    }
}

fn pill(toast: Toast) -> impl Bundle {
    let (words, ground) = match toast {
        Toast::Done(words) => (words, Hue::Chosen),
        Toast::Refusal(words) | Toast::Warning(words) => (words, Hue::Warning),
    };
    let pill = Node { max_width: percent(96), ..column(0).padded(16, 4).rounded(14) };
    let words = paragraph(words, Type::Small, Justify::Center);
    (pill, Ground(ground), outline(2, Hue::Edge), children![words])
}

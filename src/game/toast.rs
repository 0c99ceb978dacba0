//! A word to the player on whichever screen is open. Clicks pass through it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Step,
    input::Action,
    pace::Pace,
    states,
    theme::{Hue, Type},
    widgets::{Ground, Layer, Ring, column, paragraph},
};
use crate::{
    language::{Phrase, say},
    round::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Told>().init_resource::<Status>();
    app.add_systems(
        Update,
        (follow, show.run_if(states::is_loaded), keep_clear).chain().after(Step::Show),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Toast {
    /// It goes by itself.
    Done(Phrase),
    /// It stays until the player has had time to read it, and has then done something.
    Warning(Phrase),
}

/// What is going on, for as long as it does.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Status(pub(super) Option<Phrase>);

const GLANCE: Duration = Duration::from_millis(2500);
const READING: Duration = Duration::from_secs(4);
const MOST_AT_ONCE: usize = 5;

#[derive(Resource, Default)]
struct Told(Vec<(Toast, Moment)>);

#[derive(Component)]
pub(super) struct Toasts;

/// Toasts stand over this while it is at the foot of the window.
#[derive(Component)]
pub(super) struct KeptClear;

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
    mut told: ResMut<Told>,
) {
    let (now, has_acted) = (pace.now(), actions.read().count() > 0);
    let stays = |(toast, since): &(Toast, Moment)| match toast {
        Toast::Done(_) => now < *since + GLANCE,
        Toast::Warning(_) => now < *since + READING || !has_acted,
    };
    if !told.0.iter().all(stays) {
        told.0.retain(stays);
    }
    for toast in toasts.read() {
        told.0.retain(|(earlier, _)| earlier != toast);
        told.0.push((toast.clone(), now));
    }
    for (_, since) in told.0.iter().filter(|(toast, _)| matches!(toast, Toast::Done(_))) {
        pace.wake_at(*since + GLANCE);
    }
}

fn show(
    mut commands: Commands,
    told: Res<Told>,
    status: Res<Status>,
    shown: Query<Entity, With<Toasts>>,
) {
    if !told.is_changed() && !status.is_changed() {
        return;
    }
    shown.iter().for_each(|toasts| commands.entity(toasts).despawn());
    if told.0.is_empty() && status.0.is_none() {
        return;
    }
    let foot = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        align_items: AlignItems::Center,
        ..column(4)
    };
    let mut toasts =
        commands.spawn((Name::new("Toasts"), Toasts, foot, GlobalZIndex::from(Layer::Toast)));
    let (earlier, latest) = told.0.split_at(told.0.len().saturating_sub(MOST_AT_ONCE));
    let rest =
        (!earlier.is_empty()).then(|| Toast::Warning(say!("and-more", count = earlier.len())));
    for toast in latest
        .iter()
        .map(|(toast, _)| toast.clone())
        .chain(rest)
        .chain(status.0.clone().map(Toast::Done))
    {
        toasts.with_child(pill(toast));
    }
}

fn pill(toast: Toast) -> impl Bundle {
    let (words, ground) = match toast {
        Toast::Done(words) => (words, Hue::Chosen),
        Toast::Warning(words) => (words, Hue::Warning),
    };
    let pill = Node {
        max_width: percent(96),
        padding: UiRect::axes(px(16), px(4)),
        border_radius: BorderRadius::all(px(14)),
        ..column(0)
    };
    (
        pill,
        Ground(ground),
        (Outline::new(px(2), px(0), Color::NONE), Ring(Hue::Edge)),
        children![paragraph(words, Type::Small, Justify::Center)],
    )
}

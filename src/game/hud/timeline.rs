//! The timeline under a tape: a bar for each position's thinking time, the open links as a line
//! over them, and icons for help, undo and items.

use std::time::Duration;

use bevy::prelude::*;

use super::{findings::hue_of, upper_strip};
use crate::{
    game::{
        art::{Bar, Drawing, Hue, Icon},
        input::Track,
        play::Board,
        shell::{Screen, Step},
        ui::{
            self, AccessibleName, Ground, NodeLayout, Type, Words, column, listed, row, theme,
            words,
        },
    },
    language::{Phrase, say},
    review::{Incident, Review, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Watch, Screen::Review] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_systems(
        Update,
        (fill, follow).chain().in_set(Step::Show).run_if(resource_exists::<Board>),
    );
}

/// What the chart was last drawn from.
#[derive(Component, Default, PartialEq)]
struct Chart {
    has_timeline: bool,
    has_review: bool,
}

/// The marker behind the bar of the position that the board shows.
#[derive(Component)]
struct Playhead;

/// The readings double as the legend, in the colours of the line and the bars.
#[derive(Component)]
enum Reading {
    OpenLinks,
    Thought,
}

const ICON: u8 = 16;

fn spawn(mut commands: Commands, screen: Res<State<Screen>>) {
    let reading = |reading, hue| (reading, ui::inked_text(Phrase::NOTHING, Type::Small, hue));
    let readings = (
        Node { padding: UiRect::bottom(px(ICON)), ..column(0).spread().wide(104).rigid() },
        children![reading(Reading::OpenLinks, Hue::Sky), reading(Reading::Thought, Hue::QuietText)],
    );
    let track =
        (Chart::default(), Track, AccessibleName(say!("timeline")), column(0).equal_share());
    let node = Node { padding: UiRect::px(16.0, 16.0, 8.0, 0.0), ..row(8) };
    commands.spawn((
        upper_strip("Timeline", theme::BAR_HEIGHT, theme::TIMELINE_HEIGHT, node),
        DespawnOnExit(*screen.get()),
        children![readings, track],
    ));
}

fn fill(mut commands: Commands, mut chart: Single<(Entity, &mut Chart)>, board: Res<Board>) {
    let review = board.session().reviewing().and_then(|reviewing| reviewing.review());
    let wanted = Chart { has_timeline: board.timeline().is_some(), has_review: review.is_some() };
    let is_outdated = chart.1.set_if_neq(wanted);
    let Some((timeline, _)) = board.timeline().filter(|_| is_outdated) else { return };
    let playhead = Node { height: percent(100), min_width: px(2), ..row(0).floating().rounded(2) };
    commands.entity(chart.0).despawn_children().insert(children![
        (Playhead, playhead, Ground(Hue::Edge)),
        ui::drawing(bars(timeline, review), row(0).elastic()),
        icons(timeline),
    ]);
}

/// Scales heights by the square root, so that one long stall does not flatten the other bars.
fn bars(timeline: &Timeline, review: Option<&Review>) -> Drawing {
    let steps = || timeline.steps().map(|(_, step)| step);
    let longest = steps().map(|step| step.duration).fold(Duration::from_secs(1), Duration::max);
    let most = steps().map(|step| step.open_links).fold(1, usize::max);
    let finding_at = |index| review?.finding_at(index);
    let bars = timeline.steps().map(|(index, step)| Bar {
        height: step.duration.div_duration_f32(longest).sqrt(),
        hue: finding_at(index).map_or(Hue::Stone, |finding| hue_of(&finding.remark)),
        line: step.open_links as f32 / most as f32,
    });
    Drawing::Bars(bars.collect())
}

/// Where icons would overlap in the smallest window, only the first is shown.
fn icons(timeline: &Timeline) -> impl Bundle + use<> {
    const NEAREST: f32 = 1.0 / 40.0;
    let (count, mut free_from) = ((timeline.last().0 + 1) as f32, 0.0);
    let icons = timeline.steps().filter_map(|(index, step)| {
        let (share, &incident) = ((index.0 as f32 + 0.5) / count, step.incidents.first()?);
        if share < free_from {
            return None;
        }
        free_from = share + NEAREST;
        let (icon, hue) = match incident {
            Incident::Hint => (Icon::Hint, Hue::Safe),
            Incident::Shown => (Icon::ShowMe, Hue::Safe),
            Incident::Shuffle => (Icon::Shuffle, Hue::Safe),
            Incident::Undo => (Icon::Undo, Hue::Unproved),
            Incident::Redo => (Icon::Redo, Hue::Unproved),
            Incident::Item(item) => (Icon::Item(item), Hue::Text),
        };
        let place = Node {
            left: percent(100.0 * share),
            margin: UiRect::left(px(-f32::from(ICON) / 2.0)),
            ..row(0).floating()
        };
        Some((place, children![ui::tinted_icon(icon, ICON, hue)]))
    });
    listed(row(0).high(ICON).rigid(), icons)
}

fn follow(
    board: Res<Board>,
    playhead: Single<&mut Node, With<Playhead>>,
    mut readings: Query<(&Reading, &mut Words)>,
) {
    let Some((timeline, index)) = board.timeline() else { return };
    let (mut node, pitch) = (playhead.into_inner(), 100.0 / (timeline.last().0 + 1) as f32);
    let left = percent(pitch * index.0 as f32);
    node.set_if_neq(Node { left, width: percent(pitch), ..node.clone() });
    for (reading, mut shown) in &mut readings {
        shown.set_if_neq(Words(match reading {
            Reading::OpenLinks => say!("timeline-open", count = timeline[index].open_links),
            Reading::Thought => {
                say!("timeline-thought", seconds = words::tenths(timeline[index].duration))
            }
        }));
    }
}

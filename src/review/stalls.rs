//! The positions in which the player looked for much longer than usual, though a link was open.

use std::{cmp::Reverse, time::Duration};

use super::{Incident, Remark, StepIndex, Timeline, TimelineStep};

const MIN_STALL: Duration = Duration::from_secs(3);
/// A stall lasts at least this many times as long as the game's median position.
const MEDIAN_FACTOR: u32 = 2;

pub(super) fn longest_first(timeline: &Timeline) -> impl Iterator<Item = (StepIndex, Remark)> {
    let is_a_search = |step: &TimelineStep| {
        step.open_links > 0 && !step.was_hindered && !step.incidents.contains(&Incident::Shown)
    };
    let mut searches = Vec::from_iter(timeline.steps().filter(|(_, step)| is_a_search(step)));
    searches.sort_by_key(|(_, step)| Reverse(step.duration));
    let median = searches.get(searches.len() / 2).map_or(Duration::ZERO, |(_, step)| step.duration);
    let threshold = MIN_STALL.max(MEDIAN_FACTOR * median);
    searches.into_iter().take_while(move |(_, step)| step.duration >= threshold).map(
        |(index, step)| (index, Remark::Stall { time: step.duration, open_links: step.open_links }),
    )
}

//! The positions in which the player looked for much longer than usual, though a link was open.

use std::{cmp::Reverse, time::Duration};

use super::{Incident, Remark, Step, StepIndex, Timeline};

const SHORTEST: Duration = Duration::from_secs(3);
/// A stall lasts at least this many times as long as the game's median position.
const TIMES_THE_MEDIAN: u32 = 2;

pub(super) fn longest_first(timeline: &Timeline) -> impl Iterator<Item = (StepIndex, Remark)> {
    let is_a_search = |step: &Step| {
        step.open_links > 0 && !step.was_hindered && !step.incidents.contains(&Incident::Shown)
    };
    let mut searches = Vec::from_iter(timeline.steps().filter(|(_, step)| is_a_search(step)));
    searches.sort_by_key(|(_, step)| Reverse(step.thought));
    let median = searches.get(searches.len() / 2).map_or(Duration::ZERO, |(_, step)| step.thought);
    let least = SHORTEST.max(TIMES_THE_MEDIAN * median);
    searches.into_iter().take_while(move |(_, step)| step.thought >= least).map(|(index, step)| {
        (index, Remark::Stall { time: step.thought, open_links: step.open_links })
    })
}

//! The empty cells, grouped so that a path crosses each group without spending a turn.
//!
//! Under a limit on turns a *channel* is a straight run, and a path with n turns is a chain of
//! n + 1 channels that cross. Under `Free` it is a whole connected region.

use super::{Cell, Grid, Rule, cell::Axis, gaps::bits, grid::Slot, space::Packed};

/// A board has fewer than three channels for each of its 102 × 102 cells.
pub(super) type ChannelId = u16;
pub(super) const NO_CHANNEL: ChannelId = 0;

pub(super) struct Channels {
    /// The run along its row that each slot belongs to.
    across: Vec<ChannelId>,
    joints: Joints,
    last: ChannelId,
}

enum Joints {
    Corners {
        /// The run along its column that each slot belongs to.
        down: Vec<ChannelId>,
        crossings: Vec<[ChannelId; 2]>,
    },
    /// The region of each run.
    Regions(Vec<ChannelId>),
}

impl Channels {
    pub(super) fn of(grid: &Grid, rule: Rule) -> Self {
        // Empty cells come at random, so these loops do sums where a branch would guess wrong.
        let (mut last, mut was_empty) = (NO_CHANNEL, 0);
        let across: Vec<ChannelId> = (grid.spaces().iter())
            .map(|&space| {
                let is_empty = ChannelId::from(space == Packed::EMPTY);
                last += is_empty & !was_empty;
                was_empty = is_empty;
                last * is_empty
            })
            .collect();
        let joints = match rule.max_turns() {
            Some(_) => Joints::corners(&across, grid.stride(Axis::Vertical), &mut last),
            None => Joints::regions(&across, grid, last),
        };
        Self { across, joints, last }
    }

    pub(super) fn count(&self) -> usize {
        usize::from(self.last) + 1
    }

    /// A new channel that crosses no other, or else none.
    pub(super) fn add_if(&mut self, is_wanted: bool) -> ChannelId {
        self.last += ChannelId::from(is_wanted);
        self.last * ChannelId::from(is_wanted)
    }

    /// The channels that the four sides of a slot open on.
    pub(super) fn around(&self, slot: Slot, stride: usize) -> [ChannelId; 4] {
        let (left, right) = (self.across[slot - 1], self.across[slot + 1]);
        match &self.joints {
            Joints::Corners { down, .. } => [down[slot - stride], down[slot + stride], left, right],
            Joints::Regions(regions) => {
                let region = |run: ChannelId| regions[usize::from(run)];
                let (above, below) = (self.across[slot - stride], self.across[slot + stride]);
                [region(above), region(below), region(left), region(right)]
            }
        }
    }

    /// The pairs of channels between which a path can turn.
    pub(super) fn crossings(&self) -> &[[ChannelId; 2]] {
        match &self.joints {
            Joints::Corners { crossings, .. } => crossings,
            Joints::Regions(_) => &[],
        }
    }
}

impl Joints {
    fn corners(across: &[ChannelId], stride: usize, last: &mut ChannelId) -> Self {
        let mut down = vec![NO_CHANNEL; across.len()];
        let (mut crossings, mut count) = (vec![[NO_CHANNEL; 2]; across.len()], 0);
        for slot in stride..across.len() - stride {
            let (is_empty, above) = (across[slot] != NO_CHANNEL, down[slot - stride]);
            let begins = ChannelId::from(is_empty & (above == NO_CHANNEL));
            *last += begins;
            down[slot] = (above | (*last * begins)) * ChannelId::from(is_empty);
            crossings[count] = [across[slot], down[slot]];
            count += usize::from(is_empty);
        }
        crossings.truncate(count);
        Self::Corners { down, crossings }
    }

    /// Union-find, in which a run always points at an earlier run of its region.
    fn regions(across: &[ChannelId], grid: &Grid, last: ChannelId) -> Self {
        let mut earlier: Vec<ChannelId> = (NO_CHANNEL..last + 1).collect();
        let first_of = |earlier: &mut [ChannelId], mut run: ChannelId| {
            loop {
                let next = earlier[usize::from(earlier[usize::from(run)])];
                earlier[usize::from(run)] = next;
                if earlier[usize::from(next)] == next {
                    return next;
                }
                run = next;
            }
        };
        for (row, gaps) in (0..).zip(grid.gaps().rows.windows(2)) {
            let shared = gaps[0] & gaps[1];
            for column in bits(shared & !(shared << 1)) {
                let a = first_of(&mut earlier, across[grid.slot(Cell::new(row, column))]);
                let b = first_of(&mut earlier, across[grid.slot(Cell::new(row + 1, column))]);
                earlier[usize::from(a.max(b))] = a.min(b);
            }
        }
        for run in 0..earlier.len() {
            earlier[run] = earlier[usize::from(earlier[run])];
        }
        Self::Regions(earlier)
    }
}

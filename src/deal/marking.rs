//! Lays marks along a deal's clearing order, so that each tile is free by the time that it goes.

use std::ops::Range;

use rand::{Rng, seq::SliceRandom};

use super::Deal;
use crate::{
    board::{CellChange, Mark, MarkCounts, MarkFamilies, MarkFamily, MarkNumber},
    solver::{SearchBoard, TileIndex},
};

/// Counts the links of a clearing order from 0.
type Turn = usize;

/// Returns how many of each mark a deal of so many tiles gets.
pub(super) fn counts_for(families: MarkFamilies, tiles: usize) -> MarkCounts {
    let mut counts = MarkCounts::default();
    let numbers = |count: usize, last: MarkNumber| 1..=count.min(last.into()) as MarkNumber;
    for family in families.iter() {
        match family {
            MarkFamily::Ice => counts.set(Mark::Ice, tiles.div_ceil(8)),
            MarkFamily::Hidden => counts.set(Mark::Hidden, tiles.div_ceil(8)),
            MarkFamily::Locks => {
                let groups = numbers(tiles.div_ceil(48), Mark::LAST_LOCK);
                for number in groups.clone() {
                    counts.set(Mark::Key(number), 1);
                    counts.set(Mark::Lock(number), tiles.div_ceil(12 * groups.len()));
                }
            }
            MarkFamily::Steps => {
                let steps = numbers((tiles / 24).max(2), Mark::LAST_STEP);
                for number in steps.clone() {
                    counts.set(Mark::Step(number), tiles.div_ceil(12 * steps.len()));
                }
            }
        }
    }
    counts
}

/// What happens to one tile when the order is played.
#[derive(Clone, Copy)]
struct Fate {
    goes: Turn,
    /// When a link first removes a tile beside it.
    thaws: Turn,
    /// When a path is first seen to join it to a twin.
    opens: Turn,
}

/// Returns the deal with as many of these marks as fit. It must have none, and be cleared whole.
pub(super) fn lay(deal: Deal, wanted: &MarkCounts, rng: &mut impl Rng) -> Deal {
    if wanted.is_empty() {
        return deal;
    }
    let (start, turns) = (SearchBoard::new(&deal.position), deal.order.len());
    let mut unmarked = Vec::from_iter(start.all().zip(fates(&deal)));
    unmarked.shuffle(rng);
    let mut marker = Marker { wanted, unmarked, marked: Vec::new() };
    marker.lay(Mark::Rescue, |_| true, |_| false);

    // Each key has its own part of the first two thirds of the game.
    let keys = Vec::from_iter((1..=Mark::LAST_LOCK).filter(|&it| wanted.of(Mark::Key(it)) > 0));
    for (index, &number) in keys.iter().enumerate() {
        let window = share(turns / 6..turns * 2 / 3 + 1, index, keys.len());
        let last_key = marker.lay(Mark::Key(number), |it| window.contains(&it.goes), |_| false);
        if let Some(key) = last_key {
            marker.lay(Mark::Lock(number), |it| it.goes > key, |it| it.opens <= key);
        }
    }
    let steps = (1..=Mark::LAST_STEP).map(Mark::Step);
    let (steps, mut lower) = (Vec::from_iter(steps.filter(|&it| wanted.of(it) > 0)), None);
    for (index, &step) in steps.iter().enumerate() {
        let window = share(0..turns, index, steps.len());
        let would_link = |it: &Fate| Some(it.opens) <= lower;
        lower = marker.lay(step, |it| window.contains(&it.goes), would_link).or(lower);
    }
    marker.lay(Mark::Ice, |it| it.thaws < it.goes, |it| it.opens <= it.thaws);
    marker.lay(Mark::Hidden, |_| true, |_| false);

    let mut grid = deal.position.grid().clone();
    marker.marked.into_iter().for_each(|(tile, mark)| grid.set_mark(start.cell(tile), Some(mark)));
    Deal { position: deal.position.with_grid(grid), order: deal.order }
}

/// Returns one of several equal parts of a range.
fn share(turns: Range<Turn>, index: usize, parts: usize) -> Range<Turn> {
    let [start, end] = [index, index + 1].map(|part| turns.start + turns.len() * part / parts);
    start..end
}

struct Marker<'a> {
    wanted: &'a MarkCounts,
    /// In random order.
    unmarked: Vec<(TileIndex, Fate)>,
    marked: Vec<(TileIndex, Mark)>,
}

impl Marker<'_> {
    /// Marks tiles that `fit`. If it can, half are ones that the mark holds while they `would_link`,
    /// so that it matters. Returns when the last of them goes.
    fn lay(
        &mut self,
        mark: Mark,
        fits: impl Fn(&Fate) -> bool,
        would_link: impl Fn(&Fate) -> bool,
    ) -> Option<Turn> {
        let count = self.wanted.of(mark);
        let best = self.unmarked.extract_if(.., |(_, fate)| fits(fate) && would_link(fate));
        let mut chosen = Vec::from_iter(best.take(count.div_ceil(2)));
        let missing = count - chosen.len();
        chosen.extend(self.unmarked.extract_if(.., |(_, fate)| fits(fate)).take(missing));
        self.marked.extend(chosen.iter().map(|&(tile, _)| (tile, mark)));
        chosen.iter().map(|(_, fate)| fate.goes).max()
    }
}

/// Returns the fate of each tile, in the order of a [`SearchBoard`].
fn fates(Deal { position, order }: &Deal) -> Vec<Fate> {
    /// A large board's open links are listed only so often, and only so many of them.
    const SAMPLES: usize = 48;
    const MAX_LINKS: usize = 4096;
    // With ice on every tile, the rules say when each would thaw.
    let mut iced = position.grid().clone();
    position.grid().tiles().for_each(|(cell, _)| iced.set_mark(cell, Some(Mark::Ice)));
    let (mut board, mut iced) = (SearchBoard::new(position), position.with_grid(iced));
    let mut fates = vec![Fate { goes: 0, thaws: Turn::MAX, opens: Turn::MAX }; board.all().len()];
    for (turn, &link) in order.iter().enumerate() {
        let is_sampled = turn.is_multiple_of(order.len().div_ceil(SAMPLES));
        let open = is_sampled.then(|| board.position().paths().take(MAX_LINKS));
        for tile in open.into_iter().flatten().flatten().filter_map(|cell| board.tile_on(cell)) {
            fates[tile].opens = fates[tile].opens.min(turn);
        }
        let pair = board.twins_on(link).expect("the order clears the deal");
        pair.into_iter().for_each(|tile| fates[tile].goes = turn);
        // Ice goes after a push, so a thawed cell is traced back through that.
        let pushed = Vec::from_iter(iced.push(link).into_iter().flat_map(|push| push.slides()));
        iced.remove(link, |change| {
            if let CellChange::Thawed(cell) = change {
                let cell = pushed.iter().find(|slide| slide.to == cell).map_or(cell, |it| it.from);
                board.tile_on(cell).into_iter().for_each(|tile| fates[tile].thaws = turn);
            }
        });
        board.play(pair);
    }
    fates
}

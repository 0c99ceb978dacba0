//! Clears a board of blank tiles, where any two tiles link if a path joins them.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};

use super::lines::line_by_line;
use crate::{
    board::{Link, Position},
    solver::{Budget, SearchBoard, Spent, TileIndex, Verdict, solve_simply},
};

/// Returns a random clearing order if the budget finds one. Never fails on a full rectangle.
pub(super) fn clearing_order(
    blank: &Position,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Option<Vec<Link>> {
    let random = budget.lend(budget.nodes_left() / 4 * 3, |budget| {
        let start = SearchBoard::new(blank);
        BlankGame { board: start.clone(), start, rng, budget }.clear()
    });
    // Random play can miss the only way through a small, tight shape.
    random.ok().or_else(|| line_by_line(blank)).or_else(|| match solve_simply(blank, budget) {
        Verdict::Clearable(order) => Some(order),
        Verdict::Dead | Verdict::Unknown => None,
    })
}

struct BlankGame<'a, R> {
    start: SearchBoard,
    board: SearchBoard,
    rng: &'a mut R,
    budget: &'a mut Budget,
}

impl<R: Rng> BlankGame<'_, R> {
    /// Plays at random. If that strands tiles, backtracks further each time and plays carefully.
    fn clear(mut self) -> Result<Vec<Link>, Spent> {
        while self.play_at_random()? {}
        let mut backtrack = 2;
        while !self.board.is_clear() {
            self.board.rewind_to(self.board.moves().saturating_sub(backtrack));
            backtrack += backtrack / 2;
            backtrack = backtrack.min(self.board.all().len());
            while self.play_most_constrained()? {}
        }
        Ok(self.board.order())
    }

    fn shuffled_remaining(&mut self) -> Result<Vec<TileIndex>, Spent> {
        self.budget.spend_node()?;
        self.budget.spend_looks(self.board.all().len() / 16)?;
        let mut left: Vec<_> = self.board.all().filter(|&tile| self.board.has(tile)).collect();
        left.shuffle(self.rng);
        Ok(left)
    }

    /// Tries to link each tile once, and returns whether any link was made.
    ///
    /// Neighbours can always link, so they would be paired far more often than a shuffle pairs
    /// them. They are taken only when nothing else links.
    fn play_at_random(&mut self) -> Result<bool, Spent> {
        let (before, mut neighbours) = (self.board.moves(), Vec::new());
        for tile in self.shuffled_remaining()? {
            if !self.board.has(tile) {
                continue;
            }
            if let Some(partner) = self.partner_for_a_push(tile)? {
                self.play(tile, partner)?;
                continue;
            }
            let mut partners = self.board.in_sight(tile, self.budget)?;
            neighbours.extend(partners.first().map(|_| tile));
            partners.retain(|&other| !self.began_side_by_side(tile, other));
            if let Some(&partner) = partners.choose(self.rng) {
                self.play(tile, partner)?;
            }
        }
        if self.board.moves() == before {
            for &tile in neighbours.iter().step_by(64) {
                if self.board.has(tile)
                    && let Some(&partner) = self.board.in_sight(tile, self.budget)?.choose(self.rng)
                {
                    self.play(tile, partner)?;
                }
            }
        }
        Ok(self.board.moves() > before)
    }

    /// With sliding, a tile pushes whenever it can move another tile too, so that pushes matter.
    fn partner_for_a_push(&mut self, tile: TileIndex) -> Result<Option<TileIndex>, Spent> {
        let position = self.board.position();
        if !position.variant().has_sliding {
            return Ok(None);
        }
        self.budget.spend_node()?;
        let pushes = position.pushes_from(self.board.cell(tile));
        let push = pushes.filter(|push| push.slides().nth(1).is_some()).choose(self.rng);
        Ok(push.and_then(|push| self.board.tile_on(push.link[1])))
    }

    /// Links the few tiles that have the fewest partners. Returns whether any tile had a partner.
    fn play_most_constrained(&mut self) -> Result<bool, Spent> {
        let mut left = self.shuffled_remaining()?;
        let mut choices = vec![0; self.board.all().len()];
        for &tile in &left {
            choices[tile] = self.board.in_sight(tile, self.budget)?.len();
        }
        left.retain(|&tile| choices[tile] > 0);
        left.sort_by_key(|&tile| choices[tile]);
        for &tile in &left[..left.len().div_ceil(16)] {
            if !self.board.has(tile) {
                continue;
            }
            let mut partners = self.board.in_sight(tile, self.budget)?;
            partners.shuffle(self.rng);
            let cost = |&other: &TileIndex| (self.began_side_by_side(tile, other), choices[other]);
            if let Some(partner) = partners.into_iter().min_by_key(cost) {
                self.play(tile, partner)?;
            }
        }
        Ok(!left.is_empty())
    }

    fn began_side_by_side(&self, a: TileIndex, b: TileIndex) -> bool {
        self.start.cell(a).is_beside(self.start.cell(b))
    }

    fn play(&mut self, a: TileIndex, b: TileIndex) -> Result<(), Spent> {
        self.board.play([a, b]);
        self.budget.spend_node()
    }
}

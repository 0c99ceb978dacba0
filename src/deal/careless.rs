//! A simulated player who picks uniformly among the open links.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::Seed;
use crate::{
    board::Position,
    solver::{Budget, Pair, Spent, Table, TileIndex},
};

/// How many times the open links are counted, at even intervals over the first half of a game.
const COUNTS: usize = 8;

pub(super) struct CarelessGame {
    pub(super) is_won: bool,
    /// The sum of the sampled counts of easy links, which have at most two turns.
    pub(super) open_links: usize,
}

/// Plays each position once while the budget lasts, and returns the numbers of wins and of games.
pub(crate) fn careless_wins<'a>(
    positions: impl Iterator<Item = &'a Position>,
    seed: Seed,
    budget: &mut Budget,
) -> (usize, usize) {
    let mut rng = seed.rng();
    let games = positions.map_while(|position| play(position, &mut rng, budget).ok());
    games.fold((0, 0), |(wins, count), game| (wins + usize::from(game.is_won), count + 1))
}

pub(super) fn play(
    position: &Position,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<CarelessGame, Spent> {
    let mut table = Table::new(position);
    let between_counts = (table.all().len() / 4).div_ceil(COUNTS).max(1);
    let mut open_links = 0;
    while !table.is_clear() {
        budget.spend_node()?;
        if table.moves().is_multiple_of(between_counts) && 4 * table.moves() < table.all().len() {
            budget.spend_looks(cost_of_listing(&table))?;
            open_links += table.position().count_easy_links();
        }
        let Some(pair) = random_link(&table, rng, budget)? else { break };
        table.play(pair);
    }
    Ok(CarelessGame { is_won: table.is_clear(), open_links })
}

/// The cost of listing all links, in looks.
fn cost_of_listing(table: &Table) -> usize {
    let area = table.position().grid().size().area();
    area + area * area / 2048
}

/// Tries random pairs of twins, which is quick while links are plentiful, before listing all links.
fn random_link(
    table: &Table,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Pair>, Spent> {
    let tries = cost_of_listing(table);
    for _ in 0..tries {
        // Drawing from the largest kind's range keeps a pair of a small kind from being likelier.
        let tile: TileIndex = rng.random_range(table.all());
        let twin = table.twins(tile).start + rng.random_range(0..table.most_twins());
        if twin != tile
            && table.stands(tile)
            && table.twins(tile).contains(&twin)
            && table.stands(twin)
            && table.first_reached(tile, [twin], budget)?.is_some()
        {
            return Ok(Some([tile, twin]));
        }
    }
    budget.spend_looks(2 * tries)?;
    let links: Vec<_> = table.position().links().collect();
    Ok(links.choose(rng).and_then(|&[a, b]| Some([table.tile_on(a)?, table.tile_on(b)?])))
}

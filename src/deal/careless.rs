//! A simulated player who picks uniformly among the open links.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::Seed;
use crate::{
    board::Position,
    solver::{Budget, Pair, SearchBoard, Spent, TileIndex},
};

/// How many times the open links are counted, at even intervals over the first half of a game.
const SAMPLES: usize = 8;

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
    let mut board = SearchBoard::new(position);
    let interval = (board.all().len() / 4).div_ceil(SAMPLES).max(1);
    let mut open_links = 0;
    while !board.is_won() {
        budget.spend_node()?;
        if board.moves().is_multiple_of(interval) && 4 * board.moves() < board.all().len() {
            budget.spend_looks(cost_of_listing(&board))?;
            open_links += board.position().count_easy_links();
        }
        let Some(pair) = random_link(&board, rng, budget)? else { break };
        board.play(pair);
        budget.spend_looks(board.cost_of_last_link())?;
    }
    Ok(CarelessGame { is_won: board.is_won(), open_links })
}

/// The cost of listing all links, in looks.
fn cost_of_listing(board: &SearchBoard) -> usize {
    let area = board.position().grid().size().area();
    let pushes =
        if board.position().variant().has_sliding { board.cost_of_listing_pushes() } else { 0 };
    area + area * area / 2048 + pushes
}

/// Tries random pairs of twins, which is quick while links are plentiful, before listing all links.
fn random_link(
    board: &SearchBoard,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Pair>, Spent> {
    let tries = cost_of_listing(board);
    for _ in 0..tries {
        // Drawing from the largest kind's range keeps a pair of a small kind from being likelier.
        let tile: TileIndex = rng.random_range(board.all());
        let twin = board.twins(tile).start + rng.random_range(0..board.max_twins());
        if twin != tile
            && board.has(tile)
            && board.twins(tile).contains(&twin)
            && board.has(twin)
            && board.can_link([tile, twin], budget)?
        {
            return Ok(Some([tile, twin]));
        }
    }
    budget.spend_looks(2 * tries)?;
    let links: Vec<_> = board.position().links().collect();
    Ok(links.choose(rng).and_then(|&[a, b]| Some([board.tile_on(a)?, board.tile_on(b)?])))
}

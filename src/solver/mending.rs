//! Judges a position by repairing a clearing order that is known for an earlier one.
//!
//! A link off the known order usually leaves the rest of the order valid. So its pairs are played
//! as they become linkable, and only the remainder is searched: first alone, then with more and
//! more of the preceding links taken back. Only a search of the whole position can prove it dead.

use std::collections::HashMap;

use super::{Budget, Pair, SearchBoard, Spent, Verdict, solve, solve_near, solve_simply};
use crate::board::{Link, Position, Refusal};

/// Judges the position that the links `played` lead to from `start`.
///
/// `known` is a clearing order of `start`, which saves most of the search. It is only a guide: a
/// wrong or empty one costs time, and never gives a wrong verdict. A rescue's order is a shortest
/// one if half of the budget can prove that, and otherwise any.
///
/// # Errors
/// If one of the links played is not legal.
pub fn solve_after(
    start: &Position,
    played: &[Link],
    known: &[Link],
    budget: &mut Budget,
) -> Result<Verdict, Refusal> {
    let mut board = SearchBoard::new(start);
    for &link in known {
        let Some(pair) = board.twins_on(link) else { break };
        board.play(pair);
    }
    let plan: Vec<Pair> = board.pairs().collect();
    board.rewind_to(0);
    for &link in played {
        board.position().check(link)?;
        board.play(board.twins_on(link).ok_or(Refusal::NoPair)?);
    }
    let (present, plan) = (board.position().clone(), repaired(plan, &board));
    if present.is_rescue()
        && let verdict @ (Verdict::Clearable(_) | Verdict::Dead) =
            budget.lend(budget.nodes_left() / 2, |budget| solve(&present, budget))
    {
        return Ok(verdict);
    }
    let guess = Vec::from_iter(plan.iter().map(|pair| pair.map(|tile| board.cell(tile))));
    Ok(match budget.lend(budget.nodes_left() / 4, |budget| mend(board, plan, budget)) {
        Ok(Some(order)) => Verdict::Clearable(order),
        Ok(None) | Err(Spent) => solve_near(&present, &guess, budget),
    })
}

fn mend(
    mut board: SearchBoard,
    plan: Vec<Pair>,
    budget: &mut Budget,
) -> Result<Option<Vec<Link>>, Spent> {
    let played = board.moves();
    follow(plan, &mut board, budget)?;
    let mut taken_back = 4;
    while board.moves() > played {
        let nodes = 200 + 10 * board.tiles_left() as u64;
        if let Verdict::Clearable(ending) =
            budget.lend(nodes, |budget| solve_simply(board.position(), budget))
        {
            return Ok(Some([&board.order()[played..], &ending].concat()));
        }
        board.rewind_to(board.moves().saturating_sub(taken_back).max(played));
        taken_back *= 2;
    }
    Ok(None)
}

/// Returns the plan's remaining pairs. Two twins that have lost their partners form a new pair.
fn repaired(plan: Vec<Pair>, board: &SearchBoard) -> Vec<Pair> {
    let mut waiting = HashMap::new();
    let repair = |pair: Pair| match pair.map(|tile| board.has(tile).then_some(tile)) {
        [Some(_), Some(_)] => Some(pair),
        [None, None] => None,
        [Some(tile), None] | [None, Some(tile)] => {
            let kind = board.twins(tile).start;
            let earlier = waiting.remove(&kind);
            if earlier.is_none() {
                waiting.insert(kind, tile);
            }
            Some([earlier?, tile])
        }
    };
    plan.into_iter().filter_map(repair).collect()
}

/// Plays the plan's pairs in repeated passes, until none of the remaining ones links.
pub(super) fn follow(
    mut plan: Vec<Pair>,
    board: &mut SearchBoard,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let ways_round = if board.position().variant().has_sliding { 2 } else { 1 };
    loop {
        let before = board.moves();
        for &[tile, twin] in &plan {
            for pair in [[tile, twin], [twin, tile]].into_iter().take(ways_round) {
                if !board.is_won() && board.can_link(pair, budget)? {
                    budget.spend_node()?;
                    board.play(pair);
                    budget.spend_looks(board.cost_of_last_link())?;
                    break;
                }
            }
        }
        if board.moves() == before {
            return Ok(());
        }
        plan.retain(|&[tile, _]| board.has(tile));
    }
}

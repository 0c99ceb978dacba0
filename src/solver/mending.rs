//! Judges a position by repairing a clearing order that is known for an earlier one.
//!
//! A link off the known order usually leaves the rest of the order valid. So its pairs are played
//! as they become linkable, and only the remainder is searched: first alone, then with more and
//! more of the preceding links taken back. Only a search of the whole position can prove it dead.

use std::collections::HashMap;

use super::{Budget, Pair, Spent, Table, Verdict, solve, solve_near, solve_simply};
use crate::board::{Dynamics, Link, Position, Refusal};

/// Judges the position that the links `played` lead to from `start`.
///
/// `known` is a clearing order of `start`, which saves most of the search. It is only a guide: a
/// wrong or empty one costs time, and never gives a wrong verdict.
///
/// # Errors
/// If one of the links played is not legal.
pub fn solve_after(
    start: &Position,
    played: &[Link],
    known: &[Link],
    budget: &mut Budget,
) -> Result<Verdict, Refusal> {
    match start.dynamics() {
        Dynamics::Fixed | Dynamics::Lanes => solve_by_mending(start, played, known, budget),
        Dynamics::General => solve_afresh(start, played, budget),
    }
}

pub(super) fn solve_afresh(
    start: &Position,
    played: &[Link],
    budget: &mut Budget,
) -> Result<Verdict, Refusal> {
    let mut position = start.clone();
    for &link in played {
        position.link(link)?;
    }
    Ok(solve(&position, budget))
}

fn solve_by_mending(
    start: &Position,
    played: &[Link],
    known: &[Link],
    budget: &mut Budget,
) -> Result<Verdict, Refusal> {
    let mut table = Table::new(start);
    for &link in known {
        let Some(pair) = table.twins_on(link) else { break };
        table.play(pair);
    }
    let plan: Vec<Pair> = table.pairs().collect();
    table.rewind_to(0);
    for &link in played {
        table.position().check(link)?;
        table.play(table.twins_on(link).ok_or(Refusal::NoPair)?);
    }
    let (present, plan) = (table.position().clone(), repaired(plan, &table));
    let guess = Vec::from_iter(plan.iter().map(|pair| pair.map(|tile| table.cell(tile))));
    Ok(match budget.lend(budget.nodes_left() / 4, |budget| mend(table, plan, budget)) {
        Ok(Some(order)) => Verdict::Clearable(order),
        Ok(None) | Err(Spent) => solve_near(&present, &guess, budget),
    })
}

fn mend(
    mut table: Table,
    plan: Vec<Pair>,
    budget: &mut Budget,
) -> Result<Option<Vec<Link>>, Spent> {
    let played = table.moves();
    follow(plan, &mut table, budget)?;
    let mut taken_back = 4;
    while table.moves() > played {
        let tiles = table.all().len() - 2 * table.moves();
        let nodes = 200 + 10 * tiles as u64;
        if let Verdict::Clearable(ending) =
            budget.lend(nodes, |budget| solve_simply(table.position(), budget))
        {
            return Ok(Some([&table.order()[played..], &ending].concat()));
        }
        table.rewind_to(table.moves().saturating_sub(taken_back).max(played));
        taken_back *= 2;
    }
    Ok(None)
}

/// Returns the plan's remaining pairs. Two twins that have lost their partners form a new pair.
fn repaired(plan: Vec<Pair>, table: &Table) -> Vec<Pair> {
    let mut waiting = HashMap::new();
    let repair = |pair: Pair| match pair.map(|tile| table.stands(tile).then_some(tile)) {
        [Some(_), Some(_)] => Some(pair),
        [None, None] => None,
        [Some(tile), None] | [None, Some(tile)] => {
            let kind = table.twins(tile).start;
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
    table: &mut Table,
    budget: &mut Budget,
) -> Result<(), Spent> {
    loop {
        let before = table.moves();
        for &[tile, twin] in &plan {
            if table.first_reached(tile, [twin], budget)?.is_some() {
                budget.spend_node()?;
                table.play([tile, twin]);
            }
        }
        if table.moves() == before {
            return Ok(());
        }
        plan.retain(|&[tile, _]| table.stands(tile));
    }
}

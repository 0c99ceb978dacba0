//! The search without gravity under one turn or none, which learns from each pairing that fails.
//!
//! A SAT solver gives every tile one partner. Whenever its choices leave tiles that block each
//! other, it learns which other pairs could undo that knot, and never makes the same knot again.
//!
//! After a careless link, a clearing order mostly differs from the last known one in a few kinds.
//! So most tries keep the known pairs of the kinds that have been in the fewest knots lately.

use std::{cell::Cell, collections::HashSet, ops::Range};

use batsat::{
    Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, Theory, TheoryArg, lbool,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Budget, SearchBoard, Spent, TileIndex,
    blocking::{Blocking, PairIndex, Paths},
    mending::follow,
};
use crate::board::{Link, Position};

const CONFLICTS_PER_TRY: u32 = 50;
/// The percentage of the guessed pairs that a try keeps.
const KEPT_PERCENT: Range<usize> = 20..70;
const BLAME_PER_KNOT: u32 = 16;
/// The blame for a kept pair that makes a try fail outright.
const BLAME_PER_TRY: u32 = 100;

/// A clearing order, or `None` if there is none.
pub(super) fn search(
    position: &Position,
    guess: &[Link],
    budget: &mut Budget,
) -> Result<Option<Vec<Link>>, Spent> {
    let mut board = SearchBoard::new(position);
    let paths = budget.lend(budget.nodes_left() / 16, |budget| Paths::of(&board, budget))?;
    let guess: HashSet<Link> = guess.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    let is_guessed =
        |&pair: &PairIndex| guess.contains(&paths.pairs[pair].map(|tile| board.cell(tile)));
    let mut guessed = Vec::from_iter((0..paths.pairs.len()).filter(is_guessed));

    let conflicts_left = Cell::new(0);
    let options = SolverOpts { min_learnts_lim: 2000, ..SolverOpts::default() };
    let mut solver = Solver::new(options, ConflictLimit(&conflicts_left));
    let first_choice =
        |pair| if guess.is_empty() { lbool::UNDEF } else { lbool::new(is_guessed(&pair)) };
    let literal = |pair| Lit::new(solver.new_var(first_choice(pair), true), true);
    let literals = Vec::from_iter((0..paths.pairs.len()).map(literal));
    for pairs in &paths.pairs_of {
        budget.spend_looks(32 * pairs.len() * pairs.len())?;
        require_one_of(pairs.iter().map(|&pair| literals[pair]).collect(), &mut solver);
    }
    let mut check = KnotCheck {
        blocking: Blocking::new(&paths),
        literals,
        kinds: paths.pairs.iter().map(|&[tile, _]| board.twins(tile).start).collect(),
        blame: vec![0; board.all().len()],
        conflicts_left: &conflicts_left,
        levels: 0,
        is_dead: false,
    };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    loop {
        budget.spend_node()?;
        guessed.sort_by_key(|&pair| check.blame[check.kinds[pair]]);
        check.blame.iter_mut().for_each(|blame| *blame -= *blame / 2);
        // Only a try that keeps nothing can prove the position dead.
        let share = if rng.random_ratio(1, 4) { 0 } else { rng.random_range(KEPT_PERCENT) };
        let kept = guessed[..guessed.len() * share / 100].iter().map(|&pair| check.literals[pair]);
        let (kept, before) = (Vec::from_iter(kept), solver.num_propagations());
        conflicts_left.set(CONFLICTS_PER_TRY);
        let answer = solver.solve_limited_th(&mut check, &kept);
        if check.is_dead || answer == lbool::FALSE && kept.is_empty() {
            return Ok(None);
        }
        let propagations = (solver.num_propagations() - before) as usize;
        budget.spend_looks(std::mem::take(&mut check.blocking.looks) + 6 * propagations)?;
        if answer == lbool::TRUE {
            let pairs = paths.pairs.iter().zip(&check.literals);
            let chosen = pairs.filter(|&(_, &literal)| solver.value_lit(literal) == lbool::TRUE);
            follow(chosen.map(|(&pair, _)| pair).collect(), &mut board, budget)?;
            return Ok(Some(board.order()));
        }
        for literal in solver.unsat_core() {
            check.blame[check.kinds[literal.var().idx() as PairIndex]] += BLAME_PER_TRY;
        }
    }
}

fn require_one_of(mut literals: Vec<Lit>, solver: &mut impl SolverInterface) {
    for (place, &literal) in literals.iter().enumerate() {
        for &other in &literals[..place] {
            solver.add_clause_reuse(&mut vec![!literal, !other]);
        }
    }
    solver.add_clause_reuse(&mut literals);
}

/// Ends a try when it has no conflicts left.
struct ConflictLimit<'a>(&'a Cell<u32>);

impl Callbacks for ConflictLimit<'_> {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.0.update(|left| left.saturating_sub(1));
    }

    fn stop(&self) -> bool {
        self.0.get() == 0
    }
}

/// Looks for knots after each of the SAT solver's choices.
struct KnotCheck<'a> {
    blocking: Blocking<'a>,
    /// For each pair, the literal which says that it is chosen.
    literals: Vec<Lit>,
    /// For each pair, the first tile of its kind.
    kinds: Vec<TileIndex>,
    /// How involved each kind was in recent knots, indexed by the kind's first tile.
    blame: Vec<u32>,
    conflicts_left: &'a Cell<u32>,
    levels: usize,
    /// Set once there is a knot that no pair could undo.
    is_dead: bool,
}

impl Theory for KnotCheck<'_> {
    fn partial_check(&mut self, choices: &mut TheoryArg) {
        let is_allowed = |pair: PairIndex| choices.value(self.literals[pair].var()) != lbool::FALSE;
        let Some(missing) = self.blocking.missing_pairs(is_allowed) else { return };
        if missing.is_empty() {
            self.is_dead = true;
            return self.conflicts_left.set(0);
        }
        missing.iter().for_each(|&pair| self.blame[self.kinds[pair]] += BLAME_PER_KNOT);
        let one_is_needed = Vec::from_iter(missing.into_iter().map(|pair| self.literals[pair]));
        choices.raise_conflict(&one_is_needed, false);
    }

    fn final_check(&mut self, choices: &mut TheoryArg) {
        self.partial_check(choices);
    }

    fn create_level(&mut self) {
        self.levels += 1;
    }

    fn pop_levels(&mut self, count: usize) {
        self.levels -= count;
    }

    fn n_levels(&self) -> usize {
        self.levels
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("the check only raises conflicts")
    }
}

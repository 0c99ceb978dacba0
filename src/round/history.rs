//! A game as its start board and its moves, with a cursor that undo and redo move.

use super::{
    Change, Round, Tile, Tiles,
    proof::{LineProof, Standing},
};
use crate::{
    board::{CellChange, Gravity, Link, Position},
    deal::Deal,
    solver::{Budget, Verdict, solve_after},
};

#[derive(Clone, Debug)]
pub(super) struct History {
    /// Each leg after the first begins with a shuffle, or with an item's effect.
    legs: Vec<Leg>,
    leg: usize,
    /// What the links of the current leg have done, which an undo plays backwards.
    changes: Vec<CellChange>,
    /// The index in `changes` at which each of those links begins.
    first_changes: Vec<usize>,
    now: Tiles,
}

/// The links from one arrangement of the tiles up to the next shuffle.
#[derive(Clone, Debug)]
struct Leg {
    start: Tiles,
    pairs: Vec<[Tile; 2]>,
    proof: LineProof,
}

impl Leg {
    fn new(start: Tiles) -> Self {
        Self { start, pairs: Vec::new(), proof: LineProof::default() }
    }

    fn follow_proof(&mut self) {
        self.proof.follow(&self.pairs, self.start.position().variant().has_sliding);
    }
}

/// What a redo would make again.
pub(super) enum Next {
    Link([Tile; 2]),
    Shuffle,
}

/// A position for the solver to judge. Owns its data, so that another thread can answer it.
pub(crate) struct SolverQuestion {
    start: Position,
    played: Vec<Link>,
    known: Vec<Link>,
}

/// A verdict on a [`SolverQuestion`], valid only until the tiles next change.
pub(crate) struct Judgement {
    at: usize,
    verdict: Verdict,
}

impl SolverQuestion {
    pub(crate) fn answer(&self, budget: &mut Budget) -> Judgement {
        let found = solve_after(&self.start, &self.played, &self.known, budget);
        Judgement { at: self.played.len(), verdict: found.expect("only legal links are recorded") }
    }
}

impl History {
    pub(super) fn new(now: Tiles) -> Self {
        let (changes, first_changes) = Default::default();
        Self { legs: vec![Leg::new(now.clone())], leg: 0, changes, first_changes, now }
    }

    /// Returns how many links of the current leg have been made.
    fn at(&self) -> usize {
        self.first_changes.len()
    }

    /// Returns a history at the same start, which keeps any order that is known to clear it.
    pub(super) fn restarted(&self) -> Self {
        let (first, mut restarted) = (&self.legs[0], Self::new(self.legs[0].start.clone()));
        if first.proof.last_clearable().is_some() {
            restarted.set_order(first.proof.order());
        } else if self.leg == 0 && self.now.is_won() {
            restarted.set_order(&Vec::from_iter(first.pairs.iter().copied().map(Tile::cells)));
        }
        restarted
    }

    pub(super) fn start(&self) -> &Position {
        self.legs[0].start.position()
    }

    pub(super) fn tiles_dealt(&self) -> usize {
        self.legs[0].start.count()
    }

    pub(super) fn now(&self) -> &Tiles {
        &self.now
    }

    fn leg(&self) -> &Leg {
        &self.legs[self.leg]
    }

    /// The order must clear the latest start.
    pub(super) fn set_order(&mut self, order: &[Link]) {
        let leg = &mut self.legs[self.leg];
        leg.proof = LineProof::of_start(order.to_vec());
        leg.follow_proof();
    }

    /// Discards the redo history, in preparation for a new move.
    fn branch(&mut self) -> &mut Leg {
        self.legs.truncate(self.leg + 1);
        let (at, leg) = (self.at(), &mut self.legs[self.leg]);
        leg.pairs.truncate(at);
        leg.proof.branch_at(at);
        leg
    }

    pub(super) fn link(&mut self, pair: [Tile; 2]) -> Change {
        let leg = self.branch();
        leg.pairs.push(pair);
        leg.follow_proof();
        self.remove(pair)
    }

    pub(super) fn rearrange(&mut self, to: Tiles) -> Change {
        self.branch();
        self.legs.push(Leg::new(to));
        self.enter_next_leg()
    }

    /// Returns how many moves can be taken back.
    pub(super) fn depth(&self) -> usize {
        self.at() + self.legs[..self.leg].iter().map(|leg| leg.pairs.len() + 1).sum::<usize>()
    }

    fn remove(&mut self, pair: [Tile; 2]) -> Change {
        self.first_changes.push(self.changes.len());
        self.now.remove(pair, &mut self.changes)
    }

    /// Goes to the start of a leg, and returns the previous tiles.
    fn enter(&mut self, leg: usize) -> Tiles {
        (self.leg, self.changes, self.first_changes) = (leg, Vec::new(), Vec::new());
        std::mem::replace(&mut self.now, self.legs[leg].start.clone())
    }

    fn enter_next_leg(&mut self) -> Change {
        Change::between(&self.enter(self.leg + 1), &self.now)
    }

    /// Returns the present tiles if the leg has no link yet.
    pub(super) fn before_last_link(&self) -> Tiles {
        let mut tiles = self.now.clone();
        if let Some(&first) = self.first_changes.last() {
            tiles.put_back(self.leg().pairs[self.at() - 1], &self.changes[first..]);
        }
        tiles
    }

    /// Takes back this many moves, which must be no more than [`History::depth`].
    pub(super) fn undo(&mut self, moves: usize) -> Change {
        let before = self.now.clone();
        for _ in 0..moves {
            if let Some(first) = self.first_changes.pop() {
                self.now.put_back(self.leg().pairs[self.at()], &self.changes[first..]);
                self.changes.truncate(first);
            } else {
                self.enter(self.leg - 1);
                while let Some(Next::Link(pair)) = self.next_move() {
                    self.remove(pair);
                }
            }
        }
        Change::between(&before, &self.now)
    }

    pub(super) fn next_move(&self) -> Option<Next> {
        let link = self.leg().pairs.get(self.at()).copied().map(Next::Link);
        link.or_else(|| self.legs.get(self.leg + 1).map(|_| Next::Shuffle))
    }

    pub(super) fn redo(&mut self) -> Option<Change> {
        Some(match self.next_move()? {
            Next::Link(pair) => self.remove(pair),
            Next::Shuffle => self.enter_next_leg(),
        })
    }
}

/// What the solver has proved.
impl Round {
    pub(crate) fn standing(&self) -> Standing {
        self.history.leg().proof.standing(self.history.at())
    }

    /// Returns the links that clear the current position, if they are known.
    pub(super) fn order_from_here(&self) -> Option<&[Link]> {
        let rest = self.known_order().get(self.history.at()..);
        rest.filter(|_| self.standing() == Standing::Clearable)
    }

    /// Counts the links since the last shuffle that have not been taken back.
    pub(crate) fn links_since_shuffle(&self) -> usize {
        self.history.at()
    }

    /// Returns the next link of a clearing order, if one is proved.
    pub(crate) fn safe_link(&self) -> Option<Link> {
        self.order_from_here()?.first().copied()
    }

    /// Moves the plainest of the order's open links to its front. Where tiles stay in place and
    /// have no marks, taking a pair early blocks no later link, so the order still clears.
    pub(crate) fn put_plainest_link_first(&mut self) {
        /// Tracing more links than this could hold up a frame on the largest boards.
        const CONSIDERED: usize = 256;

        let position = self.position();
        let is_plain = position.gravity() == Gravity::Off && !position.has_twists();
        let Some(order) = self.order_from_here().filter(|_| is_plain) else { return };
        let open = order.iter().take(CONSIDERED).zip(0..).filter_map(|(&[from, to], place)| {
            Some((position.route([from, to]).ok()?.points().len(), from.distance(to), place))
        });
        if let Some((.., place @ 1..)) = open.min() {
            let mut order = order.to_vec();
            order[..=place].rotate_right(1);
            self.learn(Judgement { at: self.history.at(), verdict: Verdict::Clearable(order) });
        }
    }

    /// Returns the way back to the last position that is proved clearable.
    pub(crate) fn way_back(&self) -> Option<WayBack> {
        let (proof, at) = (&self.history.leg().proof, self.history.at());
        let last = proof.last_clearable().filter(|&last| last < at)?;
        Some(WayBack { links: at - last, is_fatal: proof.standing(last + 1) == Standing::Dead })
    }

    /// Returns the position that the solver should judge next.
    pub(crate) fn question(&self) -> Option<SolverQuestion> {
        let Leg { start, pairs, proof } = self.history.leg();
        let at = proof.next_to_judge(self.history.at())?;
        let played = pairs[..at].iter().copied().map(Tile::cells).collect();
        let known = proof.order().to_vec();
        Some(SolverQuestion { start: start.position().clone(), played, known })
    }

    /// Records a verdict. Its question must have been asked since the tiles last changed.
    pub(crate) fn learn(&mut self, Judgement { at, verdict }: Judgement) {
        let leg = &mut self.history.legs[self.history.leg];
        leg.proof.learn(&leg.pairs, at, verdict);
        leg.follow_proof();
    }

    /// Marks a position with tiles but no link as dead, which needs no solver.
    pub(crate) fn learn_if_stuck(&mut self) {
        if self.is_stuck() {
            self.learn(Judgement { at: self.history.at(), verdict: Verdict::Dead });
        }
    }

    /// Returns the position after the last shuffle, or else the start.
    pub(crate) fn latest_start(&self) -> &Position {
        self.history.leg().start.position()
    }

    /// Returns [`Round::latest_start`] with the links that clear it, if they are known.
    pub(crate) fn latest_deal(&self) -> Option<Deal> {
        self.history.leg().proof.last_clearable()?;
        Some(Deal::proved(self.latest_start().clone(), self.known_order().to_vec()))
    }

    /// Returns the links that clear [`Round::latest_start`], or none if they are not known.
    pub(crate) fn known_order(&self) -> &[Link] {
        self.history.leg().proof.order()
    }

    /// Ignores a deal of any position other than [`Round::latest_start`].
    pub(crate) fn learn_order(&mut self, deal: &Deal) {
        if deal.position() == self.latest_start() {
            self.history.set_order(deal.order());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WayBack {
    /// How many links to take back.
    pub(crate) links: usize,
    /// Whether the earliest of those links is proved to have lost the game.
    pub(crate) is_fatal: bool,
}

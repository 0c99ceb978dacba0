//! A game as its start board and its moves, with a place among them that undo and redo move.

use super::{
    Tile, Tiles,
    proof::{Proof, Standing},
};
use crate::{
    board::{Link, Position},
    deal::Deal,
    solver::{Budget, Verdict, solve_after},
};

#[derive(Clone, Debug)]
pub(super) struct History {
    /// Each leg but the first begins with a shuffle, or with what an item has done.
    legs: Vec<Leg>,
    leg: usize,
    /// How many of that leg's links are made.
    at: usize,
    now: Tiles,
}

/// The links from one arrangement of the tiles up to the next shuffle.
#[derive(Clone, Debug)]
struct Leg {
    start: Tiles,
    pairs: Vec<[Tile; 2]>,
    proof: Proof,
}

impl Leg {
    fn new(start: Tiles) -> Self {
        Self { start, pairs: Vec::new(), proof: Proof::default() }
    }
}

/// What a redo would make again.
pub(super) enum Next {
    Link([Tile; 2]),
    Shuffle,
}

/// A position to judge. It owns all that it needs, so that another thread can answer it.
pub(crate) struct Question {
    start: Position,
    played: Vec<Link>,
    known: Vec<Link>,
}

/// A verdict on a [`Question`]. It holds only until the next change to the tiles.
pub(crate) struct Answer {
    at: usize,
    verdict: Verdict,
}

impl Question {
    pub(crate) fn answer(&self, budget: &mut Budget) -> Answer {
        let verdict = solve_after(&self.start, &self.played, &self.known, budget);
        Answer { at: self.played.len(), verdict: verdict.expect("only legal links are recorded") }
    }
}

impl History {
    pub(super) fn new(now: Tiles) -> Self {
        Self { legs: vec![Leg::new(now.clone())], leg: 0, at: 0, now }
    }

    /// Returns a history at the same start, which keeps any order that is known to clear it.
    pub(super) fn restarted(&self) -> Self {
        let (first, mut restarted) = (&self.legs[0], Self::new(self.legs[0].start.clone()));
        if first.proof.last_clearable().is_some() {
            restarted.take_order(first.proof.order());
        } else if 2 * first.pairs.len() == first.start.count() {
            restarted.take_order(&Vec::from_iter(first.pairs.iter().copied().map(Tile::cells)));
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

    pub(super) fn latest_start(&self) -> &Position {
        self.leg().start.position()
    }

    pub(super) fn latest_deal(&self) -> Option<Deal> {
        self.leg().proof.last_clearable()?;
        Some(Deal::proved(self.latest_start().clone(), self.known_order().to_vec()))
    }

    pub(super) fn known_order(&self) -> &[Link] {
        self.leg().proof.order()
    }

    /// The order must clear the latest start.
    pub(super) fn take_order(&mut self, order: &[Link]) {
        let leg = &mut self.legs[self.leg];
        leg.proof = Proof::of_start(order.to_vec());
        leg.proof.follow(&leg.pairs);
    }

    /// A new move leaves nothing to redo.
    fn branch(&mut self) -> &mut Leg {
        self.legs.truncate(self.leg + 1);
        let leg = &mut self.legs[self.leg];
        leg.pairs.truncate(self.at);
        leg.proof.branch_at(self.at);
        leg
    }

    pub(super) fn link(&mut self, pair: [Tile; 2]) {
        let leg = self.branch();
        leg.pairs.push(pair);
        leg.proof.follow(&leg.pairs);
        self.redo();
    }

    pub(super) fn rearrange(&mut self, to: Tiles) {
        self.branch();
        self.legs.push(Leg::new(to));
        self.redo();
    }

    /// Returns how many moves can be taken back.
    pub(super) fn depth(&self) -> usize {
        self.at + self.legs[..self.leg].iter().map(|leg| leg.pairs.len() + 1).sum::<usize>()
    }

    pub(super) fn undo(&mut self) {
        if let Some(before) = self.at.checked_sub(1) {
            self.at = before;
            self.now.put_back(self.legs[self.leg].pairs[before]);
        } else if let Some(before) = self.leg.checked_sub(1) {
            let leg = &self.legs[before];
            (self.leg, self.at, self.now) = (before, leg.pairs.len(), leg.start.clone());
            leg.pairs.iter().for_each(|&pair| self.now.remove(pair));
        }
    }

    pub(super) fn next_move(&self) -> Option<Next> {
        let link = self.leg().pairs.get(self.at).copied().map(Next::Link);
        link.or_else(|| self.legs.get(self.leg + 1).map(|_| Next::Shuffle))
    }

    pub(super) fn redo(&mut self) {
        match self.next_move() {
            Some(Next::Link(pair)) => {
                self.now.remove(pair);
                self.at += 1;
            }
            Some(Next::Shuffle) => {
                (self.leg, self.at) = (self.leg + 1, 0);
                self.now = self.leg().start.clone();
            }
            None => {}
        }
    }

    pub(super) fn standing(&self) -> Standing {
        self.leg().proof.standing(self.at)
    }

    /// Returns the links that clear the present position, if they are known.
    pub(super) fn order_from_here(&self) -> Option<&[Link]> {
        self.known_order().get(self.at..).filter(|_| self.standing() == Standing::Clearable)
    }

    pub(super) fn way_back(&self) -> Option<WayBack> {
        let proof = &self.leg().proof;
        let last = proof.last_clearable().filter(|&last| last < self.at)?;
        Some(WayBack {
            links: self.at - last,
            is_fatal: proof.standing(last + 1) == Standing::Dead,
        })
    }

    pub(super) fn question(&self) -> Option<Question> {
        let Leg { start, pairs, proof } = self.leg();
        Some(Question {
            played: pairs[..proof.worth_judging(self.at)?]
                .iter()
                .copied()
                .map(Tile::cells)
                .collect(),
            start: start.position().clone(),
            known: proof.order().to_vec(),
        })
    }

    pub(super) fn learn(&mut self, Answer { at, verdict }: Answer) {
        let leg = &mut self.legs[self.leg];
        leg.proof.learn(&leg.pairs, at, verdict);
    }

    pub(super) fn mark_dead(&mut self) {
        self.learn(Answer { at: self.at, verdict: Verdict::Dead });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WayBack {
    /// How many links to take back.
    pub(crate) links: usize,
    /// Whether the earliest of them is proved to be the one that lost the game.
    pub(crate) is_fatal: bool,
}

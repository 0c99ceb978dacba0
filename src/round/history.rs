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
    /// Each but the first begins with a shuffle.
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
    fn new(start: Tiles, proof: Proof) -> Self {
        Self { start, pairs: Vec::new(), proof }
    }

    fn deal(&self) -> Option<Deal> {
        self.proof.last_clearable()?;
        Some(Deal::proved(self.start.position().clone(), self.proof.order().to_vec()))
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

/// It holds only until the next change to the tiles.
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
    pub(super) fn new(start: Position, order: Option<Vec<Link>>) -> Self {
        let now = Tiles::of(start);
        let leg = Leg::new(now.clone(), order.map(Proof::of_start).unwrap_or_default());
        Self { legs: vec![leg], leg: 0, at: 0, now }
    }

    /// The same start, and what is known to clear it.
    pub(super) fn restarted(&self) -> Self {
        let first = &self.legs[0];
        let is_cleared = 2 * first.pairs.len() == first.start.count();
        let played = || is_cleared.then(|| first.pairs.iter().copied().map(Tile::cells).collect());
        Self::new(
            self.start().clone(),
            first.deal().map(|deal| deal.order().to_vec()).or_else(played),
        )
    }

    pub(super) fn start(&self) -> &Position {
        self.legs[0].start.position()
    }

    pub(super) fn now(&self) -> &Tiles {
        &self.now
    }

    fn leg(&self) -> &Leg {
        &self.legs[self.leg]
    }

    /// The last shuffle or else the start, with the links that clear it.
    pub(super) fn latest_deal(&self) -> Option<Deal> {
        self.leg().deal()
    }

    pub(super) fn known_order(&self) -> &[Link] {
        self.leg().proof.order()
    }

    /// Takes an order for the last shuffle or else the start, if it does clear that.
    pub(super) fn take_order(&mut self, order: &[Link]) -> bool {
        let leg = &mut self.legs[self.leg];
        let clears = leg.start.position().is_cleared_by(order);
        if clears {
            leg.proof = Proof::of_start(order.to_vec());
            leg.proof.follow(&leg.pairs);
        }
        clears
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

    pub(super) fn shuffle(&mut self, to: Position, order: Option<Vec<Link>>) {
        self.branch();
        let start = self.now.shuffled_to(to);
        self.legs.push(Leg::new(start, order.map(Proof::of_start).unwrap_or_default()));
        self.redo();
    }

    pub(super) fn can_undo(&self) -> bool {
        (self.leg, self.at) != (0, 0)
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

    /// The next link of a clearing order, if one is proved.
    pub(super) fn safe_link(&self) -> Option<Link> {
        let next = self.leg().proof.order().get(self.at);
        next.copied().filter(|_| self.standing() == Standing::Clearable)
    }

    /// How to get back from here to the last position that is proved clearable.
    pub(super) fn way_back(&self) -> Option<WayBack> {
        let proof = &self.leg().proof;
        let last = proof.last_clearable().filter(|&last| last < self.at)?;
        Some(WayBack {
            links: self.at - last,
            is_fatal: proof.standing(last + 1) == Standing::Dead,
        })
    }

    pub(super) fn has_question(&self) -> bool {
        self.leg().proof.worth_judging(self.at).is_some()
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

    /// For a position with tiles and no link, which needs no solver.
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

//! The rules of a race. Everyone has the same deal, and the first to clear it wins.

use std::{collections::BTreeMap, time::Duration};

use super::{COUNTDOWN, Lineup, Racer, racer::Incoming};
use crate::{
    modes::{Allowance, Field, Rules, Stock},
    round::{Item, Move, Played, Round, SeatId, Tile, TileId},
};

#[derive(Clone, Debug)]
pub(crate) struct Race {
    racers: Vec<Racer>,
    /// These are the boards from the second seat on. The first seat's is the game's own.
    rounds: Vec<Round>,
    /// It is empty in a race without items.
    carriers: BTreeMap<TileId, Item>,
}

impl Race {
    const PAIRS_AN_ITEM: usize = 9;

    pub(super) fn new(start: &Round, rivals: &Lineup, has_items: bool) -> Self {
        let bots = [None].into_iter().chain(rivals.bots().iter().copied().map(Some));
        Self::among(start, bots.map(|bot| Racer { bot, ..Racer::default() }), has_items)
    }

    pub(in crate::modes) fn in_a_room(start: &Round, field: &Field) -> Self {
        let racer = |seat| Racer {
            bot: field.entrant(seat).bot,
            server_seat: field.swap(seat),
            ..Racer::default()
        };
        Self::among(start, SeatId::all(field.entrants.len()).map(racer), field.has_items)
    }

    fn among(start: &Round, racers: impl Iterator<Item = Racer>, has_items: bool) -> Self {
        let pairs_left = start.tiles_left() / 2;
        let racers = Vec::from_iter(racers.map(|racer| Racer { pairs_left, ..racer }));
        Self {
            rounds: vec![start.clone(); racers.len() - 1],
            racers,
            carriers: if has_items { carriers_of(start) } else { BTreeMap::new() },
        }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = SeatId> + Clone + use<> {
        SeatId::all(self.racers.len())
    }

    pub(crate) fn racer(&self, seat: SeatId) -> &Racer {
        &self.racers[seat.index()]
    }

    /// The first seat has none here.
    pub(in crate::modes) fn rival_round(&self, seat: SeatId) -> Option<&Round> {
        self.rounds.get(seat.index().checked_sub(1)?)
    }

    pub(crate) fn carriers(&self) -> &BTreeMap<TileId, Item> {
        &self.carriers
    }

    pub(crate) fn has_items(&self) -> bool {
        !self.carriers.is_empty()
    }

    /// The leader comes first.
    pub(crate) fn standings(&self) -> Vec<SeatId> {
        let mut seats = Vec::from_iter(self.seats());
        seats.sort_by_key(|&seat| (self.racer(seat).progress(), self.racer(seat).server_seat));
        seats
    }

    /// The first place is 0. Racers who have not linked yet share a place.
    pub(crate) fn place_of(&self, seat: SeatId) -> usize {
        let own = self.racer(seat).progress();
        self.racers.iter().filter(|other| other.progress() < own).count()
    }

    /// An attack goes to the racer who is just ahead, and the leader's to the second.
    fn target_of(&self, seat: SeatId) -> SeatId {
        let standings = self.standings();
        standings.iter().take_while(|&&other| other != seat).last().copied().unwrap_or(standings[1])
    }

    fn apply_to(
        &mut self,
        own: &mut Round,
        seat: SeatId,
        made: &Move,
        time: Duration,
    ) -> Option<Played> {
        let target = self.target_of(seat);
        let racer = &mut self.racers[seat.index()];
        let round = seat.index().checked_sub(1).map_or(own, |rival| &mut self.rounds[rival]);
        let spent = match price_of(made, racer, round, time) {
            Some(item) => Some(racer.items.iter().position(|&held| held == item)?),
            None => None,
        };
        let played = match *made {
            Move::Link(_) | Move::Bomb(_) if time < racer.frozen_until => return None,
            Move::Link(_) | Move::Hint | Move::Shuffle(_) => round.apply(made)?,
            Move::Bomb(pair) => Played::Bombed(round.bomb(pair)?),
            Move::Shield => {
                racer.shielded_until = time + Racer::SHIELD;
                Played::Shielded
            }
            Move::Attack(attack) => Played::Attacked(attack, target),
            Move::Hit(attack, ref pairs) => racer.take_hit(round, attack, pairs, time)?,
            Move::Shown(_) | Move::Undo(_) | Move::Redo | Move::Stage(_) | Move::By(..) => {
                return None;
            }
        };
        spent.map(|index| racer.items.remove(index));
        if played.changes_tiles() {
            (racer.changed_at, racer.pairs_left) = (time, round.tiles_left() / 2);
        }
        if let Some(pair) = played.pair_taken() {
            racer.scored_at = time;
            racer.items.extend(pair.iter().filter_map(|tile| self.carriers.get(&tile.id)));
        }
        if let Played::Attacked(attack, _) = played {
            let incoming = Incoming { attack, from: seat, lands_at: time + Racer::WARNING };
            self.racers[target.index()].incoming.push_back(incoming);
        }
        Some(played)
    }
}

fn price_of(made: &Move, racer: &Racer, round: &Round, time: Duration) -> Option<Item> {
    match *made {
        Move::Hint => Some(Item::Hint),
        Move::Shuffle(_) if time >= racer.free_shuffle_at() && round.is_stuck() => None,
        Move::Shuffle(_) => Some(Item::Shuffle),
        Move::Bomb(_) => Some(Item::Bomb),
        Move::Shield => Some(Item::Shield),
        Move::Attack(attack) => Some(Item::Attack(attack)),
        _ => None,
    }
}

/// They follow from the board by a check sum, which no later library can change as it could change
/// a random choice. A small board has room for only some of the items, and its tiles decide which.
fn carriers_of(start: &Round) -> BTreeMap<TileId, Item> {
    let sum = |tile: &Tile| crc32fast::hash(format!("{} {}", tile.kind, tile.cell).as_bytes());
    let mut tiles = Vec::from_iter(start.tiles().iter());
    tiles.sort_by_cached_key(sum);
    let first_item = tiles.first().map_or(0, sum) as usize % Item::ALL.len();
    tiles.truncate((tiles.len() / 2).div_ceil(Race::PAIRS_AN_ITEM));
    tiles.iter().map(|tile| tile.id).zip(Item::ALL.into_iter().cycle().skip(first_item)).collect()
}

impl Rules for Race {
    fn apply(&mut self, own: &mut Round, made: &Move, time: Duration) -> Option<Played> {
        let (seat, made) = made.split();
        (seat.index() < self.racers.len() && self.winner().is_none()).then_some(())?;
        let played = self.apply_to(own, seat, made, time)?;
        Some(if seat == SeatId::FIRST { played } else { Played::Rival(seat, played.into()) })
    }

    fn stock(&self, allowance: Allowance) -> Stock {
        let own = self.racer(SeatId::FIRST);
        match allowance {
            Allowance::Hint if self.has_items() => Stock::Left(own.count(Item::Hint)),
            Allowance::Shuffle if self.has_items() => Stock::Left(own.count(Item::Shuffle)),
            _ => Stock::NotOffered,
        }
    }

    fn shuffles_when_stuck(&self) -> bool {
        true
    }

    fn free_shuffle_at(&self) -> Duration {
        self.racer(SeatId::FIRST).free_shuffle_at()
    }

    fn countdown(&self) -> Option<Duration> {
        Some(COUNTDOWN)
    }

    fn may_pick(&self, seat: SeatId, time: Duration) -> bool {
        time >= self.racer(seat).frozen_until
    }

    fn winner(&self) -> Option<SeatId> {
        self.seats().find(|&seat| self.racer(seat).pairs_left == 0)
    }

    fn race(&self) -> Option<&Race> {
        Some(self)
    }
}

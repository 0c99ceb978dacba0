//! The rules of a race. Everyone has the same deal, and the first to clear it wins.

use std::{collections::BTreeMap, time::Duration};

use super::{COUNTDOWN, Driver, Racer, racer::Incoming};
use crate::{
    modes::{Allowance, Pairs, Placing, Racers, Rules, Stock},
    round::{Act, Attack, Item, Move, Played, Round, SeatId, Tile, TileId},
};

#[derive(Clone, Debug)]
pub(crate) struct Race {
    racers: Vec<Racer>,
    /// The boards from the second seat on. The first seat's board belongs to the `Run`.
    rounds: Vec<Round>,
    /// The tiles that win an item. Empty in a race without items.
    carriers: BTreeMap<TileId, Item>,
    winner: Option<SeatId>,
    /// A room's race on words goes on after its winner, until the server calls it off.
    goes_on: bool,
    is_called_off: bool,
}

impl Race {
    const PAIRS_PER_ITEM: usize = 9;

    pub(in crate::modes) fn new(start: &Round, racers: Racers, has_items: bool) -> Self {
        let pairs_left = start.tiles_left() / 2;
        let racer = |bot, server_seat| Racer { bot, server_seat, pairs_left, ..Racer::UNTOUCHED };
        let goes_on = matches!(racers, Racers::Room(field) if field.words.is_some());
        let racers: Vec<Racer> = match racers {
            Racers::Bots(lineup) => {
                let bots = [None].into_iter().chain(lineup.bots().iter().copied().map(Some));
                bots.map(|bot| racer(bot, SeatId::FIRST)).collect()
            }
            Racers::Room(field) => SeatId::all(field.entrants.len())
                .map(|seat| racer(field.entrant(seat).bot, field.swap(seat)))
                .collect(),
        };
        Self {
            rounds: vec![start.clone(); racers.len() - 1],
            racers,
            carriers: if has_items { carriers_of(start) } else { BTreeMap::new() },
            winner: None,
            goes_on,
            is_called_off: false,
        }
    }

    /// Returns the seats, the leader's first.
    fn ranking(&self) -> Vec<SeatId> {
        let mut seats = Vec::from_iter(SeatId::all(self.racers.len()));
        seats.sort_by_key(|&seat| (self.racer(seat).progress(), self.racer(seat).server_seat));
        seats
    }

    /// An attack targets the racer just ahead; the leader's targets the runner-up.
    fn target_of(&self, seat: SeatId) -> SeatId {
        let ranking = self.ranking();
        ranking.iter().take_while(|&&other| other != seat).last().copied().unwrap_or(ranking[1])
    }
}

fn cost_of(made: &Move, racer: &Racer, round: &Round, time: Duration) -> Option<Item> {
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

/// Picks the tiles that carry items by checksum, which a library update cannot change as it could a
/// random choice. A small board has room for only some of the items, and its tiles decide which.
fn carriers_of(start: &Round) -> BTreeMap<TileId, Item> {
    let sum = |tile: &Tile| crc32fast::hash(format!("{} {}", tile.kind, tile.cell).as_bytes());
    let mut tiles = Vec::from_iter(start.tiles().iter());
    tiles.sort_by_cached_key(sum);
    let first_item = tiles.first().map_or(0, sum) as usize % Item::ALL.len();
    tiles.truncate((tiles.len() / 2).div_ceil(Race::PAIRS_PER_ITEM));
    let is_fair =
        |&item: &Item| item != Item::Attack(Attack::Mirror) || start.position().mirror().is_some();
    let items = Item::ALL.into_iter().cycle().skip(first_item).filter(is_fair);
    tiles.iter().map(|tile| tile.id).zip(items).collect()
}

impl Rules for Race {
    fn apply(&mut self, own: &mut Round, made: &Move, time: Duration) -> Option<Played> {
        let (seat, made) = made.split();
        if seat.index() >= self.racers.len() || self.is_over() {
            return None;
        }
        let target = if matches!(made, Move::Attack(_)) { self.target_of(seat) } else { seat };
        let racer = &mut self.racers[seat.index()];
        let round = seat.index().checked_sub(1).map_or(own, |rival| &mut self.rounds[rival]);
        let spent = match cost_of(made, racer, round, time) {
            Some(item) => Some(racer.items.iter().position(|&held| held == item)?),
            None => None,
        };
        let played = match *made {
            Move::Link(_) | Move::Bomb(_) if time < racer.frozen_until => return None,
            Move::Link(_) | Move::Hint | Move::Shuffle(_) => round.apply(made)?,
            Move::Bomb(pair) => Played::new(Act::Bombed, round.bomb(pair)?),
            Move::Shield => {
                racer.shielded_until = time + Racer::SHIELD;
                Played::new(Act::Shielded, None)
            }
            Move::Attack(attack) => Played::new(Act::Attacked(attack, target), None),
            Move::Hit(attack, ref pairs) => racer.take_hit(round, attack, pairs, time)?,
            Move::Shown(_)
            | Move::Undo(_)
            | Move::Redo
            | Move::Stage(_)
            | Move::Choose(_)
            | Move::By(..) => {
                return None;
            }
        };
        if let Some(index) = spent {
            racer.items.remove(index);
        }
        if played.change.is_some() {
            (racer.changed_at, racer.pairs_left) = (time, round.tiles_left() / 2);
        }
        if let pair @ [_, ..] = played.removed() {
            racer.scored_at = time;
            racer.items.extend(pair.iter().filter_map(|tile| self.carriers.get(&tile.id)));
        }
        self.winner = self.winner.or((racer.pairs_left == 0).then_some(seat));
        if let Act::Attacked(attack, _) = played.act {
            let incoming = Incoming { attack, from: seat, lands_at: time + Racer::WARNING };
            self.racers[target.index()].incoming.push_back(incoming);
        }
        Some(Played { board: seat, ..played })
    }

    fn stock(&self, allowance: Allowance) -> Stock {
        let own = self.racer(SeatId::FIRST);
        match allowance {
            _ if self.carriers.is_empty() => Stock::NotOffered,
            Allowance::Hint => Stock::Left(own.count(Item::Hint)),
            Allowance::Shuffle => Stock::Left(own.count(Item::Shuffle)),
            Allowance::Study => Stock::NotOffered,
        }
    }

    fn shuffles_when_stuck(&self) -> bool {
        true
    }

    /// A bot that holds a shuffle uses it instead of waiting for the free one.
    fn shuffle_at(&self, seat: SeatId) -> Duration {
        let racer = self.racer(seat);
        match (racer.bot, racer.count(Item::Shuffle)) {
            (Some(_), 1..) => racer.changed_at + Driver::REACTION,
            _ => racer.free_shuffle_at(),
        }
    }

    fn countdown(&self) -> Option<Duration> {
        Some(COUNTDOWN)
    }

    fn may_pick(&self, seat: SeatId, time: Duration) -> bool {
        time >= self.racer(seat).frozen_until
    }

    fn winner(&self) -> Option<SeatId> {
        self.winner
    }

    fn is_over(&self) -> bool {
        self.is_called_off || self.winner.is_some() && !self.goes_on
    }

    fn call_off(&mut self) {
        self.is_called_off = true;
    }

    fn standings(&self) -> Vec<Placing> {
        let placing = |seat| {
            let racer = self.racer(seat);
            let ahead = self.racers.iter().filter(|other| other.progress() < racer.progress());
            Placing { seat, place: ahead.count(), pairs: Pairs::Left(racer.pairs_left) }
        };
        self.ranking().into_iter().map(placing).collect()
    }

    fn rival_rounds(&self) -> &[Round] {
        &self.rounds
    }

    fn racer(&self, seat: SeatId) -> &Racer {
        &self.racers[seat.index()]
    }

    fn carriers(&self) -> &BTreeMap<TileId, Item> {
        &self.carriers
    }
}

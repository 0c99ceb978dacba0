//! Which tiles could ever be removed under gravity, under a relaxation of the rules.
//!
//! A tile that could go is counted as gone where that opens a path, and as still there where it
//! holds another tile up. So each tile may stand anywhere from its cell to as far as it could fall.
//! A lock or a step is held until all that it waits for could go.
//! If some tiles cannot go even so, the position is dead. Most large boards with many kinds are.

use std::ops::Range;

use super::{Budget, Pair, SearchBoard, Spent, TileIndex};
use crate::board::{Cell, Kind, MarkCounts, Position, Space};

/// The sweep gives up once this many tiles could go, since nearly always all of them then could.
const GIVE_UP_AT: usize = 128;

/// With more twins the sweep seldom proves anything, and their pairs would fill the memory.
const MAX_TWINS: usize = 64;

/// Priced so that a budget lasts no longer here than in the search over the order of the links.
const LOOKS_PER_PATH: usize = 5;

/// A tile's place in its pile, which is a run of tiles that rest on each other.
#[derive(Clone, Default)]
struct PileEntry {
    /// The pile's range in [`Sweep::cells`], from the bottom up.
    pile: Range<usize>,
    place: usize,
    lowest: usize,
    /// How many tiles above this one cannot go.
    load: usize,
    could_go: bool,
    /// Whether the tile could have an empty cell beside it.
    is_open: bool,
}

struct Sweep<'a> {
    board: &'a SearchBoard,
    /// The position with each pile as low as it could get.
    lowered: Position,
    cells: Vec<Cell>,
    tiles: Vec<TileIndex>,
    entries: Vec<PileEntry>,
    /// The marks of the tiles that cannot go so far.
    marks: MarkCounts,
    looks: usize,
}

/// Whether the position is proved dead, given that removing any `losing` pair leaves it dead.
pub(super) fn is_dead(
    board: &SearchBoard,
    losing: &[Pair],
    budget: &mut Budget,
) -> Result<bool, Spent> {
    // A losing pair with no tile on it loses for good. With four of a kind, so do the other two.
    let mut barred = Vec::new();
    for pair in losing
        .iter()
        .filter(|pair| pair.iter().all(|&tile| board.position().is_on_top(board.cell(tile))))
    {
        let others = board.twins(pair[0]).filter(|tile| board.has(*tile) && !pair.contains(tile));
        match Vec::from_iter(others.take(3))[..] {
            [] => return Ok(true),
            [tile, twin] => barred.push([tile, twin]),
            _ => {}
        }
    }
    if board.max_twins() > MAX_TWINS {
        return Ok(false);
    }
    let mut sweep = Sweep::of(board);
    let (mut count, give_up_at) = (0, GIVE_UP_AT.min(sweep.tiles.len()));
    let mut pairs = Vec::new();
    for tile in board.all().filter(|&tile| board.has(tile)) {
        let twins = (tile + 1..board.twins(tile).end).filter(|&twin| board.has(twin));
        pairs.extend(twins.map(|twin| [tile, twin]).filter(|pair| !barred.contains(pair)));
        budget.spend_looks(board.twins(tile).len() / 2)?;
    }
    while count < give_up_at {
        let before = count;
        sweep.mark_open();
        for &pair in &pairs {
            if sweep.could_link(pair) && (!losing.contains(&pair) || sweep.has_lost_load(pair)) {
                count += pair.into_iter().filter(|&tile| sweep.mark_could_go(tile)).count();
            }
            budget.spend_looks(1 + std::mem::take(&mut sweep.looks))?;
        }
        pairs.retain(|pair| pair.iter().any(|&tile| !sweep.entries[tile].could_go));
        if count == before {
            return Ok(true);
        }
    }
    Ok(false)
}

impl<'a> Sweep<'a> {
    fn of(board: &'a SearchBoard) -> Self {
        let position = board.position();
        let (mut cells, mut tiles, mut entries) =
            (Vec::new(), Vec::new(), vec![PileEntry::default(); board.all().len()]);
        for pile in position.piles() {
            let first = cells.len();
            cells.extend(pile);
            for (place, &cell) in cells.iter().enumerate().skip(first) {
                let tile = board.tile_on(cell).expect("a pile is made of tiles");
                let (pile, load) = (first..cells.len(), cells.len() - 1 - place);
                entries[tile] =
                    PileEntry { pile, place, lowest: place, load, ..PileEntry::default() };
                tiles.push(tile);
            }
        }
        let looks = position.grid().size().area() + 2 * tiles.len();
        let marks = *position.grid().marks();
        Self { board, lowered: position.clone(), cells, tiles, entries, marks, looks }
    }

    fn mark_open(&mut self) {
        for entry in
            self.entries.iter_mut().filter(|entry| !entry.is_open && !entry.pile.is_empty())
        {
            entry.is_open = self.cells[entry.lowest..=entry.place]
                .iter()
                .any(|&cell| !self.lowered.grid().is_walled_in(cell));
        }
    }

    fn could_link(&mut self, pair: Pair) -> bool {
        let [first, second] = pair.map(|tile| &self.entries[tile]);
        let is_held = |tile| self.board.mark(tile).is_some_and(|mark| self.marks.hold(mark));
        if first.could_go && second.could_go
            || !self.marks.is_empty() && pair.into_iter().any(is_held)
        {
            return false;
        }
        let places = |entry: &PileEntry| entry.lowest..entry.place + 1;
        let is_open = first.is_open && second.is_open;
        if first.pile == second.pile {
            let between =
                &self.tiles[first.place.min(second.place) + 1..first.place.max(second.place)];
            match between.iter().all(|&tile| self.entries[tile].could_go) {
                false if is_open => {}
                could_touch => return could_touch,
            }
        }
        let slack = (places(first).len() + places(second).len()) as u16;
        if !is_open && self.board.cell(pair[0]).distance(self.board.cell(pair[1])) >= slack {
            return false;
        }
        let (own, others, loads) = (places(first), places(second), [first.load, second.load]);
        own.into_iter().any(|own| others.clone().any(|other| self.links_at([own, other], loads)))
    }

    /// Whether two tiles link at these places, with the piles raised to hold them and their loads.
    fn links_at(&mut self, places: [usize; 2], loads: [usize; 2]) -> bool {
        let [from, to] = places.map(|place| self.cells[place]);
        let piles = places.map(|place| self.entries[self.tiles[place]].pile.start);
        if from.distance(to) <= 1 {
            return piles[0] != piles[1];
        }
        if !self.reaches([from, to]) {
            return false;
        }
        let needed = (0..2).flat_map(|end| &self.cells[piles[end]..=places[end] + loads[end]]);
        let raised = Vec::from_iter(
            needed.copied().filter(|&cell| self.lowered.grid().get(cell) == Space::Empty),
        );
        raised.iter().for_each(|&cell| self.lowered.set(cell, Space::Tile(Kind::FIRST)));
        let links = self.reaches([from, to]);
        raised.iter().for_each(|&cell| self.lowered.set(cell, Space::Empty));
        self.looks += 4 + raised.len();
        links
    }

    fn reaches(&mut self, [from, to]: [Cell; 2]) -> bool {
        let sight = self.lowered.sight(from);
        let reaches = sight.reaches(to);
        self.looks += LOOKS_PER_PATH + sight.rows_flooded();
        reaches
    }

    /// Whether a tile above the pair could go. Until then every link that is made would also link
    /// without the pair, so taking the pair later loses just as taking it now does.
    fn has_lost_load(&self, pair: Pair) -> bool {
        pair.iter()
            .map(|&tile| &self.entries[tile])
            .any(|entry| entry.place + entry.load + 1 < entry.pile.end)
    }

    /// Marks a tile as one that could go. Returns `false` if it already was.
    fn mark_could_go(&mut self, tile: TileIndex) -> bool {
        if std::mem::replace(&mut self.entries[tile].could_go, true) {
            return false;
        }
        if let Some(mark) = self.board.mark(tile) {
            self.marks.set(mark, self.marks.of(mark) - 1);
        }
        let PileEntry { ref pile, place, lowest, load, .. } = self.entries[tile].clone();
        self.lowered.set(self.cells[lowest + load], Space::Empty);
        self.tiles[pile.start..place].iter().for_each(|&below| self.entries[below].load -= 1);
        self.tiles[place + 1..pile.end].iter().for_each(|&above| self.entries[above].lowest -= 1);
        true
    }
}

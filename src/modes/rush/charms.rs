//! What each charm asks of a link, and what it gives for it.

use std::time::Duration;

use crate::{
    board::{Cell, Kind, Link, Route, Size},
    round::Charm,
};

/// What a charm adds to one link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    /// Added before the link's points are multiplied.
    Points(u32),
    /// Added to the combo's multiplier, for this link only.
    Combo(u32),
    Times(u32),
    /// Added to the bar.
    Time(Duration),
    /// Added to the time until the combo lapses.
    Wait(Duration),
}

impl Gain {
    pub(super) fn repeated(self, count: u32) -> Self {
        match self {
            Self::Points(points) => Self::Points(points * count),
            Self::Combo(steps) => Self::Combo(steps * count),
            Self::Times(factor) => Self::Times(factor * count),
            Self::Time(time) => Self::Time(time * count),
            Self::Wait(time) => Self::Wait(time * count),
        }
    }
}

/// What the charms and the bosses see of one link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LinkFacts {
    ends: Link,
    kind: Kind,
    pub(super) turns: usize,
    steps: u32,
    /// Whether the route leaves the board.
    pub(super) is_outside: bool,
    is_last_of_its_kind: bool,
    board: Size,
}

impl LinkFacts {
    /// `twins_left` counts the tiles of the kind that the link leaves.
    pub(crate) fn new(route: &Route, kind: Kind, board: Size, twins_left: usize) -> Self {
        let points = route.points();
        Self {
            ends: route.ends(),
            kind,
            turns: route.corners().len(),
            steps: points.array_windows().map(|[from, to]| u32::from(from.distance(*to))).sum(),
            is_outside: points.iter().any(|&point| !board.contains(point)),
            is_last_of_its_kind: twins_left == 0,
            board,
        }
    }

    /// Returns the steps from each of the link's tiles to the nearer tile of the other link.
    fn gaps_to(self, other: Self) -> [u16; 2] {
        self.ends.map(|end| end.distance(other.ends[0]).min(end.distance(other.ends[1])))
    }

    /// Counts the link's tiles in the left half of the board.
    fn on_the_left(self) -> usize {
        self.ends.iter().filter(|end| end.column() <= self.board.columns() / 2).count()
    }

    fn on_the_border(self) -> usize {
        let is_on_it = |end: &&Cell| {
            [1, self.board.rows()].contains(&end.row())
                || [1, self.board.columns()].contains(&end.column())
        };
        self.ends.iter().filter(is_on_it).count()
    }

    fn top_row(self) -> u8 {
        self.ends[0].row().min(self.ends[1].row())
    }
}

/// A link, with all that has led up to it.
pub(super) struct Situation {
    pub(super) link: LinkFacts,
    /// The stage's two links before this one, the later first.
    pub(super) earlier: [Option<LinkFacts>; 2],
    /// The link's number within its stage, from 1.
    pub(super) number: usize,
}

impl Charm {
    /// A charm gives twice as much for the second link in a row, and so on up to this many.
    pub(crate) const LONGEST_ROW: u32 = 5;

    /// Returns what the charm gives for the first link of a row.
    pub(crate) fn gift(self, is_golden: bool) -> Gain {
        use Gain::{Combo, Points, Time, Times, Wait};
        let gift = match self {
            Self::Arrow => Points(30),
            Self::Kite => Points(70),
            Self::Bridge => Points(20),
            Self::Scroll => Points(30),
            Self::Lotus => Points(30),
            Self::Abacus => Points(45),
            Self::Square => Combo(18),
            Self::Pagoda => Combo(7),
            Self::Scales => Combo(8),
            Self::Drum => Combo(2),
            Self::Wall => Combo(7),
            Self::Crane => Combo(9),
            Self::Dragon => Times(3),
            Self::Ducks => Times(40),
            Self::Koi => Times(3),
            Self::Swallow => Times(2),
            Self::Bamboo => Times(5),
            Self::Mask => Times(5),
            Self::Incense => Times(5),
            Self::Firecracker => Times(20),
            Self::Mirror => Times(7),
            Self::Boat => Time(Duration::from_millis(500)),
            Self::Peach => Time(Duration::from_millis(400)),
            Self::Tea => Wait(Duration::from_millis(700)),
        };
        gift.repeated(1 + u32::from(is_golden))
    }

    pub(super) fn acts(self, at: &Situation) -> bool {
        let (link, [last, before_last]) = (at.link, at.earlier);
        let [from, to] = link.ends;
        let since = |holds: &dyn Fn(LinkFacts) -> bool| last.is_some_and(holds);
        match self {
            Self::Arrow => link.turns == 0,
            Self::Kite => link.steps >= 10,
            Self::Bridge => link.on_the_left() == 1,
            Self::Scroll => from.row() == to.row(),
            Self::Lotus => link.on_the_border() == 0,
            Self::Abacus => since(&|last| link.steps == last.steps),
            Self::Square => link.turns == 1,
            Self::Pagoda => since(&|last| link.steps > last.steps),
            Self::Scales => since(&|last| link.on_the_left().abs_diff(last.on_the_left()) == 2),
            Self::Drum => since(&|last| link.turns == last.turns),
            Self::Wall => link.on_the_border() == 2,
            Self::Crane => since(&|last| link.top_row() < last.top_row()),
            Self::Dragon => link.turns == 2 && !link.is_outside,
            Self::Ducks => since(&|last| link.kind == last.kind),
            Self::Koi => since(&|last| link.gaps_to(last).iter().all(|&gap| gap <= 2)),
            Self::Swallow => since(&|last| link.gaps_to(last).iter().all(|&gap| gap >= 6)),
            Self::Bamboo => from.column() == to.column(),
            Self::Mask => {
                let differ = |[a, b]: [LinkFacts; 2]| a.turns != b.turns;
                let pairs = last.zip(before_last).map(|(a, b)| [[link, a], [a, b], [b, link]]);
                pairs.is_some_and(|pairs| pairs.into_iter().all(differ))
            }
            Self::Incense => since(&|last| link.top_row() == last.top_row() + 1),
            Self::Firecracker => at.number.is_multiple_of(5) && link.turns == 1,
            Self::Mirror => from.column() + to.column() == link.board.columns() + 1,
            Self::Boat => link.is_outside,
            Self::Peach => link.is_last_of_its_kind,
            Self::Tea => link.turns == 2,
        }
    }
}

//! The help that a player asks for: hints, the rewind, "show me" and a tile's twins.
//!
//! The first three rest on verdicts, which come later than the move that they are about. A wish
//! that comes sooner waits for them, and is never met with a guess.

use super::{
    Answer, Event, Moment, Round, Standing, Tile, TileId, WayBack,
    history::{Next, Question},
};
use crate::board::{Kind, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    /// One tile of a link at first, and then both.
    Hint,
    /// Both tiles at once, and any link if none is safe: for a game that a dead end cannot lose.
    QuickHint,
    /// Back to the last position that is proved clearable.
    Rewind,
    /// Play out the clearing order.
    ShowMe,
}

/// What came of a wish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Hint(Marked),
    /// The link that was played from here is marked.
    Rewound(WayBack),
    Showing,
    /// There is no hint and nothing to show.
    Dead,
    /// There is nothing to show, as the position is undecided.
    NoOrderKnown,
    /// There is no need to rewind.
    Clearable,
    /// No position of this game is proved clearable.
    NoWayBack,
}

/// Why a tile is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Light {
    /// Its link is on a proved clearing order.
    Safe,
    /// Its link is legal, and nothing more is known.
    Unproved,
    /// Its link is proved to lose the game.
    Fatal,
    Twin,
}

/// A link that is pointed out on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marked {
    pub(crate) tiles: [TileId; 2],
    /// While there is none, only the first tile is shown.
    pub(crate) route: Option<Route>,
    pub(crate) light: Light,
}

/// A dead position that the player is to hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub(crate) is_stuck: bool,
    pub(crate) way_back: Option<WayBack>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    wish: Option<Wish>,
    /// How often a hint was asked for in this position.
    hints_asked: usize,
    has_hinted: bool,
    marked: Option<Marked>,
    twins: Option<Kind>,
    is_showing: bool,
    warning: Warning,
}

/// Whether the player wants to hear that the position is dead while links are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Warning {
    #[default]
    AsSet,
    Wanted,
    Declined,
}

impl Coach {
    pub(super) fn notice_change(&mut self, standing: Standing) {
        let stays_dead = standing == Standing::Dead && self.warning != Warning::AsSet;
        let warning = if stays_dead { Warning::Declined } else { Warning::AsSet };
        *self = Self { warning, ..Self::default() };
    }

    pub(super) fn notice_pick(&mut self, tile: Tile) {
        self.twins.take_if(|twins| *twins != tile.kind);
        self.marked.take_if(|marked| !marked.tiles.contains(&tile.id));
        self.is_showing = false;
    }
}

impl Round {
    /// Grants the wish now if it can, and else [`Round::learn`] will.
    pub(crate) fn wish(&mut self, wish: Wish) -> Option<Event> {
        if self.is_won() {
            return None;
        }
        self.coach.hints_asked += usize::from(wish == Wish::Hint);
        (self.coach.wish, self.coach.is_showing, self.coach.twins) = (Some(wish), false, None);
        self.grant()
    }

    /// Whether another hint in this position would be the same one, and so not be counted.
    pub(crate) fn has_hinted(&self) -> bool {
        self.coach.has_hinted
    }

    pub(crate) fn is_wish_waiting(&self) -> bool {
        self.coach.wish.is_some()
    }

    /// What the solver should judge next.
    pub(crate) fn question(&self) -> Option<Question> {
        self.history.question()
    }

    /// Takes the answer to a question that was put since the last change to the tiles.
    pub(crate) fn learn(&mut self, answer: Answer) -> Option<Event> {
        self.history.learn(answer);
        self.grant()
    }

    fn grant(&mut self) -> Option<Event> {
        let (wish, standing) = (self.coach.wish?, self.standing());
        let advice = match (wish, standing) {
            (_, Standing::Unjudged) => return None,
            (Wish::Rewind, Standing::Clearable) => Advice::Clearable,
            (Wish::Rewind, _) if self.history.has_question() => return None,
            (Wish::Rewind, _) => self.rewind().unwrap_or(Advice::NoWayBack),
            (Wish::QuickHint, _) => {
                self.coach.hints_asked = 2;
                Advice::Hint(self.hint()?)
            }
            (_, Standing::Dead) => {
                self.coach.warning = Warning::Wanted;
                Advice::Dead
            }
            (Wish::Hint, _) => Advice::Hint(self.hint()?),
            (Wish::ShowMe, Standing::Undecided) => Advice::NoOrderKnown,
            (Wish::ShowMe, Standing::Clearable) => {
                self.selected = None;
                self.coach = Coach { is_showing: true, ..Coach::default() };
                Advice::Showing
            }
        };
        self.coach.wish = None;
        Some(Event::Advised(advice))
    }

    fn hint(&mut self) -> Option<Marked> {
        let (link, light) = match self.history.safe_link() {
            Some(link) => (link, Light::Safe),
            None => (self.grid().links(self.rule()).next()?, Light::Unproved),
        };
        let tiles = [self.tiles().on(link[0])?, self.tiles().on(link[1])?];
        let mut marked = self.mark(tiles, light);
        marked.route.take_if(|_| self.coach.hints_asked < 2);
        // Any other selected tile could link with the marked one, and that link is not the hint.
        self.selected.take_if(|&mut id| id != tiles[0].id || marked.route.is_none());
        self.helps.hints += usize::from(!std::mem::replace(&mut self.coach.has_hinted, true));
        Some(self.coach.marked.insert(marked).clone())
    }

    fn rewind(&mut self) -> Option<Advice> {
        let way_back = self.history.way_back()?;
        self.take_back(way_back.links);
        let Next::Link(tiles) = self.history.next_move()? else { return None };
        let light = if way_back.is_fatal { Light::Fatal } else { Light::Unproved };
        self.coach.marked = Some(self.mark(tiles, light));
        Some(Advice::Rewound(way_back))
    }

    fn mark(&self, tiles: [Tile; 2], light: Light) -> Marked {
        let route = self.grid().route(tiles[0].cell, tiles[1].cell, self.rule()).ok();
        Marked { tiles: tiles.map(|tile| tile.id), route, light }
    }

    pub(crate) fn marked(&self) -> Option<&Marked> {
        self.coach.marked.as_ref()
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.coach.is_showing
    }

    /// Makes the next link of "show me".
    pub(crate) fn show_next(&mut self, now: Moment) -> Option<Event> {
        let [from, to] = self.history.safe_link().filter(|_| self.is_showing())?;
        self.run_clock(now);
        let event = self.link([self.tiles().on(from)?, self.tiles().on(to)?], now);
        self.helps.shown += 1;
        self.coach.is_showing = !self.is_won();
        event
    }

    /// Lights the tile and its twins. With one that is lit already, or none, it puts them out.
    pub(crate) fn toggle_twins(&mut self, tile: Option<TileId>) {
        let kind = tile.and_then(|id| self.tiles().get(id)).map(|tile| tile.kind);
        self.coach.twins = kind.filter(|_| kind != self.coach.twins);
    }

    pub(crate) fn lit_twins(&self) -> Option<Kind> {
        self.coach.twins
    }

    pub(crate) fn light_on(&self, tile: Tile) -> Option<Light> {
        let marked = self.marked().filter(|marked| {
            marked.tiles[0] == tile.id || marked.tiles[1] == tile.id && marked.route.is_some()
        });
        let twin = (self.coach.twins == Some(tile.kind)).then_some(Light::Twin);
        marked.map(|marked| marked.light).or(twin)
    }

    /// `at_once` is the player's setting; without it they hear when they are stuck or ask for help.
    pub(crate) fn dead_end(&self, at_once: bool) -> Option<DeadEnd> {
        let is_wanted = match self.coach.warning {
            Warning::AsSet => at_once,
            Warning::Wanted => true,
            Warning::Declined => false,
        };
        (self.is_stuck() || is_wanted && self.standing() == Standing::Dead)
            .then(|| DeadEnd { is_stuck: self.is_stuck(), way_back: self.history.way_back() })
    }

    /// Whether [`Round::let_go`] would do anything that the player sees.
    pub(crate) fn has_hold(&self, at_once: bool) -> bool {
        let Coach { wish, twins, is_showing, ref marked, .. } = self.coach;
        let is_lit = self.selected.is_some() || twins.is_some() || marked.is_some();
        let is_warned = self.dead_end(at_once).is_some_and(|dead_end| !dead_end.is_stuck);
        is_lit || wish.is_some() || is_showing || is_warned
    }

    /// Puts out all that is lit, stops "show me", and declines a warning.
    pub(crate) fn let_go(&mut self, at_once: bool) {
        if self.dead_end(at_once).is_some() {
            self.coach.warning = Warning::Declined;
        }
        let Coach { warning, has_hinted, .. } = self.coach;
        (self.selected, self.coach) = (None, Coach { warning, has_hinted, ..Coach::default() });
    }
}

//! The help that a player asks for: hints, the rewind, "show me" and a tile's twins.
//!
//! The first three depend on verdicts, which arrive some time after the move that they judge. An
//! earlier request waits for them, and is never answered with a guess.

use std::collections::BTreeSet;

use super::{Event, Seat};
use crate::{
    board::{Kind, Route},
    modes::{Allowance, Goal, Moment, Run},
    round::{Judgement, Move, Round, Standing, Tile, TileId, Tiles, WayBack},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpRequest {
    /// Mark one tile of a link at first, and both at the second request.
    Hint,
    /// Go back to the last position that is proved clearable.
    Rewind,
    /// Play out the clearing order.
    ShowMe,
}

impl HelpRequest {
    pub(crate) fn allowance(self) -> Allowance {
        match self {
            Self::Hint => Allowance::Hint,
            Self::Rewind | Self::ShowMe => Allowance::Study,
        }
    }
}

/// The answer to a request for help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Hint(Marked),
    /// The link that was played from here is marked.
    Rewound(WayBack),
    Showing,
    /// The position is dead, so there is no hint and nothing to show.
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
    /// It is a twin, or a held tile waits for it.
    Twin,
}

/// A link that is pointed out on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marked {
    pub(crate) tiles: [TileId; 2],
    /// While there is no route, only the first tile is shown.
    pub(crate) route: Option<Route>,
    pub(crate) light: Light,
}

/// A dead position that the player should be warned of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    pub(crate) is_stuck: bool,
    pub(crate) way_back: Option<WayBack>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Help {
    /// The request that is waiting for a verdict.
    waiting: Option<HelpRequest>,
    /// How often a hint was asked for in this position.
    hints_asked: usize,
    marked: Option<Marked>,
    twins: Option<Kind>,
    /// The tiles that the last picked one waits for.
    awaited: BTreeSet<TileId>,
    is_showing: bool,
    warning: Warning,
}

/// Whether the player wants to be warned that the position is dead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Warning {
    #[default]
    AsSet,
    Wanted,
    /// The player is warned again when no link is left.
    Declined,
    /// The player has dismissed the warning that no link is left.
    Dismissed,
}

impl Help {
    pub(super) fn notice_change(&mut self, standing: Standing) {
        let stays_dead = standing == Standing::Dead && self.warning != Warning::AsSet;
        let warning = if stays_dead { Warning::Declined } else { Warning::AsSet };
        *self = Self { warning, ..Self::default() };
    }

    pub(super) fn notice_pick(&mut self, tile: Tile) {
        self.twins.take_if(|twins| *twins != tile.kind);
        self.marked.take_if(|marked| !marked.tiles.contains(&tile.id));
        self.awaited.clear();
        self.is_showing = false;
    }

    pub(super) fn light_awaited(&mut self, tiles: &Tiles, held: Tile) {
        let cells = tiles.position().awaited_by(held.cell).into_iter();
        self.awaited = cells.filter_map(|cell| tiles.on(cell)).map(|tile| tile.id).collect();
    }
}

impl Seat {
    /// Answers now if possible; otherwise [`Seat::learn`] answers later.
    pub(crate) fn ask(
        &mut self,
        run: &mut Run,
        request: HelpRequest,
        now: Moment,
    ) -> Option<Event> {
        if run.round().is_won() || !run.allows(request.allowance()) {
            return None;
        }
        self.help.hints_asked += usize::from(request == HelpRequest::Hint);
        (self.help.waiting, self.help.is_showing, self.help.twins) = (Some(request), false, None);
        self.help.awaited.clear();
        self.answer(run, now)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.help.waiting.is_some()
    }

    /// Passes a verdict on to the game, and answers the request that was waiting for it.
    pub(crate) fn learn(&mut self, run: &mut Run, answer: Judgement, now: Moment) -> Option<Event> {
        run.learn(answer);
        self.answer(run, now)
    }

    fn answer(&mut self, run: &mut Run, now: Moment) -> Option<Event> {
        use HelpRequest::{Hint, Rewind, ShowMe};
        run.expire(now);
        let request = self.help.waiting.filter(|_| run.ending().is_none())?;
        let advise = |advice| Event::Advised(advice, None);
        let event = match (request, run.round().standing()) {
            (_, Standing::Unjudged) => return None,
            (Rewind, Standing::Clearable) => advise(Advice::Clearable),
            (Rewind, _) if run.round().question().is_some() => return None,
            (Rewind, _) => self.rewind(run, now).unwrap_or(advise(Advice::NoWayBack)),
            // Against the clock a hint shows both tiles at once, and any link if none is safe.
            (Hint, _) if run.rules().shuffles_when_stuck() => self.hint(run, true, now)?,
            // A puzzle that asks for any link is none the worse for a dead position.
            (Hint, Standing::Dead) if run.mode().goal() == Some(Goal::FindALink) => {
                self.hint(run, self.help.hints_asked >= 2, now)?
            }
            (_, Standing::Dead) => {
                self.help.warning = Warning::Wanted;
                advise(Advice::Dead)
            }
            (Hint, _) => self.hint(run, self.help.hints_asked >= 2, now)?,
            (ShowMe, Standing::Undecided) => advise(Advice::NoOrderKnown),
            (ShowMe, Standing::Clearable) => {
                (self.selected, self.help) = (None, Help { is_showing: true, ..Help::default() });
                advise(Advice::Showing)
            }
        };
        self.help.waiting = None;
        Some(event)
    }

    fn hint(&mut self, run: &mut Run, shows_both: bool, now: Moment) -> Option<Event> {
        run.put_plainest_link_first();
        let round = run.round();
        let ([from, to], light) = match round.safe_link() {
            Some(link) => (link, Light::Safe),
            None => (round.position().links().next()?, Light::Unproved),
        };
        let mut marked = mark(round, [round.tiles().on(from)?, round.tiles().on(to)?], light);
        marked.route.take_if(|_| !shows_both);
        let paid = if round.is_hinted() { None } else { Some(run.play(Move::Hint, now)?) };
        if shows_both {
            note_shown(run, marked.tiles[0]);
        }
        // Any other selected tile could link with the marked one, and that link is not the hint.
        self.selected.take_if(|&mut id| id != marked.tiles[0] || !shows_both);
        self.help.marked = Some(marked.clone());
        Some(Event::Advised(Advice::Hint(marked), paid))
    }

    fn rewind(&mut self, run: &mut Run, now: Moment) -> Option<Event> {
        let way_back = run.round().way_back()?;
        let undone = run.play(Move::Undo(way_back.links), now)?;
        self.clear(run);
        let light = if way_back.is_fatal { Light::Fatal } else { Light::Unproved };
        self.help.marked = run.round().undone_link().map(|tiles| mark(run.round(), tiles, light));
        Some(Event::Advised(Advice::Rewound(way_back), Some(undone)))
    }

    pub(crate) fn marked(&self) -> Option<&Marked> {
        self.help.marked.as_ref()
    }

    /// Whether a hint, a rewind or a held tile is pointing at some tiles.
    pub(crate) fn points_out_tiles(&self) -> bool {
        self.help.marked.is_some() || !self.help.awaited.is_empty()
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.help.is_showing
    }

    /// Makes the next link of "show me".
    pub(crate) fn show_next(&mut self, run: &mut Run, now: Moment) -> Option<Event> {
        let link = run.round().safe_link().filter(|_| self.is_showing())?;
        run.start_clock(now);
        let event = self.play(run, Move::Shown(link), now);
        self.help.is_showing = !run.round().is_won();
        event
    }

    /// Lights a tile's twins, or turns the lights off for `None` or the kind already lit. A word's
    /// twin is its translation, so lighting it counts as a hint. A face-down tile lights nothing.
    pub(crate) fn toggle_twins(
        &mut self,
        run: &mut Run,
        tile: Option<Tile>,
        now: Moment,
    ) -> Option<Event> {
        let seen = tile.filter(|tile| !tile.is_hidden() || self.selected == Some(tile.id));
        let kind = seen.map(|tile| tile.kind);
        self.help.twins = kind.filter(|_| kind != self.help.twins);
        if let Some(tile) = seen.filter(|_| self.help.twins.is_some()) {
            note_shown(run, tile.id);
        }
        let is_a_hint =
            self.help.twins.is_some() && run.mode().words().is_some() && !run.round().is_hinted();
        if is_a_hint { run.play(Move::Hint, now).map(Event::Played) } else { None }
    }

    pub(crate) fn lit_twins(&self) -> Option<Kind> {
        self.help.twins
    }

    pub(crate) fn light_on(&self, tile: Tile) -> Option<Light> {
        let marked = self.marked().filter(|marked| {
            marked.tiles[0] == tile.id || marked.tiles[1] == tile.id && marked.route.is_some()
        });
        let is_lit = self.help.twins == Some(tile.kind) && !tile.is_hidden()
            || self.help.awaited.contains(&tile.id);
        marked.map(|marked| marked.light).or(is_lit.then_some(Light::Twin))
    }

    /// Returns the dead end to warn of. Without `warns_early`, only when stuck or asked for help.
    pub(crate) fn dead_end(&self, round: &Round, warns_early: bool) -> Option<DeadEnd> {
        let is_wanted = match self.help.warning {
            Warning::AsSet => warns_early,
            Warning::Wanted => true,
            Warning::Declined => false,
            Warning::Dismissed => return None,
        };
        (round.is_stuck() || is_wanted && round.standing() == Standing::Dead)
            .then(|| DeadEnd { is_stuck: round.is_stuck(), way_back: round.way_back() })
    }

    /// Whether [`Seat::cancel`] would have a visible effect.
    pub(crate) fn can_cancel(&self, round: &Round, warns_early: bool) -> bool {
        let Help { waiting, twins, is_showing, .. } = self.help;
        let is_lit = self.selected.is_some() || twins.is_some() || self.points_out_tiles();
        let is_warned = self.dead_end(round, warns_early).is_some();
        is_lit || waiting.is_some() || is_showing || is_warned
    }

    /// Turns off all lights, stops "show me", and declines a warning.
    pub(crate) fn cancel(&mut self, round: &Round, warns_early: bool) {
        let warning = match self.dead_end(round, warns_early) {
            Some(DeadEnd { is_stuck: true, .. }) => Warning::Dismissed,
            Some(_) => Warning::Declined,
            None => self.help.warning,
        };
        (self.selected, self.help) = (None, Help { warning, ..Help::default() });
    }
}

fn note_shown(run: &mut Run, tile: TileId) {
    if let (Some(tile), Some(answers)) = (run.round().tiles().get(tile), run.own_answers()) {
        answers.note_shown(tile.kind);
    }
}

fn mark(round: &Round, tiles: [Tile; 2], light: Light) -> Marked {
    let route = round.position().route(Tile::cells(tiles)).ok();
    Marked { tiles: tiles.map(|tile| tile.id), route, light }
}

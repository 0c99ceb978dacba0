//! Everything the menu shows of one player. The size does not grow with the number of games.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    time::Duration,
};

use jiff::civil::Date;
use strum::VariantArray;

use super::{
    Category, Feat, GameId, Honour, Ladder, Player, Ranking, RatedRace, Shelf, Speed, Summary,
};
use crate::{
    modes::{Bot, Days, Family, Journey, Level, Scene, SceneChoice, Score, Stars},
    round::Charm,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) player: Player,
    /// All players, in the order in which they were added.
    pub(crate) players: Vec<Player>,
    pub(crate) shelf: Shelf,
    /// The category that was played last comes first.
    pub(crate) summaries: Vec<Summary>,
    pub(crate) days: Days,
    /// Each day's result is the time of the first try that cleared its board.
    pub(crate) day_times: BTreeMap<Date, Duration>,
    /// The latest day that has a result, with its game.
    pub(crate) latest_daily: Option<(Date, GameId)>,
    /// The pace of the latest games without help, oldest first, scaled to a board of 8×18.
    pub(crate) speeds: Vec<Speed>,
    /// The latest races that count for the rating, oldest first.
    pub(crate) races: Vec<RatedRace>,
    /// The best points in each of the latest runs of the day.
    pub(crate) day_runs: BTreeMap<Date, u32>,
    pub(crate) honours: BTreeSet<Honour>,
    pub(crate) puzzles_solved: usize,
}

impl Progress {
    pub(crate) const GAMES_CHARTED: usize = 300;

    /// Returns the median pace of the last few games.
    pub(crate) fn pace(&self) -> Option<Duration> {
        Speed::median(self.speeds.rchunks(Ranking::AVERAGED).next()?).map(|speed| speed.per_pair)
    }

    pub(crate) fn ladder(&self) -> Ladder {
        Ladder::after(&self.races)
    }

    /// Returns the bot that suits the player on a board of this many tiles. Until a few races have
    /// settled the rating, the pace in other games says more.
    pub(crate) fn close_match(&self, tiles: usize) -> Bot {
        const SETTLING_RACES: usize = 3;
        let pace = self.pace().filter(|_| self.races.len() < SETTLING_RACES);
        pace.map_or_else(|| self.ladder().close_match(tiles), Bot::nearest_to)
    }

    /// Returns the feats that the records show, and that are not kept as honours yet.
    pub(crate) fn new_feats(&self) -> Vec<Feat> {
        let is_new = |&feat: &Feat| !self.has_earned(feat) && feat.is_shown_by(self);
        Feat::VARIANTS.iter().copied().filter(is_new).collect()
    }

    pub(crate) fn has_earned(&self, feat: Feat) -> bool {
        self.honours.contains(&Honour::Feat(feat))
    }

    pub(crate) fn feats(&self) -> impl Iterator<Item = Feat> {
        Feat::VARIANTS.iter().copied().filter(|&feat| self.has_earned(feat))
    }

    pub(crate) fn has_found(&self, charm: Charm) -> bool {
        self.honours.contains(&Honour::Charm(charm))
    }

    pub(crate) fn star_count(&self) -> usize {
        self.summaries.iter().map(|summary| summary.stars.count()).sum()
    }

    pub(crate) fn summary(&self, category: &Category) -> Option<&Summary> {
        self.summaries.iter().find(|summary| summary.category == *category)
    }

    /// Returns the best score in Rush. One from before the charms stands until there is a new one.
    pub(crate) fn best_run(&self) -> Option<Score> {
        [Category::Rush, Category::PlainRush].iter().find_map(|it| self.summary(it)?.best)
    }

    pub(crate) fn wins_in(&self, family: Family) -> usize {
        let own = self.summaries.iter().filter(|summary| summary.category.family() == family);
        own.map(|summary| summary.won as usize).sum()
    }

    pub(crate) fn stars(&self, level: &Level) -> Stars {
        self.summary(&Category::Journey(level.id.clone())).map_or(Stars::Zero, |level| level.stars)
    }

    /// Returns the stars of every level, in order.
    pub(crate) fn all_stars(&self, journey: &Journey) -> Vec<Stars> {
        journey.levels().map(|(_, level)| self.stars(level)).collect()
    }

    /// Returns the indices of the levels that can be played, cleared or not.
    pub(crate) fn open_levels(&self, journey: &Journey) -> BTreeSet<usize> {
        let stars = self.all_stars(journey);
        let chapters = journey.chapters().iter().zip(journey.spans());
        let main_road = chapters.filter(|(chapter, _)| !chapter.is_detour).map(|(_, span)| span);
        let roads = [journey.spans().collect(), Vec::from_iter(main_road)];
        roads.iter().flat_map(|road| open_along(road, &stars)).collect()
    }

    /// Returns the index of the first uncleared level after the chapters that are passed, or else
    /// of the first level with the fewest stars.
    pub(crate) fn next_level(&self, journey: &Journey) -> Option<usize> {
        let stars = self.all_stars(journey);
        (levels_passed(journey.spans(), &stars)..stars.len())
            .find(|&index| stars[index] == Stars::Zero)
            .or_else(|| (0..stars.len()).min_by_key(|&index| stars[index]))
    }

    /// Returns the scenes of the chapters that have an open level.
    pub(crate) fn scenes_reached(&self, journey: &Journey) -> Vec<Scene> {
        let furthest = self.open_levels(journey).last().map_or(0, |&last| journey.chapter_at(last));
        journey.chapters().iter().take(furthest + 1).map(|chapter| chapter.scene).collect()
    }

    /// The players share the settings, so the chosen scene may be one that this player lacks.
    pub(crate) fn usable(&self, choice: SceneChoice, journey: &Journey) -> SceneChoice {
        let is_reached = |scene| self.scenes_reached(journey).contains(&scene);
        if choice.scene().is_none_or(is_reached) { choice } else { SceneChoice::default() }
    }
}

/// Returns the open levels of a road through these chapters.
fn open_along(chapters: &[Range<usize>], stars: &[Stars]) -> BTreeSet<usize> {
    /// How many uncleared levels are open at once, so that one hard level blocks nobody.
    const OPEN_AHEAD: usize = 3;
    let passed = levels_passed(chapters.iter().cloned(), stars);
    let (behind, ahead): (Vec<_>, Vec<_>) = (chapters.iter().cloned().flatten())
        .partition(|&index| index < passed || stars[index] > Stars::Zero);
    let mut open =
        BTreeSet::from_iter(behind.into_iter().chain(ahead.into_iter().take(OPEN_AHEAD)));
    // A chapter's last level opens with the chapter, so that the player can skip ahead by it.
    for span in chapters {
        if open.range(span.clone()).next().is_some() {
            open.extend(span.clone().last());
        }
    }
    open
}

/// Counts the levels up to the end of the furthest chapter whose last level is cleared.
fn levels_passed(chapters: impl Iterator<Item = Range<usize>>, stars: &[Stars]) -> usize {
    (chapters.map(|span| span.end))
        .filter(|&end| stars[..end].last().is_some_and(|&last| last > Stars::Zero))
        .max()
        .unwrap_or(0)
}

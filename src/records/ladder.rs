//! The rating and the title that races against the bots earn.

use jiff::civil::DateTime;
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko_rating_period},
};
use strum::VariantArray;

use crate::modes::{Bot, Lineup};

/// A race against bots, on a board that was new to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RatedRace {
    pub(crate) when: DateTime,
    pub(crate) rivals: Lineup,
    pub(crate) tiles: usize,
    pub(crate) is_won: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Title {
    Apprentice,
    Regular,
    Adept,
    Expert,
    Master,
    Grandmaster,
}

/// A Glicko rating, rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub(crate) struct Rating(pub(crate) i32);

impl Rating {
    /// The bots' ratings are fixed, and anchor the scale.
    pub(crate) fn of_bot(bot: Bot) -> Self {
        Self(800 + 300 * bot as i32)
    }

    /// Returns the bot with the nearest rating.
    pub(crate) fn peer(self) -> Bot {
        let gap = |&bot: &Bot| Self::of_bot(bot).0.abs_diff(self.0);
        Bot::ALL.into_iter().min_by_key(gap).unwrap_or(Bot::Shell)
    }

    pub(crate) fn title(self) -> Title {
        let earned = Title::VARIANTS.iter().rfind(|title| title.rating() <= self);
        earned.copied().unwrap_or(Title::Apprentice)
    }
}

impl Title {
    /// Returns the rating at which the title begins. Each but the last is that of a bot.
    pub(crate) fn rating(self) -> Rating {
        Rating(800 + 300 * self as i32)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ladder {
    overall: GlickoRating,
    /// Small, middling and large boards each have a rating of their own, once raced on.
    by_size: [Option<GlickoRating>; 3],
}

impl Ladder {
    /// The rating follows from this many of the latest races. Earlier ones have faded by then.
    pub(crate) const RACES: usize = 200;
    /// The doubt that each race adds, which lets the rating follow a player who improves.
    const DRIFT: GlickoConfig = GlickoConfig { c: 40.0 };

    /// The races must be in order, the oldest first.
    pub(crate) fn after(races: &[RatedRace]) -> Self {
        let overall = GlickoRating { deviation: 350.0, ..rating_of(Bot::Shell) };
        let mut ladder = Self { overall, by_size: [None; 3] };
        for RatedRace { rivals, tiles, is_won, .. } in races {
            // A lost race shows only that the strongest bot was too quick.
            let results = match (is_won, rivals.bots().iter().max()) {
                (false, Some(&strongest)) => vec![(rating_of(strongest), Outcomes::LOSS)],
                _ => rivals.bots().iter().map(|&bot| (rating_of(bot), Outcomes::WIN)).collect(),
            };
            let rated = |before| glicko_rating_period(&before, &results, &Self::DRIFT);
            ladder.by_size[class_of(*tiles)] = Some(rated(ladder.on_a_board_of(*tiles)));
            ladder.overall = rated(ladder.overall);
        }
        ladder
    }

    fn on_a_board_of(self, tiles: usize) -> GlickoRating {
        self.by_size[class_of(tiles)].unwrap_or(GlickoRating { deviation: 350.0, ..self.overall })
    }

    pub(crate) fn rating(self) -> Rating {
        Rating(self.overall.rating.round() as i32)
    }

    /// Returns the bot whose rating is nearest to the player's on a board of this many tiles.
    pub(crate) fn close_match(self, tiles: usize) -> Bot {
        Rating(self.on_a_board_of(tiles).rating.round() as i32).peer()
    }
}

fn rating_of(bot: Bot) -> GlickoRating {
    GlickoRating { rating: Rating::of_bot(bot).0.into(), deviation: 30.0 }
}

fn class_of(tiles: usize) -> usize {
    [60, 120].into_iter().filter(|&most| tiles > most).count()
}

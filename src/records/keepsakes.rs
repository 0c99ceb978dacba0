//! What stars and feats unlock: colours for the line, backs for the tiles, and postcards.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Progress;
use crate::modes::{Journey, Scene, Stars};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LineColour {
    /// The theme's own accent.
    #[default]
    Amber,
    Jade,
    Rose,
    Azure,
    Plum,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TileBack {
    #[default]
    Lacquer,
    Bamboo,
    Porcelain,
    Night,
    Gold,
}

/// The keepsakes that are in use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Look {
    pub(crate) line: LineColour,
    pub(crate) back: TileBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keepsake {
    Line(LineColour),
    Back(TileBack),
    Postcard(Scene),
}

/// What unlocks a keepsake. Nothing is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requirement {
    Stars(usize),
    Feats(usize),
    /// So many stars in the chapter of this scene.
    ChapterStars(usize, Scene),
}

impl Keepsake {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let lines = LineColour::VARIANTS.iter().copied().map(Self::Line);
        let backs = TileBack::VARIANTS.iter().copied().map(Self::Back);
        lines.chain(backs).chain(Scene::VARIANTS.iter().copied().map(Self::Postcard))
    }

    pub(crate) fn requirement(self) -> Requirement {
        use Requirement::{ChapterStars, Feats, Stars};
        match self {
            Self::Line(LineColour::Amber) | Self::Back(TileBack::Lacquer) => Stars(0),
            Self::Line(LineColour::Jade) => Stars(15),
            Self::Line(LineColour::Rose) => Feats(3),
            Self::Line(LineColour::Azure) => Stars(75),
            Self::Line(LineColour::Plum) => Feats(8),
            Self::Back(TileBack::Bamboo) => Feats(1),
            Self::Back(TileBack::Porcelain) => Stars(40),
            Self::Back(TileBack::Night) => Stars(150),
            Self::Back(TileBack::Gold) => Feats(12),
            Self::Postcard(scene) => ChapterStars(12, scene),
        }
    }
}

impl Progress {
    pub(crate) fn has_unlocked(&self, keepsake: Keepsake, journey: &Journey) -> bool {
        match keepsake.requirement() {
            Requirement::Stars(count) => self.star_count() >= count,
            Requirement::Feats(count) => self.feats().count() >= count,
            Requirement::ChapterStars(count, scene) => {
                let (stars, chapters) = (self.all_stars(journey), journey.chapters().iter());
                (chapters.zip(journey.spans())).any(|(chapter, span)| {
                    chapter.scene == scene && Stars::sum(&stars[span]) >= count
                })
            }
        }
    }

    /// The players share the settings, so the chosen look may be one that this player lacks.
    pub(crate) fn usable_look(&self, Look { line, back }: Look, journey: &Journey) -> Look {
        let has = |keepsake| self.has_unlocked(keepsake, journey);
        Look {
            line: if has(Keepsake::Line(line)) { line } else { LineColour::default() },
            back: if has(Keepsake::Back(back)) { back } else { TileBack::default() },
        }
    }
}

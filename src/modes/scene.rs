//! The landscapes that games are played in, and which game gets which.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A landscape. The first nine are those of Rush's stages, in order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scene {
    Bamboo,
    River,
    Lake,
    Terraces,
    Peaks,
    Falls,
    Bridge,
    Street,
    Pass,
    Floes,
    Gate,
    Forest,
    Canal,
    Gorge,
}

impl Scene {
    pub(crate) const HOME: Self = Self::Lake;
    pub(crate) const VERSUS: Self = Self::River;
    pub(crate) const WORDS: Self = Self::Terraces;
    pub(crate) const ONLINE: Self = Self::Bridge;

    /// Returns the scene of the stage that has this index.
    pub(crate) fn at(index: usize) -> Self {
        Self::VARIANTS[index % Self::VARIANTS.len()]
    }

    /// Follows China's seasons: peach blossom from March, then lotuses, maples and snow.
    pub(crate) fn of_season(day: Date) -> Self {
        match day.month() {
            3..=5 => Self::Bridge,
            6..=8 => Self::Lake,
            9..=11 => Self::Falls,
            _ => Self::Pass,
        }
    }
}

/// What the player wants behind a Relaxed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SceneChoice {
    Plain,
    Scene(Scene),
}

impl Default for SceneChoice {
    fn default() -> Self {
        Self::Scene(Scene::at(0))
    }
}

impl SceneChoice {
    pub(crate) fn scene(self) -> Option<Scene> {
        if let Self::Scene(scene) = self { Some(scene) } else { None }
    }
}

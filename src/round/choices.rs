//! What a player chooses between Rush's stages. `modes::rush` says what each choice does.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// The log names a choice by its `Display`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
pub(crate) enum Choice {
    Take(Token),
    /// Gives up this charm for the one that has just been taken.
    Discard(Charm),
    /// Takes no charm.
    #[display("none")]
    Pass,
    Enter(Terms),
    #[display("endless")]
    GoOn,
    #[display("finish")]
    Finish,
}

/// A charm as it is offered and held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[display("{charm}")]
pub(crate) struct Token {
    pub(crate) charm: Charm,
    /// A golden charm gives twice as much.
    pub(crate) is_golden: bool,
}

/// What sets a stage apart from the plain one of its number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, derive_more::Display,
)]
#[display("{}", twist.map_or("plain".to_owned(), |twist| twist.to_string()))]
pub(crate) struct Terms {
    pub(crate) twist: Option<StageTwist>,
    pub(crate) boss: Option<Boss>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Charm {
    Arrow,
    Kite,
    Bridge,
    Scroll,
    Lotus,
    Abacus,
    Square,
    Pagoda,
    Scales,
    Drum,
    Wall,
    Crane,
    Dragon,
    Ducks,
    Koi,
    Swallow,
    Bamboo,
    Mask,
    Incense,
    Firecracker,
    Mirror,
    Boat,
    Peach,
    Tea,
}

/// What makes the harder way harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum StageTwist {
    Ice,
    Locks,
    Whirl,
    Shape,
    OneTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Boss {
    Nian,
    Fox,
    Taotie,
    Monkey,
    Snake,
    Owl,
}

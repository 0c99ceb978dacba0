//! What a bot says of a race, with the face that it makes.

use bevy::prelude::*;

use super::{Ground, NodeLayout, Type, outline, portrait, row, text};
use crate::{
    game::art::{Hue, Portrait},
    language::Phrase,
    modes::{Bot, Mood},
};

pub(crate) fn speech(bot: Bot, mood: Mood, face: u8) -> impl Bundle {
    let words = text(Phrase::of_family("says", format_args!("{bot}-{mood}")), Type::Small);
    let bubble = row(4).centred().padded(6, 2).rounded(12);
    let content = children![portrait(Some(Portrait::Mood(mood)), face), words];
    (bubble, Ground(Hue::Button), outline(1, Hue::Rim), content)
}

//! The sizes and the styles of text that all screens share.

use bevy::prelude::*;

use crate::game::art::Hue;

/// The screens are laid out for at least this much room, before the interface is scaled.
pub(crate) const LEAST_ROOM: Vec2 = Vec2::new(731.0, 548.0);
/// The height of the play screen's bar, before the interface is scaled.
pub(crate) const BAR_HEIGHT: f32 = 48.0;
/// The gauge of a time limit, or a duel's score, stands under that bar.
pub(crate) const GAUGE_HEIGHT: f32 = 48.0;
/// Rush's charms stand under the gauge.
pub(crate) const HAND_HEIGHT: f32 = 48.0;
/// The ways on from a dead end stand at the foot of the window.
pub(crate) const DEAD_END_HEIGHT: f32 = 64.0;
/// A tape's timeline stands over the strip at the foot.
pub(crate) const TIMELINE_HEIGHT: f32 = 80.0;
/// What a review has found stands over the timeline.
pub(crate) const FINDINGS_HEIGHT: f32 = 72.0;
/// The lesson's words take this much room, in place of the bar.
pub(crate) const LESSON_HEIGHT: f32 = 128.0;

/// The styles that text comes in.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    /// For the result on the win screen.
    Huge,
    Heading,
    Strong,
    Body,
    Small,
    /// Small, and in the quiet colour.
    Caption,
}

impl Type {
    pub(crate) fn size(self) -> f32 {
        match self {
            Self::Huge => 56.0,
            Self::Heading => 28.0,
            Self::Strong | Self::Body => 16.0,
            Self::Small | Self::Caption => 14.0,
        }
    }

    pub(crate) fn is_bold(self) -> bool {
        matches!(self, Self::Huge | Self::Heading | Self::Strong)
    }

    pub(crate) fn hue(self) -> Hue {
        match self {
            Self::Huge => Hue::Accent,
            Self::Caption => Hue::QuietText,
            _ => Hue::Text,
        }
    }
}

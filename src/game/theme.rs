//! The palette and the type.

use bevy::prelude::*;

pub(super) const TABLE_CENTRE: Color = Color::srgb_u8(0x15, 0x52, 0x50);
pub(super) const TABLE_EDGE: Color = Color::srgb_u8(0x07, 0x22, 0x28);

/// The line, the selection and the main button.
pub(super) const ACCENT: Color = Color::srgb_u8(0xff, 0xb6, 0x2e);
pub(super) const ACCENT_LIGHT: Color = Color::srgb_u8(0xff, 0xf1, 0xc4);
pub(super) const ACCENT_DARK: Color = Color::srgb_u8(0xc9, 0x6f, 0x08);
pub(super) const ON_ACCENT: Color = Color::srgb_u8(0x2a, 0x1a, 0x00);
/// Tints of a tile's face.
pub(super) const HOVERED_FACE: Color = Color::srgb_u8(0xff, 0xfb, 0xec);
pub(super) const SELECTED_FACE: Color = Color::srgb_u8(0xff, 0xf7, 0xdc);

pub(super) const DIMMED_FACE: Color = Color::srgb_u8(0xa4, 0xb6, 0xb2);

/// A proved hint.
pub(super) const SAFE: Color = Color::srgb_u8(0x4d, 0xf0, 0x8c);
pub(super) const UNPROVED: Color = Color::srgb_u8(0xd9, 0xb3, 0xff);
/// A fatal link, and a turn past the limit.
pub(super) const DANGER: Color = Color::srgb_u8(0xff, 0x6b, 0x5e);
/// Twins, and where a search has been.
pub(super) const SKY: Color = Color::srgb_u8(0x5c, 0xc8, 0xff);
/// The opacity of a colour over an empty cell.
pub(super) const WASH: f32 = 0.14;

/// A stone in a shape's outline.
pub(super) const STONE: Color = Color::srgb_u8(0x5c, 0x86, 0x84);

pub(super) const TEXT: Color = Color::srgb_u8(0xf8, 0xf3, 0xe3);
pub(super) const QUIET_TEXT: Color = Color::srgb_u8(0xae, 0xcf, 0xc9);

pub(super) const BAR: Color = Color::srgb_u8(0x06, 0x1e, 0x22);
pub(super) const PANEL: Color = Color::srgb_u8(0x09, 0x2a, 0x2e);
pub(super) const BUTTON: Color = Color::srgb_u8(0x14, 0x44, 0x47);
pub(super) const CHOSEN: Color = Color::srgb_u8(0x1b, 0x55, 0x54);
pub(super) const EDGE: Color = Color::srgb_u8(0x21, 0x55, 0x56);
/// An icon whose button would do nothing now.
pub(super) const IDLE: Color = Color::srgb_u8(0x45, 0x68, 0x68);
pub(super) const FOCUS: Color = TEXT;
pub(super) const WARNING: Color = Color::srgb_u8(0x6b, 0x22, 0x1c);
pub(super) const SHADOW: Color = Color::srgba(0.0, 0.02, 0.02, 0.6);
pub(super) const SCRIM: Color = Color::srgba(0.01, 0.06, 0.07, 0.94);

/// The height of the play screen's bar, before the interface is scaled.
pub(super) const BAR_HEIGHT: f32 = 48.0;
/// Rush's time, under that bar.
pub(super) const GAUGE_HEIGHT: f32 = 12.0;
/// The room for the lesson's words, which take the bar's place.
pub(super) const LESSON_HEIGHT: f32 = 128.0;

/// The styles that text comes in.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    /// The time on the win screen.
    Huge,
    Heading,
    Strong,
    Body,
    Small,
    /// Small and quiet.
    Caption,
}

impl Type {
    pub(super) fn size(self) -> f32 {
        match self {
            Self::Huge => 56.0,
            Self::Heading => 28.0,
            Self::Strong | Self::Body => 16.0,
            Self::Small | Self::Caption => 14.0,
        }
    }

    pub(super) fn is_bold(self) -> bool {
        matches!(self, Self::Huge | Self::Heading | Self::Strong)
    }

    pub(super) fn colour(self) -> Color {
        match self {
            Self::Huge => ACCENT,
            Self::Caption => QUIET_TEXT,
            _ => TEXT,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stands_out_from_all_that_it_is_set_on() {
        let grounds = [TABLE_CENTRE, TABLE_EDGE, BAR, PANEL, BUTTON, CHOSEN, WARNING];
        let pairs = grounds
            .into_iter()
            .flat_map(|ground| [(TEXT, ground), (QUIET_TEXT, ground), (ACCENT, ground)]);
        for (light, dark) in pairs.chain([ACCENT, DANGER, SKY].map(|ground| (ground, ON_ACCENT))) {
            let contrast = (light.luminance() + 0.05) / (dark.luminance() + 0.05);
            assert!(contrast >= 4.5, "{light:?} and {dark:?}: {contrast}");
        }
    }
}

//! The colours of each theme.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    formats::{Theme, ThemeChoice},
    game::shell::{Settings, Step, WindowState},
    records::LineColour,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette::chosen(app.world().resource(), app.world().resource()));
    app.add_systems(Update, follow_settings.after(Step::Resolve).before(Step::Fit));
}

fn follow_settings(
    (settings, window): (Res<Settings>, Res<WindowState>),
    mut palette: ResMut<Palette>,
) {
    palette.set_if_neq(Palette::chosen(&settings, &window));
}

/// What a colour is for. Nothing but the [`Palette`] knows which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    BackdropCentre,
    BackdropEdge,
    /// Covers a scene that has a board in front of it.
    Veil,
    /// No part of a veiled scene comes nearer than this to the colour of text.
    VeiledLimit,
    /// The line, the selection and the main button.
    Accent,
    AccentLight,
    AccentDark,
    /// A link's line in the colour that the player has chosen, with its gleam and its edge.
    Line(LineColour),
    LineLight(LineColour),
    LineDark(LineColour),
    /// The highest combos.
    Blaze,
    OnAccent,
    /// The first of seven tints for a tile's face.
    Face,
    HoveredFace,
    SelectedFace,
    DimmedFace,
    LockedFace,
    FoggedFace,
    FrozenFace,
    /// A proved hint.
    Safe,
    Unproved,
    /// A fatal link, and a turn past the limit.
    Danger,
    /// Twins, and the front of a search.
    Sky,
    /// An empty cell that a search has visited.
    Searched,
    /// The front of a search that has spent this many turns.
    Turns(u8),
    /// A cell that a search has visited with this many turns.
    TurnsBehind(u8),
    /// An empty cell that only carries other marks.
    Faint,
    /// A stone in a shape's outline.
    Stone,
    Text,
    QuietText,
    Bar,
    Panel,
    Button,
    Chosen,
    Edge,
    /// The border of a button that does not stand out from its ground.
    Rim,
    /// An icon whose button would do nothing now.
    Idle,
    Warning,
    Shadow,
    Scrim,
}

/// The colours of the theme in effect.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette(pub(crate) Theme);

impl Palette {
    fn chosen(settings: &Settings, window: &WindowState) -> Self {
        Self(match settings.config.theme {
            ThemeChoice::Always(theme) => theme,
            ThemeChoice::System if window.prefers_dark => Theme::Dark,
            ThemeChoice::System => Theme::Light,
        })
    }

    pub(crate) fn has_scenes(self) -> bool {
        self.0 != Theme::HighContrast
    }

    pub(crate) fn of(self, hue: Hue) -> Color {
        // The columns are dark, light and high contrast, and each is red, green, blue and opacity.
        let shades: [u32; Theme::VARIANTS.len()] = match hue {
            Hue::BackdropCentre => [0x155250ff, 0xd5e6dcff, 0x000000ff],
            Hue::BackdropEdge => [0x072228ff, 0xb4cfc4ff, 0x000000ff],
            Hue::Veil => [0x04141a88, 0xd9e8dfa8, 0x000000ff],
            Hue::VeiledLimit => [0x4c5456ff, 0xb8cbc2ff, 0x000000ff],
            Hue::Accent => [0xffb62eff, 0xbf3f0aff, 0xffe100ff],
            Hue::AccentLight => [0xfff1c4ff, 0xffd08aff, 0xffffffff],
            Hue::AccentDark => [0xc96f08ff, 0x7a2604ff, 0x000000ff],
            Hue::Line(LineColour::Amber) => return self.of(Hue::Accent),
            Hue::LineLight(LineColour::Amber) => return self.of(Hue::AccentLight),
            Hue::LineDark(LineColour::Amber) => return self.of(Hue::AccentDark),
            Hue::Line(colour) if self.0 == Theme::Light => return of_line(colour, 0.48),
            Hue::Line(colour) => return of_line(colour, 0.8),
            Hue::LineLight(colour) => return of_line(colour, 0.95),
            Hue::LineDark(colour) => return of_line(colour, 0.35),
            Hue::Blaze => [0xfff08aff, 0xd4006aff, 0xffffffff],
            Hue::OnAccent => [0x2a1a00ff, 0xffffffff, 0x000000ff],
            Hue::Face => [0xffffffff; 3],
            Hue::HoveredFace => [0xfffbecff; 3],
            Hue::SelectedFace => [0xfff7dcff; 3],
            Hue::DimmedFace => [0xa4b6b2ff, 0xbcc9c5ff, 0x969696ff],
            Hue::LockedFace => [0x587472ff, 0xffffff70, 0x606060ff],
            Hue::FoggedFace => [0x9fb4b816, 0x8296a030, 0xffffff10],
            Hue::FrozenFace => [0x8fccffff; 3],
            Hue::Safe => [0x4df08cff, 0x0c9a48ff, 0x2bff7aff],
            Hue::Unproved => [0xd9b3ffff, 0x7a3fc4ff, 0xe0b0ffff],
            Hue::Danger => [0xff6b5eff, 0xd1123fff, 0xff7a70ff],
            Hue::Sky => [0x5cc8ffff, 0x0b62b0ff, 0x4fd8ffff],
            Hue::Searched => [0x5cc8ff24, 0x0b62b050, 0x4fd8ff18],
            Hue::Turns(turns) if self.0 == Theme::Light => return of_turns(turns, 0.48),
            Hue::Turns(turns) => return of_turns(turns, 0.8),
            Hue::TurnsBehind(turns) => {
                return of_turns(turns, 0.8).with_alpha([0.18, 0.8, 0.12][self.0 as usize]);
            }
            Hue::Faint => [0xbfe6f50a, 0x0b62b028, 0xffffff08],
            Hue::Stone => [0x5c8684ff, 0x9db5afff, 0x8a8a8aff],
            Hue::Text => [0xf8f3e3ff, 0x03100fff, 0xffffffff],
            Hue::QuietText => [0xaecfc9ff, 0x17312eff, 0xe6e6e6ff],
            Hue::Bar => [0x061e22ff, 0xedf2ecff, 0x000000ff],
            Hue::Panel => [0x092a2eff, 0xfbfaf4ff, 0x000000ff],
            Hue::Button => [0x144447ff, 0xe0ebe3ff, 0x1c1c1cff],
            Hue::Chosen => [0x1b5554ff, 0xfbe6d2ff, 0x3a3400ff],
            Hue::Edge => [0x215556ff, 0xbccfc6ff, 0xb4b4b4ff],
            Hue::Rim => [0x00000000, 0xa3bcb1ff, 0xffffffff],
            Hue::Idle => [0x456868ff, 0xa9bbb4ff, 0x707070ff],
            Hue::Warning => [0x6b221cff, 0xffd9d2ff, 0x5c0000ff],
            Hue::Shadow => [0x00050599, 0x12302e50, 0x000000c0],
            Hue::Scrim => [0x030f12ff, 0xb4cfc4ff, 0x000000ff],
        };
        Srgba::from_u8_array(shades[self.0 as usize].to_be_bytes()).into()
    }
}

fn of_line(colour: LineColour, lightness: f32) -> Color {
    let angle = match colour {
        LineColour::Amber => 75.0,
        LineColour::Jade => 160.0,
        LineColour::Rose => 5.0,
        LineColour::Azure => 240.0,
        LineColour::Plum => 310.0,
    };
    // Near white and black there is little room for colour.
    let chroma = 0.13_f32.min(0.6 * (1.0 - lightness));
    Srgba::from(Oklcha::lch(lightness, chroma, angle)).into()
}

/// Each number's colour lies far round the colour circle from that of the next.
fn of_turns(turns: u8, lightness: f32) -> Color {
    const ANGLES: [f32; 10] = [235.0, 85.0, 330.0, 155.0, 285.0, 50.0, 195.0, 0.0, 120.0, 260.0];
    Srgba::from(Oklcha::lch(lightness, 0.11, ANGLES[usize::from(turns) % ANGLES.len()])).into()
}

#[cfg(test)]
mod tests {
    use super::{Hue::*, Luminance, Palette, Theme, VariantArray};

    fn contrast(theme: Theme, pair: [super::Hue; 2]) -> f32 {
        let [ink, ground] = pair.map(|hue| Palette(theme).of(hue).luminance() + 0.05);
        (ink / ground).max(ground / ink)
    }

    #[test]
    fn text_and_the_line_stand_out_from_all_that_they_are_set_on() {
        let grounds =
            [BackdropCentre, BackdropEdge, VeiledLimit, Bar, Panel, Button, Chosen, Warning];
        for &theme in Theme::VARIANTS {
            let least = if theme == Theme::HighContrast { 7.0 } else { 4.5 };
            let pairs =
                grounds.into_iter().flat_map(|ground| [Text, QuietText].map(|ink| [ink, ground]));
            for pair in pairs
                .chain([[Accent, Panel], [Accent, Bar]])
                .chain([Accent, Blaze, Danger, Sky, Text].map(|ground| [OnAccent, ground]))
                .chain((0..10).map(|turns| [OnAccent, Turns(turns)]))
            {
                assert!(contrast(theme, pair) >= least, "{pair:?} in {theme:?}");
            }
            for &colour in super::LineColour::VARIANTS {
                let grounds = [BackdropCentre, BackdropEdge, VeiledLimit];
                assert!(
                    grounds.iter().all(|&ground| contrast(theme, [Line(colour), ground]) >= 3.0)
                );
            }
        }
    }
}

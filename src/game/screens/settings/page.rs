//! How the settings screen looks.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use strum::VariantArray;

use super::{line_sample, tile_options};
use crate::{
    formats::{Config, LanguageChoice, LineTime, ThemeChoice, TileStyle, Volume},
    game::{
        art::{Album, Drawing, Faces, Hue, Icon},
        input::{Action, Figure},
        screens::pictures,
        shell::{Launch, Locale, Overlay, Setting, Settings, Step, Switch, visible_if},
        ui::{
            self, AccessibleName, Ink, NodeLayout, Type, column, drawing, grid, listed, option,
            row, switch_button, text, words,
        },
    },
    language::{Language, Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Settings), spawn);
    app.add_systems(Update, show_own.in_set(Step::Show));
}

/// Shows a picture only if the player has their own pictures (`true`), or has none (`false`).
#[derive(Component)]
struct ShownIf(bool);

fn spawn(
    mut commands: Commands,
    (settings, launch): (Res<Settings>, Res<Launch>),
    locale: Res<Locale>,
) {
    let own = [&launch.config, &settings.config];
    let switches = [
        Switch::ReduceMotion,
        Switch::Clock,
        Switch::EarlyWarning,
        Switch::OpenLinks,
        Switch::Search,
    ];
    let switches = switches.map(|switch| (words::switch_name(switch), Action::Flip(switch)));
    let switches = switches.into_iter().chain([(say!("full-screen"), Action::ToggleFullScreen)]);
    let theme = |theme| (Phrase::of_family("theme", theme), Action::Set(Setting::Theme(theme)));
    let content = children![
        ui::title_line(say!("settings"), Action::ToggleSettings),
        tile_sets(),
        tile_options::line(),
        choices(say!("setting-theme"), ThemeChoice::ALL.map(theme)),
        choices(say!("setting-language"), languages(&locale)),
        (row(16), children![choices(say!("setting-volume"), volumes(own)), music()]),
        choices(say!("setting-line"), line_times(own)),
        line_sample::sample(),
        grid(2, 4, switches.map(|(name, action)| switch_button(name, action))),
    ];
    commands.spawn((ui::overlay("Settings", content), DespawnOnExit(Overlay::Settings)));
}

fn choices(name: Phrase, options: impl IntoIterator<Item = (Phrase, Action)>) -> impl Bundle {
    let label = Node { align_self: AlignSelf::Center, ..row(0).wide(line_sample::INDENT).rigid() };
    let options = options.into_iter().map(|(words, action)| {
        (AccessibleName(Phrase::list([name.clone(), words.clone()])), ui::tab(words, action, false))
    });
    let options = listed(row(4).growing(), options);
    (row(0).growing(), children![(text(name, Type::Strong), label), options])
}

fn music() -> impl Bundle {
    let stepper = (column(0).wide(128), children![ui::stepper(Figure::Music, &[1])]);
    (row(8).centred().rigid(), children![text(say!("stepped-music"), Type::Strong), stepper])
}

fn tile_sets() -> impl Bundle {
    let picture = || row(0).full_width().high(44);
    let overlaid = || picture().floating();
    let built_in = TileStyle::VARIANTS.iter().map(move |&style| {
        let name = text(Phrase::of_family("tiles", style), Type::Small);
        let sample = drawing(pictures::tile_set(Faces::Of(style)), picture());
        (option(Action::Set(Setting::Tiles(style)), false), children![sample, name])
    });
    let own = children![
        drawing((ShownIf(true), pictures::tile_set(Faces::Own)), overlaid()),
        drawing((ShownIf(false), Drawing::Icon(Icon::Folder), Ink(Hue::QuietText)), overlaid()),
    ];
    let own = (
        option(Action::Set(Setting::OwnPictures), false),
        children![(picture(), own), text(say!("your-own"), Type::Small)],
    );
    (row(4), Children::spawn((SpawnIter(built_in), Spawn(own))))
}

fn show_own(album: Res<Album>, mut pictures: Query<(&ShownIf, &mut Visibility)>) {
    for (&ShownIf(has_own), mut visibility) in &mut pictures {
        visibility.set_if_neq(visible_if(has_own != album.own.is_empty()));
    }
}

/// Each language is named in that language, so that it can be found from the other.
fn languages(locale: &Locale) -> [(Phrase, Action); 3] {
    let chinese = if locale.has_chinese_font { "简体中文" } else { "Chinese" };
    [
        (say!("language-system"), LanguageChoice::System),
        (Phrase::verbatim("English"), LanguageChoice::Always(Language::English)),
        (Phrase::verbatim(chinese), LanguageChoice::Always(Language::Chinese)),
    ]
    .map(|(name, choice)| (name, Action::Set(Setting::Language(choice))))
}

/// Returns the usual values, with those of the config among them.
fn in_order<T: Ord>(usual: impl IntoIterator<Item = T>, own: [T; 2]) -> BTreeSet<T> {
    usual.into_iter().chain(own).collect()
}

fn volumes(own: [&Config; 2]) -> Vec<(Phrase, Action)> {
    let levels = in_order([20, 40, 60, 80, 100].map(Volume), own.map(|config| config.volume));
    let levels = levels.into_iter().map(|volume| {
        (Phrase::Verbatim(format!("{}%", volume.0)), Action::Set(Setting::Volume(volume)))
    });
    let mute = (words::switch_name(Switch::Mute), Action::Flip(Switch::Mute));
    [mute].into_iter().chain(levels).collect()
}

fn line_times(own: [&Config; 2]) -> Vec<(Phrase, Action)> {
    let usual = [
        (0, say!("line-at-once")),
        (120, say!("line-fast")),
        (250, say!("line-normal")),
        (600, say!("line-slow")),
    ];
    let usual = usual.map(|(millis, name)| (LineTime(Duration::from_millis(millis)), name));
    let named = |time: LineTime| {
        let name = usual.iter().find(|(usual, _)| *usual == time).map(|(_, name)| name.clone());
        let seconds = Phrase::Verbatim(format!("{:.2}", time.0.as_secs_f32()));
        (name.unwrap_or(say!("seconds", seconds = seconds)), Action::Set(Setting::Line(time)))
    };
    let times =
        in_order(usual.iter().map(|&(time, _)| time), own.map(|config| config.line_seconds));
    times.into_iter().map(named).collect()
}

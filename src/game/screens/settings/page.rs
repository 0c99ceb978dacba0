//! How the settings screen looks.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;

use super::line_sample;
use crate::{
    board::Grid,
    files::{Config, LanguageChoice, LineTime, Theme, TileStyle, Volume},
    game::{
        Launch, Step,
        album::Album,
        assets::Icons,
        input::Action,
        paint::{Drawing, Faces},
        screens::words,
        settings::{Setting, Settings, Switch},
        speech::Speech,
        states::Overlay,
        theme::{Hue, Type},
        widgets::{
            self, Ink, Spoken, Words, drawing, listed, option, paragraph, row, switch_button,
            table, text,
        },
    },
    language::{Language, Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Settings), spawn);
    app.add_systems(Update, show_own.in_set(Step::Show));
}

/// The picture on the option for the player's own pictures.
#[derive(Component)]
struct OwnSample;

#[derive(Component)]
struct OwnCaption;

fn spawn(
    mut commands: Commands,
    (settings, launch): (Res<Settings>, Res<Launch>),
    (icons, speech): (Res<Icons>, Res<Speech>),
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
    let content = children![
        widgets::title_line(say!("settings"), Action::ToggleSettings),
        tile_sets(),
        (OwnCaption, paragraph(Phrase::NOTHING, Type::Caption, Justify::Center)),
        choices(
            say!("setting-theme"),
            Theme::ALL.map(|theme| (theme_name(theme), Action::Set(Setting::Theme(theme))))
        ),
        choices(say!("setting-language"), languages(&speech)),
        choices(say!("setting-volume"), volumes(own)),
        choices(say!("setting-line"), line_times(own)),
        line_sample::sample(),
        table(2, 4, switches.map(|(name, action)| switch_button(name, action, &icons))),
    ];
    commands.spawn((widgets::overlay("Settings", content), DespawnOnExit(Overlay::Settings)));
}

fn choices<Options: IntoIterator<Item = (Phrase, Action)>>(
    name: Phrase,
    options: Options,
) -> impl Bundle {
    let label = Node {
        width: px(line_sample::INDENT),
        flex_shrink: 0.0,
        align_self: AlignSelf::Center,
        ..default()
    };
    let options = options.into_iter().map(|(words, action)| {
        let spoken = Spoken(Phrase::list([name.clone(), words.clone()]));
        (option(action, false), spoken, children![text(words, Type::Small)])
    });
    let options = listed(Node { flex_grow: 1.0, ..row(4) }, Vec::from_iter(options));
    (row(0), children![(text(name, Type::Strong), label), options])
}

fn sample(faces: Faces) -> Drawing {
    let grid = Grid::from_rows(["1 2 3", "4 5 6"]).expect("the rows are written out here");
    Drawing::Tiles(grid, faces)
}

fn tile_sets() -> impl Bundle {
    let picture = || Node { width: percent(100), height: px(56), ..default() };
    let built_in = TileStyle::ALL.map(|style| {
        let name = Phrase::of_family("tiles", format_args!("{style:?}"));
        (
            option(Action::Set(Setting::Tiles(style)), false),
            children![drawing(sample(Faces::Of(style)), picture()), text(name, Type::Small)],
        )
    });
    let own = (
        option(Action::Set(Setting::OwnPictures), false),
        children![
            drawing((OwnSample, sample(Faces::Own), Ink(Hue::Face)), picture()),
            text(say!("your-own"), Type::Small)
        ],
    );
    (row(4), Children::spawn((SpawnIter(built_in.into_iter()), Spawn(own))))
}

fn show_own(
    album: Res<Album>,
    icons: Res<Icons>,
    picture: Single<(&mut Drawing, &mut Ink), With<OwnSample>>,
    mut caption: Single<&mut Words, With<OwnCaption>>,
) {
    let (mut drawing, mut ink) = picture.into_inner();
    let (look, hue, words) = match album.description() {
        Some(words) => (sample(Faces::Own), Hue::Face, words),
        None => (Drawing::Icon(icons.folder.clone()), Hue::QuietText, say!("drop-a-folder")),
    };
    drawing.set_if_neq(look);
    ink.set_if_neq(Ink(hue));
    caption.set_if_neq(Words(words));
}

fn theme_name(theme: Theme) -> Phrase {
    match theme {
        Theme::Dark => say!("theme-dark"),
        Theme::Light => say!("theme-light"),
        Theme::HighContrast => say!("theme-high-contrast"),
    }
}

/// Each in its own tongue, so that it can be found from the other.
fn languages(speech: &Speech) -> [(Phrase, Action); 3] {
    let chinese = if speech.has_chinese_font { "简体中文" } else { "Chinese" };
    [
        (say!("language-system"), LanguageChoice::System),
        (Phrase::verbatim("English"), LanguageChoice::Always(Language::English)),
        (Phrase::verbatim(chinese), LanguageChoice::Always(Language::Chinese)),
    ]
    .map(|(name, choice)| (name, Action::Set(Setting::Language(choice))))
}

/// The usual ones, with those of the config among them.
fn in_order<T: Ord>(usual: impl IntoIterator<Item = T>, own: [T; 2]) -> BTreeSet<T> {
    usual.into_iter().chain(own).collect()
}

fn volumes(own: [&Config; 2]) -> Vec<(Phrase, Action)> {
    let levels = in_order([20, 40, 60, 80, 100].map(Volume), own.map(|config| config.volume));
    let levels = levels.into_iter().map(|volume| {
        (Phrase::Verbatim(format!("{}%", volume.0)), Action::Set(Setting::Volume(volume)))
    });
    [(words::switch_name(Switch::Mute), Action::Flip(Switch::Mute))]
        .into_iter()
        .chain(levels)
        .collect()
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
    in_order(usual.iter().map(|&(time, _)| time), own.map(|config| config.line_seconds))
        .into_iter()
        .map(named)
        .collect()
}

//! The settings screen, and the switches that the keys and the bar flip too.

mod line_sample;
mod page;
mod tile_options;

use bevy::prelude::*;

use crate::{
    formats::Volume,
    game::{
        art::{Album, Speaker},
        input::{Action, Figure},
        play::Board,
        shell::{Overlay, Screen, Setting, Settings, Step, Switch, Toast, WindowState},
        ui::{Chosen, ValueOf, Words},
    },
    language::{Phrase, say},
    modes::Allowance,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, line_sample::plugin, tile_options::plugin));
    app.add_systems(
        Update,
        (
            choose.in_set(Step::Intent),
            (show_chosen, show_music, sound_the_volume).in_set(Step::Show),
        ),
    );
}

fn choose(
    mut actions: MessageReader<Action>,
    (screen, overlay, board): (Res<State<Screen>>, Res<State<Overlay>>, Option<Res<Board>>),
    mut settings: ResMut<Settings>,
    mut toasts: MessageWriter<Toast>,
) {
    let is_open = *overlay.get() == Overlay::Settings;
    // A key flips a switch only where the player can see the result.
    let is_in_play = (*screen.get(), *overlay.get()) == (Screen::Play, Overlay::Closed)
        && board.is_some_and(|board| board.run().allows(Allowance::Study));
    for &action in actions.read() {
        match action {
            Action::Set(Setting::OwnPictures) if settings.pictures.is_none() => {
                toasts.write(Toast::Done(say!("drop-a-folder")));
            }
            Action::Set(setting) => settings.set(setting),
            Action::Step(Figure::Music, by) => {
                let Volume(percent) = settings.config.music;
                settings.config.music = Volume(percent.saturating_add_signed(10 * by).min(100));
            }
            Action::Flip(Switch::Mute) if !is_open => {
                settings.flip(Switch::Mute);
                let is_mute = settings.is_on(Switch::Mute);
                let news = if is_mute { say!("sound-off") } else { say!("sound-on") };
                toasts.write(Toast::Done(news));
            }
            Action::Flip(switch) if is_open || is_in_play => settings.flip(switch),
            _ => {}
        }
    }
}

fn sound_the_volume(mut actions: MessageReader<Action>, mut speaker: Speaker) {
    for action in actions.read() {
        if let Action::Set(Setting::Volume(_)) | Action::Flip(Switch::Mute) = action {
            speaker.play(|sounds| &sounds.link);
        }
    }
}

fn show_music(settings: Res<Settings>, mut values: Query<(&ValueOf, &mut Words)>) {
    for (_, mut shown) in values.iter_mut().filter(|(of, _)| of.0 == Figure::Music) {
        shown.set_if_neq(Words(match settings.config.music {
            Volume(0) => say!("music-off"),
            Volume(percent) => Phrase::Verbatim(format!("{percent}%")),
        }));
    }
}

fn show_chosen(
    (settings, album): (Res<Settings>, Res<Album>),
    window: Res<WindowState>,
    mut buttons: Query<(&Action, &mut Chosen)>,
) {
    let config = &settings.config;
    for (&action, mut chosen) in &mut buttons {
        chosen.set_if_neq(Chosen(match action {
            Action::Set(Setting::Tiles(style)) => style == config.tiles && !album.shows_own,
            Action::Set(Setting::OwnPictures) => album.shows_own,
            Action::Set(Setting::PictureFit(fit)) => fit == config.picture_fit,
            Action::Set(Setting::Theme(theme)) => theme == config.theme,
            Action::Set(Setting::Language(language)) => language == config.language,
            Action::Set(Setting::Volume(volume)) => volume == config.volume && !config.mute.0,
            Action::Set(Setting::Line(time)) => time == config.line_seconds,
            Action::Flip(switch) => settings.is_on(switch),
            Action::ToggleFullScreen => window.is_full_screen,
            _ => continue,
        }));
    }
}

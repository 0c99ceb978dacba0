//! Which music is heard, and when there is none.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Music, Scenery},
        play::Combo,
        shell::{Overlay, Phase, Settings, Step, WindowState, is_loaded},
        view::Backdrop,
    },
    modes::Scene,
    music::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose.after(Step::Show).after(super::scenery::choose).run_if(is_loaded),
    );
}

fn choose(
    (settings, window, combo): (Res<Settings>, Res<WindowState>, Res<Combo>),
    (phase, overlay): (Option<Res<State<Phase>>>, Res<State<Overlay>>),
    backdrop: Single<&Scenery, With<Backdrop>>,
    mut music: ResMut<Music>,
) {
    let config = &settings.config;
    // The settings pause a game, but whoever sets the music's volume must hear it.
    let is_paused = phase.is_some_and(|phase| *phase.get() == Phase::Paused)
        && *overlay.get() != Overlay::Settings;
    // A volume of 0 has always meant a silent game.
    let is_silent = config.mute.0 || config.volume.0 == 0 || config.music.0 == 0;
    let scene = backdrop.subject.scene.unwrap_or(Scene::HOME);
    let cue = Cue { scene, gain: config.music.gain(), combo: combo.count };
    music.set_if_neq(Music((!is_paused && !is_silent && !window.is_hidden()).then_some(cue)));
}

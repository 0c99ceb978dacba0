//! The strip under the table while searches are shown: what is happening, and the controls.

use bevy::prelude::*;

use crate::{
    board::{Beat, WhyNot},
    game::{
        Step,
        assets::Icons,
        input::{Action, Transport},
        paint::Drawing,
        play::{Board, Draw, Replay},
        settings::Settings,
        states::Screen,
        theme::Type,
        toast::KeptClear,
        widgets::{self, IconOf, Words, icon_button, row, text},
    },
    language::{Phrase, say},
    round::Attempt,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_switch, narrate).chain().run_if(in_state(Screen::Play));
    app.add_systems(Update, systems.in_set(Step::Show).after(Draw::Cue));
}

#[derive(Component)]
struct Strip;

#[derive(Component)]
struct Narration;

fn follow_switch(
    mut commands: Commands,
    settings: Res<Settings>,
    board: Res<Board>,
    icons: Res<Icons>,
    strip: Option<Single<Entity, With<Strip>>>,
) {
    let control = |icon, name, transport| icon_button(icon, name, Action::Replay(transport));
    match (board.replays_searches(&settings), strip) {
        (false, Some(strip)) => commands.entity(*strip).despawn(),
        (true, None) => {
            let controls = children![
                control(&icons.step_back, say!("step-back"), Transport::StepBack),
                control(&icons.pause, say!("pause-or-run"), Transport::TogglePause),
                control(&icons.step_on, say!("step-on"), Transport::StepOn),
            ];
            commands.spawn((
                (Strip, KeptClear),
                widgets::foot("Search"),
                DespawnOnExit(Screen::Play),
                children![(Narration, text(Phrase::NOTHING, Type::Body)), (row(0), controls)],
            ));
        }
        _ => {}
    }
}

fn narrate(
    replay: Res<Replay>,
    icons: Res<Icons>,
    mut narration: Single<&mut Words, With<Narration>>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    narration.set_if_neq(Words(match replay.showing() {
        Some((attempt, beat)) => caption(attempt, beat),
        None if replay.is_paused() => {
            say!("search-paused")
        }
        None => say!("search-ready"),
    }));
    let icon = if replay.is_paused() { &icons.play } else { &icons.pause };
    for (_, mut drawing) in
        shown.iter_mut().filter(|(of, _)| of.0 == Action::Replay(Transport::TogglePause))
    {
        drawing.set_if_neq(Drawing::Icon(icon.clone()));
    }
}

fn caption(attempt: &Attempt, beat: Beat) -> Phrase {
    match (beat, &attempt.result) {
        (Beat::Spread(step), _) => say!("search-spread", step = step),
        (Beat::WalkBack(step), _) => {
            say!("search-walk", step = step)
        }
        (Beat::Merge(count), _) => {
            say!("search-merge", count = count)
        }
        (Beat::Ebb, Err(WhyNot::TooManyTurns { .. })) => {
            say!("search-out-of-turns")
        }
        (Beat::Ebb, _) => say!("search-blocked"),
    }
}

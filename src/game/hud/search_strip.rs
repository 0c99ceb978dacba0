//! While searches are shown, a strip under the board says what is happening and holds the controls.

use bevy::prelude::*;

use crate::{
    board::{Beat, WhyNot},
    game::{
        art::{Drawing, Icon},
        input::{Action, BoardInput, Transport},
        play::{Playing, SearchView},
        shell::{Screen, Step},
        ui::{self, IconOf, KeptClear, Type, Words, icon_button, row, text},
        view::Draw,
    },
    language::{Phrase, say},
    round::Attempt,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_switch, narrate).chain().run_if(in_state(Screen::Play));
    app.add_systems(Update, systems.in_set(Step::Show).after(Draw::Feed));
}

#[derive(Component)]
struct SearchStrip;

#[derive(Component)]
struct Narration;

fn follow_switch(
    mut commands: Commands,
    playing: Playing,
    strip: Option<Single<Entity, With<SearchStrip>>>,
) {
    let control = |icon, name, transport| {
        icon_button(icon, name, Action::Board(BoardInput::SearchView(transport)))
    };
    match (playing.shows_searches(), strip) {
        (false, Some(strip)) => commands.entity(*strip).despawn(),
        (true, None) => {
            let controls = children![
                control(Icon::StepBack, say!("step-back"), Transport::StepBack),
                control(Icon::Pause, say!("pause-or-run"), Transport::TogglePause),
                control(Icon::StepOn, say!("step-on"), Transport::StepOn),
            ];
            commands.spawn((
                (SearchStrip, KeptClear),
                ui::foot("Search"),
                DespawnOnExit(Screen::Play),
                children![(Narration, text(Phrase::NOTHING, Type::Body)), (row(0), controls)],
            ));
        }
        _ => {}
    }
}

fn narrate(
    search: Res<SearchView>,
    mut narration: Single<&mut Words, With<Narration>>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    narration.set_if_neq(Words(match search.showing() {
        Some((attempt, beat)) => caption(attempt, beat),
        None if search.is_paused() => say!("search-paused"),
        None => say!("search-ready"),
    }));
    let icon = if search.is_paused() { Icon::Play } else { Icon::Pause };
    for (_, mut drawing) in shown
        .iter_mut()
        .filter(|(of, _)| of.0 == Action::Board(BoardInput::SearchView(Transport::TogglePause)))
    {
        drawing.set_if_neq(Drawing::Icon(icon));
    }
}

fn caption(attempt: &Attempt, beat: Beat) -> Phrase {
    match (beat, &attempt.result) {
        (Beat::Spread(step), _) => say!("search-spread", step = step),
        (Beat::WalkBack(step), _) => say!("search-walk", step = step),
        (Beat::Merge(count), _) => say!("search-merge", count = count),
        (Beat::Ebb, Err(WhyNot::TooManyTurns { .. })) => say!("search-out-of-turns"),
        (Beat::Ebb, _) => say!("search-blocked"),
    }
}

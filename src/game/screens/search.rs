//! The strip under the table while searches are shown: what is happening, and the controls.

use bevy::prelude::*;

use super::words;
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
        widgets::{self, IconOf, icon_button, row, text},
    },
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
                control(&icons.step_back, "Step back", Transport::StepBack),
                control(&icons.pause, "Pause or run", Transport::TogglePause),
                control(&icons.step_on, "Step on", Transport::StepOn),
            ];
            commands.spawn((
                Strip,
                widgets::foot("Search"),
                DespawnOnExit(Screen::Play),
                children![(Narration, text("", Type::Body)), (row(0), controls)],
            ));
        }
        _ => {}
    }
}

fn narrate(
    replay: Res<Replay>,
    icons: Res<Icons>,
    mut narration: Single<&mut Text, With<Narration>>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    narration.set_if_neq(Text(match replay.showing() {
        Some((attempt, beat)) => caption(attempt, beat),
        None if replay.is_paused() => {
            "Pick two equal tiles, then step through the search".to_owned()
        }
        None => "Pick two equal tiles to see the search for their route".to_owned(),
    }));
    let icon = if replay.is_paused() { &icons.play } else { &icons.pause };
    for (_, mut drawing) in
        shown.iter_mut().filter(|(of, _)| of.0 == Action::Replay(Transport::TogglePause))
    {
        drawing.set_if_neq(Drawing::Icon(icon.clone()));
    }
}

fn caption(attempt: &Attempt, beat: Beat) -> String {
    match (beat, &attempt.result) {
        (Beat::Spread(step), _) => format!("A wave numbers each cell by its fewest steps: {step}"),
        (Beat::WalkBack(step), _) => {
            format!("Walk back from the second tile, by falling numbers: {step}")
        }
        (Beat::Merge(count), _) => {
            format!("Points in a line merge: {}", words::count(count, "segment"))
        }
        (Beat::Ebb, Err(WhyNot::TooManyTurns { .. })) => {
            "The wave is out of turns, and has not met the second tile".to_owned()
        }
        (Beat::Ebb, _) => "The wave can go no further, and has not met the second tile".to_owned(),
    }
}

//! The strip under a record that is being watched: whose it is, and the controls.

use bevy::prelude::*;

use super::words;
use crate::{
    game::{
        Step,
        assets::Icons,
        input::{Action, Actions, Transport},
        paint::Drawing,
        play::{Board, Intent},
        states::Screen,
        theme::Type,
        toast::KeptClear,
        widgets::{self, IconOf, Words, icon_button, row, text},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), spawn);
    let systems = (control.in_set(Step::Intent), show.in_set(Step::Show));
    app.add_systems(Update, systems.run_if(in_state(Screen::Watch)));
}

#[derive(Component)]
struct Speed;

fn spawn(mut commands: Commands, board: Res<Board>, icons: Res<Icons>) {
    let Some(record) = board.playback().map(|playback| playback.record()) else { return };
    let about =
        [words::name(&record.name), words::score(record.score), words::date(record.when.date())];
    let about = (
        Node { min_width: px(0), overflow: Overflow::clip_x(), ..default() },
        children![text(Phrase::series(about), Type::Body)],
    );
    let controls = children![
        (Speed, text(Phrase::NOTHING, Type::Strong)),
        icon_button(&icons.faster, say!("change-speed"), Action::ChangeSpeed),
        icon_button(&icons.pause, say!("pause-or-run"), Action::TogglePause),
        widgets::slim_button(say!("back"), Action::Back),
    ];
    let controls = (Node { align_items: AlignItems::Center, flex_shrink: 0.0, ..row(4) }, controls);
    commands.spawn((
        (widgets::foot("Watch"), KeptClear),
        DespawnOnExit(Screen::Watch),
        children![about, controls],
    ));
}

fn control(mut actions: Actions, mut intents: MessageWriter<Intent>) {
    for action in actions.read() {
        intents.write_batch(match action {
            Action::TogglePause | Action::PickAtCursor | Action::Replay(Transport::TogglePause) => {
                Some(Intent::HoldPlayback)
            }
            Action::ChangeSpeed => Some(Intent::ChangeSpeed),
            _ => None,
        });
    }
}

fn show(
    board: Res<Board>,
    icons: Res<Icons>,
    mut speed: Single<&mut Words, With<Speed>>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    let Some(playback) = board.playback() else { return };
    speed.set_if_neq(Words(words::times(playback.speed())));
    for (_, mut drawing) in shown.iter_mut().filter(|(icon, _)| icon.0 == Action::TogglePause) {
        let icon = if playback.is_paused() { &icons.play } else { &icons.pause };
        drawing.set_if_neq(Drawing::Icon(icon.clone()));
    }
}

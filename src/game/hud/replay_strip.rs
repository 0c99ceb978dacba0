//! The strip under a record that is being watched: whose it is, and the controls.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Drawing, Icon},
        input::{Action, BoardInput},
        play::{Board, Playing, Session, Watched},
        shell::{Screen, Step},
        ui::{self, IconOf, NodeLayout, Type, Words, icon_button, row, text, words},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), spawn);
    app.add_systems(Update, show.in_set(Step::Show).run_if(resource_exists::<Board>));
}

#[derive(Component)]
struct Speed;

fn spawn(mut commands: Commands, board: Res<Board>) {
    let Session::Watch(_, watched) = board.session() else { return };
    let about = match watched {
        Watched::Record(record) => Phrase::series([
            record.player.title(),
            if record.is_lost_race { say!("race-lost") } else { words::score(record.score) },
            words::date(record.when.date()),
        ]),
        Watched::Online(caption) => caption.clone(),
    };
    let about = (
        Node { min_width: px(0), overflow: Overflow::clip_x(), ..default() },
        children![text(about, Type::Body)],
    );
    let controls = children![
        (Speed, text(Phrase::NOTHING, Type::Strong)),
        icon_button(Icon::Faster, say!("change-speed"), BoardInput::ChangeSpeed),
        icon_button(Icon::Pause, say!("pause-or-run"), Action::TogglePause),
        ui::slim_button(say!("review"), Action::REVIEW),
        ui::slim_button(say!("back"), Action::Leave),
    ];
    let controls = (row(4).centred().rigid(), controls);
    commands.spawn((ui::foot("Watch"), DespawnOnExit(Screen::Watch), children![about, controls]));
}

/// Updates the controls, including the pause button that a review also has.
fn show(
    playing: Playing,
    mut speeds: Query<&mut Words, With<Speed>>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    let Some(replay) = playing.replay() else { return };
    for mut speed in &mut speeds {
        speed.set_if_neq(Words(words::times(replay.speed())));
    }
    for (_, mut drawing) in shown.iter_mut().filter(|(icon, _)| icon.0 == Action::TogglePause) {
        let icon = if replay.is_paused() { Icon::Play } else { Icon::Pause };
        drawing.set_if_neq(Drawing::Icon(icon));
    }
}

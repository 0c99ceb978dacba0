//! Copying a board's code, and playing one that is pasted.

use bevy::prelude::*;

use crate::{
    formats::code,
    game::{
        input::{Action, Actions},
        play::{Board, Start},
        shell::{Clip, Pace, Pasted, Screen, Step, Toast},
    },
    language::say,
    modes::Run,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (ask, play_pasted).in_set(Step::Intent));
}

fn ask(
    mut pace: Pace,
    mut actions: Actions,
    screen: Res<State<Screen>>,
    board: Option<Res<Board>>,
    mut clips: MessageWriter<Clip>,
) {
    for action in actions.read() {
        clips.write(match action {
            Action::CopyCode
                if screen.has_game()
                    && let Some(board) = &board =>
            {
                Clip::Copy {
                    text: code::write(board.round().start()),
                    confirmation: say!("code-copied"),
                }
            }
            Action::PasteCode if *screen.get() == Screen::Menu => Clip::Paste,
            _ => continue,
        });
        // The answer is read on the next frame.
        pace.stay_awake();
    }
}

fn play_pasted(
    mut pasted: MessageReader<Pasted>,
    mut starts: MessageWriter<Start>,
    mut toasts: MessageWriter<Toast>,
) {
    for Pasted(text) in pasted.read() {
        let complaint = match code::read(text) {
            Ok(board) => {
                starts.write(Start::Game(Run::given(board).into()));
                continue;
            }
            Err(_) if text.trim().is_empty() => say!("code-nothing-to-paste"),
            Err(error) => error.phrase().capitalised(),
        };
        toasts.write(Toast::Refusal(complaint));
    }
}

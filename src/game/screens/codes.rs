//! Copying a board's code, and playing one that is pasted.

use bevy::prelude::*;

use crate::{
    files::code,
    game::{
        Step,
        clipboard::{Clip, Pasted},
        input::{Action, Actions},
        pace::Pace,
        play::{Board, Intent},
        states::Screen,
        toast::Toast,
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
    board: Res<Board>,
    mut clips: MessageWriter<Clip>,
) {
    for action in actions.read() {
        clips.write(match action {
            Action::CopyCode if screen.has_game() => Clip::Copy {
                text: code::write(board.round().start()),
                confirmation: say!("code-copied"),
            },
            Action::PasteCode if *screen.get() == Screen::Menu => Clip::Paste,
            _ => continue,
        });
        // The answer is read on the next frame.
        pace.stay_awake();
    }
}

fn play_pasted(
    mut pasted: MessageReader<Pasted>,
    mut intents: MessageWriter<Intent>,
    mut toasts: MessageWriter<Toast>,
) {
    for Pasted(text) in pasted.read() {
        let complaint = match code::read(text) {
            Ok(board) => {
                intents.write(Intent::Begin(Run::given(board).into()));
                continue;
            }
            Err(_) if text.trim().is_empty() => say!("code-nothing-to-paste"),
            Err(error) => error.phrase().capitalised(),
        };
        toasts.write(Toast::Warning(complaint));
    }
}

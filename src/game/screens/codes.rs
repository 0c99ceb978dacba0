//! Copying a board's code, and following a code, a challenge or an invitation that is pasted.

use bevy::prelude::*;

use super::online::Invited;
use crate::{
    client::Invitation,
    formats::code::{self, Code},
    game::{
        input::{Action, Actions},
        play::{Board, Start},
        shell::{Clip, Pace, Pasted, Screen, Step, Toast},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (ask, play_pasted.after(super::navigation::follow_actions)).in_set(Step::Intent),
    );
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
            Action::PasteCode if matches!(screen.get(), Screen::Menu | Screen::Online) => {
                Clip::Paste
            }
            _ => continue,
        });
        // The answer is read on the next frame.
        pace.stay_awake();
    }
}

fn play_pasted(
    mut pasted: MessageReader<Pasted>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut invited: ResMut<Invited>,
    mut starts: MessageWriter<Start>,
    mut toasts: MessageWriter<Toast>,
) {
    // The Online page reads an invitation itself.
    for Pasted(text) in pasted.read().filter(|_| *screen.get() != Screen::Online) {
        let complaint = match code::read(text).and_then(Code::into_game) {
            Ok(game) => {
                starts.write(Start::Game(game.into()));
                continue;
            }
            Err(_)
                if let Some(invitation) =
                    text.parse().ok().filter(|it: &Invitation| it.room.is_some()) =>
            {
                invited.0 = Some(invitation);
                next_screen.set(Screen::Online);
                continue;
            }
            Err(_) if text.trim().is_empty() => say!("code-nothing-to-paste"),
            Err(error) => error.phrase().capitalised(),
        };
        toasts.write(Toast::Refusal(complaint));
    }
}

//! Copying a board's code, and following a code, a challenge, an invitation or a pair list that is pasted.

use bevy::prelude::*;

use super::{library, online::Invited};
use crate::{
    client::Invitation,
    formats::code::{self, Code, CodeError, CodeStart},
    game::{
        input::{Action, Actions},
        play::{BackStack, Board, Start},
        shell::{Clip, Pace, Pasted, Screen, Settings, Step, Toast},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (ask, play_pasted).in_set(Step::Intent));
}

fn ask(
    mut pace: Pace,
    mut actions: Actions,
    screen: Res<State<Screen>>,
    board: Option<Res<Board>>,
    (mut clips, mut toasts): (MessageWriter<Clip>, MessageWriter<Toast>),
) {
    for action in actions.read() {
        clips.write(match action {
            Action::CopyCode
                if screen.has_game()
                    && let Some(board) = &board =>
            {
                match code::of_game(board.run()) {
                    Ok(text) => Clip::Copy { text, confirmation: say!("code-copied") },
                    Err(error) => {
                        toasts.write(Toast::Refusal(error.phrase().capitalised()));
                        continue;
                    }
                }
            }
            Action::PasteCode
                if matches!(screen.get(), Screen::Menu | Screen::Online | Screen::Library) =>
            {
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
    (screen, mut stack): (Res<State<Screen>>, ResMut<BackStack>),
    (mut invited, settings): (ResMut<Invited>, Res<Settings>),
    mut starts: MessageWriter<Start>,
    mut toasts: MessageWriter<Toast>,
) {
    // The Online page reads an invitation itself.
    for Pasted(text) in pasted.read().filter(|_| *screen.get() != Screen::Online) {
        let complaint = match code::read(text).and_then(Code::into_start) {
            Ok(start) => {
                starts.write(match start {
                    CodeStart::Game(game) => Start::Game(game),
                    CodeStart::Run(seed) => Start::rush(seed),
                    CodeStart::Deal(shape, variant) => library::deal_on(shape, variant, &settings),
                });
                continue;
            }
            Err(_)
                if let Some(invitation) =
                    text.parse().ok().filter(|it: &Invitation| it.room.is_some()) =>
            {
                invited.0 = Some(invitation);
                stack.open(Screen::Online);
                continue;
            }
            Err(_) if text.trim().is_empty() => say!("code-nothing-to-paste"),
            Err(error) => match library::pasted_list(text) {
                // One line with a comma in it is more likely a message than a list.
                Ok(list) if list.rows().len() > 1 || text.contains('\t') => {
                    starts.write(library::start_of(list, &settings));
                    continue;
                }
                Err(complaint)
                    if error == CodeError::NoCode && text.trim().contains(['\n', '\t']) =>
                {
                    complaint
                }
                _ => error.phrase().capitalised(),
            },
        };
        toasts.write(Toast::Refusal(complaint));
    }
}

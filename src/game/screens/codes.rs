//! Copying a board's code, and following a code, a challenge, an invitation or a pair list that is pasted.

use bevy::prelude::*;

use super::{library, online::Invited, word_lists};
use crate::{
    client::Invitation,
    formats::{
        code::{self, Code, CodeError, CodeStart},
        pairs::Choices,
    },
    game::{
        input::{Action, Actions},
        play::{BackStack, Board, Start},
        shell::{
            Clip, Launch, OpenedList, Pace, Pasted, Saver, Screen, Settings, Step, StoreNews, Toast,
        },
    },
    language::say,
    modes::{PairList, Run},
    store::{
        ListFile,
        data::{ListEdit, ListQuery, News, Request},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (ask, copy_with_list, play_pasted.before(word_lists::open)).in_set(Step::Intent),
    );
}

fn ask(
    mut pace: Pace,
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (board, saver): (Option<Res<Board>>, Res<Saver>),
    (mut clips, mut toasts): (MessageWriter<Clip>, MessageWriter<Toast>),
) {
    for action in actions.read() {
        match action {
            Action::CopyCode
                if screen.has_game()
                    && let Some(game) = board.as_deref().map(Board::run) =>
            {
                match game.mode().words() {
                    Some(it) => {
                        saver.send(Request::ReadLists(ListQuery::ToCopy(it.list, it.name.clone())))
                    }
                    None => _ = clips.write_batch(copy(game, None, &mut toasts)),
                }
            }
            Action::PasteCode
                if matches!(
                    screen.get(),
                    Screen::Menu | Screen::Online | Screen::Library | Screen::Words
                ) =>
            {
                clips.write(Clip::Paste);
            }
            _ => continue,
        }
        // The answer is read on the next frame.
        pace.stay_awake();
    }
}

fn copy(game: &Run, list: Option<&PairList>, toasts: &mut MessageWriter<Toast>) -> Option<Clip> {
    let refuse = |error: CodeError| toasts.write(Toast::Refusal(error.phrase().capitalised()));
    let text = code::of_game(game, list).map_err(refuse).ok()?;
    Some(Clip::Copy { text, confirmation: say!("code-copied") })
}

fn copy_with_list(
    (mut pace, mut news, board): (Pace, MessageReader<StoreNews>, Option<Res<Board>>),
    (mut clips, mut toasts): (MessageWriter<Clip>, MessageWriter<Toast>),
) {
    for StoreNews(news) in news.read() {
        if let (News::Lists(ListQuery::ToCopy(..), stored), Some(board)) = (news, &board) {
            clips.write_batch(copy(board.run(), stored.lists.first(), &mut toasts));
            pace.stay_awake();
        }
    }
}

fn play_pasted(
    mut pasted: MessageReader<Pasted>,
    (screen, mut stack): (Res<State<Screen>>, ResMut<BackStack>),
    (mut invited, settings): (ResMut<Invited>, Res<Settings>),
    (saver, launch): (Res<Saver>, Res<Launch>),
    (mut starts, mut lists): (MessageWriter<Start>, MessageWriter<OpenedList>),
    mut toasts: MessageWriter<Toast>,
) {
    // The Online page reads an invitation itself.
    for Pasted(text) in pasted.read().filter(|_| *screen.get() != Screen::Online) {
        let complaint = match code::read(text).and_then(Code::into_start) {
            Ok(start) => {
                starts.write(match start {
                    CodeStart::Game(game, list) => {
                        let keep =
                            |list| Request::EditList(ListEdit::Keep(list, (launch.calendar)()));
                        list.into_iter().for_each(|list| saver.send(keep(list)));
                        Start::Game(game)
                    }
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
            // One line with a comma in it is more likely a message than a list.
            Err(error) if !text.trim().contains(['\n', '\t']) => error.phrase().capitalised(),
            Err(error) => match ListFile::pasted(text).map(|it| (it.read(&Choices::default()), it))
            {
                Ok((reading, file)) if reading.list.is_ok() || error == CodeError::NoCode => {
                    lists.write(OpenedList { file, reading, rivals: None });
                    continue;
                }
                Ok(_) => error.phrase().capitalised(),
                Err(complaint) => complaint,
            },
        };
        toasts.write(Toast::Refusal(complaint));
    }
}

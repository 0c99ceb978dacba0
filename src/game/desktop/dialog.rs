//! The system's dialog for a file or a folder. It waits for the player on a thread of its own.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use bevy::{prelude::*, tasks::block_on};
use rfd::AsyncFileDialog;

use super::SystemWindow;
use crate::{
    game::{
        input::Action,
        shell::{Destination, FileKind, Locale, Offered, Step, SuggestedName, Toast, Waker},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask.after(Step::Input).before(Step::Intent));
}

fn ask(
    mut actions: MessageReader<Action>,
    mut open: Local<Option<(FileKind, Receiver<Option<PathBuf>>)>>,
    (name, mut destinations): (Res<SuggestedName>, MessageWriter<Destination>),
    (locale, waker, window): (Res<Locale>, Res<Waker>, SystemWindow),
    (mut offers, mut toasts): (MessageWriter<Offered>, MessageWriter<Toast>),
) {
    for action in actions.read() {
        let (&Action::Browse(kind), None) = (action, &*open) else { continue };
        let (title, endings): (_, &[&str]) = match kind {
            FileKind::Board => (say!("open-a-board"), &["ron", "layout"]),
            FileKind::PairList => {
                (say!("open-a-list"), &["csv", "tsv", "txt", "xlsx", "xls", "ods"])
            }
            FileKind::Export => (say!("export"), &["xlsx"]),
            FileKind::PictureFolder => (say!("choose-a-folder"), &[]),
        };
        let ((answer, answers), waker, title) =
            (mpsc::channel(), waker.clone(), locale.language.say(&title));
        *open = Some((kind, answers));
        let name = name.0.clone();
        // Without a parent the dialog may open behind the game.
        let Some(dialog) =
            window.with(|window| AsyncFileDialog::new().set_title(title).set_parent(window))
        else {
            continue;
        };
        thread::spawn(move || {
            let chosen = match kind {
                FileKind::PictureFolder => block_on(dialog.pick_folder()),
                FileKind::Export => {
                    block_on(dialog.add_filter("xlsx", endings).set_file_name(name).save_file())
                }
                _ => block_on(dialog.add_filter(endings.join(", "), endings).pick_file()),
            };
            _ = answer.send(chosen.map(|file| file.path().to_owned()));
            _ = waker.wake();
        });
    }
    let Some((kind, answers)) = &*open else { return };
    match (kind, answers.try_recv()) {
        (_, Err(TryRecvError::Empty)) => return,
        (FileKind::Export, Ok(Some(path))) => _ = destinations.write(Destination(path)),
        (_, Ok(Some(path))) => _ = offers.write(Offered(path)),
        // The library gives the same answer for a dialog that was closed and one that never opened.
        (FileKind::Export, _) => _ = toasts.write(Toast::Refusal(say!("nothing-exported"))),
        _ => _ = toasts.write(Toast::Refusal(say!("nothing-chosen"))),
    }
    *open = None;
}

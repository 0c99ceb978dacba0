//! Saves the chosen list as a workbook, where the player has asked for it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;

use super::shelf::ListShelf;
use crate::{
    formats::pairs,
    game::{
        input::{Action, Actions},
        shell::{Destination, FileKind, Job, Jobs, Step, SuggestedName, Toast},
    },
    language::say,
    modes::PairList,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, export.in_set(Step::Intent));
}

const ENDING: &str = "xlsx";

fn export(
    (mut actions, mut destinations): (Actions, MessageReader<Destination>),
    (shelf, jobs, mut suggested): (Res<ListShelf>, Res<Jobs>, ResMut<SuggestedName>),
    (mut asked_for, mut job): (Local<Option<PairList>>, Local<Option<Job<Toast>>>),
    mut toasts: MessageWriter<Toast>,
) {
    if let Some(list) = shelf.list().filter(|_| shelf.is_changed()) {
        let name = list.name().replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " ");
        suggested.0 = format!("{}.{ENDING}", name.trim());
    }
    // The player may choose another list while the dialog is open.
    if actions.read().filter(|&&it| it == Action::Browse(FileKind::Export)).count() > 0 {
        *asked_for = shelf.list().cloned();
    }
    if let Some(Destination(path)) = destinations.read().last()
        && let Some(list) = asked_for.take()
    {
        let path = path.clone();
        *job = Some(jobs.load(move || save(&list, path)));
    }
    toasts.write_batch(Job::take_finished(&mut job));
}

fn save(list: &PairList, mut path: PathBuf) -> Toast {
    let is_renamed = path.extension().is_none_or(|it| !it.eq_ignore_ascii_case(ENDING));
    if is_renamed {
        path.add_extension(ENDING);
    }
    let write = || {
        // The dialog has asked about replacing only the name that was typed.
        if is_renamed && path.exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(&pairs::workbook_of(list).map_err(io::Error::other)?)?;
        file.commit()
    };
    match write() {
        Ok(()) => Toast::Done(say!("exported", file = path.as_path())),
        Err(cause) => Toast::Refusal(say!("cannot-export", file = path.as_path(), cause = &cause)),
    }
}

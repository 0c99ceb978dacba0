//! Saves the chosen list or the open class report as a workbook, where the player has asked for it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;

use super::{report::OpenReports, shelf::ListShelf};
use crate::{
    formats::pairs,
    game::{
        input::{Action, Actions},
        shell::{Destination, FileKind, Job, Jobs, Locale, Step, SuggestedName, Toast},
    },
    language::{Language, say},
    modes::PairList,
    records::Report,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, export.in_set(Step::Intent));
}

const ENDING: &str = "xlsx";

enum Export {
    List(PairList),
    Report(Report, Language),
}

fn export(
    (mut actions, mut destinations): (Actions, MessageReader<Destination>),
    (shelf, jobs, mut suggested): (Res<ListShelf>, Res<Jobs>, ResMut<SuggestedName>),
    (reports, locale): (Res<OpenReports>, Res<Locale>),
    (mut asked_for, mut job): (Local<Option<Export>>, Local<Option<Job<Toast>>>),
    mut toasts: MessageWriter<Toast>,
) {
    let of_a_report = reports
        .current()
        .filter(|_| reports.is_changed())
        .map(|it| format!("{} {}", reports.list_name(), it.when.strftime("%F %H.%M")));
    if let Some(name) =
        of_a_report.or(shelf.list().filter(|_| shelf.is_changed()).map(PairList::name))
    {
        let name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " ");
        suggested.0 = format!("{}.{ENDING}", name.trim());
    }
    // The player may choose another list while the dialog is open.
    if actions.read().filter(|&&it| it == Action::Browse(FileKind::Export)).count() > 0 {
        let report = reports.current().map(|it| Export::Report(it.report.clone(), locale.language));
        *asked_for = report.or(shelf.list().cloned().map(Export::List));
    }
    if let Some(Destination(path)) = destinations.read().last()
        && let Some(export) = asked_for.take()
    {
        let path = path.clone();
        *job = Some(jobs.load(move || save(&export, path)));
    }
    toasts.write_batch(Job::take_finished(&mut job));
}

fn save(export: &Export, mut path: PathBuf) -> Toast {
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
        let workbook = match export {
            Export::List(list) => pairs::workbook_of(list),
            Export::Report(report, language) => pairs::workbook_of_report(report, *language),
        };
        file.write_all(&workbook.map_err(io::Error::other)?)?;
        file.commit()
    };
    match write() {
        Ok(()) => Toast::Done(say!("exported", file = path.as_path())),
        Err(cause) => Toast::Refusal(say!("cannot-export", file = path.as_path(), cause = &cause)),
    }
}

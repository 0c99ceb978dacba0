//! A file that is dropped or chosen: a board opens in the editor, and a pair list is played or previewed.

use std::path::Path;

use bevy::prelude::*;

use super::editor::Editing;
use crate::{
    editor::Draft,
    formats::{PuzzleFile, layout, pairs::Choices},
    game::{
        network::Network,
        play::BackStack,
        shell::{Job, Jobs, Offered, OpenedList, Overlay, Screen, Step, Toast},
    },
    language::{Phrase, say},
    modes::{Name, PairList},
    store::{Input, ListFile, ReadError, data::SavedDraft},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>();
    app.add_systems(
        Update,
        (read, open).chain().in_set(Step::Intent).before(super::word_lists::open),
    );
}

#[derive(Resource, Default)]
struct Reading(Option<Job<Result<Content, Phrase>>>);

enum Content {
    /// A board, with a warning if its file has a likely mistake.
    Board(Box<Draft>, Option<Phrase>),
    List(Box<OpenedList>),
}

fn content_of(path: &Path) -> Result<Content, Phrase> {
    let name = Name::from(path.file_prefix().unwrap_or_default().to_string_lossy().into_owned());
    let (file, ending) =
        (Input::File(path.to_owned()), path.extension().unwrap_or_default().to_ascii_lowercase());
    let read = match ending.to_str().unwrap_or_default() {
        "ron" => file.read(PuzzleFile::parse).map(|PuzzleFile { puzzle, warning }| {
            let warning = warning.map(|it| ReadError::Faulty(file.clone(), it).phrase());
            Content::Board(puzzle.into_draft(name).into(), warning)
        }),
        "layout" => file
            .read(layout::parse)
            .map(|grid| Content::Board(Draft::of_shape(grid, name).into(), None)),
        picture if PairList::PICTURE_EXTENSIONS.contains(&picture) => {
            return Err(say!("drop-a-folder"));
        }
        _ => ListFile::open(&file).map(|file| {
            Content::List(
                OpenedList { reading: file.read(&Choices::default()), file, rivals: None }.into(),
            )
        }),
    };
    read.map_err(|error| error.phrase())
}

fn read(mut offers: MessageReader<Offered>, mut reading: ResMut<Reading>, jobs: Res<Jobs>) {
    if let Some(path) =
        offers.read().map(|Offered(path)| path.clone()).filter(|path| path.is_file()).last()
    {
        reading.0 = Some(jobs.load(move || content_of(&path)));
    }
}

fn open(
    (mut reading, mut editing): (ResMut<Reading>, ResMut<Editing>),
    network: Res<Network>,
    (mut stack, mut next_overlay): (ResMut<BackStack>, ResMut<NextState<Overlay>>),
    (mut lists, mut toasts): (MessageWriter<OpenedList>, MessageWriter<Toast>),
) {
    let Some(content) = reading.0.as_ref().and_then(Job::take_result) else { return };
    reading.0 = None;
    let refusal = network.visit.is_some().then(|| say!("leave-the-server-first"));
    match refusal.map_or(content, Err) {
        Err(complaint) => {
            toasts.write(Toast::Refusal(complaint));
            return;
        }
        Ok(Content::List(list)) => _ = lists.write(*list),
        Ok(Content::Board(draft, warning)) => {
            editing.open(SavedDraft::fresh(*draft));
            toasts.write_batch(warning.map(Toast::Warning));
            stack.open(Screen::Editor);
        }
    }
    NextState::set_if_neq(&mut next_overlay, Overlay::Closed);
}

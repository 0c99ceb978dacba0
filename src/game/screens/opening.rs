//! A file that is dropped or chosen: a board opens in the editor, and a pair list is played or previewed.
//! A puzzle that the system opens with the game is played.

use std::path::Path;

use bevy::prelude::*;

use super::{editor::Editing, library::game_on};
use crate::{
    editor::Draft,
    formats::{Puzzle, PuzzleFile, layout, pairs::Choices},
    game::{
        network::Network,
        play::{BackStack, Start},
        shell::{Job, Jobs, Launch, Offered, OpenedList, Overlay, Screen, Settings, Step, Toast},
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
    Game(Box<Puzzle>, Name, Option<Phrase>),
    List(Box<OpenedList>),
}

#[derive(Clone, Copy)]
enum Purpose {
    Edit,
    Play,
}

fn content_of(path: &Path, purpose: Purpose) -> Result<Content, Phrase> {
    let name = Name::from(path.file_prefix().unwrap_or_default().to_string_lossy().into_owned());
    let (file, ending) =
        (Input::File(path.to_owned()), path.extension().unwrap_or_default().to_ascii_lowercase());
    let read = match ending.to_str().unwrap_or_default() {
        "ron" => file.read(PuzzleFile::parse).map(|PuzzleFile { puzzle, warning }| {
            let warning = warning.map(|it| ReadError::Faulty(file.clone(), it).phrase());
            match purpose {
                Purpose::Edit => Content::Board(puzzle.into_draft(name).into(), warning),
                Purpose::Play => Content::Game(puzzle.into(), name, warning),
            }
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

fn read(
    mut offers: MessageReader<Offered>,
    mut reading: ResMut<Reading>,
    (jobs, launch): (Res<Jobs>, Res<Launch>),
) {
    let offered = offers.read().map(|Offered(path)| (path.clone(), Purpose::Edit));
    let opened = launch.to_open.replace(None).map(|path| (path, Purpose::Play));
    if let Some((path, purpose)) = offered.chain(opened).filter(|(path, _)| path.is_file()).last() {
        reading.0 = Some(jobs.load(move || content_of(&path, purpose)));
    }
}

fn open(
    (mut reading, mut editing): (ResMut<Reading>, ResMut<Editing>),
    (network, settings, mut starts): (Res<Network>, Res<Settings>, MessageWriter<Start>),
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
        Ok(Content::Game(puzzle, name, warning)) => match game_on(*puzzle, name, &settings) {
            Ok(start) => {
                starts.write(start);
                toasts.write_batch(warning.map(Toast::Warning));
            }
            Err(fault) => _ = toasts.write(Toast::Refusal(fault)),
        },
        Ok(Content::Board(draft, warning)) => {
            editing.open(SavedDraft::fresh(*draft));
            toasts.write_batch(warning.map(Toast::Warning));
            stack.open(Screen::Editor);
        }
    }
    NextState::set_if_neq(&mut next_overlay, Overlay::Closed);
}

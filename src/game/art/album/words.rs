//! The faces of a pair list: its words are set at once, and its pictures are read in the background.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    Album, Photo, decode,
    folder::{MAX_NAMES, list_of},
    label::Typesetter,
};
use crate::{
    formats::PictureFit,
    game::shell::{Job, Jobs, Pace, Step, Toast},
    language::{Phrase, say},
    modes::Part,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedWords>();
    app.add_systems(Update, (set_words, take_pictures).chain().in_set(Step::Fit));
}

/// The two columns of a list have inks of their own, so that a player sees where to look.
const INKS: [[u8; 3]; 2] = [[0x12, 0x2a, 0x4a], [0xa3, 0x1f, 0x14]];

/// The rows that the board in play shows, if it shows any.
#[derive(Resource, Default)]
pub(crate) struct WantedWords {
    pub(crate) part: Option<Part>,
    /// Yields each picture's index among the sides, and the picture if it could be read.
    job: Option<Job<Vec<(usize, Option<Photo>)>>>,
}

pub(crate) struct Words {
    part: Part,
    /// For each kind, both its faces. One is missing while its picture is read.
    pub(crate) sides: Vec<[Option<Photo>; 2]>,
}

fn label(part: &Part, place: usize, typesetter: &mut Typesetter) -> Option<Photo> {
    let (text, family) = (&part.rows().as_flattened()[place], typesetter.family()?);
    Some(typesetter.label(text, &family, 1.12 * part.widening() - 0.16, INKS[place % 2]))
}

fn set_words(
    mut wanted: ResMut<WantedWords>,
    mut album: ResMut<Album>,
    mut typesetter: Typesetter,
    (mut pace, jobs): (Pace, Res<Jobs>),
) {
    if album.words.as_ref().map(|words| &words.part) == wanted.part.as_ref() {
        return;
    }
    let Some(part) = wanted.part.clone() else { return (album.words, wanted.job) = (None, None) };
    if typesetter.family().is_none() {
        return pace.stay_awake();
    }
    let (mut sides, mut files) =
        (Vec::from_iter(part.rows().iter().map(|_| [None, None])), Vec::new());
    for (place, side) in part.rows().as_flattened().iter().enumerate() {
        match part.list.picture_of(side) {
            Some([folder, name]) => files.push((place, Path::new(folder).join(name))),
            None => sides.as_flattened_mut()[place] = label(&part, place, &mut typesetter),
        }
    }
    let read = |(place, file): (_, PathBuf)| (place, decode::read(&file, PictureFit::Whole).ok());
    wanted.job =
        (!files.is_empty()).then(|| jobs.compute(move |_| files.into_iter().map(read).collect()));
    album.words = Some(Words { part, sides });
}

/// A picture that cannot be read is shown by its name.
fn take_pictures(
    mut wanted: ResMut<WantedWords>,
    mut album: ResMut<Album>,
    mut typesetter: Typesetter,
    mut toasts: MessageWriter<Toast>,
) {
    let Some(pictures) = Job::take_finished(&mut wanted.job) else { return };
    let Some(Words { part, sides }) = &mut album.words else { return };
    let mut missing = Vec::new();
    for (place, picture) in pictures {
        if picture.is_none() {
            missing.push(Phrase::verbatim(&part.rows().as_flattened()[place]));
        }
        sides.as_flattened_mut()[place] = picture.or_else(|| label(part, place, &mut typesetter));
    }
    if !missing.is_empty() {
        let files = list_of(missing.into_iter(), MAX_NAMES);
        let folder = Phrase::verbatim(part.list.folder().unwrap_or_default());
        toasts.write(Toast::Warning(say!("pairs-no-picture", files = files, folder = folder)));
    }
}

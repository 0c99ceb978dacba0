//! The faces of a pair list: its words are set at once, and its pictures are read in the background.

use bevy::prelude::*;

use super::{
    Album, Photo, decode,
    folder::{MAX_NAMES, list_of},
    label::{Label, Style, Typesetter},
};
use crate::{
    game::shell::{Job, Jobs, Pace, Step, Toast},
    language::{Phrase, say, shortened},
    modes::WordSet,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedWords>().configure_sets(Update, SetsWords.in_set(Step::Fit));
    app.add_systems(Update, (set_words, take_pictures).chain().in_set(SetsWords));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SetsWords;

/// The two columns of a list have inks of their own, so that a player sees where to look.
const INKS: [[u8; 3]; 2] = [[0x12, 0x2a, 0x4a], [0xa3, 0x1f, 0x14]];

#[derive(Resource, Default)]
pub(crate) struct WantedWords {
    /// The rows that the board shows.
    pub(crate) in_play: Option<WordSet>,
    /// The rows that a page shows while there is no board.
    pub(crate) on_a_page: Option<WordSet>,
    /// Yields each picture's index among the sides, and the picture if it could be read.
    job: Option<Job<Vec<(usize, Option<Photo>)>>>,
}

pub(crate) struct Words {
    set: WordSet,
    /// For each kind, both its faces. One is missing while its picture is read.
    pub(crate) sides: Vec<[Option<Photo>; 2]>,
    /// The width of the widest picture over its height.
    widest_picture: f32,
}

impl Album {
    /// Returns the tiles' width relative to the usual, for these words and their pictures.
    pub(crate) fn widening_of(&self, set: &WordSet) -> f32 {
        const MOST_FOR_A_PICTURE: f32 = 2.0;
        let own = self.words.as_ref().filter(|words| words.set == *set);
        set.widening().max(own.map_or(1.0, |words| words.widest_picture.min(MOST_FOR_A_PICTURE)))
    }
}

fn label(set: &WordSet, place: usize, typesetter: &mut Typesetter) -> Option<Label> {
    let style = Style {
        family: &typesetter.family()?,
        shape: 1.12 * set.widening() - 0.16,
        ink: INKS[place % 2],
        is_japanese: set.has_kana,
    };
    Some(typesetter.label(&set.rows().as_flattened()[place], style))
}

fn set_words(
    (mut wanted, mut album): (ResMut<WantedWords>, ResMut<Album>),
    mut typesetter: Typesetter,
    (mut pace, jobs, mut toasts): (Pace, Res<Jobs>, MessageWriter<Toast>),
) {
    let set = wanted.in_play.as_ref().or(wanted.on_a_page.as_ref());
    if album.words.as_ref().map(|words| &words.set) == set {
        return;
    }
    let Some(set) = set.cloned() else { return (album.words, wanted.job) = (None, None) };
    if typesetter.family().is_none() {
        return pace.stay_awake();
    }
    let mut sides = Vec::from_iter(set.rows().iter().map(|_| [None, None]));
    let (mut files, mut unreadable) = (Vec::new(), None);
    for (place, side) in set.rows().as_flattened().iter().enumerate() {
        if let Some(source) = set.picture_of(side) {
            files.push((place, source));
        } else if let Some(Label { photo, lacking }) = label(&set, place, &mut typesetter) {
            sides.as_flattened_mut()[place] = Some(photo);
            unreadable = unreadable
                .or(lacking.map(|script| (script, &set.rows()[place / 2][1 - place % 2])));
        }
    }
    // The side itself would show as empty boxes here too, so its partner names the row.
    if let Some((script, partner)) = unreadable {
        let [script, partner] = [script, shortened(partner, 24)].map(Phrase::Verbatim);
        toasts.write(Toast::Warning(say!("pairs-no-font", script = script, partner = partner)));
    }
    let read = |(place, source)| (place, decode::side_of_a_list(&source));
    wanted.job =
        (!files.is_empty()).then(|| jobs.compute(move |_| files.into_iter().map(read).collect()));
    album.words = Some(Words { set, sides, widest_picture: 1.0 });
}

/// A picture that cannot be read is shown by its name.
fn take_pictures(
    mut wanted: ResMut<WantedWords>,
    mut album: ResMut<Album>,
    mut typesetter: Typesetter,
    mut toasts: MessageWriter<Toast>,
) {
    let Some(pictures) = Job::take_finished(&mut wanted.job) else { return };
    let Some(Words { set, sides, widest_picture }) = &mut album.words else { return };
    let mut missing = Vec::new();
    for (place, picture) in pictures {
        match &picture {
            Some(picture) => *widest_picture = widest_picture.max(picture.shape()),
            None => missing.push(Phrase::verbatim(&set.rows().as_flattened()[place])),
        }
        sides.as_flattened_mut()[place] =
            picture.or_else(|| Some(label(set, place, &mut typesetter)?.photo));
    }
    toasts.write_batch(warning_of(missing, set));
}

/// Returns `None` if no picture is missing.
pub(super) fn warning_of(missing: Vec<Phrase>, set: &WordSet) -> Option<Toast> {
    let folder = Phrase::verbatim(set.folder().unwrap_or(&set.name));
    let files = (!missing.is_empty()).then(|| list_of(missing.into_iter(), MAX_NAMES))?;
    Some(Toast::Warning(say!("pairs-no-picture", files = files, folder = folder)))
}

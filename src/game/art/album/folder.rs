//! Reading a folder of pictures.

use std::{
    collections::BTreeMap,
    fs, io,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use super::{
    Photo,
    decode::{self, MAX_MEBIBYTES, MAX_MEGAPIXELS, MAX_SVG_MEBIBYTES, Skip},
};
use crate::{
    formats::PictureFit,
    language::{Phrase, say, shortened},
};

/// Twice what the largest usual deal shows. Each picture takes 0.8 MB.
pub(super) const MAX_PICTURES: usize = 96;

/// A toast names at most this many files.
pub(super) const MAX_NAMES: usize = 6;

/// Includes formats that the game cannot read, so that the player is told of such files.
const ENDINGS: [&str; 15] = [
    "png", "jpg", "jpeg", "jfif", "webp", "svg", "svgz", "gif", "bmp", "tif", "tiff", "heic",
    "heif", "avif", "jxl",
];

#[derive(Default)]
pub(super) struct Contents {
    /// Sorted by name.
    pub(super) photos: Vec<Photo>,
    pub(super) skipped: BTreeMap<Skip, Vec<PathBuf>>,
    pub(super) was_stopped: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) done: usize,
    pub(super) all: usize,
}

pub(super) fn read(
    folder: &Path,
    fit: PictureFit,
    report: impl Fn(Progress) -> ControlFlow<()>,
) -> io::Result<Contents> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| is_a_picture(file));
    files.sort();
    let mut contents = Contents::default();
    for (done, file) in files.iter().enumerate() {
        let all = files.len().min(done + MAX_PICTURES - contents.photos.len());
        if done < all && report(Progress { done, all }).is_break() {
            contents.was_stopped = true;
            break;
        }
        match contents.admit(file, fit) {
            Ok(photo) => contents.photos.push(photo),
            Err(why) => contents.skipped.entry(why).or_default().push(file.clone()),
        }
    }
    Ok(contents)
}

fn is_a_picture(file: &Path) -> bool {
    // A dot marks the files that a desktop keeps about other files.
    let is_hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let own = file.extension().unwrap_or_default();
    !is_hidden && ENDINGS.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}

fn name_of(path: &Path) -> Phrase {
    const LONGEST: usize = 40;
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    Phrase::Verbatim(shortened(&name, LONGEST))
}

/// Lists the first names, and counts the rest.
pub(super) fn list_of(names: impl ExactSizeIterator<Item = Phrase>, max_names: usize) -> Phrase {
    let rest = names.len().checked_sub(max_names).filter(|&count| count > 0);
    Phrase::list(names.take(max_names).chain(rest.map(|count| say!("and-more", count = count))))
}

pub(super) fn description(folder: &Path, photos: &[Photo]) -> Phrase {
    say!("pictures-from", count = photos.len(), folder = name_of(folder))
}

impl Contents {
    fn admit(&self, file: &Path, fit: PictureFit) -> Result<Photo, Skip> {
        if self.photos.len() == MAX_PICTURES {
            return Err(Skip::Surplus);
        }
        let photo = decode::read(file, fit)?;
        let is_duplicate = self.photos.iter().any(|earlier| earlier.looks_like(&photo));
        if is_duplicate { Err(Skip::Duplicate) } else { Ok(photo) }
    }

    /// Returns one complaint for each reason, with at most this many names in it.
    pub(super) fn complaints(&self, max_names: usize) -> impl Iterator<Item = Phrase> {
        self.skipped.iter().map(move |(why, files)| {
            let files = list_of(files.iter().map(|file| name_of(file)), max_names);
            match why {
                Skip::Unreadable => say!("skipped-unreadable", files = files),
                Skip::Oversized => say!(
                    "skipped-oversized",
                    files = files,
                    pixels = MAX_MEGAPIXELS,
                    bytes = MAX_MEBIBYTES,
                    svg = MAX_SVG_MEBIBYTES
                ),
                Skip::Blank => say!("skipped-blank", files = files),
                Skip::Duplicate => say!("skipped-duplicate", files = files),
                Skip::Surplus => say!("skipped-surplus", files = files, most = MAX_PICTURES),
            }
        })
    }
}

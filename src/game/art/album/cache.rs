//! Small copies of the player's pictures, which are shown from the first frame until their folder
//! has been read again. The file is a line that names the source, and then the raw pixels.

use std::{fs, io, path::Path};

use resvg::tiny_skia::{IntSize, Pixmap};

use super::{Photo, Source, folder::MAX_PICTURES};
use crate::store::private;

const SIDE: u32 = Photo::SIDE / 4;
const BYTES_PER_PICTURE: usize = 4 * (SIDE * SIDE) as usize;

fn heading(source: &Source) -> String {
    format!("{SIDE} {} {:?}\n", source.fit, source.folder)
}

pub(super) fn write(file: &Path, source: &Source, photos: &[Photo]) -> io::Result<()> {
    let mut bytes = heading(source).into_bytes();
    photos.iter().for_each(|photo| bytes.extend(photo.at_least(SIDE as f32).data()));
    private::write(file, &bytes)
}

/// The copies must not outlive the folder that they were made of, or its use.
pub(super) fn remove(file: &Path) {
    _ = fs::remove_file(file);
}

/// Returns `None` if the file is missing, damaged, or made of another source.
pub(super) fn read(file: &Path, source: &Source) -> Option<Vec<Photo>> {
    let (heading, found) = (heading(source), fs::metadata(file).ok()?);
    if !found.is_file() || found.len() > (heading.len() + MAX_PICTURES * BYTES_PER_PICTURE) as u64 {
        return None;
    }
    let bytes = fs::read(file).ok()?;
    let photo = |pixels: &[u8]| {
        let is_opaque = pixels.iter().skip(3).step_by(4).all(|&alpha| alpha == u8::MAX);
        Pixmap::from_vec(pixels.to_vec(), IntSize::from_wh(SIDE, SIDE)?)
            .filter(|_| is_opaque)
            .map(Photo::as_it_is)
    };
    bytes.strip_prefix(heading.as_bytes())?.chunks(BYTES_PER_PICTURE).map(photo).collect()
}

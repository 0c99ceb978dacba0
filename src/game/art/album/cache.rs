//! Small copies of the player's pictures, which are shown from the first frame until their folder
//! has been read again. The file is a line that names the source, and then the raw pixels.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use resvg::tiny_skia::{IntSize, Pixmap};

use super::{Photo, Source, folder::MOST_PICTURES};

const SIDE: u32 = Photo::SIDE / 4;
const BYTES_A_PICTURE: usize = 4 * (SIDE * SIDE) as usize;

fn heading(source: &Source) -> String {
    format!("{SIDE} {} {:?}\n", source.fit, source.folder)
}

pub(super) fn write(file: &Path, source: &Source, photos: &[Photo]) -> io::Result<()> {
    file.parent().map(fs::create_dir_all).transpose()?;
    let mut file = AtomicWriteFile::open(file)?;
    file.write_all(heading(source).as_bytes())?;
    photos.iter().try_for_each(|photo| file.write_all(photo.at_least(SIDE as f32).data()))?;
    file.commit()
}

/// Returns `None` if the file is missing, damaged, or made of another source.
pub(super) fn read(file: &Path, source: &Source) -> Option<Vec<Photo>> {
    let (heading, found) = (heading(source), fs::metadata(file).ok()?);
    (found.is_file() && found.len() <= (heading.len() + MOST_PICTURES * BYTES_A_PICTURE) as u64)
        .then_some(())?;
    let bytes = fs::read(file).ok()?;
    let photo = |pixels: &[u8]| {
        let is_opaque = pixels.iter().skip(3).step_by(4).all(|&alpha| alpha == u8::MAX);
        Pixmap::from_vec(pixels.to_vec(), IntSize::from_wh(SIDE, SIDE)?)
            .filter(|_| is_opaque)
            .map(Photo::as_it_is)
    };
    bytes.strip_prefix(heading.as_bytes())?.chunks(BYTES_A_PICTURE).map(photo).collect()
}

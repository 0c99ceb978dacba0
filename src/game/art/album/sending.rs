//! Shrinks the pictures of a board of words, so that a whole class can load them over one network.

use std::collections::BTreeMap;

use image::{DynamicImage, Rgb, RgbImage, codecs::jpeg::JpegEncoder};

use super::{Photo, decode, words::warning_of};
use crate::{
    game::shell::Toast,
    language::Phrase,
    modes::{Jpeg, SentWords, WordSet},
};

/// With this much in pictures the guest's page stays under 300 KB.
const ALL_PICTURES_BYTES: usize = 100_000;

/// The sides in pixels and the qualities to try, the best first.
const GRADES: [(u32, u8); 6] = [(192, 85), (192, 70), (160, 60), (128, 55), (96, 50), (64, 40)];

/// Returns the words as they are sent, and a warning if a picture cannot be read.
pub(crate) fn for_a_room(set: &WordSet) -> (SentWords, Option<Toast>) {
    let sides = set.rows().as_flattened().iter();
    let sources = Vec::from_iter(sides.filter_map(|side| Some((side, set.picture_of(side)?))));
    let budget = (ALL_PICTURES_BYTES / sources.len().max(1)).min(Jpeg::MAX_BYTES);
    let (mut pictures, mut missing) = (BTreeMap::new(), Vec::new());
    for (side, source) in sources {
        let photo = decode::side_of_a_list(&source);
        match photo.and_then(|photo| shrunk(&photo, budget)) {
            Some(jpeg) => _ = pictures.insert(side.clone(), jpeg),
            None => missing.push(Phrase::verbatim(side)),
        }
    }
    (SentWords { pictures: pictures.into(), ..SentWords::of(set) }, warning_of(missing, set))
}

/// The worst grade is taken even if it is over the budget.
fn shrunk(photo: &Photo, budget: usize) -> Option<Jpeg> {
    let source = photo.at_least(GRADES[0].0 as f32);
    let on_white =
        DynamicImage::from(RgbImage::from_fn(source.width(), source.height(), |x, y| {
            let pixel = source.pixels()[(y * source.width() + x) as usize];
            Rgb([pixel.red(), pixel.green(), pixel.blue()].map(|it| it + (u8::MAX - pixel.alpha())))
        }));
    let mut bytes = Vec::new();
    for (side, quality) in GRADES {
        bytes.clear();
        let encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
        on_white.thumbnail(side, side).write_with_encoder(encoder).ok()?;
        if bytes.len() <= budget {
            break;
        }
    }
    Jpeg::new(bytes).ok()
}

use std::{cell::RefCell, fs, ops::ControlFlow, path::Path};

use bevy::prelude::*;
use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use resvg::tiny_skia::Transform;
use tempfile::TempDir;

use super::{
    Photo, Source, cache,
    decode::{self, Skip},
    folder::{self, MAX_PICTURES},
};
use crate::{formats::PictureFit, game::art::canvas};

/// Writes the picture in the format that its name ends in.
pub(crate) fn write_photo(path: &Path, red: u8) {
    RgbImage::from_fn(120, 80, |x, y| Rgb([red, x as u8, y as u8])).save(path).unwrap();
}

/// Returns whether red, green and blue are on, at these shares of a drawn photo's width and height.
fn colours<const N: usize>(photo: &Photo, places: [[f32; 2]; N]) -> [[bool; 3]; N] {
    let mut drawn = canvas(Vec2::splat(100.0));
    photo.draw(&mut drawn, Rect::new(0.0, 0.0, 100.0, 100.0), Transform::identity());
    places.map(|place| {
        let pixel = drawn.pixel((100.0 * place[0]) as u32, (100.0 * place[1]) as u32).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()].map(|share| share > 127)
    })
}

const RED: [bool; 3] = [true, false, false];
const BLUE: [bool; 3] = [false, false, true];

#[test]
#[ignore = "slow"]
fn slow_a_photograph_is_turned_upright_and_cropped() {
    // It has red and blue halves, with green ends that the crop must lose.
    let picture = RgbImage::from_fn(2400, 800, |x, _| match x {
        400..1000 => Rgb([255, 0, 0]),
        1000..2000 => Rgb([0, 0, 255]),
        _ => Rgb([0, 255, 0]),
    });
    let folder = TempDir::new().unwrap();
    let sides = [[0.05, 0.5], [0.95, 0.5], [0.5, 0.05], [0.5, 0.95]];
    for (orientation, expected) in
        [(1, [RED, BLUE, BLUE, BLUE]), (3, [BLUE, RED, BLUE, BLUE]), (6, [RED, RED, RED, BLUE])]
    {
        // This is a TIFF header, and a table whose one entry is the orientation.
        let exif = [
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
            &[orientation, 0, 0, 0, 0, 0, 0, 0][..],
        ]
        .concat();
        let path = folder.path().join("named wrongly.png");
        let mut encoder = JpegEncoder::new(fs::File::create(&path).unwrap());
        encoder.set_exif_metadata(exif).unwrap();
        picture.write_with_encoder(encoder).unwrap();
        assert_eq!(
            colours(&decode::read(&path, PictureFit::Crop).unwrap(), sides),
            expected,
            "{orientation}"
        );
    }
}

/// Its ends are red, and its middle is blue.
fn banner() -> RgbImage {
    RgbImage::from_fn(300, 100, |x, _| {
        Rgb(if (90..210).contains(&x) { [0, 0, 255] } else { [255, 0, 0] })
    })
}

#[test]
fn a_gif_or_a_bmp_is_cropped_or_kept_whole() {
    let folder = TempDir::new().unwrap();
    for path in ["a.gif", "b.bmp"].map(|name| folder.path().join(name)) {
        banner().save(&path).unwrap();
        for (fit, end) in [(PictureFit::Crop, BLUE), (PictureFit::Whole, RED)] {
            let photo = decode::read(&path, fit).unwrap();
            assert_eq!(colours(&photo, [[0.15, 0.5], [0.5, 0.5]]), [end, BLUE], "{path:?}");
        }
    }
}

#[test]
fn the_cache_gives_back_the_pictures_of_its_own_source_unless_it_is_damaged() {
    let folder = TempDir::new().unwrap();
    let (picture, file) = (folder.path().join("a.png"), folder.path().join("cache"));
    let source = |fit| Source { folder: folder.path().to_owned(), fit };
    banner().save(&picture).unwrap();
    let photo = decode::read(&picture, PictureFit::Whole).unwrap();
    cache::write(&file, &source(PictureFit::Whole), &[photo]).unwrap();
    let cached = cache::read(&file, &source(PictureFit::Whole)).unwrap();
    assert_eq!((cached.len(), colours(&cached[0], [[0.15, 0.5], [0.5, 0.5]])), (1, [RED, BLUE]));
    assert!(cache::read(&file, &source(PictureFit::Crop)).is_none());
    fs::write(&file, &fs::read(&file).unwrap()[..999]).unwrap();
    assert!(cache::read(&file, &source(PictureFit::Whole)).is_none());
}

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
}

#[test]
fn a_cut_out_is_kept_whole_and_fills_the_tile() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("flag.SVG");
    fs::write(
        &path,
        svg(r#"<path d="M5 5h10v10H5z" fill="red"/><path d="M15 5h10v10H15z" fill="blue"/>"#),
    )
    .unwrap();
    assert_eq!(
        colours(
            &decode::read(&path, PictureFit::Crop).unwrap(),
            [[0.1, 0.5], [0.9, 0.5], [0.5, 0.1]]
        ),
        [RED, BLUE, [true; 3]]
    );
}

#[test]
fn each_file_that_is_skipped_is_named_with_its_reason() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    write_photo(&path("1.png"), 10);
    write_photo(&path("2.webp"), 200);
    image::open(path("1.png")).unwrap().thumbnail(60, 40).save(path("smaller copy.jpg")).unwrap();
    fs::write(path("other.svg"), svg(r#"<circle r="50"/>"#)).unwrap();
    fs::write(
        path("borrows.svg"),
        svg(&format!(r#"<image width="99" height="99" href="{}"/>"#, path("other.svg").display())),
    )
    .unwrap();
    for name in ["empty.png", "phone.heic", "notes.txt", "._1.png"] {
        fs::write(path(name), "").unwrap();
    }
    fs::create_dir(path("folder.jpg")).unwrap();
    fs::File::create(path("heavy.png")).unwrap().set_len(65 << 20).unwrap();
    // The height and the width follow a JPEG's start of frame.
    let mut vast = fs::read(path("smaller copy.jpg")).unwrap();
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].fill(0x30);
    fs::write(path("vast.jpg"), vast).unwrap();

    let told = RefCell::new(Vec::new());
    let contents = folder::read(folder.path(), PictureFit::Crop, |progress| {
        told.borrow_mut().push((progress.done, progress.all));
        ControlFlow::Continue(())
    });
    let contents = contents.unwrap();
    assert_eq!(
        (contents.photos.len(), told.take()),
        (3, Vec::from_iter((0..10).map(|done| (done, 10))))
    );
    let expected = [
        (Skip::Unreadable, vec!["empty.png", "folder.jpg", "phone.heic"]),
        (Skip::Oversized, vec!["heavy.png", "vast.jpg"]),
        (Skip::Blank, vec!["borrows.svg"]),
        (Skip::Duplicate, vec!["smaller copy.jpg"]),
    ];
    assert_eq!(
        contents.skipped,
        expected.map(|(why, names)| (why, names.into_iter().map(path).collect())).into()
    );
    assert!(
        contents
            .complaints(2)
            .next()
            .unwrap()
            .to_string()
            .ends_with("empty.png, folder.jpg, and 1 more")
    );
}

#[test]
fn a_large_folder_is_read_only_as_far_as_is_needed() {
    let folder = TempDir::new().unwrap();
    for index in 0..100u8 {
        let colour = Rgb([index % 5, index / 5 % 5, index / 25].map(|step| 50 * step));
        RgbImage::from_pixel(1, 1, colour)
            .save(folder.path().join(format!("{index:02}.png")))
            .unwrap();
    }
    let contents =
        folder::read(folder.path(), PictureFit::Crop, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!((contents.photos.len(), contents.skipped[&Skip::Surplus].len()), (MAX_PICTURES, 4));
}

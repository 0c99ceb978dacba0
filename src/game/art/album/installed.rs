//! Reads the chosen one of KDE's tile sets in the background.

use std::{fs, io, panic, path::Path};

use bevy::prelude::*;

use super::{Album, Photo, decode::MAX_SVG_MEBIBYTES};
use crate::{
    game::{
        art::{Svg, canvas},
        shell::{Job, Jobs, Launch, Settings, Step, Toast},
    },
    language::{Phrase, say},
    store::InstalledSet,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InstalledReader>().add_systems(Update, follow.in_set(Step::Fit));
}

#[derive(Resource, Default)]
struct InstalledReader {
    /// The set that is being read, or was read last.
    set: Option<InstalledSet>,
    job: Option<Job<Result<Vec<Vec<Photo>>, Phrase>>>,
}

fn follow(
    (settings, launch, jobs): (Res<Settings>, Res<Launch>, Res<Jobs>),
    (mut reader, mut album): (ResMut<InstalledReader>, ResMut<Album>),
    mut toasts: MessageWriter<Toast>,
) {
    let wanted =
        launch.installed_sets.iter().find(|set| Some(&set.id) == settings.tile_set.as_ref());
    if reader.set.as_ref() != wanted {
        let start = |set: InstalledSet| jobs.compute(move |_| read(&set.svg));
        *reader = InstalledReader { set: wanted.cloned(), job: wanted.cloned().map(start) };
        if wanted.is_none() {
            album.installed.clear();
        }
    }
    let Some(read) = Job::take_finished(&mut reader.job) else { return };
    album.installed = read
        .inspect_err(|cause| _ = toasts.write(Toast::Warning(cause.clone())))
        .unwrap_or_default();
}

fn read(file: &Path) -> Result<Vec<Vec<Photo>>, Phrase> {
    let failure = |cause| say!("read-failed", file = file, cause = cause);
    let bytes =
        fs::metadata(file).and_then(|found| match found.len() > (MAX_SVG_MEBIBYTES << 20) as u64 {
            false if found.is_file() => fs::read(file),
            _ => Err(io::ErrorKind::FileTooLarge.into()),
        });
    let bytes = bytes.map_err(|error| failure(Phrase::from(&error)))?;
    let drawn = panic::catch_unwind(|| {
        let svg = Svg::parse(&bytes).ok()?;
        ids().map(|ids| ids.iter().map(|id| face(&svg, id)).collect()).collect::<Option<_>>()
    });
    drawn.ok().flatten().ok_or_else(|| failure(say!("not-a-tile-set")))
}

/// Returns the ids of each kind's faces. As in our own set, the flowers and the seasons come last.
fn ids() -> impl Iterator<Item = Vec<String>> {
    let families = [("ROD", 9), ("BAMBOO", 9), ("CHARACTER", 9), ("DRAGON", 3), ("WIND", 4)];
    let with_number = move |number| {
        let in_range = families.into_iter().filter(move |&(_, count)| number <= count);
        in_range.map(move |(family, _)| vec![format!("{family}_{number}")])
    };
    let groups = ["FLOWER", "SEASON"]
        .map(|family| (1..=4).map(|number| format!("{family}_{number}")).collect());
    (1..=9).flat_map(with_number).chain(groups)
}

/// A face is drawn for its own set's tile, so the middle of that is its ground.
fn face(svg: &Svg, id: &str) -> Option<Photo> {
    const SIDE: f32 = 192.0;
    let (mut picture, middle) = (canvas(Vec2::splat(SIDE)), Vec2::splat(SIDE / 2.0));
    let frame = |shares: Vec2| Rect::from_center_size(middle, shares * SIDE);
    svg.draw_element("TILE_1", &mut picture, frame(Vec2::splat(2.2)))?;
    svg.draw_element(id, &mut picture, frame(Vec2::new(0.8, 1.0)))?;
    Some(Photo::as_it_is(picture))
}

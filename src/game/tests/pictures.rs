//! The tile sets, and the player's own pictures.

use std::{collections::HashSet, fs};

use bevy::{ecs::system::RunSystemOnce, input::keyboard::Key, prelude::*};
use strum::{IntoEnumIterator, VariantArray};
use tempfile::TempDir;

use super::harness::{Game, launch};
use crate::{
    board::{Gravity, Kind, MarkFamily},
    formats::TileStyle,
    game::{
        art::{Art, Faces, Icon, Icons, Painter, Piece, Svg, TileSet, album::tests::write_photo},
        input::Action,
        shell::Setting,
    },
    modes::Family,
    store::InstalledSet,
};

/// Returns the faces of the kinds from the first to the last.
fn faces(game: &mut Game, which: Faces, last: u16) -> Vec<Vec<u8>> {
    let paint = move |painter: Painter| {
        let tiles = Kind::new(last).unwrap().and_below().map(|kind| Piece::Tile(kind, default()));
        painter
            .pieces(tiles, which, Vec2::new(15.0, 16.0))
            .map(|(_, face)| face.take())
            .collect::<Vec<_>>()
    };
    game.world().run_system_once(paint).unwrap()
}

#[test]
fn no_two_kinds_look_alike_in_any_set() {
    let mut game = Game::start(launch(""));
    for &style in TileStyle::VARIANTS {
        assert_eq!(
            HashSet::<_>::from_iter(faces(&mut game, Faces::Of(style), 999)).len(),
            999,
            "{style:?}"
        );
    }
}

#[test]
fn each_set_has_48_pictures_whose_outlines_differ_by_an_eighth() {
    let mut game = Game::start(launch(""));
    let world = &*game.world();
    let outline = |svg: &Handle<Svg>| {
        let canvas = world.resource::<Assets<Svg>>().get(svg).unwrap().picture(Vec2::splat(32.0));
        Vec::from_iter(canvas.pixels().iter().map(|pixel| u32::from(pixel.alpha())))
    };
    for &style in TileStyle::VARIANTS {
        let set =
            world.resource::<Assets<TileSet>>().get(world.resource::<Art>().set(style)).unwrap();
        let outlines = Vec::from_iter(set.pictures.iter().map(outline));
        assert!(outlines.len() >= 48);
        for (first, second) in
            (0..outlines.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let both = || outlines[first].iter().zip(&outlines[second]);
            let (apart, covered): (u32, u32) =
                (both().map(|(a, b)| a.abs_diff(*b)).sum(), both().map(|(a, b)| a.max(b)).sum());
            assert!(8 * apart >= covered, "{style:?}: kinds {} and {}", first + 1, second + 1);
        }
    }
}

#[test]
fn a_dropped_folder_is_topped_up_named_and_remembered() {
    let (data, photos) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    for (name, red) in [("a.png", 0), ("b.jpg", 120), ("c.webp", 240), ("copy.png", 120)] {
        write_photo(&photos.path().join(name), red);
    }
    fs::write(photos.path().join("torn.jpg"), [0xff, 0xd8, 0xff]).unwrap();
    let mut game = Game::start_in(data.path(), launch("(tiles: Food)"));
    let food = faces(&mut game, Faces::Chosen, 48);
    game.drop_on_the_window(photos.path());
    game.await_pictures();
    game.assert_says(["3 pictures from", "picture: copy.png", "SVG: torn.jpg"]);
    let own = faces(&mut game, Faces::Chosen, 999);
    assert!(own[3..51] == food && HashSet::<_>::from_iter(&own).len() == 999);

    for (useless, complaint) in
        [(data.path().to_owned(), "has no PNG"), (photos.path().join("a.png"), "drop a folder")]
    {
        game.drop_on_the_window(&useless);
        game.await_pictures();
        assert!(game.says(complaint) && faces(&mut game, Faces::Chosen, 9) == own[..9]);
    }

    assert!(!game.says("has no PNG"), "each drop takes the last refusal away");

    let mut game = Game::start_in(data.path(), launch("(tiles: Food)"));
    game.await_pictures();
    assert!(faces(&mut game, Faces::Chosen, 9) == own[..9] && !game.says("torn.jpg"));
    game.key(Key::F3);
    for (setting, expected) in
        [(Setting::Tiles(TileStyle::Food), &food), (Setting::OwnPictures, &own)]
    {
        game.press_button(Action::Set(setting));
        assert!(faces(&mut game, Faces::Chosen, 9) == expected[..9]);
    }

    drop(photos);
    let mut game = Game::start_in(data.path(), launch("(tiles: Food)"));
    game.await_pictures();
    assert!(game.says("no such file or folder") && faces(&mut game, Faces::Chosen, 48) == food);
}

#[test]
fn every_built_in_picture_parses() {
    let mut game = Game::start(launch(""));
    let pictures = game.world().resource::<Assets<Svg>>();
    assert!(pictures.len() > 200 && pictures.iter().all(|(_, svg)| svg.size().min_element() > 0.0));
}

#[test]
fn every_icon_has_its_file() {
    let mut game = Game::start(launch(""));
    let gravities = Gravity::ALL.iter().copied().map(Icon::Gravity);
    let marks = MarkFamily::ALL.iter().copied().map(Icon::Marks);
    for icon in Icon::iter().chain(Family::ALL.map(Icon::Family)).chain(gravities).chain(marks) {
        assert!(game.world().resource::<Icons>().get(icon).is_some(), "{icon}");
    }
}

#[test]
fn an_installed_set_is_offered_and_a_broken_one_gives_way_to_ours() {
    let (share, mut shapes) = (TempDir::new().unwrap(), String::new());
    let folder = share.path().join("kmahjongglib/tilesets");
    fs::create_dir_all(&folder).unwrap();
    let families = ["TILE", "ROD", "BAMBOO", "CHARACTER", "DRAGON", "WIND", "FLOWER", "SEASON"];
    for (family, number) in (0..8).flat_map(|family| (1..=9).map(move |number| (family, number))) {
        let id = format!("{}_{number}", families[family]);
        shapes += &format!(r##"<rect id="{id}" width="9" height="9" fill="#{family}{number}0"/>"##);
    }
    for (name, shapes) in [("Plain", &*shapes), ("Torn", "")] {
        fs::write(
            folder.join(format!("{name}.desktop")),
            format!("Name={name}\nFileName={name}.svg"),
        )
        .unwrap();
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shapes}</svg>"#);
        fs::write(folder.join(format!("{name}.svg")), svg).unwrap();
    }
    let sets = InstalledSet::all_in([share.path().to_owned()]);
    let mut game =
        Game::start(launch("(tiles: Mahjong)").with(|launch| launch.installed_sets = sets));
    game.key(Key::F3);
    let [ours, plain, torn] = [None, Some(0), Some(1)].map(|place| {
        game.press_button(Action::ChooseTileSet(place));
        game.settle();
        faces(&mut game, Faces::Chosen, 36)
    });
    assert_eq!(HashSet::<_>::from_iter(ours.iter().chain(&plain)).len(), 72);
    assert!(torn == ours && game.says("Torn.svg"));
}

#[test]
fn the_copies_of_the_pictures_are_private_and_do_not_outlive_their_folder() {
    let (data, photos) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    write_photo(&photos.path().join("red.png"), 255);
    let mut game = Game::start_in(data.path(), launch(""));
    game.drop_on_the_window(photos.path());
    game.await_pictures();
    let cache = data.path().join("pictures.cache");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&cache.metadata().unwrap()) & 0o777, 0o600);
    drop((game, photos));
    Game::start_in(data.path(), launch("")).await_pictures();
    assert!(!cache.exists());
}

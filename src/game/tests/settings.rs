//! Each setting holds at once, and at the next start.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Game, launch, letter, puzzle};
use crate::{
    board::Rule,
    formats::{LanguageChoice, LineTime, Theme, ThemeChoice, TileStyle, Volume, WindowShape},
    game::{
        art::{Hue, Palette, Piece, Sound},
        input::Action,
        screens::Scrap,
        shell::{Locale, MayQuit, Screen, Setting, Switch, WindowState, window},
        ui::{Chosen, Ground},
        view::{Part, TileSprite},
    },
    language::Language,
    store::data::{DataDir, Loaded},
};

const CHINESE: Action = Action::Set(Setting::Language(LanguageChoice::Always(Language::Chinese)));

#[test]
#[ignore = "needs a Chinese font"]
fn slow_choices_hold_at_once_and_are_remembered() {
    let folder = TempDir::new().unwrap();
    let choices = [
        Action::Set(Setting::Tiles(TileStyle::Mahjong)),
        Action::Set(Setting::Theme(ThemeChoice::Always(Theme::Dark))),
        CHINESE,
        Action::Set(Setting::Volume(Volume(40))),
        Action::Set(Setting::Line(LineTime(Duration::ZERO))),
        Action::Flip(Switch::ReduceMotion),
    ];
    let mut game = Game::start_in(folder.path(), launch(""));
    game.key(Key::Enter);
    let medley = game.sheet();
    game.key(Key::F3);
    choices.into_iter().for_each(|choice| game.press_button(choice));
    // These are under the settings.
    game.assert_says(["已暂停", "剩余"]);
    let world = game.world();
    let mut grounds = world.query::<(&Ground, &BackgroundColor)>();
    assert!(grounds.iter(world).all(|(ground, is)| is.0 == Palette(Theme::Dark).of(ground.0)));
    assert_eq!(world.resource::<ClearColor>().0, Palette(Theme::Dark).of(Hue::BackdropEdge));
    (0..2).for_each(|_| game.key(Key::Escape));
    assert!(game.sheet() != medley);

    let mut game = Game::start_in(folder.path(), launch(""));
    game.press_button(Action::ToggleSettings);
    let world = game.world();
    let chosen = Vec::from_iter(
        world
            .query::<(&Action, &Chosen)>()
            .iter(world)
            .filter(|(_, is)| is.0)
            .map(|(&action, _)| action),
    );
    assert!(choices.iter().all(|choice| chosen.contains(choice)), "{chosen:?}");
}

#[test]
#[ignore = "needs a Chinese font"]
fn slow_the_language_follows_the_system_unless_it_is_set_or_has_no_font() {
    let in_china = |config| {
        Game::start(launch(config).with(|launch| launch.system_language = Language::Chinese))
    };
    assert!(in_china("").says("开始游戏"), "no font has Chinese; run `.ci/setup --tests`");
    assert!(Game::start(puzzle(&["1 1"], Rule::FREE, "(language: \"zh-CN\")")).says("剩余"));
    let mut game = in_china("(language: English)");
    game.world().resource_mut::<Locale>().has_chinese_font = false;
    game.key(Key::F3);
    game.press_button(CHINESE);
    game.assert_says(["Play", "No font on this system has Chinese"]);
    assert!(!game.says("中"));
}

#[test]
fn the_volume_scales_each_sound_and_mute_leaves_none() {
    let heard = |config, keys: &[Key]| {
        let mut game = Game::start(puzzle(&["1 1"], Rule::FREE, config));
        keys.iter().for_each(|key| game.key(key.clone()));
        game.world().resource_mut::<Messages<Sound>>().clear();
        game.click([(1, 1)]);
        game.frame();
        Vec::from_iter(
            game.world().resource_mut::<Messages<Sound>>().drain().map(|sound| sound.gain),
        )
    };
    assert_eq!(heard("(volume: 50)", &[]), [0.25]);
    assert_eq!(heard("(volume: 50)", &[letter("q")]), [0.0; 0]);
    assert_eq!(heard("(volume: 100, mute: true)", &[letter("q")]), [1.0]);
}

/// Tells whether tiles, sparks, confetti and lines were seen to move in a game with a refusal and a
/// slide.
fn what_moves(config: &str) -> [bool; 4] {
    let mut game =
        Game::start(puzzle(&["1 2 .", "2 1 .", "3 3 ."], Rule::turns(3).unwrap(), config));
    let mut moves = [false; 4];
    let mut watch = |game: &mut Game| {
        for _ in 0..70 {
            game.frame();
            let (layout, world) = (game.layout(), game.world());
            let mut tiles = world.query_filtered::<&Transform, With<TileSprite>>();
            moves[0] |= tiles.iter(world).any(|at| {
                let pixel = at.translation.xy() * Vec2::new(1.0, -1.0);
                let off = layout.cell_at(pixel).map(|cell| pixel - layout.centre(cell)).unwrap();
                // A selected tile stands higher, but stands still.
                at.scale != Vec3::ONE
                    || off.x != 0.0
                    || ![0.0, (-0.08 * layout.pitch().y).round()].contains(&off.y)
            });
            moves[1] |= world.query::<&Piece>().iter(world).any(|&piece| piece == Piece::Spark);
            moves[2] |= game.count::<With<Scrap>>() > 0;
            moves[3] |= game.count::<With<Part>>() > 0;
        }
    };
    watch(&mut game);
    game.click([(1, 2), (2, 1), (2, 1)]);
    watch(&mut game);
    game.click([(3, 1), (3, 2)]);
    watch(&mut game);
    game.repeat_until(
        |game| game.screen() != Screen::Play,
        |game| {
            if game.round().is_stuck() {
                game.key(letter("s"));
            } else if !game.round().is_won() {
                game.link_any();
            }
            watch(game);
        },
    );
    game.after(Duration::from_secs(3));
    game.frames(2);
    assert_eq!((game.count::<With<Scrap>>(), game.sleep()), (0, None));
    moves
}

#[test]
#[ignore = "slow"]
fn slow_with_reduced_motion_only_the_line_moves() {
    assert_eq!(what_moves("(gravity: Down)"), [true; 4]);
    assert_eq!(what_moves("(gravity: Down, reduce_motion: true)"), [false, false, false, true]);
}

#[test]
fn the_window_opens_as_it_was_left() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    game.resize(1800, 1400, 2.0);
    game.resize(0, 0, 2.0);
    game.key(Key::F11);
    game.resize(3840, 2160, 2.0);
    game.settle();
    let shape = stored_window(&folder);
    let expected = WindowShape {
        width: 900,
        height: 700,
        is_full_screen: true,
        is_maximised: false,
        monitor: None,
    };
    assert_eq!(shape, Some(expected));
    assert_eq!(window::shaped(shape.as_ref()).size(), Vec2::new(900.0, 700.0));
}

#[test]
fn a_window_that_grows_before_it_is_said_to_be_maximised_keeps_its_earlier_size() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    game.resize(900, 700, 1.0);
    game.settle();
    game.resize(1920, 1050, 1.0);
    game.world().resource_mut::<WindowState>().is_maximised = true;
    // It is saved at once when the system may be about to end the program.
    game.world().write_message(MayQuit);
    game.frame();
    let shape = stored_window(&folder).unwrap();
    assert_eq!((shape.width, shape.height, shape.is_maximised), (900, 700, true));
}

fn stored_window(folder: &TempDir) -> Option<WindowShape> {
    Loaded::open(DataDir::find(Some(folder.path().to_owned())), None).preferences.window
}

#[test]
fn the_theme_follows_the_system_until_the_player_chooses_one() {
    let mut game = Game::start(launch(""));
    let mut theme_when_dark_is = |is_dark, choice: Option<Theme>| {
        game.world().resource_mut::<WindowState>().prefers_dark = is_dark;
        let choice = choice.map(ThemeChoice::Always).map(Setting::Theme).map(Action::Set);
        game.world().write_message_batch(choice);
        game.frames(2);
        game.world().resource::<Palette>().0
    };
    assert_eq!(theme_when_dark_is(false, None), Theme::Light);
    assert_eq!(theme_when_dark_is(true, None), Theme::Dark);
    assert_eq!(theme_when_dark_is(true, Some(Theme::Light)), Theme::Light);
}

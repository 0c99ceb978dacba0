//! Marks, sliding and rescues, as the player sees and hears them.

use std::{fs, time::Duration};

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use tempfile::TempDir;

use super::harness::{Game, command, launch, letter, puzzle};
use crate::{
    board::{Cell, Gravity, Mark, MarkFamily, Rule, Way},
    game::{
        art::{Chime, Piece, Sound, Sounds},
        input::{Action, LibraryAction, MenuAction},
        shell::Screen,
        view::{Effect, Lighting, Pose, Sign, TileSprite},
    },
    modes::Family,
    seat::Light,
};

const SECOND: Duration = Duration::from_secs(1);
const PUSH: [&str; 3] = ["1 2 . .", "3 1 2 3", "4 4 . ."];

fn start(rows: &[&str], config: &str) -> Game {
    let mut game = Game::start(puzzle(rows, Rule::turns(0).unwrap(), config));
    game.settle();
    game
}

impl Game {
    fn pieces(&mut self, wanted: Piece) -> usize {
        let world = self.world();
        world.query::<&Piece>().iter(world).filter(|&&piece| piece == wanted).count()
    }

    fn has_played(&mut self, chime: fn(&Sounds) -> &Handle<Chime>) -> bool {
        let wanted = chime(self.world().resource::<Sounds>()).id();
        self.world().resource_mut::<Messages<Sound>>().drain().any(|sound| sound.chime == wanted)
    }

    fn lit(&mut self) -> Vec<Cell> {
        let world = self.world();
        let mut tiles = world.query::<(&Lighting, &Pose)>();
        let lit = tiles.iter(world).filter(|(it, _)| **it == Lighting::Lit(Light::Twin));
        lit.map(|(_, pose)| pose.cell()).collect()
    }

    fn pixel(&self, row: u8, column: u8) -> Vec2 {
        self.layout().centre(Cell::new(row, column))
    }

    fn arrows(&mut self) -> Vec<Sign> {
        self.marks().into_iter().filter(|sign| matches!(sign, Sign::Arrow(..))).collect()
    }
}

#[test]
fn a_held_tile_says_what_it_waits_for_and_lights_it_and_each_mark_leaves_with_its_sound() {
    type Chosen = fn(&Sounds) -> &Handle<Chime>;
    let cases: [(_, _, _, Chosen); 3] = [
        ("1 1:ice", "2 2", "Frozen", |sounds| &sounds.crack),
        ("1 1:lock3", "2 2:key3", "key 3 must go first", |sounds| &sounds.unlock),
        ("1 1:step5", "2 2:step2", "step 2 must go first", |sounds| &sounds.step),
    ];
    for (held, freeing, words, sound) in cases {
        let mut game = start(&[held, freeing], "");
        game.click([(1, 2)]);
        game.frames(2);
        assert!(
            game.says(words) && game.lit().contains(&Cell::new(2, 2)) && game.selected().is_none()
        );
        game.click([(2, 1), (2, 2)]);
        game.frame();
        assert!(game.has_played(sound), "{held}");
        game.settle();
        assert_eq!(
            [Piece::Held, Piece::Mark(Mark::Ice), Piece::Shard].map(|it| game.pieces(it)),
            [0; 3]
        );
        game.chord(&[command(), letter("z")]);
        game.settle();
        assert_eq!(game.pieces(Piece::Held) + game.pieces(Piece::Mark(Mark::Ice)), 1);
        game.assert_each_tile_has_its_sprite();
        game.clear_board(SECOND);
        assert_eq!(game.screen(), Screen::Win);
    }
}

#[test]
fn a_key_flies_to_each_of_its_locks_unless_motion_is_reduced() {
    for (config, keys) in [("", 2), ("(reduce_motion: true)", 0)] {
        let mut game = start(&["1:lock1 1:lock1 3:lock2 3:key2", "2 2:key1 . ."], config);
        game.click([(2, 1), (2, 2)]);
        game.frames(2);
        assert_eq!(game.pieces(Piece::Mark(Mark::Key(1))), keys);
        game.settle();
        assert_eq!((game.count::<With<Effect>>(), game.pieces(Piece::Held)), (0, 1));
    }
}

#[test]
fn a_hidden_tile_shows_its_face_only_while_it_is_selected() {
    let mut game = start(&["1:hidden 1 2:hidden 2"], "");
    for (cell, backs) in [((1, 1), 1), ((1, 3), 1), ((1, 3), 2)] {
        game.click([cell]);
        game.settle();
        assert_eq!(game.pieces(Piece::Back), backs);
    }
    game.right_click((1, 2));
    game.settle();
    assert_eq!(game.lit(), [Cell::new(1, 2)]);
}

#[test]
fn a_push_is_shown_under_the_pointer_or_the_cursor_but_not_towards_a_hidden_tile() {
    let wanted = [2, 1].map(|column| Sign::Arrow(Cell::new(1, column), Way::Right));
    let mut game = start(&PUSH, "(sliding: true)");
    game.click([(1, 1)]);
    game.point_at(game.pixel(2, 2));
    game.frames(2);
    assert_eq!(game.arrows(), wanted);
    game.key(Key::ArrowDown);
    assert_eq!(game.arrows(), []);
    game.key(Key::ArrowRight);
    assert_eq!(game.arrows(), wanted);
    game.key(Key::Enter);
    game.settle();
    assert_eq!((game.round().tiles().on(Cell::new(1, 3)).is_some(), game.arrows()), (true, vec![]));
    game.assert_sprites_equal_board();

    let mut game = start(&["1 2 . .", "3 1:hidden 2 3"], "(sliding: true)");
    game.click([(1, 1)]);
    game.point_at(game.pixel(2, 2));
    game.frames(2);
    assert_eq!(game.marks(), []);
}

#[test]
fn a_push_that_only_the_second_tile_can_make_is_explained() {
    let mut game = start(&PUSH, "(sliding: true)");
    game.click([(2, 2), (1, 1)]);
    game.frames(2);
    assert!(game.says("Only this tile has room") && game.arrows().len() == 2);
}

#[test]
fn a_mouse_or_a_finger_drags_a_push_and_a_drag_that_lines_nothing_up_springs_back() {
    let furthest = |game: &mut Game| {
        let world = game.world();
        let mut poses = world.query_filtered::<&Pose, With<TileSprite>>();
        poses
            .iter(world)
            .map(Pose::seen)
            .filter(|at| at.y == 1.0)
            .fold(0.0, |most, at| at.x.max(most))
    };
    let mut game = start(&PUSH, "(sliding: true)");
    for (column, left) in [(3, 8), (2, 6)] {
        game.point_at(game.pixel(1, 1));
        game.mouse(ButtonState::Pressed);
        game.point_at(game.pixel(1, column));
        game.frames(2);
        assert!((furthest(&mut game) - f32::from(column + 1)).abs() < 0.01);
        game.mouse(ButtonState::Released);
        game.settle();
        assert_eq!(game.round().tiles_left(), left);
        game.assert_sprites_equal_board();
    }
    game.key(Key::F5);
    game.settle();
    for (phase, column) in
        [(TouchPhase::Started, 1), (TouchPhase::Moved, 2), (TouchPhase::Ended, 2)]
    {
        game.finger(1, phase, game.pixel(1, column));
        game.frame();
    }
    game.settle();
    assert_eq!(game.round().tiles_left(), 6);
}

#[test]
fn a_rescue_ends_with_its_last_panda_and_is_measured_against_the_shortest_way() {
    let mut game = start(&["1:rescue 2 2 1", "3 3 4 4"], "");
    game.assert_says(["Free every panda", "0 of 2"]);
    game.click([(2, 1), (2, 2), (1, 2), (1, 3), (1, 1), (1, 4)]);
    game.frames(2);
    assert_eq!(game.pieces(Piece::Panda), 1);
    game.repeat_until(|game| game.screen() == Screen::Win, Game::settle);
    game.assert_says(["Rescued!", "3 links", "The shortest way takes 2"]);
}

#[test]
fn twists_are_chosen_behind_one_row_remembered_and_saved_with_the_game() {
    let (folder, config) = (TempDir::new().unwrap(), "(rows: 4, columns: 6)");
    let mut game = Game::start_in(folder.path(), launch(config));
    game.open_page(Family::Relaxed);
    let (ice, whirl) =
        (MenuAction::ToggleMarks(MarkFamily::Ice), MenuAction::ChooseGravity(Gravity::Inward));
    for action in [MenuAction::ToggleTwists, ice, MenuAction::ToggleSliding, whirl] {
        game.press_button(action.into());
    }
    game.key(Key::Escape);
    assert!(!game.has_button(ice.into()) && game.says("Ice · Sliding · Whirl"));
    game.press_button(Action::NewDeal);
    game.settle();
    game.link_any();
    game.settle();
    let position = game.round().position().clone();
    assert!(
        position.variant().has_sliding && game.round().start().grid().marks().of(Mark::Ice) > 0
    );
    drop(game);

    let mut game = Game::start_in(folder.path(), launch(config));
    game.open_page(Family::Relaxed);
    assert!(game.says("Ice · Sliding · Whirl"));
    game.press_button(MenuAction::Continue.into());
    game.settle();
    assert_eq!(game.round().position(), &position);
}

#[test]
fn a_board_of_ones_own_plays_under_its_name_also_after_a_restart() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("boards")).unwrap();
    fs::write(folder.path().join("boards/Thin ice.ron"), r#"(grid: ["1 1 2:ice 2"])"#).unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    for action in [Action::ToggleMore, Action::LIBRARY, LibraryAction::Play(0).into()] {
        game.press_button(action);
        game.settle();
    }
    assert!(game.screen() == Screen::Play && game.says("Thin ice"));
    game.link_any();
    game.settle();
    drop(game);
    assert!(Game::start_in(folder.path(), launch("")).says("Thin ice"));
}

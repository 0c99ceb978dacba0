//! A view draws whatever tiles it is given, whatever else is on the screen.

use bevy::{ecs::system::RunSystemOnce, input::keyboard::Key, prelude::*};

use super::harness::{Game, launch};
use crate::{
    board::{Cell, Gravity, Grid, Position, Rule, Size},
    game::{
        art::{Piece, paint},
        input::{Action, MenuAction},
        view::{
            Animated, Effect, InView, Layout, Picker, ShowLink, Still, TileChange, TileSprite, View,
        },
    },
    modes::Family,
    round::{Act, Attempt, Move, Round},
};

fn round(rows: &[&str], gravity: Gravity) -> Round {
    Round::new(Position::new(Grid::from_rows(rows).unwrap(), Rule::FREE, gravity))
}

fn spawn_view(game: &mut Game, round: &Round, area: Rect) -> Entity {
    let layout = Layout::fit(round.grid().size(), area, f32::INFINITY);
    game.world().spawn((Animated, View::of(round), layout)).id()
}

fn pick(game: &mut Game, view: Entity, pixel: Vec2) -> Option<Cell> {
    game.world().run_system_once(move |picker: Picker| picker.cell_at(view, pixel)).unwrap()
}

/// Each tile has one sprite of the layout's size, and picking that sprite gives the tile's cell.
#[track_caller]
fn assert_shows(game: &mut Game, view: Entity, round: &Round) {
    let world = game.world();
    let size = paint::padded(world.get::<Layout>(view).unwrap().pitch());
    let mut sprites =
        world.query_filtered::<(&InView, &Piece, &Sprite, &Transform), With<TileSprite>>();
    let own = sprites.iter(world).filter(|(its, ..)| its.0 == view);
    let seen = Vec::from_iter(own.map(|(_, &piece, sprite, place)| {
        assert_eq!(sprite.rect.map(|frame| frame.size()), Some(size));
        (place.translation.xy() * Vec2::new(1.0, -1.0), piece)
    }));
    let mut shown =
        Vec::from_iter(seen.into_iter().map(|(pixel, piece)| (pick(game, view, pixel), piece)));
    shown.sort();
    assert_eq!(
        shown,
        Vec::from_iter(
            round
                .grid()
                .tiles()
                .map(|(cell, _)| (Some(cell), Piece::of(round.tiles().on(cell).unwrap())))
        )
    );
}

#[test]
fn two_views_show_different_positions_at_once_and_each_moves_alone() {
    let mut game = Game::start(launch(""));
    let mut left = round(&["3 4", "1 1", "4 3"], Gravity::Down);
    let right = round(&["5 6 7 .", "7 # 6 5"], Gravity::Off);
    let left_view = spawn_view(&mut game, &left, Rect::new(0.0, 0.0, 600.0, 700.0));
    let right_view = spawn_view(&mut game, &right, Rect::new(900.0, 100.0, 1200.0, 300.0));
    game.frame();
    assert!(!game.has_board());
    assert_shows(&mut game, left_view, &left);
    assert_shows(&mut game, right_view, &right);
    let empty = game.world().get::<Layout>(right_view).unwrap().centre(Cell::new(1, 4));
    assert_eq!(
        [left_view, right_view].map(|view| pick(&mut game, view, empty)),
        [None, Some(Cell::new(1, 4))]
    );

    let link = Move::Link([Cell::new(2, 1), Cell::new(2, 2)]);
    let Some(Act::Linked(Attempt { tiles, result: Ok(route), .. })) =
        left.apply(&link).map(|played| played.act)
    else {
        panic!("they link")
    };
    game.world().get_mut::<View>(left_view).unwrap().show(left.tiles(), TileChange::Linked);
    game.world().write_message(ShowLink {
        pushed: Vec::new(),
        view: left_view,
        tiles,
        route: Some(route),
        flair: default(),
    });
    game.frame();
    let world = game.world();
    let owners = Vec::from_iter(world.query_filtered::<&InView, With<Effect>>().iter(world));
    assert!(!owners.is_empty() && owners.iter().all(|owner| owner.0 == left_view));
    game.settle();
    assert_shows(&mut game, left_view, &left);

    game.world().despawn(left_view);
    game.key(Key::Enter);
    game.settle();
    assert_shows(&mut game, right_view, &right);
    assert_eq!(game.count::<With<TileSprite>>(), right.tiles_left() + game.round().tiles_left());
}

#[test]
fn the_menus_preview_is_a_view_of_the_chosen_size() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Relaxed);
    let size = Size::of::<12, 22>();
    let has_preview = |game: &mut Game| {
        let world = game.world();
        let mut views = world.query_filtered::<(&View, &Layout), With<Still>>();
        views
            .iter(world)
            .any(|(view, layout)| (view.tiles().count(), layout.size()) == (size.area(), size))
    };
    assert!(!has_preview(&mut game));
    game.press_button(Action::Menu(MenuAction::ChooseSize(size)));
    assert!(has_preview(&mut game));
}

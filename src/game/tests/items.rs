use bevy::prelude::*;

use super::harness::{FRAME, Game, SlowTasks, launch, letter};
use crate::{
    board::Cell,
    game::{
        art::{Drawing, Piece},
        input::Action,
        view::{Lighting, Pose},
    },
    modes::{Bot, Run, Timed, tests::*},
    round::{Attack, Item, Move, SeatId},
};

/// The race has had moves at 0 s, so it starts with its countdown.
fn start(run: Run) -> Game {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.begin(run);
    game
}

fn held(game: &Game) -> &[Item] {
    &game.run().rules().racer(SeatId::FIRST).items
}

fn lit(game: &mut Game, wanted: Lighting) -> usize {
    let world = game.world();
    world.query::<&Lighting>().iter(world).filter(|&&lighting| lighting == wanted).count()
}

/// The bot holds this attack, and sends it at 0.7 s. The player has taken two pairs or more.
pub(super) fn about_to_be_hit(attack: Attack, own: &[Item]) -> Run {
    let mut run = holding(SeatId::SECOND, &[Item::Attack(attack)], &[Bot::Shell]);
    let own = holding(SeatId::FIRST, &[own, &[Item::Hint, Item::Bomb]].concat(), &[Bot::Shell]);
    own.tape().moves.iter().for_each(|made| _ = run.apply(made.clone()).unwrap());
    run
}

#[test]
fn a_tile_with_a_badge_gives_its_item_which_says_what_it_does() {
    let mut game = start(holding(SeatId::FIRST, &[], &[Bot::Shell]));
    let badges = |game: &mut Game| {
        let world = game.world();
        let mut all = world.query::<(&Piece, &Sprite, &ChildOf)>();
        let on_a_tile = |(&piece, sprite, of): (&Piece, &Sprite, &ChildOf)| {
            Some((piece, world.get::<Pose>(of.parent())?.cell())).filter(|_| sprite.rect.is_some())
        };
        Vec::from_iter(all.iter(world).filter_map(on_a_tile))
    };
    assert_eq!(badges(&mut game).len(), 8);
    game.key(letter("5"));
    assert!(game.says("You do not hold that item"));
    let mirror = Item::Attack(Attack::Mirror);
    let (_, cell) = badges(&mut game).into_iter().find(|it| it.0 == Piece::Badge(mirror)).unwrap();
    let second = cell.column().next_multiple_of(2);
    game.click([(cell.row(), second - 1), (cell.row(), second)]);
    game.frames(2);
    assert_eq!((badges(&mut game).len(), held(&game)), (7, &[mirror][..]));
    assert!(game.says("Press 5 for Mirror: flips"));
}

#[test]
#[ignore = "slow"]
fn slow_each_item_is_used_by_its_key_and_by_its_button() {
    for by_key in [true, false] {
        let mut game = start(holding(SeatId::FIRST, &Item::ALL, &[Bot::Shell]));
        for (number, item) in (1..).zip(Item::ALL) {
            match by_key {
                true => game.key(letter(&format!("{number}"))),
                false => game.press_button(Action::item(item)),
            }
            game.frames(2);
            assert_eq!(
                (held(&game).contains(&item), held(&game).len()),
                (false, 8 - number),
                "{item}"
            );
        }
        assert!(game.says("On its way to Shell"));
    }
}

#[test]
fn a_bomb_takes_the_selected_tile_and_a_pad_has_the_items_on_its_shoulders() {
    let mut game = start(holding(SeatId::FIRST, &[Item::Bomb, Item::Shield], &[Bot::Shell]));
    let carriers = game.run().rules().carriers();
    let has_a_carrier = |kind| {
        game.round().tiles().iter().any(|it| it.kind == kind && carriers.contains_key(&it.id))
    };
    let tile = game.round().tiles().iter().filter(|tile| !has_a_carrier(tile.kind)).last().unwrap();
    let before = game.round().tiles_left();
    game.click([(tile.cell.row(), tile.cell.column())]);
    game.pad(GamepadButton::RightTrigger);
    assert_eq!((game.round().tiles().get(tile.id), game.round().tiles_left()), (None, before - 2));
    game.pad(GamepadButton::LeftTrigger);
    assert!(held(&game).is_empty() && game.says("Shielded for 6 s"));
    game.settle();
    game.assert_sprites_equal_board();
}

#[test]
#[ignore = "slow"]
fn slow_each_attack_is_announced_and_then_shows_on_the_board() {
    for attack in [Attack::Mirror, Attack::Fog, Attack::Freeze, Attack::Pairs] {
        let mut game = start(about_to_be_hit(attack, &[]));
        let before = game.round().position().clone();
        game.wait_until(at(2.6));
        assert!(game.says("Shell attacks you") && game.round().position() == &before);
        game.wait_until(at(3.2));
        game.assert_sprites_equal_board();
        let (tiles, was) = (game.round().tiles_left(), before.grid().tiles().count());
        match attack {
            Attack::Mirror => {
                assert_eq!(game.round().position(), &before.mirrored(before.mirror().unwrap()))
            }
            Attack::Pairs => assert_eq!(tiles, was + 4),
            Attack::Fog => {
                game.point_at(game.layout().centre(Cell::new(1, 30)));
                game.frames(2);
                assert!((tiles - 8..tiles - 5).contains(&lit(&mut game, Lighting::Fogged)));
            }
            Attack::Freeze => {
                game.link_any();
                game.frames(2);
                assert_eq!(
                    (lit(&mut game, Lighting::Frozen), game.round().tiles_left()),
                    (was, was)
                );
            }
        }
        game.wait_until(at(7.8));
        assert_eq!(lit(&mut game, Lighting::Plain), tiles, "{attack}");
    }
}

#[test]
fn a_shield_that_answers_the_warning_stops_the_attack_and_keeps_the_selection() {
    let mut game = start(about_to_be_hit(Attack::Mirror, &[Item::Shield]));
    let (before, tile) =
        (game.round().position().clone(), game.round().tiles().iter().next().unwrap());
    game.click([(tile.cell.row(), tile.cell.column())]);
    game.wait_until(at(1.5));
    assert!(game.says("Shield with 4!"));
    game.key(letter("4"));
    game.wait_until(at(3.0));
    assert!(game.says("Your shield stopped an attack: Mirror"));
    assert_eq!((game.round().position(), game.selected()), (&before, Some(tile.cell)));
}

#[test]
fn an_attack_calls_off_a_shuffle_that_is_being_made_and_the_item_is_kept() {
    let mut game = start(about_to_be_hit(Attack::Mirror, &[Item::Shuffle]));
    game.world().insert_resource(SlowTasks);
    game.wait_until(at(2.5));
    game.key(letter("2"));
    game.wait_until(at(2.8));
    game.world().remove_resource::<SlowTasks>();
    game.frames(3);
    assert!(game.says("You were hit") && held(&game).contains(&Item::Shuffle));
}

#[test]
fn a_mirror_moves_the_stones_with_the_tiles() {
    let row = Vec::from_iter((1..=36).map(|kind| format!("{kind} {kind}"))).join(" ") + " #";
    let mut run = given(race_mode(&[Bot::Shell], true), &[&row, &row]);
    let won = holding(SeatId::SECOND, &[Item::Attack(Attack::Mirror)], &[Bot::Shell]);
    run.apply(won.tape().moves[0].clone()).unwrap();
    run.apply(Timed(at(0.0), Move::Attack(Attack::Mirror).by(SeatId::SECOND))).unwrap();
    let mut game = start(run);
    game.wait_until(at(2.5));
    let world = game.world();
    let mut pieces = world.query::<(&Piece, &Pose)>();
    let stones = pieces.iter(world).filter(|(piece, _)| **piece == Piece::Stone);
    assert_eq!(Vec::from_iter(stones.map(|(_, pose)| pose.cell().column())), [1, 1]);
}

#[test]
fn only_the_items_that_are_held_have_buttons_and_each_attack_shows_over_the_board() {
    let mut game = Game::start(launch(""));
    let weather = |game: &mut Game| {
        let world = game.world();
        world.query::<&Drawing>().iter(world).find_map(|drawing| {
            if let &Drawing::Weather(attack) = drawing { Some(attack) } else { None }
        })
    };
    for attack in [Attack::Mirror, Attack::Fog, Attack::Freeze, Attack::Pairs] {
        game.begin(about_to_be_hit(attack, &[Item::Shield]));
        let held = Item::ALL.map(|item| game.run().rules().racer(SeatId::FIRST).count(item) > 0);
        assert!(held.contains(&true) && held.contains(&false));
        assert_eq!(Item::ALL.map(|item| game.has_button(Action::item(item))), held);
        for expected in [Some(attack), None] {
            game.repeat_until(|game| weather(game) == expected, |game| game.after(10 * FRAME));
        }
    }
}

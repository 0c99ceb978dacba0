use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{naive, random};
use crate::board::{Cell, CellChange, Gravity, Grid, Position, Refusal, Rule, Size, Space};

fn settled(rows: &[&str], gravity: Gravity) -> Vec<String> {
    Position::new(Grid::from_rows(rows).unwrap(), Rule::FREE, gravity).grid().rows().collect()
}

#[test]
fn the_first_half_has_the_odd_cell_and_no_tile_leaves_its_half() {
    for (across, along, expected) in [
        (Gravity::Left, Gravity::Up, "1 2 3 . . . ."),
        (Gravity::Right, Gravity::Down, ". . . . 1 2 3"),
        (Gravity::SplitLeftRight, Gravity::SplitUpDown, "1 2 . . . . 3"),
        (Gravity::MeetLeftRight, Gravity::MeetUpDown, ". . 1 2 3 . ."),
    ] {
        let line = ". 1 . 2 . 3 .";
        assert_eq!(settled(&[line], across), [expected]);
        assert_eq!(settled(&line.split(' ').collect::<Vec<_>>(), along).join(" "), expected);
    }
    assert_eq!(settled(&["1 . . ."], Gravity::MeetLeftRight), [". 1 . ."]);
}

#[test]
fn a_stone_stays_and_holds_up_the_tiles_behind_it() {
    assert_eq!(settled(&["1 . # 2 . ."], Gravity::Right), [". 1 # . . 2"]);
}

#[test]
fn a_refused_link_changes_nothing() {
    let start =
        Position::new(Grid::from_rows(["1 2", "2 1"]).unwrap(), Rule::CLASSIC, Gravity::Down);
    let mut position = start.clone();
    assert_eq!(position.link([Cell::new(1, 1), Cell::new(2, 2)]), Err(Refusal::TooManyTurns));
    assert_eq!(position, start);
}

#[test]
fn an_order_clears_a_position_only_if_it_is_legal_and_whole() {
    let position = Position::new(Grid::from_rows(["1 1 2 2"]).unwrap(), Rule::FREE, Gravity::Left);
    let [front, back] = [1, 3].map(|column| [Cell::new(1, column), Cell::new(1, column + 1)]);
    assert!(position.is_cleared_by(&[front, front]) && position.is_cleared_by(&[back, front]));
    assert!(!position.is_cleared_by(&[front, back]) && !position.is_cleared_by(&[front]));
}

#[test]
fn tiles_come_to_rest_where_single_steps_take_them() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &gravity in Gravity::ALL {
        let mut slides = 0;
        for _ in 0..60 {
            let size = random::size(&mut rng, Size::of::<7, 7>());
            let grid = random::paired_grid(&mut rng, size, 20);
            let mut position = Position::new(grid.clone(), Rule::FREE, gravity);
            assert_eq!(position.grid(), &naive::settled(grid, gravity), "{gravity}");
            while let Some([a, b]) = naive::pairs_of_twins(position.grid()).choose(&mut rng) {
                let expected = naive::without([a, b], position.grid(), gravity);
                // What a view sees: the pair gone, and then each slide that it is told of.
                let mut told = naive::without([a, b], position.grid(), Gravity::Off);
                position.remove(if slides % 2 == 0 { [a, b] } else { [b, a] }, |change| {
                    let CellChange::Slid(slide) = change else { return };
                    assert_eq!(told.get(slide.to), Space::Empty);
                    told.swap(slide.from, slide.to);
                    slides += 1;
                });
                assert_eq!((position.grid(), &told), (&expected, &expected), "{gravity}");
            }
        }
        assert_eq!(slides > 100, gravity != Gravity::Off);
    }
}

#[test]
fn gravities_read_as_files_and_flags_write_them() {
    for &gravity in Gravity::ALL {
        assert_eq!(gravity.to_string().to_uppercase().parse(), Ok(gravity));
    }
    assert_eq!("meet-left-right".parse(), Ok(Gravity::MeetLeftRight));
    assert!("split".parse::<Gravity>().is_err());
}

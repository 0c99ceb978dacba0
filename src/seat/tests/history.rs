use rand::RngExt;

use super::*;
use crate::board::tests::random;

#[test]
fn undo_and_redo_give_back_every_position_and_every_tiles_name() {
    let mut rng = Seed(1).rng();
    for (rule, gravity) in random::every_rule_and_gravity() {
        let grid = random::paired_grid(&mut rng, Size::of::<6, 7>(), 14);
        let mut round = Solo::new(Round::new(Position::new(grid, rule, gravity)));
        // The plainest history there is: a copy of each position.
        let (mut copies, mut place) = (vec![round.tiles().clone()], 0);
        for _ in 0..150 {
            assert_eq!((round.can_undo(), round.can_redo()), (place > 0, place + 1 < copies.len()));
            let before = round.tiles().clone();
            match rng.random_range(0..10) {
                0..3 => place -= usize::from(round.undo().is_some()),
                3..5 => place += usize::from(round.redo().is_some()),
                choice => {
                    if choice < 9 && round.open_links() > 0 && round.tiles_left() > 2 {
                        link_carelessly(&mut round, &mut rng);
                    } else {
                        // With this gravity's stones it may find nothing, and the tiles stay put.
                        let deal = Deal::proved(before.position().clone(), Vec::new());
                        let found = shuffle(before.position(), None, Seed(1), &Stop::default());
                        round.take_shuffle(&found.unwrap_or(deal));
                    }
                    place += 1;
                    copies.splice(place.., [round.tiles().clone()]);
                }
            }
            assert_eq!(round.tiles(), &copies[place], "{rule} {gravity} from {before:#?}");
            assert_eq!(round.open_links(), round.grid().count_links(rule));
            assert_the_tiles_are_those_of_the_grid(&round);
        }
    }
}

#[test]
fn an_undo_gives_back_no_time_and_no_help_and_cannot_take_back_a_win() {
    let mut round = round(&["1 1 2 2"], Rule::FREE);
    pick(&mut round, (1, 1), 10);
    pick(&mut round, (1, 2), 12);
    take_a_shuffle(&mut round, 1);
    for tiles_back in [0, 2] {
        let undone = round.undo().unwrap();
        assert_eq!((undone.added().len(), undone.act), (tiles_back, Act::Undone));
    }
    assert_eq!(round.undo(), None);
    assert_eq!(round.helps(), HelpCounts { undos: 2, shuffles: 1, ..HelpCounts::default() });
    assert_eq!(round.run.time(at(15)), at(5));

    assert!(matches!(round.redo().unwrap().act, Act::Linked(_)));
    assert_eq!(round.redo().unwrap().act, Act::Shuffled);
    link_carelessly(&mut round, &mut Seed(1).rng());
    assert_eq!((round.undo(), round.is_won()), (None, true));
}

//! Most tests of a round play it through a seat or a mode, and stand with those.

use std::collections::BTreeMap;

use super::{Change, Round, Tiles};
use crate::{
    board::{Cell, Gravity, Grid, Position, Rule},
    deal::Deal,
};

/// Asserts that the changes, made one after another, lead from one set of tiles to the other.
#[track_caller]
pub(crate) fn assert_leads<'a>(
    changes: impl IntoIterator<Item = &'a Change>,
    before: &Tiles,
    after: &Tiles,
) {
    let mut tiles = BTreeMap::from_iter(before.iter().map(|tile| (tile.id, tile)));
    for Change { removed, added, moved, changed } in changes {
        for tile in removed {
            assert_eq!(tiles.remove(&tile.id).map(|gone| gone.kind), Some(tile.kind));
        }
        for &tile in added {
            assert_eq!(tiles.insert(tile.id, tile), None);
        }
        for &tile in moved.iter().chain(changed) {
            assert!(tiles.insert(tile.id, tile).is_some_and(|old| old != tile), "{tile:?}");
        }
    }
    assert_eq!(Vec::from_iter(tiles.into_values()), Vec::from_iter(after.iter()));
}

#[test]
fn a_tile_of_another_kind_is_listed_as_changed() {
    use crate::board::{Grid, Position};
    let [before, after] = ["1 1 2 2 .", "1 1 3 . 2"]
        .map(|row| Tiles::of(Position::of(Grid::from_rows([row]).unwrap(), Default::default())));
    let change = Change::between(&before, &after);
    assert_leads([&change], &before, &after);
    assert!(change.changed.iter().any(|tile| tile.cell.column() == 3) && change.removed.is_empty());
    assert!(Change::between(&after, &after).is_empty() && !change.is_empty());
}

#[test]
fn the_plainest_open_link_of_an_order_goes_first_and_the_order_still_clears() {
    let grid = Grid::from_rows(["1 3 2 2 3 1"]).unwrap();
    let position = Position::new(grid, Rule::FREE, Gravity::Off);
    let order = [[1, 6], [2, 5], [3, 4]].map(|columns| columns.map(|column| Cell::new(1, column)));
    let mut round = Round::dealt(Deal::checked(&position, order.to_vec()).unwrap());
    round.put_plainest_link_first();
    assert_eq!(round.safe_link(), Some(order[2]));
    assert!(position.is_cleared_by(round.known_order()));
}

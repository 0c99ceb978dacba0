//! Little boards that stand for the game, a rule or a deal.

use crate::{
    board::{Cell, Grid, Rule},
    game::paint::{Drawing, Faces},
};

fn grid(rows: &[&str]) -> Grid {
    Grid::from_rows(rows).expect("the rows are written out below")
}

/// 连连看, with its two equal tiles linked.
pub(super) fn title() -> Drawing {
    let line = [(1, 1), (0, 1), (0, 2), (1, 2)].map(|(row, column)| Cell::new(row, column));
    Drawing::Board { grid: grid(&["1 1 2"]), line: line.to_vec(), faces: Faces::Title }
}

/// A link that is typical of the rule. The route is the real one.
pub(super) fn rule(rule: Rule) -> Drawing {
    let rows: &[&str] = match rule.max_turns() {
        Some(0) => &["# # # # #", "1 . . . 1", "# # # # #"],
        Some(1) => &["1 . . . .", "# # # # .", "# # # # 1"],
        Some(2) => &["1 . . # #", "# # . # #", "# # . . 1"],
        Some(3) => &["1 . # # #", "# . . . .", "# # # # 1"],
        _ => &["1 . # # #", "# . . . #", "# # # . 1"],
    };
    with_a_link(grid(rows), rule)
}

/// The board with the most winding of its first few links drawn.
pub(super) fn with_a_link(grid: Grid, rule: Rule) -> Drawing {
    let winding = grid.routes(rule).take(16).max_by_key(|route| route.points().len());
    let line = winding.map(|route| route.points().to_vec()).unwrap_or_default();
    Drawing::Board { grid, line, faces: Faces::Chosen }
}

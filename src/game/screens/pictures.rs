//! Little views that stand for the game, a rule, a deal or a tile set.

use crate::{
    board::{Cell, Gravity, Grid, Kind, Position, Rule},
    game::{
        art::Faces,
        view::{Still, View},
    },
    round::Round,
};

fn position(rows: &[&str], rule: Rule) -> Position {
    Position::new(Grid::from_rows(rows).expect("the rows are written out here"), rule, Gravity::Off)
}

/// Shows 连连看 with its two equal tiles linked.
pub(super) fn title() -> (View, Still) {
    let line = [(1, 1), (1, 3)].map(|(row, column)| Cell::new(row, column));
    let still = Still { faces: Faces::Title, line: Some(line.to_vec()) };
    (View::new(position(&["1 . 1 2"], Rule::FREE)), still)
}

pub(super) fn tile_set(faces: Faces) -> (View, Still) {
    (View::new(position(&["1 2 3", "4 5 6"], Rule::FREE)), Still { faces, line: None })
}

/// Shows a link that is typical of the rule, by its real route.
pub(super) fn rule(rule: Rule) -> (View, Still) {
    let rows: &[&str] = match rule.max_turns() {
        Some(0) => &["# # # # #", "1 . . . 1", "# # # # #"],
        Some(1) => &["1 . . . .", "# # # # .", "# # # # 1"],
        Some(2) => &["1 . . # #", "# # . # #", "# # . . 1"],
        Some(3) => &["1 . # # #", "# . . . .", "# # # # 1"],
        _ => &["1 . # # #", "# . . . #", "# # # . 1"],
    };
    with_a_link(position(rows, rule))
}

/// Shows the board with the most winding of its first few links drawn.
pub(super) fn with_a_link(position: Position) -> (View, Still) {
    let routes = position.routes();
    let winding = routes.take(16).max_by_key(|route| route.points().len());
    let line = winding.map(|route| route.points().to_vec()).unwrap_or_default();
    (View::new(position), Still { faces: Faces::Chosen, line: Some(line) })
}

/// Returns a few different tiles of the last board.
pub(super) fn keepsakes(round: &Round) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in round.start().grid().tiles() {
        if kinds.len() < 5 && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

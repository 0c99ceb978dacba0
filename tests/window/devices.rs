//! The keyboard alone, and the mouse on a zoomed board.

use lianliankan::{
    board::{Cell, Rule},
    deal::Seed,
};

use super::{Desktop, dealer};

#[test]
fn a_board_is_cleared_with_the_keyboard_alone() {
    let desktop = Desktop::start("(rows: 4, columns: 6, rule: Classic)", &["--lang", "zh-CN"], 1.0);
    desktop.expect("screen=menu");
    desktop.xdotool("windowfocus --sync %1 key --window 0 Return");
    desktop.expect("settled");
    let mut cursor = Cell::new(1, 1);
    for _ in 0..12 {
        desktop.xdotool("key --window 0 h h");
        let hint = desktop.expect("hint=");
        let points: Vec<Cell> = hint.split(' ').map(|point| point.parse().unwrap()).collect();
        for cell in [points[0], points[points.len() - 1]] {
            let steps = |from: u8, to: u8, back: &str, on: &str| {
                if to < from { back } else { on }.repeat(from.abs_diff(to).into())
            };
            let down = steps(cursor.row(), cell.row(), "Up ", "Down ");
            let across = steps(cursor.column(), cell.column(), "Left ", "Right ");
            desktop.xdotool(&format!("key --window 0 {down} {across} space"));
            cursor = cell;
        }
        assert_eq!(desktop.expect("link="), hint);
    }
    desktop.expect("screen=win");
    desktop.xdotool("key --window 0 Escape");
    desktop.expect("screen=menu");
    assert!(desktop.others_lines.get() < 20, "the Chinese text floods the log");
}

#[test]
fn a_board_is_dragged_about_and_clicked_clear_at_scale_2_after_a_resize_and_a_zoom() {
    /// The tallest that a cell gets in this window, in which six rows of them do not fit.
    const CLOSEST: f32 = 224.0;
    let desktop = Desktop::start("", &["--rows", "6", "--columns", "8", "--seed", "5"], 2.0);
    desktop.expect("settled");
    desktop.xdotool("windowsize %1 1400 1000");
    let mut layout = desktop.next_layout();
    assert!(layout.pitch[1] < 0.6 * CLOSEST);
    desktop.xdotool("mousemove --window %1 500 400 click --repeat 4 4");
    while layout.pitch[1] < CLOSEST {
        layout = desktop.next_layout();
    }
    let deal = dealer(6, 8, Rule::FREE).deal(Seed(5)).unwrap();
    let (mut position, mut drags) = (deal.position().clone(), 0);
    for &link in deal.order() {
        for cell in link {
            while let [x, y] = layout.centre(cell)
                && !((110.0..1390.0).contains(&x) && (200.0..990.0).contains(&y))
            {
                let [to_x, to_y] =
                    [(1400.0 - x).clamp(10.0, 1390.0), (1080.0 - y).clamp(100.0, 990.0)];
                desktop.xdotool(&format!(
                    "mousemove --window %1 700 540 mousedown 1 mousemove --window %1 {to_x:.0} {to_y:.0} mouseup 1"
                ));
                (layout, drags) = (desktop.next_layout(), drags + 1);
            }
            desktop.xdotool(&layout.click_on(cell));
        }
        assert_eq!(desktop.expect("link="), position.link(link).unwrap().to_string());
    }
    desktop.expect("screen=win");
    assert!(drags > 0);
}

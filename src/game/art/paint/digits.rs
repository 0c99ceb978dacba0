//! Numbers on the board, drawn as strokes so that they are sharp at any size.

use bevy::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};

use crate::game::art::Svg;

/// Each digit is a stroke in a box of 10 by 18.
const DIGITS: [&str; 10] = [
    "M5 0Q0 0 0 9t5 9 5-9-5-9z",
    "M1 3.5 6 0v18",
    "M0 4C1-2 10-1 10 5c0 4-8 8-10 13h10",
    "M.5 2C4-2 9.5 0 9.5 4Q9.5 8 4 8.5 10 9 10 13.5C10 19 3 19 0 16",
    "M8 18V0L0 12.5h11",
    "M9 0H2L1 8c4-2 9-1 9 4.5S3 19.5 0 16",
    "M8.5.5C2-1 0 5 0 11q0 7 5 7t5-5.5C10 6 2 6 0 11",
    "M0 0h10L4 18",
    "M5 8.5C-1 6.5 0 0 5 0s6 6.5 0 8.5C-2 11-1 18 5 18s7-7 0-9.5z",
    "M1.5 17.5C8 19 10 13 10 7q0-7-5-7T0 5.5C0 12 8 12 10 7",
];

/// The digits of a number on a cell stand this many cell widths apart.
pub(crate) const DIGIT_ADVANCE: f32 = 0.2;

/// Draws a white digit for a cell of this width, whose centre is the origin.
pub(super) fn draw_digit(digit: u8, canvas: &mut Pixmap, cell_width: f32, transform: Transform) {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2.5 -6 15 30">
            <path d="{}" fill="none" stroke="white" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/>
        </svg>"#,
        DIGITS[usize::from(digit)]
    );
    let frame =
        Rect::from_center_size(Vec2::ZERO, Vec2::new(1.0, 2.0) * DIGIT_ADVANCE * cell_width);
    Svg::parse(svg.as_bytes()).expect("the digit is valid SVG").draw(canvas, frame, transform);
}

/// Draws a digit or a wind's initial in the top left corner of a tile, whose centre is the origin.
pub(super) fn draw_index(index: char, canvas: &mut Pixmap, cell: Vec2, transform: Transform) {
    let stroke = match index {
        'E' => "M10 0H0v18h10M0 9h8",
        'S' => "M9.5 2C5-2 0 0 0 4.5S10 8.5 10 13.5 4 20 0 16",
        'W' => "M-1.5 0 1.5 18 5 6l3.5 12 3-18",
        'N' => "M0 18V0l10 18V0",
        _ => DIGITS[index.to_digit(10).unwrap_or(0) as usize],
    };
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -4 20 26" fill="none" stroke-linecap="round" stroke-linejoin="round">
            <path d="{stroke}" stroke="#fffdf5" stroke-width="7"/><path d="{stroke}" stroke="#b3261e" stroke-width="3"/>
        </svg>"##
    );
    let corner = cell * Vec2::new(-0.47, -0.47);
    let frame = Rect::from_corners(corner, corner + Vec2::new(0.23, 0.3) * cell.x);
    Svg::parse(svg.as_bytes()).expect("the index is valid SVG").draw(canvas, frame, transform);
}

/// Draws the number that tells apart kinds which share a picture, with its bottom right at
/// `corner`.
pub(super) fn draw_badge(number: usize, canvas: &mut Pixmap, corner: Vec2, transform: Transform) {
    const ADVANCE: usize = 15;
    const HEIGHT: usize = 32;
    const SCALE: f32 = 1.35;
    let digits = number.to_string();
    let width = (digits.len() * ADVANCE + 9).max(HEIGHT);
    let left = (width + 5 - digits.len() * ADVANCE) / 2;
    let stroke = |(digit, x): (u8, usize)| {
        let path = DIGITS[usize::from(digit - b'0')];
        format!(r#"<path transform="translate({x} 7)" d="{path}"/>"#)
    };
    let strokes: String = digits.bytes().zip((left..).step_by(ADVANCE)).map(stroke).collect();
    // The colour repeats the number, for tiles too small to read.
    let hue = number * 137 % 360;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}">
            <rect width="{width}" height="{HEIGHT}" rx="10" fill="hsl({hue}, 70%, 24%)"/>
            <g fill="none" stroke="white" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round">{strokes}</g>
        </svg>"#
    );
    let frame = Rect::from_corners(corner - Vec2::new(width as f32, HEIGHT as f32) * SCALE, corner);
    Svg::parse(svg.as_bytes()).expect("the badge is valid SVG").draw(canvas, frame, transform);
}

//! A tiny board in a panel, on which one link is made. It plays twice once it is in sight, and
//! then rests with the link drawn.

use std::time::Duration;

use bevy::{ecs::spawn::SpawnIter, prelude::*, window::PrimaryWindow};

use super::{Layout, segments};
use crate::{
    board::{Cell, Gravity, Grid, Kind, Position, Rule},
    game::{
        art::{Drawing, Hue, Piece, progress},
        shell::{Pace, Settings, Step, visible_if},
        ui::{Ground, NodeLayout, drawing, row},
    },
    modes::Moment,
    round::{Move, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

/// Within each showing the pair begins to go at the first of these, and then the rest to slide.
const POP_AT: Duration = Duration::from_millis(500);
const POP: Duration = Duration::from_millis(150);
const SLIDE: Duration = Duration::from_millis(300);
const SHOWING: Duration = Duration::from_millis(1700);
const SHOWINGS: u32 = 2;

/// The moment at which the demo came into sight.
#[derive(Component)]
struct Demo(Option<Moment>);

/// In this demo the tiles slide before the pair goes.
#[derive(Component)]
struct Pushes(bool);

#[derive(Component)]
enum Part {
    Line,
    /// A piece that goes or stays is moved by so many of the interface's units.
    Going(Vec2),
    Staying(Vec2),
}

/// Shows the link between the first two tiles of kind 1, in red if no other link follows it. A cell
/// is this many units wide.
pub(crate) fn demo(position: &Position, width: f32) -> impl Bundle + use<> {
    let (grid, pitch) = (position.grid(), Vec2::new(1.0, 1.12) * width);
    let cells = Vec2::new(grid.size().columns().into(), grid.size().rows().into());
    let centre = move |cell| Layout::place(cell).clamp(Vec2::splat(0.2), cells + 0.8) * pitch;
    let node_over = |area: Rect| Node {
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..row(0).floating()
    };
    let mut pair = grid.tiles().filter(|&(_, kind)| kind == Kind::FIRST).map(|(cell, _)| cell);
    let link =
        [pair.next(), pair.next()].map(|cell| cell.expect("an example has a pair of kind 1"));
    let route = position.route(link).expect("an example's pair links");
    let before = Round::new(position.clone());
    let mut after = before.clone();
    after.apply(&Move::Link(link));

    let pieces_at = |cell: Cell| {
        let node = node_over(Rect::from_center_size(centre(cell), 1.5 * pitch));
        let over = |tile, round: &Round| Vec::from_iter(Piece::over(tile, round.position()));
        let tile = before.tiles().on(cell);
        let later = tile.and_then(|tile| after.tiles().get(tile.id));
        let pushed = route.push().filter(|push| push.link[0] == cell).map(|push| push.corner);
        let by = centre(later.map(|tile| tile.cell).or(pushed).unwrap_or(cell)) - centre(cell);
        let marks = tile.map(|tile| over(tile, &before)).unwrap_or_default();
        let kept = later.map(|tile| over(tile, &after)).unwrap_or_default();
        let body = tile.map(Piece::of).or(Piece::on(grid.get(cell)));
        let part = |piece| {
            let stays =
                kept.contains(&piece) || Some(piece) == body && tile.is_some() == later.is_some();
            let part = if stays { Part::Staying(by) } else { Part::Going(by) };
            (part, drawing(Drawing::Piece(piece), node.clone()))
        };
        Vec::from_iter(body.into_iter().chain(marks).map(part))
    };
    let hue = if after.is_stuck() { Hue::Danger } else { Hue::Accent };
    let stroke = |ends: [Cell; 2]| {
        let area = Rect::from_corners(centre(ends[0]), centre(ends[1])).inflate(0.07 * width);
        (Part::Line, node_over(area).rounded(8), Ground(hue))
    };
    let frame = |cell| {
        let area = Rect::from_center_size(centre(cell), pitch).inflate(0.07 * width);
        (Part::Line, node_over(area).rounded((0.2 * width) as u8), Ground(hue))
    };
    let marks = Vec::from_iter(segments(route.points()).map(stroke));
    let pieces = Vec::from_iter(grid.size().cells().flat_map(pieces_at));
    let size = (cells + 1.0) * pitch;
    (
        (Demo(None), Pushes(route.is_push())),
        Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
        Children::spawn((
            SpawnIter(marks.into_iter()),
            SpawnIter(link.map(frame).into_iter()),
            SpawnIter(pieces.into_iter()),
        )),
    )
}

/// Returns a board on which the link of a [`demo`] makes tiles slide, in both halves if it has two.
pub(crate) fn gravity_example(gravity: Gravity) -> Position {
    use Gravity::*;
    let rows = match gravity {
        Off | Up => ["2 1 1 3", "4 5 6 2", "6 3 4 5"].as_slice(),
        Down => &["2 3 4 5", "5 4 6 3", "6 1 1 2"],
        Left => &["1 2 3 4", "1 5 6 2", "6 3 4 5"],
        Right => &["2 3 4 1", "5 6 2 1", "3 4 5 6"],
        SplitLeftRight => &["1 2 3 1", "4 5 6 2", "6 3 4 5"],
        MeetLeftRight => &["2 3 4 5", "6 1 1 2", "4 5 3 6"],
        SplitUpDown => &["1 2 3", "4 5 6", "6 3 4", "1 5 2"],
        MeetUpDown => &["2 3 4", "5 1 6", "4 1 2", "3 6 5"],
        ShearLeftRight => &["2 1 3 4", "5 1 2 3", "4 5 6 6"],
        ShearUpDown => &["2 3 4 5", "6 1 1 2", "4 5 3 6"],
        Outward => &["1 2 3 1", "4 5 6 2", "6 3 4 5"],
        Inward => &["2 3 4 5", "6 1 1 2", "4 5 3 6"],
    };
    let grid = Grid::from_rows(rows).expect("the rows are written out here");
    Position::new(grid, Rule::CLASSIC, gravity)
}

fn play(
    (mut pace, settings): (Pace, Res<Settings>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut demos: Query<(&mut Demo, &Pushes, &UiGlobalTransform, &Children)>,
    mut parts: Query<(&Part, &mut UiTransform, &mut Visibility)>,
) {
    let now = pace.now();
    for (mut demo, &Pushes(pushes), place, children) in &mut demos {
        // A new node has no place until the frame's layout.
        if !demo.is_added() && (1.0..window.physical_width() as f32).contains(&place.translation.x)
        {
            demo.0.get_or_insert(now);
        }
        let age = demo.0.map(|since| now - since);
        let age = age.filter(|&age| age < SHOWINGS * SHOWING && settings.has_motion());
        let time = age.map(|age| age - SHOWING * (age.as_millis() / SHOWING.as_millis()) as u32);
        let [pop_at, slide_at] =
            if pushes { [POP_AT + SLIDE, POP_AT] } else { [POP_AT, POP_AT + POP] };
        let [popped, slid] = [(pop_at, POP), (slide_at, SLIDE)]
            .map(|(start, length)| progress(time.unwrap_or_default(), start, length));
        pace.wake_at_any(time.map(|time| match slid.min(popped) < 1.0 {
            true => now + POP_AT.saturating_sub(time),
            false => now + (SHOWING - time),
        }));
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut transform, mut visibility)) = parts.fetch_next() {
            match *part {
                Part::Line => _ = visibility.set_if_neq(visible_if(popped.max(slid) == 0.0)),
                Part::Going(by) | Part::Staying(by) => {
                    let by = by * EaseFunction::CubicInOut.sample_clamped(slid);
                    let size = if matches!(part, Part::Going(_)) { 1.0 - popped } else { 1.0 };
                    let moved = UiTransform::from_translation(Val2::px(by.x, by.y));
                    transform.set_if_neq(UiTransform { scale: Vec2::splat(size), ..moved });
                }
            }
        }
    }
}

//! Why two equal tiles do not link, drawn on the board for a moment. Play goes on under it.

use std::time::Duration;

use bevy::prelude::*;

use super::sketch::{Mark, Sketch, segments};
use crate::{
    board::{Link, WhyNot},
    game::{
        pace::Pace,
        paint::Piece,
        play::{Board, Draw, Outcome, Reveal},
        theme::Hue,
    },
    round::{Moment, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Draw::Spawn));
}

pub(in crate::game) const STAY: Duration = Duration::from_millis(3500);

#[derive(Component)]
struct Reason {
    /// In the lesson it stays to be studied.
    until: Option<Moment>,
}

fn show(
    mut commands: Commands,
    mut pace: Pace,
    mut outcomes: MessageReader<Outcome>,
    mut reveals: MessageReader<Reveal>,
    board: Res<Board>,
    shown: Query<(Entity, &Reason)>,
) {
    let has_moved_on = outcomes.read().count() > 0;
    for (entity, reason) in &shown {
        if has_moved_on || reason.until.is_some_and(|until| until <= pace.now()) {
            commands.entity(entity).despawn();
        } else if let Some(until) = reason.until {
            pace.wake_at(until);
        }
    }
    if let Some(Reveal(attempt)) = reveals.read().last()
        && let Err(why) = &attempt.result
    {
        let until = board.lesson().is_none().then(|| pace.now() + STAY);
        let sketch = sketch(why, Tile::cells(attempt.tiles));
        commands.spawn((Name::new("Why not"), Reason { until }, sketch));
        pace.stay_awake();
    }
}

fn sketch(why: &WhyNot, tiles: Link) -> Sketch {
    // The second tile is selected, and so glows already.
    let mut marks = vec![(Mark::Piece(tiles[0], Piece::Frame), Hue::Sky)];
    match why {
        WhyNot::TooManyTurns { route, allowed } => {
            let hue = |turns| if turns <= *allowed { Hue::Text } else { Hue::Danger };
            for (turns, ends) in segments(route.points()).enumerate() {
                marks.push((Mark::Dashes(ends), hue(turns)));
            }
            for (turns, &corner) in (1..).zip(route.corners()) {
                let ground = if turns <= *allowed { Piece::Disc } else { Piece::Diamond };
                marks.push((Mark::Piece(corner, ground), hue(turns)));
                marks.push((Mark::Number(corner, turns), Hue::OnAccent));
            }
        }
        WhyNot::NoPath(reach) => {
            for (cells, hue) in reach.iter().zip([Hue::Sky, Hue::Accent]) {
                for &cell in cells {
                    marks.push((Mark::Piece(cell, Piece::Pad), Hue::Faint));
                    marks.push((Mark::Piece(cell, Piece::Dot), hue));
                }
            }
        }
    }
    Sketch(marks)
}

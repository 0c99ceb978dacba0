//! Why two equal tiles do not link, drawn on the board for a moment. Play goes on under it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    board::{Link, WhyNot},
    game::{
        art::{Hue, Piece},
        play::{Board, MainView, Outcome, Reveal, pushing::signs_along},
        shell::{Expires, Pace, Phase},
        view::{Draw, InView, Sign, Sketch, segments},
    },
    round::Tile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Draw::Spawn).run_if(in_state(Phase::Running)));
}

pub(crate) const STAY: Duration = Duration::from_millis(3500);

#[derive(Component)]
struct Reason;

fn show(
    mut commands: Commands,
    mut pace: Pace,
    mut outcomes: MessageReader<Outcome>,
    mut reveals: MessageReader<Reveal>,
    board: Res<Board>,
    view: Single<Entity, With<MainView>>,
    shown: Query<Entity, With<Reason>>,
) {
    if outcomes.read().count() > 0 {
        shown.iter().for_each(|reason| commands.entity(reason).despawn());
    }
    if let Some(Reveal(attempt)) = reveals.read().last()
        && let Err(why) = &attempt.result
    {
        let sketch = sketch(why, Tile::cells(attempt.tiles));
        let mut reason = commands.spawn((Name::new("Why not"), Reason, sketch, InView(*view)));
        // In the lesson the reason stays to be studied.
        reason.insert_if(Expires(pace.now() + STAY), || board.session().lesson().is_none());
        pace.stay_awake();
    }
}

fn sketch(why: &WhyNot, tiles: Link) -> Sketch {
    // The second tile is selected, and so glows already.
    let mut signs = vec![(Sign::Piece(tiles[0], Piece::Frame), Hue::Sky)];
    match why {
        WhyNot::TooManyTurns { route, allowed } => {
            let hue = |turns| if turns <= *allowed { Hue::Text } else { Hue::Danger };
            for (turns, ends) in segments(route.points()).enumerate() {
                signs.push((Sign::Dashes(ends), hue(turns)));
            }
            for (turns, &corner) in (1..).zip(route.corners()) {
                let ground = if turns <= *allowed { Piece::Disc } else { Piece::Diamond };
                signs.push((Sign::Piece(corner, ground), hue(turns)));
                signs.push((Sign::Number(corner, turns), Hue::OnAccent));
            }
        }
        WhyNot::OtherWayRound(route) => signs.extend(signs_along(route, Hue::Accent)),
        WhyNot::NoPath(reach) => {
            for (cells, hue) in reach.iter().zip([Hue::Sky, Hue::Accent]) {
                for &cell in cells {
                    signs.push((Sign::Piece(cell, Piece::Pad), Hue::Faint));
                    signs.push((Sign::Piece(cell, Piece::Dot), hue));
                }
            }
        }
    }
    Sketch(signs)
}

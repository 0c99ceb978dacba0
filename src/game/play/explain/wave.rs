//! The picture of a search at one of its beats.

use std::collections::HashMap;

use bevy::prelude::*;

use super::SearchView;
use crate::{
    board::{Beat, Cell, Route, Trace},
    game::{
        art::{Hue, Piece},
        play::MainView,
        view::{Depth, Draw, Effect, InView, Layout, Sign, Sketch, segments, world_point},
    },
    round::{Attempt, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Draw::Spawn).run_if(resource_changed::<SearchView>));
    app.add_systems(Update, place_stand_ins.in_set(Draw::Move));
}

#[derive(Component)]
#[require(Effect)]
struct Wave;

/// Stands in for a linked tile, which has left the board while its search is still shown.
#[derive(Component)]
#[require(Effect)]
struct StandIn(Tile);

fn show(
    mut commands: Commands,
    search: Res<SearchView>,
    view: Single<Entity, With<MainView>>,
    wave: Option<Single<Entity, With<Wave>>>,
    stand_ins: Query<Entity, With<StandIn>>,
) {
    stand_ins.iter().for_each(|stand_in| commands.entity(stand_in).despawn());
    let Some((attempt, trace, beat)) = search.showing() else {
        return wave.into_iter().for_each(|wave| commands.entity(*wave).despawn());
    };
    let wave = wave.map_or_else(
        || commands.spawn((Name::new("Wave"), Wave, InView(*view))).id(),
        |wave| *wave,
    );
    commands.entity(wave).insert(sketch(attempt, trace, beat));
    for tile in attempt.tiles.into_iter().filter(|_| attempt.result.is_ok()) {
        commands.spawn((Name::new("Stand-in"), StandIn(tile), Piece::of(tile), InView(*view)));
    }
}

fn place_stand_ins(
    layout: Single<&Layout, With<MainView>>,
    mut stand_ins: Query<(&StandIn, &mut Transform)>,
) {
    for (StandIn(tile), mut transform) in &mut stand_ins {
        transform.translation = world_point(layout.centre(tile.cell), Depth::Lifted, 0.0);
    }
}

fn sketch(attempt: &Attempt, trace: &Trace, beat: Beat) -> Sketch {
    let (fronts, ends) = (trace.fronts(), Tile::cells(attempt.tiles));
    // A refused tile is selected, and has its own glow.
    let framed = &ends[..if attempt.result.is_ok() { 2 } else { 1 }];
    let mut signs: Vec<_> =
        framed.iter().map(|&cell| (Sign::Piece(cell, Piece::Frame), Hue::Sky)).collect();
    let newest = if let Beat::Spread(step) = beat { step } else { fronts.len() };
    let merged = trace.route().filter(|_| matches!(beat, Beat::Merge(_)));
    let on_route = merged.map(Route::cells).unwrap_or_default();
    let record = trace.turns();
    // A cell that the wave reaches again with fewer turns takes their colour.
    let so_far = record.spent.iter().filter(|&&(step, ..)| step <= newest);
    let turns_at: HashMap<Cell, u8> = so_far.map(|&(_, cell, turns)| (cell, turns)).collect();
    for (step, front) in fronts.iter().enumerate().take(newest + 1) {
        for &cell in front {
            let turns = turns_at.get(&cell).copied();
            let (wash, ink) = match beat {
                _ if step == newest => (turns.map_or(Hue::Sky, Hue::Turns), Hue::OnAccent),
                Beat::Merge(_) => (Hue::Faint, Hue::QuietText),
                _ => (turns.map_or(Hue::Searched, Hue::TurnsBehind), Hue::Text),
            };
            let (ground, ink) = match ends.contains(&cell) {
                true => ((Sign::Piece(cell, Piece::Disc), Hue::Sky), Hue::OnAccent),
                false => ((Sign::Piece(cell, Piece::Pad), wash), ink),
            };
            if !(merged.is_some() && ends.contains(&cell)) {
                signs.push(ground);
            }
            if !on_route.contains(&cell) {
                signs.push((Sign::Number(cell, step), ink));
            }
        }
    }
    let stops = record.stops.iter().filter(|&&(step, _)| step <= newest && merged.is_none());
    signs.extend(stops.map(|&(_, cells)| (Sign::Wall(cells), Hue::Danger)));
    match (beat, trace.route()) {
        (Beat::WalkBack(step), Some(route)) => signs.extend(walk(route, step)),
        (Beat::Merge(count), Some(route)) => signs.extend(merge(route, count)),
        _ => {}
    }
    Sketch(signs)
}

/// The walk has its own numbers: under a limit on turns it may cross a cell later than the wave
/// did.
fn walk(route: &Route, down_to: usize) -> impl Iterator<Item = (Sign, Hue)> {
    route.cells().into_iter().enumerate().skip(down_to).rev().flat_map(|(step, cell)| {
        [(Sign::Piece(cell, Piece::Disc), Hue::Accent), (Sign::Number(cell, step), Hue::OnAccent)]
    })
}

/// Returns strokes for the segments that are merged, and dots for the points that are left.
fn merge(route: &Route, count: usize) -> impl Iterator<Item = (Sign, Hue)> {
    let (merged, last) = (&route.points()[..=count], route.points()[count]);
    let loose = route.cells().into_iter().skip_while(move |&cell| cell != last).skip(1);
    let dots = merged.iter().copied().chain(loose).map(|cell: Cell| Sign::Piece(cell, Piece::Dot));
    segments(merged).map(Sign::Stroke).chain(dots).map(|sign| (sign, Hue::Accent))
}

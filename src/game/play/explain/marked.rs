//! The dashed route of a hint, or of the link that a rewind has taken back.

use bevy::prelude::*;

use crate::game::{
    play::{Board, MainView},
    shell::Phase,
    view::{Draw, InView, Mark, Sketch, hue_of, segments},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Draw::Spawn).run_if(in_state(Phase::Running)));
}

#[derive(Component)]
struct MarkedLink;

fn follow(
    mut commands: Commands,
    board: Res<Board>,
    view: Single<Entity, With<MainView>>,
    shown: Option<Single<&mut Sketch, With<MarkedLink>>>,
) {
    let dashes = board.seat.marked().into_iter().flat_map(|marked| {
        let ends = marked.route.iter().flat_map(|route| segments(route.points()));
        ends.map(|ends| (Mark::Dashes(ends), hue_of(marked.light)))
    });
    let sketch = Sketch(dashes.collect());
    match shown {
        Some(mut shown) => _ = shown.set_if_neq(sketch),
        None => _ = commands.spawn((Name::new("Marked link"), MarkedLink, sketch, InView(*view))),
    }
}

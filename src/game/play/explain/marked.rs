//! The dashed route of a hint, or of the link that a rewind has taken back.

use bevy::prelude::*;

use super::sketch::{Mark, Sketch, segments};
use crate::game::{
    play::{Board, Draw, lights::hue_of},
    states::Phase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Running), |mut commands: Commands| {
        commands.spawn((Name::new("Marked link"), MarkedLink, Sketch::default()));
    });
    app.add_systems(Update, follow.in_set(Draw::Spawn).run_if(resource_changed::<Board>));
}

#[derive(Component)]
struct MarkedLink;

fn follow(board: Res<Board>, mut sketch: Single<&mut Sketch, With<MarkedLink>>) {
    let dashes = board.round().marked().into_iter().flat_map(|marked| {
        let ends = marked.route.iter().flat_map(|route| segments(route.points()));
        ends.map(|ends| (Mark::Dashes(ends), hue_of(marked.light)))
    });
    sketch.set_if_neq(Sketch(dashes.collect()));
}

//! The dashed routes of a hint, of the link that a rewind has taken back, and of a review.

use bevy::prelude::*;

use super::pointed::PointedOut;
use crate::game::{
    play::{Board, MainView, pushing::signs_along},
    shell::Phase,
    view::{Draw, InView, Sketch, hue_of},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Draw::Spawn).run_if(in_state(Phase::Running)));
}

#[derive(Component)]
struct MarkedLink;

fn follow(
    mut commands: Commands,
    (board, pointed): (Res<Board>, Res<PointedOut>),
    view: Single<Entity, With<MainView>>,
    shown: Option<Single<&mut Sketch, With<MarkedLink>>>,
) {
    let marked =
        board.seat.marked().and_then(|marked| Some((marked.route.as_ref()?, marked.light)));
    let routes = pointed.drawn().iter().map(|(route, light)| (route, *light)).chain(marked);
    let dashes = routes.flat_map(|(route, light)| signs_along(route, hue_of(light)));
    let sketch = Sketch(dashes.collect());
    match shown {
        Some(mut shown) => _ = shown.set_if_neq(sketch),
        None => _ = commands.spawn((Name::new("Marked link"), MarkedLink, sketch, InView(*view))),
    }
}

//! The view of the [`Board`]: this tells it what to show.

use std::collections::HashMap;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Board, Outcome, Playing, Reveal, SearchView};
use crate::{
    game::{
        input::Device,
        shell::Phase,
        view::{
            Animated, Cursor, Draw, Effect, Highlights, HoldsSlides, InView, Lighting, Shake,
            ShowLink, TileChange, View,
        },
    },
    round::{Attempt, Tile},
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Board"), MainView, Animated));
    let when_running =
        (show_links, light_tiles.run_if(resource_exists_and_changed::<Board>), show_cursor);
    app.add_systems(
        Update,
        (show_tiles, when_running.run_if(in_state(Phase::Running))).chain().in_set(Draw::Feed),
    );
    app.add_systems(
        OnExit(Phase::Running),
        |mut commands: Commands, view: Single<Entity, With<MainView>>| {
            commands.entity(*view).remove::<View>();
        },
    );
}

/// This entity has a [`View`] only while a board is in sight. It keeps its sheet in between.
#[derive(Component)]
pub(crate) struct MainView;

pub(super) fn show_tiles(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (board, phase): (Option<Res<Board>>, Option<Res<State<Phase>>>),
    main: Single<(Entity, Option<&mut View>), With<MainView>>,
    effects: Query<(Entity, &InView), With<Effect>>,
    mut was_seen: Local<bool>,
) {
    let outcomes = Outcome::of_this_round(&mut outcomes);
    *was_seen &= !outcomes.iter().any(|outcome| outcome.starts_a_round());
    let is_running = phase.is_some_and(|phase| *phase.get() == Phase::Running);
    let Some(board) = board.filter(|_| is_running) else { return };
    let (entity, view) = main.into_inner();
    let is_new = !std::mem::replace(&mut *was_seen, true);
    let Some(mut view) = view.filter(|_| !is_new) else {
        commands
            .entity(entity)
            .insert(View::of(board.round()).after(is_new.then_some(TileChange::Dealt)));
        return;
    };
    if let Some(change) = outcomes.iter().rev().find_map(|outcome| outcome.tile_change()) {
        view.show(board.round().tiles(), change);
    }
    if outcomes.into_iter().any(Outcome::voids_links) {
        let own = effects.iter().filter(|(_, its)| its.0 == entity);
        own.for_each(|(effect, _)| commands.entity(effect).despawn());
    }
}

pub(super) fn show_links(
    mut reveals: MessageReader<Reveal>,
    mut outcomes: MessageReader<Outcome>,
    search: Res<SearchView>,
    main: Single<(Entity, &mut HoldsSlides), With<MainView>>,
    (mut links, mut shakes): (MessageWriter<ShowLink>, MessageWriter<Shake>),
) {
    let (view, mut holds_slides) = main.into_inner();
    holds_slides.0 = search.holds_a_link();
    for Reveal(Attempt { tiles, result, .. }) in reveals.read() {
        links.write_batch(result.clone().map(|route| ShowLink { view, tiles: *tiles, route }));
    }
    for outcome in outcomes.read() {
        if let Outcome::Seat(Event::Blocked(attempt)) = outcome {
            shakes.write(Shake { view, tiles: attempt.tiles });
        }
    }
}

fn light_tiles(playing: Playing, mut highlights: Single<&mut Highlights, With<MainView>>) {
    let seat = playing.seat();
    let in_focus = playing.lesson().and_then(|lesson| lesson.to_try).or(seat.lit_twins());
    let lighting = |tile: Tile| match seat.light_on(tile) {
        _ if seat.selected() == Some(tile.id) => Some(Lighting::Selected),
        Some(light) => Some(Lighting::Lit(light)),
        None if seat.marked().is_some() => Some(Lighting::Dimmed),
        None => in_focus.is_some_and(|kind| kind != tile.kind).then_some(Lighting::Dimmed),
    };
    let lit = playing.round().tiles().iter().filter_map(|tile| Some((tile.id, lighting(tile)?)));
    highlights.set_if_neq(Highlights(HashMap::from_iter(lit)));
}

fn show_cursor(
    playing: Playing,
    (device, focus): (Res<Device>, Res<InputFocus>),
    mut cursor: Single<&mut Cursor, With<MainView>>,
) {
    let is_in_use = device.has_a_cursor() && focus.get().is_none() && playing.replay().is_none();
    cursor.set_if_neq(Cursor(is_in_use.then_some(playing.seat.cursor)));
}

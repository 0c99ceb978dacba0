//! Tells the main view what to show of the [`Board`].

use bevy::prelude::*;

use super::{Board, Combo, Outcome, Reveal, SearchView};
use crate::{
    game::{
        art::WantedWords,
        shell::{Phase, Step},
        view::{
            Animated, Draw, Effect, Flair, HoldsSlides, InView, Shake, ShowLink, TileChange, View,
        },
    },
    modes::{Duel, Pairs, Placing},
    records::LineColour,
    round::{Act, Attempt},
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Board"), MainView, Animated));

    let systems = (show_tiles, show_links.run_if(in_state(Phase::Running)));
    app.add_systems(Update, systems.chain().in_set(Draw::Feed));
    app.add_systems(Update, ask_for_words.after(Step::Resolve).before(Step::Fit));
    app.add_systems(
        OnExit(Phase::Running),
        |mut commands: Commands, view: Single<Entity, With<MainView>>| {
            commands.entity(*view).remove::<View>();
        },
    );
}

/// The main view has a [`View`] only while a board is visible, but keeps its sheet in between.
#[derive(Component)]
pub(crate) struct MainView;

fn ask_for_words(board: Option<Res<Board>>, mut wanted: ResMut<WantedWords>) {
    let words = board.as_ref().and_then(|board| board.run.mode().words());
    if wanted.in_play.as_ref() != words {
        wanted.in_play = words.cloned();
    }
}

pub(super) fn show_tiles(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (board, phase): (Option<Res<Board>>, Option<Res<State<Phase>>>),
    main: Single<(Entity, Option<&mut View>), With<MainView>>,
    (effects, time): (Query<(Entity, &InView), With<Effect>>, Res<Time<Real>>),
    mut was_seen: Local<bool>,
) {
    let outcomes = Outcome::of_this_round(&mut outcomes);
    *was_seen &= !outcomes.iter().any(|outcome| outcome.starts_a_round());
    let is_running = phase.is_some_and(|phase| *phase.get() == Phase::Running);
    let Some(board) = board.filter(|_| is_running) else { return };
    let (entity, view) = main.into_inner();
    if board.run.starts_in(time.elapsed()).is_some() {
        commands.entity(entity).remove::<View>();
        return;
    }
    let is_new = !std::mem::replace(&mut *was_seen, true);
    let Some(mut view) = view.filter(|_| !is_new) else {
        let view = View::of(board.round()).with_items(board.run.rules().carriers().clone());
        commands.entity(entity).insert(view.after(is_new.then_some(TileChange::Dealt)));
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
    (search, combo, board): (Res<SearchView>, Res<Combo>, Option<Res<Board>>),
    mut taken_by_second: Local<usize>,
    main: Single<(Entity, &mut HoldsSlides), With<MainView>>,
    (mut links, mut shakes): (MessageWriter<ShowLink>, MessageWriter<Shake>),
) {
    let (view, mut holds_slides) = main.into_inner();
    holds_slides.0 = search.holds_a_link();
    let second = board.as_ref().and_then(|board| board.run.rules().placing(Duel::SEATS[1]));
    let taken =
        if let Some(Placing { pairs: Pairs::Taken(count), .. }) = second { count } else { 0 };
    let is_second_duellists = std::mem::replace(&mut *taken_by_second, taken) < taken;
    let flair =
        Flair { combo: combo.count, colour: is_second_duellists.then_some(LineColour::Azure) };
    for Reveal(Attempt { tiles, result, pushed }) in reveals.read() {
        if let Ok(route) = result {
            let tiles = [pushed.last().copied().unwrap_or(tiles[0]), tiles[1]];
            links.write(ShowLink {
                view,
                tiles,
                pushed: pushed.clone(),
                route: Some(route.clone()),
                flair,
            });
        }
    }
    for outcome in outcomes.read() {
        match *outcome {
            Outcome::Seat(Event::Blocked(Attempt { tiles, .. }) | Event::Mistaken(tiles)) => {
                _ = shakes.write(Shake { view, tiles })
            }
            Outcome::Seat(Event::Held(tile)) => _ = shakes.write(Shake { view, tiles: [tile; 2] }),
            Outcome::Seat(Event::Played(ref played))
                if let (Act::Bombed, &[first, second]) = (&played.act, played.removed()) =>
            {
                _ = links.write(ShowLink {
                    view,
                    tiles: [first, second],
                    pushed: Vec::new(),
                    route: None,
                    flair,
                })
            }
            _ => {}
        }
    }
}

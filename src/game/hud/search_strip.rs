//! While searches are shown, a strip under the board says what is happening and holds the controls.

use bevy::prelude::*;

use crate::{
    board::{Beat, Rule, WhyNot},
    game::{
        art::{Drawing, Hue, Icon},
        input::{Action, BoardInput, Transport},
        play::{Playing, SearchView},
        shell::{Screen, Step},
        ui::{
            self, Ground, IconOf, NodeLayout, Rebuilt, Type, Words, column, icon_button, row, text,
        },
        view::Draw,
    },
    language::{Phrase, say},
    round::Attempt,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_switch, narrate).chain().run_if(in_state(Screen::Play));
    app.add_systems(Update, systems.in_set(Step::Show).after(Draw::Feed));
}

/// Holds the rule that the strip's legend describes.
#[derive(Component, PartialEq)]
struct SearchStrip(Rule);

#[derive(Component)]
struct Narration;

fn follow_switch(mut shown: Rebuilt<SearchStrip>, playing: Playing) {
    shown.show(playing.shows_searches().then(|| SearchStrip(playing.round().rule())), strip);
}

fn strip(SearchStrip(rule): &SearchStrip) -> impl Bundle + use<> {
    let control =
        |icon, name, transport| icon_button(icon, name, BoardInput::SearchView(transport));
    let controls = children![
        control(Icon::StepBack, say!("step-back"), Transport::StepBack),
        control(Icon::Pause, say!("pause-or-run"), Transport::TogglePause),
        control(Icon::StepOn, say!("step-on"), Transport::StepOn),
    ];
    let narration = (Narration, text(Phrase::NOTHING, Type::Body));
    let words =
        Children::spawn((Spawn(narration), SpawnIter(rule.max_turns().map(legend).into_iter())));
    let content = children![(column(0), words), (row(0), controls)];
    (ui::foot("Search"), DespawnOnExit(Screen::Play), content)
}

fn legend(max_turns: u8) -> impl Bundle {
    let swatch = |turns: u8| {
        let number = ui::inked_text(usize::from(turns).into(), Type::Small, Hue::OnAccent);
        (row(0).padded(8, 0).rounded(4), Ground(Hue::Turns(turns)), children![number])
    };
    let wall = row(0).wide(4).high(16).with_margin(UiRect::left(px(8)));
    (
        row(8).centred(),
        children![
            text(say!("search-turns-spent"), Type::Caption),
            ui::listed(row(2), (0..=max_turns).map(swatch)),
            (wall, Ground(Hue::Danger)),
            text(say!("search-no-turn-left"), Type::Caption),
        ],
    )
}

fn narrate(
    search: Res<SearchView>,
    mut narration: Single<&mut Words, With<Narration>>,
    mut shown: Query<(&IconOf, &mut Drawing)>,
) {
    narration.set_if_neq(Words(match search.showing() {
        Some((attempt, _, beat)) => caption(attempt, beat),
        None if search.is_paused() => say!("search-paused"),
        None => say!("search-ready"),
    }));
    let icon = if search.is_paused() { Icon::Play } else { Icon::Pause };
    let pause = Action::Board(BoardInput::SearchView(Transport::TogglePause));
    for (_, mut drawing) in shown.iter_mut().filter(|(of, _)| of.0 == pause) {
        drawing.set_if_neq(Drawing::Icon(icon));
    }
}

fn caption(attempt: &Attempt, beat: Beat) -> Phrase {
    match (beat, &attempt.result) {
        (Beat::Spread(step), _) => say!("search-spread", step = step),
        (Beat::WalkBack(step), _) => say!("search-walk", step = step),
        (Beat::Merge(count), _) => say!("search-merge", count = count),
        (Beat::Ebb, Err(WhyNot::TooManyTurns { .. })) => say!("search-out-of-turns"),
        (Beat::Ebb, _) => say!("search-blocked"),
    }
}

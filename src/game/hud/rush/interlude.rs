//! Between two stages: the tally of the cleared stage, then a card with the next one's gravity.
//! Each ends after a delay or at any press, and the clock is stopped meanwhile.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Icon, Speaker},
        input::AnyPress,
        play::{Board, MainView, Outcome},
        shell::{Pace, Phase, Screen, Step},
        ui::{
            self, Ground, Layer, NodeLayout, PopIn, Type, column, listed, paragraph, row, text,
            words,
        },
        view::{Draw, Effect, InView, demo, gravity_example},
    },
    language::{Phrase, say},
    modes::{Moment, Run, Stage, Tally},
};

pub(super) fn plugin(app: &mut App) {
    let is_in_play = in_state(Screen::Play).and_then(in_state(Phase::Running));
    let systems = (advance, begin).chain().run_if(is_in_play);
    app.add_systems(Update, systems.in_set(Step::Show).after(Draw::Dress));
}

const TALLY: Duration = Duration::from_millis(2400);
const CARD: Duration = Duration::from_millis(3200);

/// An interlude is an effect, so it delays the next stage.
#[derive(Component, Clone, Copy)]
pub(crate) enum Interlude {
    /// The last link is still being drawn.
    Waiting,
    Tally {
        until: Moment,
    },
    NextStage {
        until: Moment,
    },
}

fn begin(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    view: Single<Entity, With<MainView>>,
) {
    let has_linked = outcomes.read().filter_map(Outcome::link).count() > 0;
    if has_linked && board.round().is_won() && board.run().rules().tally().is_some() {
        let root = ui::centrepiece("Interlude", Layer::Note);
        commands.spawn((Interlude::Waiting, Effect, InView(*view), root));
    }
}

fn advance(
    mut commands: Commands,
    (mut pace, mut speaker, board): (Pace, Speaker, Res<Board>),
    mut presses: MessageReader<AnyPress>,
    interlude: Option<Single<(Entity, &mut Interlude)>>,
    other_effects: Query<(), (With<Effect>, Without<Interlude>)>,
) {
    let (is_pressed, now, run) = (presses.read().count() > 0, pace.now(), board.run());
    let Some((entity, mut interlude)) = interlude.map(Single::into_inner) else { return };
    let mut root = commands.entity(entity);
    match (*interlude, run.next_stage()) {
        (Interlude::Waiting, _) if !other_effects.is_empty() => {}
        (Interlude::Waiting, _) => {
            *interlude = Interlude::Tally { until: now + TALLY };
            root.with_child(tally(run, now));
            speaker.play(|sounds| &sounds.stage);
        }
        (Interlude::Tally { until } | Interlude::NextStage { until }, _)
            if now < until && !is_pressed =>
        {
            pace.wake_at(until)
        }
        (Interlude::Tally { .. }, Some(next)) => {
            *interlude = Interlude::NextStage { until: now + CARD };
            root.despawn_children().with_child(next_stage(next, run.stage() + 1));
        }
        _ => root.despawn(),
    }
}

fn card(content: impl Bundle) -> impl Bundle {
    let card = column(8).centred().padded(32, 24).wide(400).with_margin(UiRect::top(px(72)));
    (ui::panel(card), content)
}

/// Returns the tally, whose lines appear one after another.
fn tally(run: &Run, now: Moment) -> impl Bundle + use<> {
    const BETWEEN_LINES: Duration = Duration::from_millis(250);
    let Tally { link_points, best_combo, seconds_left, time_bonus } =
        run.rules().tally().unwrap_or_default();
    let lines = [
        (say!("tally-links", combo = words::times(best_combo)), words::gain(link_points)),
        (say!("tally-time", seconds = Phrase::verbatim(seconds_left)), words::gain(time_bonus)),
    ];
    let line = |(place, (name, points))| {
        let figures = children![text(name, Type::Body), text(points, Type::Strong)];
        (row(16).spread(), PopIn(now + place * BETWEEN_LINES), figures)
    };
    card(children![
        text(say!("stage-cleared", stage = run.stage() + 1), Type::Heading),
        listed(column(8).full_width().padded(0, 8), (1..).zip(lines).map(line)),
        (row(0).full_width().high(2), Ground(Hue::Edge)),
        (text(words::score(run.score(now)), Type::Huge), PopIn(now + 3 * BETWEEN_LINES)),
        text(say!("any-key-skips"), Type::Caption),
    ])
}

fn next_stage(stage: Stage, index: usize) -> impl Bundle {
    let gravity = children![
        ui::tinted_icon(Icon::Gravity(stage.gravity), 24, Hue::Accent),
        text(words::gravity_name(stage.gravity).capitalised(), Type::Strong),
    ];
    card(children![
        text(say!("stage", stage = index + 1), Type::Heading),
        (row(8).centred(), gravity),
        demo(&gravity_example(stage.gravity), 40.0),
        paragraph(say!("stage-earns"), Type::Body, Justify::Center),
        text(say!("any-key-skips"), Type::Caption),
    ])
}

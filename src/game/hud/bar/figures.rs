//! The bar's figures.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::Follow;
use crate::{
    board::Gravity,
    game::{
        art::{Drawing, Hue, Icon, Levels},
        hud::note::OnAStrip,
        play::{Board, Playing, RescuePar},
        shell::{Pace, Settings, Switch, visible_if},
        ui::{AccessibleName, NodeLayout, Type, Words, column, inked_text, row, text, words},
    },
    language::{Phrase, say},
    modes::{Allowance, Par, Stock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (arrange_figures, show_figures, show_gravity, show_sliding).in_set(Follow),
    );
}

#[derive(Component)]
pub(super) struct GravitySign;

#[derive(Component)]
pub(super) struct SlidingSign;

#[derive(Component, Clone, Copy)]
pub(super) enum Figure {
    /// Which game this is, or the score to beat.
    Game,
    Rule,
    Time,
    Pairs,
    /// Stands in place of the pairs in a rescue, with its par.
    LinksMade,
    Links,
    Score,
    Left(Allowance),
}

/// Marks a figure together with its name.
#[derive(Component)]
struct Labelled(Figure);

pub(super) fn figure(name: Phrase, figure: Figure) -> impl Bundle {
    let value = (figure, text(Phrase::NOTHING, Type::Strong));
    (Labelled(figure), Node::default(), children![text(name, Type::Caption), value])
}

/// The score needs no name, since it is the largest thing on the bar.
pub(super) fn score() -> impl Bundle {
    let value = (Figure::Score, inked_text(Phrase::NOTHING, Type::Heading, Hue::Accent));
    (
        Labelled(Figure::Score),
        Node::default(),
        AccessibleName(say!("figure-score")),
        children![value],
    )
}

/// Gives each figure room to spare, so that a changing number moves nothing.
fn arrange_figures(
    window: Single<&Window, With<PrimaryWindow>>,
    interface: Res<UiScale>,
    (settings, board): (Res<Settings>, Res<Board>),
    notes: Query<(), With<OnAStrip>>,
    mut figures: Query<(&Labelled, &mut Node, &mut Visibility)>,
) {
    /// In a narrower window each name stands over its figure.
    const ROOMY: f32 = 880.0;
    let (shape, width) =
        if window.width() >= ROOMY * interface.0 { (row(8), 112) } else { (column(0), 72) };
    for (Labelled(figure), mut node, mut visibility) in &mut figures {
        visibility.set_if_neq(visible_if(notes.is_empty()));
        let is_shown = match figure {
            Figure::Time => settings.is_on(Switch::Clock),
            Figure::Links => settings.is_on(Switch::OpenLinks),
            Figure::Pairs => !board.round().position().is_rescue(),
            Figure::LinksMade => board.round().position().is_rescue(),
            _ => true,
        };
        node.set_if_neq(Node {
            display: if is_shown { Display::Flex } else { Display::None },
            min_width: px(width),
            flex_shrink: 0.0,
            ..shape.clone().centred()
        });
    }
}

fn show_gravity(
    board: Res<Board>,
    sign: Single<(&mut Drawing, &mut Visibility), With<GravitySign>>,
) {
    let (gravity, (mut drawing, mut visibility)) =
        (board.round().position().gravity(), sign.into_inner());
    drawing.set_if_neq(Drawing::Icon(Icon::Gravity(gravity)));
    visibility.set_if_neq(visible_if(gravity != Gravity::Off));
}

fn show_sliding(board: Res<Board>, sign: Single<&mut Node, With<SlidingSign>>) {
    let has_sliding = board.round().position().variant().has_sliding;
    let display = if has_sliding { Display::Flex } else { Display::None };
    sign.into_inner().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

fn show_figures(
    mut pace: Pace,
    board: Playing,
    (settings, levels, par): (Res<Settings>, Res<Levels>, Res<RescuePar>),
    mut figures: Query<(&Figure, &mut Words)>,
) {
    let (run, round, time) = (board.run(), board.round(), board.time(pace.now()));
    for (figure, mut shown) in &mut figures {
        shown.set_if_neq(Words(match *figure {
            Figure::Game => match (run.to_beat(), run.mode().level()) {
                (Some(score), _) => say!("to-beat", score = words::score(score)),
                (_, Some((_, Par::Time(par)))) => {
                    say!("with-par", game = words::game_name(run, &levels), par = words::clock(par))
                }
                _ => words::game_name(run, &levels),
            },
            Figure::Rule => words::rule_name(round.rule()),
            // Even a hidden text adds its digits to the font's atlas, and the bar is then drawn
            // again.
            Figure::Time if !settings.is_on(Switch::Clock) => continue,
            Figure::Time => words::clock(time),
            Figure::LinksMade => match par.of(run) {
                Some(par) => say!("so-many-of", count = round.pairs_taken(), all = par),
                None => round.pairs_taken().into(),
            },
            Figure::Pairs => say!("figure-count", pairs = round.tiles_left() / 2),
            Figure::Links => say!("figure-count", pairs = round.open_links()),
            Figure::Score => words::score(run.score(pace.now())),
            Figure::Left(allowance) => match run.rules().stock(allowance) {
                Stock::Left(left) => Phrase::verbatim(left),
                Stock::Unlimited | Stock::NotOffered => Phrase::NOTHING,
            },
        }));
    }
    if settings.is_on(Switch::Clock) {
        pace.wake_at_any(board.moment_of(Duration::from_secs(time.as_secs() + 1)));
    }
}

//! The play screen's one bar: the rule, the figures and the buttons.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{note::OffTheTable, words};
use crate::{
    board::Gravity,
    game::{
        Step,
        assets::{Icons, Levels},
        input::Action,
        pace::Pace,
        paint::Drawing,
        play::Board,
        settings::{Settings, Switch},
        states::{More, Screen},
        theme::{Hue, Type},
        visible_if,
        widgets::{self, IconOf, Ink, Words, column, icon, icon_button, row, text},
    },
    language::{Phrase, say},
    modes::{Aid, Mode, Run, Stock},
    round::Wish,
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Watch] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_systems(
        Update,
        (arrange_figures, show_figures, show_gravity, show_buttons)
            .after(Step::Show)
            .run_if(in_state(Screen::Play).or_else(in_state(Screen::Watch))),
    );
}

#[derive(Component)]
struct GravitySign;

#[derive(Component, Clone, Copy)]
enum Figure {
    /// Which game it is, or what there is to beat.
    Game,
    Rule,
    Time,
    Pairs,
    Links,
    Score,
    Combo,
    Left(Aid),
}

/// A figure with its name.
#[derive(Component)]
struct Labelled(Figure);

fn spawn(mut commands: Commands, icons: Res<Icons>, board: Res<Board>, screen: Res<State<Screen>>) {
    // Equal sides keep the figures over the middle of the board where there is room.
    let side = |justify_content, gap| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content,
        ..row(gap)
    };
    let rules = (
        Node { align_items: AlignItems::Center, margin: UiRect::top(px(-2)), ..row(4) },
        children![
            (Figure::Rule, text(Phrase::NOTHING, Type::Strong)),
            icon(icons.gravity(Gravity::Off), GravitySign)
        ],
    );
    let titles = children![(
        column(0),
        children![(Figure::Game, text(Phrase::NOTHING, Type::Caption)), rules]
    )];
    let figures = match board.run().rush() {
        Some(_) => [
            (say!("figure-score"), Figure::Score),
            (say!("figure-combo"), Figure::Combo),
            (say!("figure-pairs"), Figure::Pairs),
        ],
        None => [
            (say!("figure-time"), Figure::Time),
            (say!("figure-pairs"), Figure::Pairs),
            (say!("figure-links"), Figure::Links),
        ],
    };
    commands.spawn((widgets::strip("Bar", row(8)), DespawnOnExit(*screen.get()))).with_children(
        |bar| {
            bar.spawn((side(JustifyContent::Start, 0), titles));
            for (name, shown) in figures {
                bar.spawn(figure(name, shown));
            }
            let mut end = bar.spawn(side(JustifyContent::End, 0));
            if let Some(game) = board.game() {
                end.with_children(|end| buttons(end, game, &icons));
            }
        },
    );
}

fn buttons(end: &mut ChildSpawnerCommands, game: &Run, icons: &Icons) {
    let study = Some(Aid::Study);
    for (svg, name, action, aid) in [
        (&icons.undo, say!("undo"), Action::Undo, study),
        (&icons.redo, say!("redo"), Action::Redo, study),
        (&icons.hint, say!("hint"), Action::Ask(Wish::Hint), Some(Aid::Hint)),
        (&icons.play, say!("show-me"), Action::Ask(Wish::ShowMe), study),
        (&icons.search, say!("switch-search"), Action::Flip(Switch::Search), study),
        (&icons.shuffle, say!("shuffle"), Action::Shuffle, Some(Aid::Shuffle)),
        (&icons.more, say!("more"), Action::ToggleMore, None),
        (&icons.pause, say!("pause"), Action::TogglePause, None),
    ] {
        let stock = aid.map(|aid| (aid, game.stock(aid)));
        if !matches!(stock, Some((_, Stock::NotOffered))) {
            end.spawn(icon_button(svg, name, action));
        }
        if let Some((aid, Stock::Left(_))) = stock {
            end.spawn((
                Figure::Left(aid),
                text(Phrase::NOTHING, Type::Strong),
                Node { min_width: px(24), ..default() },
            ));
        }
    }
}

fn figure(name: Phrase, figure: Figure) -> impl Bundle {
    (
        Labelled(figure),
        Node::default(),
        children![text(name, Type::Caption), (figure, text(Phrase::NOTHING, Type::Strong))],
    )
}

/// Each has room to spare, so that a number which changes moves nothing.
fn arrange_figures(
    window: Single<&Window, With<PrimaryWindow>>,
    interface: Res<UiScale>,
    settings: Res<Settings>,
    notes: Query<(), With<OffTheTable>>,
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
            _ => true,
        };
        node.set_if_neq(Node {
            display: if is_shown { Display::Flex } else { Display::None },
            min_width: px(width),
            flex_shrink: 0.0,
            align_items: AlignItems::Center,
            ..shape.clone()
        });
    }
}

fn show_buttons(
    board: Res<Board>,
    settings: Res<Settings>,
    more: Res<State<More>>,
    icons: Res<Icons>,
    mut shown: Query<(&IconOf, &mut Drawing, &mut Ink)>,
) {
    let round = board.round();
    let usable_if = |can| if can { Hue::Text } else { Hue::Idle };
    let lit_if = |is_on| if is_on { Hue::Accent } else { Hue::Text };
    for (&IconOf(action), mut drawing, mut ink) in &mut shown {
        let tint = match action {
            Action::Undo => usable_if(round.can_undo()),
            Action::Redo => usable_if(round.can_redo()),
            Action::Ask(Wish::Hint) => usable_if(board.run().allows(Aid::Hint)),
            Action::Shuffle => usable_if(board.run().allows(Aid::Shuffle)),
            Action::Flip(Switch::Search) => lit_if(settings.is_on(Switch::Search)),
            Action::ToggleMore => lit_if(*more.get() == More::Open),
            Action::Ask(Wish::ShowMe) => {
                let icon = if round.is_showing() { &icons.stop } else { &icons.play };
                drawing.set_if_neq(Drawing::Icon(icon.clone()));
                lit_if(round.is_showing())
            }
            _ => continue,
        };
        ink.set_if_neq(Ink(tint));
    }
}

fn show_gravity(
    board: Res<Board>,
    icons: Res<Icons>,
    sign: Single<(&mut Drawing, &mut Visibility), With<GravitySign>>,
) {
    let (gravity, (mut drawing, mut visibility)) =
        (board.round().position().gravity(), sign.into_inner());
    drawing.set_if_neq(Drawing::Icon(icons.gravity(gravity).clone()));
    visibility.set_if_neq(visible_if(gravity != Gravity::Off));
}

fn show_figures(
    mut pace: Pace,
    board: Res<Board>,
    (settings, levels): (Res<Settings>, Res<Levels>),
    mut figures: Query<(&Figure, &mut Words)>,
) {
    let (run, round, time) = (board.run(), board.round(), board.time(pace.now()));
    let combo = run.rush().and_then(|rush| rush.combo(time));
    for (figure, mut shown) in &mut figures {
        shown.set_if_neq(Words(match *figure {
            Figure::Game => match (run.to_beat(), run.mode()) {
                (Some(score), _) => say!("to-beat", score = words::score(score)),
                (_, Mode::Journey { par, .. }) => {
                    say!(
                        "with-par",
                        game = words::game_name(run, &levels),
                        par = words::clock(*par)
                    )
                }
                _ => words::game_name(run, &levels),
            },
            Figure::Rule => words::rule_name(round.rule()),
            Figure::Time => words::clock(time),
            Figure::Pairs => (round.tiles_left() / 2).into(),
            Figure::Links => round.open_links().into(),
            Figure::Score => words::score(run.score(pace.now())),
            Figure::Combo => words::times(combo.unwrap_or(1)),
            Figure::Left(aid) => match run.stock(aid) {
                Stock::Left(left) => Phrase::verbatim(left),
                Stock::Unlimited | Stock::NotOffered => Phrase::NOTHING,
            },
        }));
    }
    if settings.is_on(Switch::Clock) {
        pace.wake_at_any(board.moment_of(Duration::from_secs(time.as_secs() + 1), pace.now()));
    }
}

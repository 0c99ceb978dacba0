//! The end of a game: its result, and where that stands among the records.

use bevy::prelude::*;

use super::{name, words};
use crate::{
    board::Kind,
    game::{
        Launch, Step,
        assets::{Icons, Levels},
        input::Action,
        keeping::{Player, Tables},
        paint::Drawing,
        play::{Board, LastSave},
        sound::Speaker,
        states::Screen,
        theme::Type,
        widgets::{self, Layer, Words, column, drawing, paragraph, row, stars, table, text},
    },
    language::{Phrase, say},
    modes::{Category, Family, Mode, Ranking, Record, Run, STAGES, Score, Stars, Table},
    round::{Helps, Round},
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Win, Screen::TimeUp] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_systems(Update, show_standing.in_set(Step::Show));
}

/// The lines that wait for the record to be entered.
#[derive(Component)]
enum Standing {
    Place,
    Totals,
}

/// The game that the screen is about.
#[derive(Component)]
struct Ended(Record, Category);

fn spawn(
    mut commands: Commands,
    (board, last, player, screen): (Res<Board>, Res<LastSave>, Res<Player>, Res<State<Screen>>),
    mut speaker: Speaker,
    (icons, levels): (Res<Icons>, Res<Levels>),
) {
    let run = board.run();
    let Some(record) = last.ended().and_then(|when| run.record(default(), when)) else { return };
    let card = Node {
        width: px(480),
        margin: UiRect::top(px(48)),
        padding: UiRect::axes(px(24), px(16)),
        align_items: AlignItems::Center,
        ..column(0)
    };
    // The fan rises out of the top of the card.
    let fan = Node {
        width: px(424),
        height: px(144),
        margin: UiRect { top: px(-80), bottom: px(-16), ..default() },
        ..default()
    };
    let gap = |height: u8| Node { height: px(height), ..default() };
    let root =
        commands.spawn((widgets::screen("End", Layer::Screen), DespawnOnExit(*screen.get()))).id();
    commands
        .spawn((widgets::panel(card), ChildOf(root), Ended(record.clone(), record.category())))
        .with_children(|card| {
            card.spawn(drawing(Drawing::Fan(keepsakes(run.round())), fan));
            card.spawn(text(heading(run, &record, &levels), Type::Heading));
            let mut result = card.spawn((
                Node { align_items: AlignItems::Center, ..row(16) },
                children![text(words::score(record.score), Type::Huge)],
            ));
            if let Some(earned) = record.stars() {
                result.with_child(stars(earned, 32, &icons));
            }
            card.spawn(text(summary(run, &record), Type::Caption));
            card.spawn(paragraph(remark(run, &record), Type::Caption, Justify::Center));
            card.spawn(gap(8));
            card.spawn((Standing::Place, text(Phrase::verbatim(" "), Type::Strong)));
            card.spawn((Standing::Totals, text(Phrase::verbatim(" "), Type::Caption)));
            card.spawn(gap(12));
            if player.name.is_none() {
                card.spawn(name::question());
                card.spawn(gap(12));
            }
            card.spawn(Node { width: percent(100), ..column(8) })
                .with_children(|foot| buttons(foot, run, &levels));
        });
    if record.is_won {
        speaker.play(|sounds| &sounds.win);
    }
}

fn buttons(foot: &mut ChildSpawnerCommands, run: &Run, levels: &Levels) {
    let next_level = match run.mode() {
        Mode::Journey { level, .. } => levels
            .index_of(level)
            .map(|index| index + 1)
            .filter(|&next| next < levels.levels().count()),
        _ => None,
    };
    foot.spawn(Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        ..row(8)
    })
    .with_children(|line| {
        match (next_level, run.mode().family()) {
            (Some(next), _) => {
                line.spawn(widgets::main_button(say!("next-level"), Action::PlayLevel(next)));
                line.spawn(widgets::button(say!("play-again"), Action::Restart));
                line.spawn(widgets::button(say!("menu"), Action::OpenMenu))
            }
            (None, Family::Journey | Family::Daily) => {
                line.spawn(widgets::main_button(say!("menu"), Action::OpenMenu));
                line.spawn(widgets::button(say!("play-again"), Action::Restart))
            }
            (None, Family::Relaxed | Family::Rush) => {
                line.spawn(widgets::main_button(say!("play-again"), Action::NewDeal));
                line.spawn(widgets::button(say!("menu"), Action::OpenMenu))
            }
        };
    });
    let others = [(say!("records"), Action::OpenRecords), (say!("copy-code"), Action::CopyCode)];
    foot.spawn(table(2, 8, others.map(|(name, action)| widgets::slim_button(name, action))));
}

/// A few different tiles of the last board.
fn keepsakes(round: &Round) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in round.start().grid().tiles() {
        if kinds.len() < 5 && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

fn heading(run: &Run, record: &Record, levels: &Levels) -> Phrase {
    match run.mode() {
        Mode::Rush if record.is_won => say!("victory"),
        Mode::Rush => say!("time-up"),
        Mode::Journey { level, .. } => say!("cleared", what = words::level(level, levels)),
        Mode::Daily { day, .. } => say!("cleared", what = words::day(*day)),
        Mode::Relaxed(_) | Mode::Given => say!("board-cleared"),
    }
}

fn summary(run: &Run, record: &Record) -> Phrase {
    let round = run.round();
    if let Some(rush) = run.rush() {
        let cleared = rush.stage + usize::from(record.is_won);
        return Phrase::series([
            say!("stages-cleared", count = cleared, all = STAGES.len()),
            words::clock(run.time(default())),
        ]);
    }
    let pairs = say!("pairs", count = round.start().grid().tiles().count() / 2);
    Phrase::series([Phrase::verbatim(round.grid().size()), words::rule_name(round.rule()), pairs])
}

fn remark(run: &Run, record: &Record) -> Phrase {
    let aim = match (run.to_beat(), record.stars(), run.mode()) {
        (Some(rival), ..) if record.score.beats(rival) => {
            Some(say!("aim-beaten", score = words::score(rival)))
        }
        (Some(rival), ..) => Some(say!("aim-stands", score = words::score(rival))),
        (_, Some(Stars::One), _) => Some(say!("aim-two-stars")),
        (_, Some(Stars::Two), Mode::Journey { par, .. }) => {
            Some(say!("aim-three-stars", par = words::clock(*par)))
        }
        _ => None,
    };
    Phrase::series(helps_taken(run.round().helps()).into_iter().chain(aim))
}

fn helps_taken(Helps { hints, undos, shuffles, shown }: Helps) -> Vec<Phrase> {
    let counts = [
        (hints, say!("hints", count = hints)),
        (undos, say!("undos", count = undos)),
        (shuffles, say!("shuffles", count = shuffles)),
        (shown, say!("shown-links", count = shown)),
    ];
    let taken = counts.into_iter().filter(|&(count, _)| count > 0);
    let taken: Vec<_> = taken.map(|(_, words)| words).collect();
    if taken.is_empty() { vec![say!("no-help-taken")] } else { taken }
}

fn show_standing(
    ended: Single<&Ended>,
    tables: Res<Tables>,
    launch: Res<Launch>,
    mut lines: Query<(&Standing, &mut Words)>,
) {
    let Ended(record, category) = *ended;
    let is_entered = |table: &&Table| table.ranking(record.is_helped()).has_entered(record.when);
    let Some(table) = tables.get(category).filter(is_entered) else { return };
    let streak = Some(table.days.streak(launch.today())).filter(|&days| days > 0);
    for (line, mut shown) in &mut lines {
        shown.set_if_neq(Words(match line {
            Standing::Place => Phrase::series(
                [place(record, table)]
                    .into_iter()
                    .chain(streak.map(|days| say!("streak", days = days))),
            ),
            Standing::Totals => words::totals(table, record.is_helped()),
        }));
    }
}

fn place(record: &Record, table: &Table) -> Phrase {
    let ranking = table.ranking(record.is_helped());
    let best = ranking.best.first().map_or(Phrase::NOTHING, |best| words::score(best.score));
    let place = match (ranking.place_of(record.when), record.score, record.is_helped()) {
        (Some(0), Score::Points(_), _) => return say!("best-score"),
        (Some(0), Score::Time(_), false) => return say!("best-time"),
        (Some(0), Score::Time(_), true) => return say!("best-time-helped"),
        (Some(place), ..) => say!("place", number = place + 1),
        (None, ..) => say!("place-outside", count = Ranking::PLACES),
    };
    let place = if record.is_helped() { say!("place-helped", place = place) } else { place };
    Phrase::series([place, say!("the-best-is", score = best)])
}

//! The end of a game: its result, and where that stands among the records.

mod rank;
mod result;

use bevy::prelude::*;

use super::name;
use crate::{
    board::Kind,
    game::{
        art::{Drawing, Levels, Speaker},
        input::{Action, MenuAction},
        play::{Board, LastResult},
        shell::{Launch, OwnProgress, Screen, Step},
        ui::{
            self, Layer, NodeLayout, Type, column, drawing, grid, paragraph, row, stars, text,
            words,
        },
    },
    language::say,
    modes::{Family, Mode},
    records::Record,
    round::Round,
};
use result::{heading, remark, summary};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Win, Screen::TimeUp] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_systems(Update, show_result.in_set(Step::Fit));
}

/// Holds what the store's answer may change: the stars, the help taken and the rank.
#[derive(Component)]
struct ResultPart;

fn spawn(
    mut commands: Commands,
    (board, last, progress, screen): (
        Res<Board>,
        Res<LastResult>,
        Res<OwnProgress>,
        Res<State<Screen>>,
    ),
    mut speaker: Speaker,
    levels: Res<Levels>,
) {
    let (run, record) = (board.run(), &last.record);
    let card =
        Node { width: px(480), margin: UiRect::top(px(48)), ..column(0).centred().padded(24, 16) };
    // The fan rises out of the top of the card.
    let fan = Node {
        width: px(424),
        height: px(144),
        margin: UiRect { top: px(-80), bottom: px(-16), ..default() },
        ..default()
    };
    let root =
        commands.spawn((ui::screen("End", Layer::Screen), DespawnOnExit(*screen.get()))).id();
    commands.spawn((ui::panel(card), ChildOf(root))).with_children(|card| {
        card.spawn(drawing(Drawing::Fan(keepsakes(run.round())), fan));
        card.spawn(text(heading(run, record, &levels), Type::Heading));
        card.spawn((ResultPart, column(0).centred()));
        card.spawn(gap(12));
        if progress.player.name.is_none() && !record.is_demonstration() {
            card.spawn(name::question(&progress.player));
            card.spawn(gap(12));
        }
        card.spawn(column(8).full_width()).with_children(|foot| buttons(foot, record, &levels));
    });
    if record.is_won && !record.is_demonstration() {
        speaker.play(|sounds| &sounds.win);
    }
}

fn gap(height: u8) -> Node {
    Node { height: px(height), ..default() }
}

fn show_result(
    mut commands: Commands,
    part: Single<(Entity, Ref<ResultPart>)>,
    (board, last, progress, launch): (
        If<Res<Board>>,
        If<Res<LastResult>>,
        Res<OwnProgress>,
        Res<Launch>,
    ),
) {
    if !last.is_changed() && !part.1.is_added() {
        return;
    }
    let (run, record) = (board.run(), &last.record);
    commands.entity(part.0).despawn_children().with_children(|part| {
        let mut score = part
            .spawn((row(16).centred(), children![text(words::score(record.score), Type::Huge)]));
        if let Some(earned) = record.stars() {
            score.with_child(stars(earned, 32));
        }
        part.spawn(text(summary(run, record), Type::Caption));
        part.spawn(paragraph(remark(run, record), Type::Caption, Justify::Center));
        part.spawn(gap(8));
        let [place, totals] = rank::lines(&last, progress.days.streak(launch.today()));
        part.spawn(text(place, Type::Strong));
        part.spawn(text(totals, Type::Caption));
    });
}

fn buttons(foot: &mut ChildSpawnerCommands, record: &Record, levels: &Levels) {
    let level =
        if let Mode::Journey { level, .. } = &record.mode { levels.index_of(level) } else { None };
    let play = |index| Action::Menu(MenuAction::PlayLevel(index));
    let next_level = level.map(|index| index + 1);
    let next_level =
        next_level.filter(|&next| next < levels.levels().count() && !record.is_demonstration());
    // A restart would carry this game's help with it, and no later try could earn a second star.
    let again = level.map_or(Action::Restart, play);
    foot.spawn(Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        ..row(8)
    })
    .with_children(|line| {
        match (next_level, record.mode.family()) {
            (Some(next), _) => {
                line.spawn(ui::main_button(say!("next-level"), play(next)));
                line.spawn(ui::button(say!("play-again"), again));
                line.spawn(ui::button(say!("menu"), Action::OpenMenu))
            }
            (None, Family::Journey | Family::Daily) => {
                line.spawn(ui::main_button(say!("menu"), Action::OpenMenu));
                line.spawn(ui::button(say!("play-again"), again))
            }
            (None, Family::Relaxed | Family::Rush) => {
                line.spawn(ui::main_button(say!("play-again"), Action::NewDeal));
                line.spawn(ui::button(say!("menu"), Action::OpenMenu))
            }
        };
    });
    let others = [(say!("records"), Action::OpenRecords), (say!("copy-code"), Action::CopyCode)];
    foot.spawn(grid(2, 8, others.map(|(name, action)| ui::slim_button(name, action))));
}

/// Returns a few different tiles of the last board.
fn keepsakes(round: &Round) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in round.start().grid().tiles() {
        if kinds.len() < 5 && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

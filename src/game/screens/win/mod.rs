//! The end of a game: its result, and where that stands among the records.

mod celebration;
mod missed;
mod occasion;
mod online;
mod rank;
mod result;
mod standings;

use bevy::prelude::*;

use super::name;
use crate::{
    formats::code,
    game::{
        art::{Levels, Palette, Portrait, Shapes},
        input::Action,
        play::{Board, LastResult, RescuePar},
        shell::{Launch, OwnProgress, Screen, Step},
        ui::{self, Layer, ModeRow, NodeLayout, Type, column, paragraph, row, stars, text},
    },
    language::{Phrase, say},
    modes::{Moment, Run},
    records::Record,
};
#[cfg(test)]
pub(crate) use celebration::Scrap;
pub(crate) use occasion::Occasion;

pub(super) fn plugin(app: &mut App) {
    let is_online = |board: Res<Board>| board.session().is_online();
    for screen in [Screen::Win, Screen::TimeUp, Screen::Lost] {
        app.add_systems(
            OnEnter(screen),
            (spawn.run_if(not(is_online)), online::spawn.run_if(is_online)),
        );
    }
    app.add_plugins(celebration::plugin).add_systems(Update, show_result.in_set(Step::Fit));
}

/// The part that the store's answer may change, with the moment when the screen opened.
#[derive(Component)]
struct ResultPart(Moment);

fn spawn(
    mut commands: Commands,
    (last, progress, levels): (Res<LastResult>, Res<OwnProgress>, Res<Levels>),
    (board, screen, time): (Res<Board>, Res<State<Screen>>, Res<Time<Real>>),
) {
    let record = &last.record;
    card(&mut commands, *screen.get()).with_children(|card| {
        card.spawn((ResultPart(time.elapsed()), column(0).full_width().centred()));
        if progress.player.name.is_none() && !record.is_demonstration() {
            card.spawn(name::question(&progress.player));
        }
        ways(card, ModeRow::of_game(board.run(), &levels).buttons);
        lesser_ways(card, other_buttons(board.run(), record));
    });
}

fn card<'a>(commands: &'a mut Commands, screen: Screen) -> EntityCommands<'a> {
    let card = column(8).centred().padded(24, 16).wide(480).with_margin(UiRect::top(px(56)));
    let root = commands.spawn((ui::screen("End", Layer::Screen), DespawnOnExit(screen))).id();
    commands.spawn((ui::panel(card), ChildOf(root)))
}

/// The picture rises out of the top of the card.
fn picture_room() -> Node {
    row(0).fully_centred().high(128).with_margin(UiRect::top(px(-80)))
}

/// Adds a line of equal buttons, of which the first is the main one.
fn ways(card: &mut ChildSpawnerCommands, ways: impl IntoIterator<Item = (Phrase, Action)>) {
    let mut ways = ways.into_iter();
    let line = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        margin: UiRect::top(px(4)),
        ..row(8).full_width()
    };
    card.spawn(line).with_children(|line| {
        if let Some((name, action)) = ways.next() {
            line.spawn(ui::main_button(name, action));
        }
        ways.for_each(|(name, action)| _ = line.spawn(ui::button(name, action)));
    });
}

/// Adds a line of slim buttons.
fn lesser_ways(card: &mut ChildSpawnerCommands, ways: impl IntoIterator<Item = (Phrase, Action)>) {
    let button = |(name, action)| (column(0).growing(), children![ui::slim_button(name, action)]);
    card.spawn(ui::listed(row(4).full_width(), ways.into_iter().map(button)));
}

fn show_result(
    mut commands: Commands,
    part: Single<(Entity, Ref<ResultPart>)>,
    (board, last): (If<Res<Board>>, If<Res<LastResult>>),
    (progress, launch, palette): (Res<OwnProgress>, Res<Launch>, Res<Palette>),
    (levels, shapes, par): (Res<Levels>, Res<Shapes>, Res<RescuePar>),
) {
    let has_news = last.is_changed() || progress.is_changed() || par.is_changed();
    if !has_news && !palette.is_changed() && !part.1.is_added() {
        return;
    }
    let (run, record, since) = (board.run(), &last.record, part.1.0);
    let occasion = Occasion::of(&last, run, &levels, progress.days.streak(launch.today()));
    commands.entity(part.0).insert(occasion).despawn_children().with_children(|part| {
        let [place, totals] = rank::lines(&last, run);
        if let Some(set) = run.mode().words().filter(|_| !run.answers.missed().is_empty()) {
            let outcome = match run.is_contested() {
                true => result::heading(occasion, run, &levels),
                false => place,
            };
            return missed::fill(part, set, run, [result::main_figure(run, record), outcome]);
        }
        part.spawn(picture_room())
            .with_children(|room| occasion.illustrate(room, run, *palette, since));
        part.spawn(text(result::heading(occasion, run, &levels), Type::Heading));
        if run.is_contested() {
            part.spawn(standings::table(run));
            // The records are one player's, and a duel has two.
            if run.rules().has_rival_boards() {
                let rating = rank::rating(record, &progress);
                let line =
                    Phrase::series([rating].into_iter().chain(record.is_won.then_some(place)));
                part.spawn(paragraph(line, Type::Caption, Justify::Center));
            }
            return;
        }
        let mut score = part.spawn((
            row(16).centred(),
            children![text(result::main_figure(run, record), Type::Huge)],
        ));
        if let Some(earned) = record.stars().filter(|_| !matches!(occasion, Occasion::Stars(_))) {
            score.with_child(stars(earned, 32));
        }
        if let Some((bot, grade)) = result::grade(record) {
            let face = ui::portrait(Some(Portrait::Bot(bot)), 24);
            part.spawn((row(8).centred(), children![face, text(grade, Type::Strong)]));
        }
        let hand = run.rules().hand().held().iter().map(|held| ui::charms::picture(held.token, 32));
        part.spawn(ui::listed(row(4), hand));
        if let Some(set) = run.mode().words() {
            part.spawn(paragraph(Phrase::verbatim(set.title()), Type::Small, Justify::Center));
            part.spawn(text(place, Type::Strong));
            return;
        }
        let [game, rules] = result::setting(run, &levels, &shapes);
        part.spawn(text(game, Type::Small));
        part.spawn(paragraph(rules, Type::Small, Justify::Center));
        let remark = result::remark(run, record, par.of(run));
        part.spawn(paragraph(remark, Type::Caption, Justify::Center));
        part.spawn((text(place, Type::Strong), Node { margin: UiRect::top(px(8)), ..default() }));
        part.spawn(text(totals, Type::Caption));
    });
}

fn other_buttons(run: &Run, record: &Record) -> Vec<(Phrase, Action)> {
    let copy = match record.mode.day() {
        Some(_) if !record.is_demonstration() => (say!("share-result"), Action::CopyResult),
        _ => (say!("copy-code-short"), Action::CopyCode),
    };
    let challenge =
        code::challenge_of(run, default()).map(|_| (say!("challenge"), Action::CopyChallenge));
    let always = [
        (say!("menu"), Action::MENU),
        (say!("review"), Action::REVIEW),
        (say!("records"), Action::RECORDS),
        copy,
    ];
    always.into_iter().chain(challenge).collect()
}

//! The end of a game: one figure, one comparison, and the way on.

mod celebration;
mod comparison;
mod details;
mod missed;
mod occasion;
mod online;
mod rank;
mod result;
mod standings;

use bevy::prelude::*;

use super::share;
use crate::{
    game::{
        art::{Levels, Palette, Portrait},
        input::Action,
        play::{Board, LastResult, RescuePar},
        shell::{Launch, OwnProgress, Screen, Step},
        ui::{self, Layer, ModeRow, NodeLayout, Type, column, paragraph, row, stars, text},
    },
    language::{Phrase, say},
    modes::Moment,
    protocol::Presence,
};

#[cfg(test)]
pub(crate) use celebration::Scrap;
pub(crate) use occasion::Occasion;

pub(super) fn plugin(app: &mut App) {
    let is_online = |board: Res<Board>| board.session().is_online();
    for screen in Screen::ENDINGS {
        app.add_systems(
            OnEnter(screen),
            (spawn.run_if(not(is_online)), online::spawn.run_if(is_online)),
        );
    }
    app.add_plugins((celebration::plugin, details::plugin))
        .add_systems(Update, (show_result, online::follow_the_room).in_set(Step::Fit));
}

#[derive(Component)]
struct Card;

/// The part that the store's answer may change, with the moment when the screen opened.
#[derive(Component)]
struct ResultPart(Moment);

fn spawn(
    mut commands: Commands,
    (last, levels): (Res<LastResult>, Res<Levels>),
    (board, screen, time): (Res<Board>, Res<State<Screen>>, Res<Time<Real>>),
) {
    let other = match share::is_worth_it(board.run(), &last.record) {
        true => (say!("share"), Action::Share(None)),
        false => (say!("review"), Action::REVIEW),
    };
    card(&mut commands, *screen.get()).with_children(|card| {
        card.spawn((ResultPart(time.elapsed()), column(0).full_width().centred()));
        ways(card, ModeRow::of_game(board.run(), &levels).buttons.into_iter().take(1));
        lesser_ways(
            card,
            [other, (say!("more"), Action::ToggleMore), (say!("menu"), Action::MENU)],
        );
    });
}

fn card<'a>(commands: &'a mut Commands, screen: Screen) -> EntityCommands<'a> {
    let card = column(8).centred().padded(24, 16).wide(480).with_margin(UiRect::top(px(56)));
    let root = commands.spawn((ui::screen("End", Layer::Screen), DespawnOnExit(screen))).id();
    commands.spawn((Card, ui::panel(card), ChildOf(root)))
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
        margin: UiRect::top(px(8)),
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
    let button =
        |(name, action)| (column(0).equal_share(), children![ui::slim_button(name, action)]);
    card.spawn(ui::listed(row(8).full_width(), ways.into_iter().map(button)));
}

fn show_result(
    mut commands: Commands,
    part: Single<(Entity, Ref<ResultPart>)>,
    (board, last): (If<Res<Board>>, If<Res<LastResult>>),
    (progress, launch, palette): (Res<OwnProgress>, Res<Launch>, Res<Palette>),
    (levels, par): (Res<Levels>, Res<RescuePar>),
) {
    let has_news = last.is_changed() || progress.is_changed() || par.is_changed();
    if !has_news && !palette.is_changed() && !part.1.is_added() {
        return;
    }
    let (run, record, since) = (board.run(), &last.record, part.1.0);
    let occasion = Occasion::of(&last, run, &levels, progress.days.streak(launch.today()));
    commands.entity(part.0).insert(occasion).despawn_children().with_children(|part| {
        let (bot, comparison) = comparison::of(&last, run, par.of(run));
        let heading = result::heading(occasion, run, &levels);
        if let Some(set) = run.mode().words().filter(|_| !run.answers.missed().is_empty()) {
            let outcome = if run.is_contested() { heading } else { comparison };
            return missed::fill(part, set, run, [result::main_figure(run, record), outcome]);
        }
        part.spawn(picture_room())
            .with_children(|room| occasion.illustrate(room, run, *palette, since));
        part.spawn(text(heading, Type::Heading));
        if run.is_contested() {
            part.spawn(standings::table(&standings::lines(run, |_| Presence::Here)));
            // The rating is one player's, and a duel has two.
            if run.rules().has_rival_boards() {
                part.spawn(paragraph(rank::rating(record, &progress), Type::Body, Justify::Center));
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
        part.spawn(row(8).centred().with_margin(UiRect::bottom(px(8)))).with_children(|line| {
            if let Some(bot) = bot {
                line.spawn(ui::portrait(Some(Portrait::Bot(bot)), 24));
            }
            line.spawn(paragraph(comparison, Type::Body, Justify::Center));
        });
    });
}

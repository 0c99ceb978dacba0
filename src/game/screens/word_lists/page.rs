//! The page Words: every list on the left, and the chosen one on the right.

use bevy::prelude::*;

use super::shelf::{LINES, ListShelf};
use crate::{
    board::Kind,
    game::{
        art::{Hue, Icon, SetsWords, WantedWords},
        input::{Action, OnBack, ReportAction, WordsAction},
        network::Network,
        shell::{FileKind, Launch, Screen, Step},
        ui::{self, Ground, NodeLayout, Type, column, listed, row, text, words},
    },
    language::{Phrase, say},
    modes::{PairList, WordSet},
    records::Knowledge,
};

pub(super) fn plugin(app: &mut App) {
    let fill = fill.in_set(Step::Fit).before(SetsWords).run_if(in_state(Screen::Words));
    app.add_systems(Update, fill);
}

#[derive(Component)]
struct Card;

/// The page is built once its lists are there, so that the focus starts on its main button.
fn fill(
    mut commands: Commands,
    card: Option<Single<Entity, With<Card>>>,
    (shelf, launch, mut wanted): (Res<ListShelf>, Res<Launch>, ResMut<WantedWords>),
    network: Res<Network>,
    mut was_in_a_room: Local<bool>,
) {
    const SAMPLE_ROWS: usize = 3;
    // From a room, the page only chooses the words for it.
    let is_in_a_room = network.lobby().is_some();
    let has_news =
        std::mem::replace(&mut *was_in_a_room, is_in_a_room) != is_in_a_room || shelf.is_changed();
    let Some(list) = shelf.list().filter(|_| has_news) else { return };
    let Some(set) = shelf.words(&launch) else { return };
    let card = card.map(Single::into_inner).unwrap_or_else(|| {
        let screen = (ui::screen("Words", ui::Layer::Screen), DespawnOnExit(Screen::Words));
        let screen = commands.spawn(screen).id();
        commands.spawn((Card, ui::page_panel(848, 576), ChildOf(screen))).id()
    });
    let sample = set.clone().sample(SAMPLE_ROWS);
    commands.entity(card).despawn_children().with_children(|card| {
        card.spawn(row(12).centred().rigid()).with_children(|head| {
            head.spawn(way_back(is_in_a_room, (Icon::Home, say!("menu"), Action::MENU)));
            head.spawn((text(say!("words"), Type::Heading), row(0).growing()));
            if is_in_a_room {
                return;
            }
            head.spawn(ui::slim_button(say!("open-a-list"), Action::Browse(FileKind::PairList)));
            head.spawn(ui::slim_button(say!("paste-a-list"), Action::PasteCode));
            head.spawn(ui::slim_button(say!("type-a-list"), WordsAction::New));
        });
        card.spawn(row(20).elastic()).with_children(|halves| {
            halves
                .spawn(column(4).wide(280).rigid())
                .with_children(|it| lists(it, &shelf, &launch));
            halves.spawn(column(8).equal_share()).with_children(|half| {
                describe(half, list, &shelf, &launch, is_in_a_room);
                let kinds =
                    Kind::new(sample.rows().len() as u16).into_iter().flat_map(Kind::and_below);
                half.spawn(ui::word_tiles(&sample, &Vec::from_iter(kinds), 1));
                ways(half, &shelf, &set, &launch, is_in_a_room);
            });
        });
    });
    wanted.on_a_page = Some(sample);
}

/// Returns the button at the head of a page, whose action Esc has too. A room comes before `usual`.
pub(super) fn way_back(is_in_a_room: bool, usual: (Icon, Phrase, Action)) -> impl Bundle {
    let (icon, name, action) =
        if is_in_a_room { (Icon::Earlier, say!("to-the-room"), Action::ROOM) } else { usual };
    (ui::square_button(icon, name, action), OnBack(action))
}

fn lists(half: &mut ChildSpawnerCommands, shelf: &ListShelf, launch: &Launch) {
    let (all, page) = (&shelf.all.lists, shelf.chosen / LINES);
    let line = |(index, list): (usize, &PairList)| {
        let knowledge = shelf.all.cards.knowledge(list.rows(), launch.today());
        let count = match knowledge.due {
            0 => text(Phrase::Number(list.rows().len()), Type::Caption),
            due => text(say!("so-many-due", count = due), Type::Caption),
        };
        let name = ui::clipped_text(words::short(&list.name(), 22), Type::Small);
        let content = children![(row(8).full_width(), children![name, count]), bar(knowledge, 4)];
        let button = ui::tight_option(WordsAction::Choose(index), index == shelf.chosen);
        let content = children![(column(6).full_width().padded(10, 0), content)];
        (row(0).high(60).rigid(), children![(button, content)])
    };
    half.spawn(listed(
        column(4).elastic(),
        all.iter().enumerate().skip(page * LINES).take(LINES).map(line),
    ));
    if all.len() > LINES {
        half.spawn(ui::numbered_pager(page, all.len().div_ceil(LINES)));
    } else {
        half.spawn((row(0), children![ui::wrapped_text(say!("pair-lists-about"), Type::Caption)]));
    }
}

/// Shows the shares of the rows that are known, due and new.
fn bar(Knowledge { known, due, new }: Knowledge, height: u8) -> impl Bundle {
    let share = |(count, hue): (usize, Hue)| {
        let min_width = px(if count > 0 { height } else { 0 });
        (Node { flex_grow: count as f32, min_width, ..row(0).rounded(height / 2) }, Ground(hue))
    };
    let shares = [(known, Hue::Safe), (due, Hue::Accent), (new, Hue::Idle)].map(share);
    listed(row(0).full_width().high(height).rigid(), shares)
}

fn describe(
    half: &mut ChildSpawnerCommands,
    list: &PairList,
    shelf: &ListShelf,
    launch: &Launch,
    is_in_a_room: bool,
) {
    half.spawn(row(4).centred().rigid()).with_children(|head| {
        head.spawn(ui::wrapped_text(words::short(&list.name(), 48), Type::Strong));
        if is_in_a_room {
            return;
        }
        if shelf.is_pending_delete {
            head.spawn(ui::slim_button(say!("delete-for-good"), WordsAction::Delete));
            return;
        }
        head.spawn(ui::square_button(Icon::Edit, say!("edit"), WordsAction::Edit));
        head.spawn(ui::square_button(
            Icon::Export,
            say!("export"),
            Action::Browse(FileKind::Export),
        ));
        if shelf.is_stored() {
            head.spawn(ui::square_button(Icon::Delete, say!("delete"), WordsAction::Delete));
        }
    });
    let knowledge = shelf.all.cards.knowledge(list.rows(), launch.today());
    half.spawn(bar(knowledge, 8));
    let counts = [
        say!("so-many-known", count = knowledge.known),
        say!("so-many-due", count = knowledge.due),
        say!("so-many-new", count = knowledge.new),
    ];
    half.spawn(text(Phrase::series(counts), Type::Caption));
}

fn ways(
    half: &mut ChildSpawnerCommands,
    shelf: &ListShelf,
    set: &WordSet,
    launch: &Launch,
    is_in_a_room: bool,
) {
    if shelf.part_count > 1 {
        let part = |index| say!("part-of", number = index + 1, all = shelf.part_count);
        let strides = Vec::from_iter(
            [1, 10, 100].into_iter().filter(|&by| 2 * by as usize <= shelf.part_count),
        );
        let names = [say!("part"), shelf.part.map_or(say!("what-is-due"), part)];
        half.spawn(ui::chooser(names, &strides, |by| WordsAction::TurnPart(by).into()));
    }
    let contests = [
        (say!("race-the-bots"), WordsAction::Race),
        (say!("duel-for-two"), WordsAction::Duel),
        (say!("race-your-ghost"), WordsAction::Ghost),
    ];
    let button = |(name, action): (Phrase, Action)| {
        (column(0).growing(), children![ui::slim_button(name, action)])
    };
    let reports = shelf
        .all
        .reported
        .contains(&set.list)
        .then(|| (say!("class-reports"), ReportAction::Open(set.list).into()));
    let host = (!is_in_a_room).then(|| (say!("host-a-race"), WordsAction::Host.into()));
    if !is_in_a_room {
        half.spawn(listed(row(4).rigid(), contests.map(|(name, it)| button((name, it.into())))));
    }
    half.spawn(listed(row(4).rigid(), host.into_iter().chain(reports).map(button)));
    if is_in_a_room {
        half.spawn((
            row(0).rigid(),
            children![ui::main_button(say!("deal-in-the-room"), WordsAction::Host)],
        ));
        return;
    }

    let Knowledge { known, due, new } = shelf.all.cards.knowledge(set.rows(), launch.today());
    let counts = [
        (due, say!("so-many-due", count = due)),
        (new, say!("so-many-new", count = new)),
        (known, say!("so-many-known", count = known)),
    ];
    let detail = Phrase::series(counts.into_iter().filter(|(count, _)| *count > 0).map(|it| it.1));
    half.spawn((
        row(0).high(56).rigid(),
        children![ui::main_button_with(say!("play"), detail, WordsAction::Play)],
    ));
}

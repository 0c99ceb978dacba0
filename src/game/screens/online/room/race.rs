//! Everyone's progress in a race, and then its podium. The lines stay, and only their words and bars change.

use bevy::prelude::*;

use super::show;
use crate::{
    game::{
        art::{Drawing, Emblem, Hue},
        input::{ReportAction, RoomView},
        network::{Network, Visit},
        ui::{self, Ground, NodeLayout, Type, Words, column, row, text, words},
    },
    language::{Phrase, say},
    modes::{Bot, ListId, Score},
    protocol::{Place, RaceStart},
};

const PODIUM: usize = 3;

/// What the view is built for.
#[derive(PartialEq)]
pub(super) struct Outline {
    count: usize,
    is_over: bool,
    is_host: bool,
    reported: Option<ListId>,
}

impl Outline {
    pub(super) fn of(visit: &Visit) -> Option<Self> {
        let (count, is_host) = (visit.race.as_ref()?.racers.len(), visit.lobby.as_ref()?.is_own());
        Some(Self { count, is_over: visit.standings.is_over, is_host, reported: visit.reported })
    }
}

/// Each number is an index into the standings.
#[derive(Component, Clone, Copy)]
pub(super) enum Label {
    Place(usize),
    /// The second number is that of the name's part.
    Name(usize, usize),
    Result(usize),
    Remark,
}

#[derive(Component)]
pub(super) struct Bar(usize);

fn label(label: Label, style: Type) -> impl Bundle {
    (label, text(Phrase::NOTHING, style), row(0).rigid())
}

fn name(index: usize, style: Type) -> impl Bundle {
    ui::marked_person(row(0).equal_share(), style, [0, 1].map(|part| Label::Name(index, part)))
}

pub(super) fn fill(card: &mut ChildSpawnerCommands, outline: &Outline) {
    let &Outline { count, is_over, is_host, reported } = outline;
    let on_the_podium = if is_over { PODIUM.min(count) } else { 0 };
    if is_over {
        let steps = [1, 0, 2].into_iter().filter(|&index| index < count).map(step);
        let podium = Node {
            align_items: AlignItems::End,
            justify_content: JustifyContent::Center,
            ..row(8).rigid()
        };
        let above = if count > PODIUM + 10 { 0 } else { 40 };
        card.spawn(ui::listed(podium.with_margin(UiRect::top(px(above))), steps));
    }
    let (rest, most_lines) = (count - on_the_podium, if is_over { 10 } else { 14 });
    let lines = rest.div_ceil(rest.div_ceil(most_lines).max(1)).max(if is_over { 5 } else { 7 });
    let style = if rest <= 2 * lines && !is_over { Type::Strong } else { Type::Small };
    card.spawn(ui::listed(
        ui::down_columns(lines),
        (on_the_podium..count).map(|index| line(index, style)),
    ));

    let remark = (row(0).equal_share(), children![label(Label::Remark, Type::Caption)]);
    card.spawn((row(16).centred().rigid(), children![remark])).with_children(|foot| {
        let to_the_room = (say!("to-the-room"), show(RoomView::Lobby));
        let main = match reported {
            Some(list) => Some((say!("class-report"), ReportAction::Open(list).into())),
            None => (is_host && !is_over).then(|| (say!("end-race"), show(RoomView::AskToEnd))),
        };
        if main.is_some() {
            foot.spawn(ui::slim_button(to_the_room.0.clone(), to_the_room.1));
        }
        let (label, action) = main.unwrap_or(to_the_room);
        foot.spawn(ui::wide_main_button(208, label, action));
    });
}

fn step(index: usize) -> impl Bundle {
    let [emblem, height] = [[44, 84], [0, 72], [0, 60]][index];
    let cup = ui::drawing(Drawing::Emblem(Emblem::Cup), row(0).wide(56).high(emblem));
    let figures = children![
        (Label::Place(index), ui::inked_text(Phrase::NOTHING, Type::Heading, Hue::Accent)),
        label(Label::Result(index), Type::Small),
    ];
    let ground = Ground(if index == 0 { Hue::Chosen } else { Hue::Button });
    let block = (column(0).full_width().fully_centred().high(height).rounded(10), ground, figures);
    let middle = Node { justify_content: JustifyContent::Center, ..row(0).full_width() };
    let name = ui::marked_person(middle, Type::Strong, [0, 1].map(|part| Label::Name(index, part)));
    (column(2).wide(200).centred(), children![cup, name, block])
}

fn line(index: usize, style: Type) -> impl Bundle {
    let bar = Node { left: px(0), bottom: px(0), ..row(0).floating().high(3).rounded(2) };
    let place = Node { justify_content: JustifyContent::End, ..row(0).wide(20).rigid() };
    let content = children![
        (Bar(index), bar, Ground(Hue::Accent)),
        (place, children![label(Label::Place(index), Type::Caption)]),
        name(index, style),
        label(Label::Result(index), Type::Small),
    ];
    let node =
        Node { min_width: px(0), min_height: px(0), ..row(6).centred().padded(4, 0).rounded(4) };
    (node, Ground(Hue::Bar), content)
}

pub(super) fn follow(
    network: Res<Network>,
    mut labels: Query<(&Label, &mut Words)>,
    mut bars: Query<(&Bar, &mut Node)>,
) {
    let Some((visit, race)) = network.visit.as_ref().and_then(|it| Some((it, it.race.as_ref()?)))
    else {
        return;
    };
    let place = |index: usize| visit.standings.places.get(index);
    for (&label, mut shown) in &mut labels {
        let words = match label {
            Label::Place(index) => place(index).map(|it| Phrase::verbatim(it.place)),
            Label::Name(index, part) => place(index)
                .and_then(|it| name_of(it, race))
                .map(|name| ui::name_parts(name)[part].clone()),
            Label::Result(index) => place(index).map(result_of),
            Label::Remark => Some(remark(visit)),
        };
        shown.set_if_neq(Words(words.unwrap_or(Phrase::NOTHING)));
    }
    for (&Bar(index), node) in &mut bars {
        let done = place(index).map_or(0, |it| race.pairs.saturating_sub(it.pairs_left));
        let share = done as f32 / race.pairs.max(1) as f32;
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
    }
}

fn name_of(place: &Place, race: &RaceStart) -> Option<Phrase> {
    let racer = race.racers.get(place.seat.index())?;
    Some(racer.bot.map_or_else(|| Phrase::verbatim(&racer.name), Bot::name))
}

fn result_of(place: &Place) -> Phrase {
    let time = place.time.map(|time| words::score(Score::Time(time.0)));
    time.or(words::absence(place.presence))
        .unwrap_or(say!("so-many-to-go", count = place.pairs_left))
}

fn remark(visit: &Visit) -> Phrase {
    let places = &visit.standings.places;
    let finished = places.iter().filter(|place| place.time.is_some()).count();
    let rematch =
        visit.lobby.as_ref().filter(|_| visit.standings.is_over).and_then(words::rematch_waits);
    rematch.unwrap_or(say!("so-many-finished", count = finished, all = places.len()))
}

//! How the records screen looks.

use bevy::prelude::*;

use super::Browsing;
use crate::{
    game::{
        art::{Levels, Shapes},
        input::{Action, MainButton, RecordsAction},
        screens::{name, options::family_tabs},
        shell::{Leaderboards, Player, Screen, Step},
        ui::{self, Layer, NodeLayout, Type, column, listed, paragraph, row, tab, text, words},
    },
    language::{Phrase, say},
    modes::Family,
    records::{Leaderboard, Ranking, Record},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), spawn);
    let is_outdated = resource_changed::<Browsing>.or_eager(resource_changed::<Leaderboards>);
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(is_outdated));
}

/// These parts are built again at each choice. The name's field is not, as it may be in use.
#[derive(Component, Clone, Copy)]
enum Part {
    Leaderboard,
    Buttons,
}

fn spawn(mut commands: Commands, player: Res<Player>, mut browsing: ResMut<Browsing>) {
    browsing.set_changed();
    let card = Node {
        max_width: px(848),
        max_height: px(576),
        ..column(8).full_width().elastic().padded(16, 16)
    };
    let foot = Node { flex_shrink: 0.0, ..row(8).spread() };
    commands.spawn((
        ui::screen("Records", Layer::Screen),
        DespawnOnExit(Screen::Records),
        children![(
            ui::panel(card),
            children![
                (Part::Leaderboard, column(4).elastic()),
                (foot, children![name::editor(&player), (Part::Buttons, row(8))]),
            ],
        )],
    ));
}

fn fill(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    (browsing, records): (Res<Browsing>, Res<Leaderboards>),
    (levels, shapes): (Res<Levels>, Res<Shapes>),
) {
    let (leaderboards, chosen) = browsing.leaderboards(&records, &levels);
    for (entity, part) in &parts {
        commands.entity(entity).despawn_children().with_children(|part_of| match part {
            Part::Buttons => buttons(part_of, browsing.record(&records, &levels).is_some()),
            Part::Leaderboard => {
                part_of.spawn(family_tabs(4, browsing.family));
                let Some(leaderboard) = leaderboards.get(chosen) else {
                    let mode = words::family_name(browsing.family);
                    part_of.spawn(blank(say!("no-records", mode = mode)));
                    return;
                };
                let title = words::category(&leaderboard.category, &levels, &shapes);
                part_of.spawn(ui::pager(title, [chosen > 0, chosen + 1 < leaderboards.len()]));
                ranking(part_of, leaderboard, &browsing);
            }
        });
    }
}

fn buttons(foot: &mut ChildSpawnerCommands, has_record: bool) {
    if has_record {
        foot.spawn(ui::main_button(say!("watch"), Action::Records(RecordsAction::Watch)));
        foot.spawn(ui::button(say!("beat-it"), Action::Records(RecordsAction::Challenge)));
    }
    foot.spawn(ui::button(say!("menu"), Action::OpenMenu)).insert_if(MainButton, || !has_record);
}

fn blank(words: Phrase) -> impl Bundle {
    let middle = Node { flex_grow: 1.0, ..row(0).fully_centred() };
    (middle, children![paragraph(words, Type::Body, Justify::Center)])
}

fn ranking(page: &mut ChildSpawnerCommands, leaderboard: &Leaderboard, browsing: &Browsing) {
    let line = Node { flex_shrink: 0.0, min_height: px(36), ..row(8).centred().spread() };
    let mut line = page.spawn((
        line,
        children![text(words::totals(leaderboard, browsing.is_helped), Type::Small)],
    ));
    if browsing.family != Family::Rush {
        let side = |(is_helped, name)| {
            let action = Action::Records(RecordsAction::ShowHelped(is_helped));
            tab(name, action, is_helped == browsing.is_helped)
        };
        line.with_child(listed(
            Node { width: px(240), ..row(4) },
            [(false, say!("without-help")), (true, say!("with-help"))].map(side),
        ));
    }
    let best = &leaderboard.ranking(browsing.is_helped).best;
    if best.is_empty() {
        page.spawn(blank(say!("no-game-ended")));
        return;
    }
    let columns = if best.len() > Ranking::PLACES / 2 { 2 } else { 1 };
    let places = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(Ranking::PLACES as u16 / 2, 1.0),
        row_gap: px(2),
        ..row(8).elastic()
    };
    let entry = |(place, record)| entry(place, record, place == browsing.place);
    page.spawn(listed(places, best.iter().enumerate().map(entry)));
}

fn entry(place: usize, record: &Record, is_chosen: bool) -> impl Bundle + use<> {
    let cell = |width: u8| Node {
        min_width: px(width),
        flex_shrink: 0.0,
        justify_content: JustifyContent::End,
        ..default()
    };
    let name = Node { overflow: Overflow::clip_x(), ..row(0).equal_share() };
    let line = row(8).full_width().centred().padded(8, 0);
    (
        ui::tight_option(Action::Records(RecordsAction::ChooseRecord(place)), is_chosen),
        children![(
            line,
            children![
                (cell(16), children![text((place + 1).into(), Type::Caption)]),
                (name, children![text(words::name(&record.name), Type::Small)]),
                (cell(64), children![text(words::score(record.score), Type::Strong)]),
                (cell(84), children![text(words::date(record.when.date()), Type::Caption)]),
            ],
        )],
    )
}

//! How the records screen looks.

use bevy::prelude::*;

use super::Browsing;
use crate::{
    game::{
        Step,
        assets::{Icons, Levels, Shapes},
        input::{Action, MainButton},
        keeping::{Player, Tables},
        screens::{name, options::family_tab, words},
        states::Screen,
        theme::Type,
        widgets::{self, Layer, column, listed, option, paragraph, row, table, text},
    },
    language::{Phrase, say},
    modes::{Family, Ranking, Record, Table},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), spawn);
    let is_outdated = resource_changed::<Browsing>.or_eager(resource_changed::<Tables>);
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(is_outdated));
}

/// The parts that are built anew. The name's field is not, as it may be in use.
#[derive(Component, Clone, Copy)]
enum Part {
    Table,
    Buttons,
}

fn spawn(mut commands: Commands, player: Res<Player>, mut browsing: ResMut<Browsing>) {
    browsing.set_changed();
    let card = Node {
        width: percent(100),
        max_width: px(848),
        max_height: px(576),
        flex_grow: 1.0,
        min_height: px(0),
        padding: UiRect::all(px(16)),
        ..column(8)
    };
    let foot = Node { flex_shrink: 0.0, justify_content: JustifyContent::SpaceBetween, ..row(8) };
    commands.spawn((
        widgets::screen("Records", Layer::Screen),
        DespawnOnExit(Screen::Records),
        children![(
            widgets::panel(card),
            children![
                (Part::Table, Node { flex_grow: 1.0, min_height: px(0), ..column(4) }),
                (foot, children![name::editor(&player), (Part::Buttons, row(8))]),
            ],
        )],
    ));
}

fn fill(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    (browsing, records): (Res<Browsing>, Res<Tables>),
    (icons, levels, shapes): (Res<Icons>, Res<Levels>, Res<Shapes>),
) {
    let (tables, chosen) = browsing.tables(&records, &levels);
    for (entity, part) in &parts {
        commands.entity(entity).despawn_children().with_children(|part_of| match part {
            Part::Buttons => buttons(part_of, browsing.record(&records, &levels).is_some()),
            Part::Table => {
                part_of.spawn(table(
                    4,
                    8,
                    Family::ALL.map(|family| family_tab(family, family == browsing.family, &icons)),
                ));
                let Some(table) = tables.get(chosen) else {
                    part_of.spawn(blank(say!(
                        "no-records",
                        mode = words::family_name(browsing.family)
                    )));
                    return;
                };
                let title = words::category(&table.category, &levels, &shapes);
                part_of.spawn(widgets::pager(
                    title,
                    [chosen > 0, chosen + 1 < tables.len()],
                    &icons,
                ));
                ranking(part_of, table, &browsing);
            }
        });
    }
}

fn buttons(foot: &mut ChildSpawnerCommands, has_record: bool) {
    if has_record {
        foot.spawn(widgets::main_button(say!("watch"), Action::Watch));
        foot.spawn(widgets::button(say!("beat-it"), Action::Challenge));
    }
    foot.spawn(widgets::button(say!("menu"), Action::OpenMenu))
        .insert_if(MainButton, || !has_record);
}

fn blank(words: Phrase) -> impl Bundle {
    let middle = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    (middle, children![paragraph(words, Type::Body, Justify::Center)])
}

fn ranking(page: &mut ChildSpawnerCommands, table: &Table, browsing: &Browsing) {
    let line = Node {
        flex_shrink: 0.0,
        min_height: px(36),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        ..row(8)
    };
    let mut line =
        page.spawn((line, children![text(words::totals(table, browsing.is_helped), Type::Small)]));
    if browsing.family != Family::Rush {
        let side = |(is_helped, name)| {
            (
                option(Action::ShowHelped(is_helped), is_helped == browsing.is_helped),
                children![text(name, Type::Small)],
            )
        };
        line.with_child(listed(
            Node { width: px(240), ..row(4) },
            [(false, say!("without-help")), (true, say!("with-help"))].map(side),
        ));
    }
    let best = &table.ranking(browsing.is_helped).best;
    if best.is_empty() {
        page.spawn(blank(say!("no-game-ended")));
        return;
    }
    let places = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_columns: RepeatedGridTrack::flex(
            if best.len() > Ranking::PLACES / 2 { 2 } else { 1 },
            1.0,
        ),
        grid_template_rows: RepeatedGridTrack::flex(Ranking::PLACES as u16 / 2, 1.0),
        flex_grow: 1.0,
        min_height: px(0),
        row_gap: px(2),
        ..row(8)
    };
    page.spawn(listed(
        places,
        best.iter()
            .enumerate()
            .map(|(place, record)| entry(place, record, place == browsing.place)),
    ));
}

fn entry(place: usize, record: &Record, is_chosen: bool) -> impl Bundle + use<> {
    let cell = |width: u8| Node {
        min_width: px(width),
        flex_shrink: 0.0,
        justify_content: JustifyContent::End,
        ..default()
    };
    let name = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..default()
    };
    let line = Node {
        width: percent(100),
        padding: UiRect::horizontal(px(8)),
        align_items: AlignItems::Center,
        ..row(8)
    };
    (
        widgets::tight_option(Action::ChooseRecord(place), is_chosen),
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

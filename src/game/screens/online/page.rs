//! The Online page. Its two fields stay as they are while the rest is built again.

use bevy::{prelude::*, text::EditableText};

use super::{
    connecting::{AddressField, AsksToStop},
    tables::OpenTable,
    transfer::{self, Transfer},
};
use crate::{
    client::Address,
    game::{
        art::{Drawing, Hue, Icon},
        input::{Action, OnlineAction, VersusTab},
        network::{Answer, Network},
        screens::{menu::versus, name},
        shell::{Launch, OwnProgress, Screen, Step},
        ui::{self, NodeLayout, Type, cell, column, listed, paragraph, row, text, words},
    },
    language::{Phrase, say},
    modes::{Family, Scene, Score, Table},
    protocol::{RankingRow, ServerRanking},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Online), spawn);
    app.add_systems(Update, fill.in_set(Step::Fit));
}

#[derive(Component, Clone, Copy)]
enum Part {
    Title,
    Middle,
    BeforeTheField,
    AfterTheField,
}

/// The page has been built for this. It has no server before the player has connected.
#[derive(Component, Default, PartialEq)]
struct Shown(Option<Option<Server>>);

#[derive(PartialEq)]
struct Server {
    address: Address,
    is_hosted: bool,
    open: OpenTable,
    daily: Table,
    transfer: Transfer,
    asks_to_stop: bool,
}

fn spawn(mut commands: Commands, progress: Res<OwnProgress>) {
    let line = || row(8).centred().rigid();
    let home = ui::square_button(Icon::Home, say!("menu"), Action::MENU);
    let one_line = |typed: &str| typed.replace(char::is_control, " ").chars().take(300).collect();
    let field = ui::field(Action::EditAddress, say!("address-field"), "", one_line, percent(100));
    let title = (Part::Title, row(12).centred().equal_share());
    let head = children![home, title, name::editor(&progress.player)];
    let field = (row(0).equal_share(), children![(field, AddressField)]);
    let foot = children![(Part::BeforeTheField, line()), field, (Part::AfterTheField, line())];
    let content = children![(line(), head), (Part::Middle, column(8).elastic()), (line(), foot)];
    commands.spawn((ui::page("Online", content), Shown::default(), DespawnOnExit(Screen::Online)));
}

fn fill(
    mut commands: Commands,
    (network, open, launch): (Res<Network>, Res<OpenTable>, Res<Launch>),
    (asks_to_stop, transfer, mut answers): (Res<AsksToStop>, Res<Transfer>, MessageReader<Answer>),
    mut shown: Single<&mut Shown>,
    mut field: Single<&mut EditableText, With<AddressField>>,
    parts: Query<(Entity, &Part)>,
) {
    let server = network.address().cloned().map(|address| Server {
        address,
        is_hosted: network.is_hosting(),
        open: open.clone(),
        daily: Table::Daily(launch.today()),
        transfer: *transfer,
        asks_to_stop: asks_to_stop.0,
    });
    if answers.read().filter(|answer| matches!(answer, Answer::Transferred(_))).count() > 0 {
        ui::replace_text(&mut field, "");
    }
    if shown.0.as_ref() == Some(&server) {
        return;
    }
    let is_another_page = shown.0.as_ref().map(Option::is_some) != Some(server.is_some());
    if is_another_page {
        let asked = launch.invitation.as_ref().map(|invitation| invitation.address.to_string());
        let known = network.last_address.clone().or(asked).filter(|_| server.is_none());
        ui::replace_text(&mut field, &known.unwrap_or_default());
    }
    for (entity, &part) in &parts {
        commands.entity(entity).despawn_children().with_children(|parent| match &server {
            Some(server) => connected(parent, part, server, is_another_page),
            None => unconnected(parent, part),
        });
    }
    shown.0 = Some(server);
}

fn unconnected(parent: &mut ChildSpawnerCommands, part: Part) {
    match part {
        Part::Title => _ = parent.spawn(text(words::family_name(Family::Versus), Type::Heading)),
        Part::Middle => {
            let about = |words| paragraph(words, Type::Body, Justify::Center);
            let host = ui::button(say!("host"), OnlineAction::Host);
            parent.spawn(versus::tabs(VersusTab::Online));
            let banner = Node { max_height: px(200), ..row(0).full_width().elastic().rounded(12) };
            parent.spawn((
                column(12).elastic().fully_centred(),
                children![
                    ui::drawing(Drawing::Postcard(Scene::ONLINE), banner),
                    about(say!("about-online")),
                    about(say!("about-hosting")),
                    (row(0).wide(304), children![host]),
                ],
            ));
            parent.spawn(text(say!("about-address"), Type::Caption));
        }
        Part::BeforeTheField => _ = parent.spawn(text(say!("server"), Type::Small)),
        Part::AfterTheField => {
            parent.spawn(ui::slim_button(say!("paste-an-invitation"), Action::PasteCode));
            let connect = Action::Online(OnlineAction::Connect);
            parent.spawn(ui::wide_main_button(136, say!("connect"), connect));
        }
    }
}

fn connected(parent: &mut ChildSpawnerCommands, part: Part, server: &Server, is_new: bool) {
    match part {
        Part::Title => {
            parent.spawn(text(say!("online"), Type::Heading));
            parent.spawn(ui::clipped_text(Phrase::verbatim(server.address.name()), Type::Caption));
        }
        Part::Middle if server.asks_to_stop => {
            let keep = (say!("keep-hosting"), OnlineAction::KeepHosting.into());
            let stop = (say!("stop-hosting"), OnlineAction::Disconnect.into());
            parent.spawn(ui::question(say!("ask-to-stop-hosting"), [keep, stop]));
        }
        Part::Middle => match server.transfer {
            Transfer::Closed => table(parent, server, is_new),
            Transfer::Open(code) => transfer::fill(parent, code),
        },
        Part::BeforeTheField => {
            if !server.is_hosted {
                parent.spawn(ui::button(say!("open-a-room"), OnlineAction::OpenARoom));
            }
            let label = match server.transfer {
                Transfer::Closed => say!("room-code"),
                Transfer::Open(_) => say!("transfer-code"),
            };
            parent.spawn((text(label, Type::Small), row(0).with_margin(UiRect::left(px(8)))));
        }
        Part::AfterTheField => {
            parent.spawn(ui::slim_button(say!("join"), OnlineAction::Connect));
            parent.spawn(ui::slim_button(say!("paste-an-invitation"), Action::PasteCode));
        }
    }
}

fn table(
    middle: &mut ChildSpawnerCommands,
    Server { is_hosted, open, daily, .. }: &Server,
    is_new: bool,
) {
    let tab = |table: Table| {
        let name = if table.day().is_some() { say!("tab-daily") } else { table.title() };
        ui::tab(name, OnlineAction::ShowTable(table), table == open.table)
    };
    let leave = if *is_hosted { say!("stop-hosting") } else { say!("disconnect") };
    let head = children![
        listed(row(4).equal_share(), [Table::Original, Table::Classic, *daily].map(tab)),
        ui::slim_button(say!("copy-invitation"), OnlineAction::CopyInvitation),
        ui::square_button(Icon::Player, say!("transfer"), OnlineAction::ToggleTransfer),
        ui::slim_button(leave, OnlineAction::Disconnect),
    ];
    middle.spawn((row(8).rigid(), head));
    let own = open.ranking.as_ref().and_then(|ranking| ranking.own);
    let own = own.map_or(Phrase::NOTHING, words::own_place);
    let line = row(8).centred().spread().rigid();
    middle
        .spawn((line, children![text(open.table.about(), Type::Caption), text(own, Type::Small)]));
    match &open.ranking {
        Some(ranking) if !ranking.entries.is_empty() => middle.spawn(places(ranking, open.chosen)),
        Some(_) => middle.spawn(ui::blank(say!("table-empty"))),
        None => middle.spawn(ui::blank(Phrase::NOTHING)),
    };
    let ranked = (say!("play-ranked"), OnlineAction::PlayRanked(open.table));
    // People host in order to race.
    let (label, action) =
        if *is_hosted { (say!("open-a-room"), OnlineAction::OpenARoom) } else { ranked.clone() };
    let play = ui::main_button(label, action);
    let mut buttons = middle.spawn(row(8).rigid());
    // Otherwise the focus would stay with the address that has just been entered.
    buttons.with_children(|buttons| _ = buttons.spawn(play).insert_if(ui::TakesFocus, || is_new));
    if *is_hosted {
        buttons.with_child(ui::button(ranked.0, ranked.1));
    }
    if open.entry().is_some() {
        buttons.with_child(ui::button(say!("watch"), OnlineAction::Watch));
        buttons.with_child(ui::button(say!("race-its-ghost"), OnlineAction::RaceGhost));
    }
}

fn places(ranking: &ServerRanking, chosen: usize) -> impl Bundle + use<> {
    let line = |(index, RankingRow { place, name, date, .. }): (usize, &RankingRow)| {
        let is_own = ranking.own.is_some_and(|own| own.replay == place.replay);
        let sign = is_own.then(|| {
            (ui::tinted_icon(Icon::Player, 14, Hue::Accent), ui::AccessibleName(say!("you")))
        });
        let cells = Children::spawn((
            Spawn(cell(16, (index + 1).into(), Type::Caption)),
            Spawn(ui::clipped_text(Phrase::verbatim(name), Type::Small)),
            SpawnIter(sign.into_iter()),
            Spawn(cell(52, words::score(Score::Time(place.time)), Type::Strong)),
            Spawn(cell(84, words::date(*date), Type::Caption)),
        ));
        ui::list_option(Action::Online(OnlineAction::ChooseEntry(index)), index == chosen, cells)
    };
    ui::two_columns(ServerRanking::PLACES, ranking.entries.iter().enumerate().map(line))
}

//! A room: who is in it, what its host has chosen, and the button to get ready.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use crate::{
    board::Position,
    deal::Seed,
    game::{
        art::{Hue, Icon, Portrait, Shapes},
        input::{Action, Actions, OnBack, OnlineAction},
        network::{Caller, Network},
        play::BackStack,
        screens::{
            menu::{Content, frame, relaxed},
            name, pictures,
        },
        shell::{OwnProgress, Screen, Settings, Step, Toast},
        ui::{self, Ground, NodeLayout, Type, cell, column, listed, paragraph, row, text, words},
    },
    language::{Phrase, say},
    modes::{Bot, Table},
    protocol::{Lobby, Member, Naming, Problem, Request, RoomSetup, SEATS},
    records,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomPage>();
    app.add_systems(OnEnter(Screen::Room), spawn);
    let systems = (rename.run_if(in_state(Screen::Room)), obey).chain();
    app.add_systems(Update, systems.in_set(Step::Intent).after(relaxed::choose));
    app.add_systems(Update, fill.in_set(Step::Fit));
}

#[derive(Resource, Default)]
struct RoomPage {
    shows_board_options: bool,
}

/// The page has been built for this.
#[derive(Component)]
struct Shown(Option<View>);

#[derive(PartialEq)]
enum View {
    Room(Lobby),
    BoardOptions,
}

const BOARD_OPTIONS: Action = Action::Online(OnlineAction::ToggleBoardOptions);
const DISCARD_OPTIONS: Action = Action::Online(OnlineAction::DiscardBoardOptions);

/// The title's line stays as it is, since the player may be typing in it.
fn spawn(
    mut commands: Commands,
    mut page: ResMut<RoomPage>,
    (network, progress): (Res<Network>, Res<OwnProgress>),
) {
    *page = default();
    let code = network.lobby().map_or(Phrase::NOTHING, |lobby| Phrase::verbatim(lobby.room));
    let address =
        network.address().map_or(Phrase::NOTHING, |address| Phrase::verbatim(address.name()));
    let title = children![
        text(say!("room-title", code = code), Type::Heading),
        (row(0), children![ui::clipped_text(address, Type::Caption)])
    ];
    let line = children![
        ui::square_button(Icon::Earlier, say!("leave-room"), Action::ONLINE),
        (column(0).equal_share(), title),
        name::editor(&progress.player),
        ui::slim_button(say!("copy-invitation"), OnlineAction::CopyInvitation),
    ];
    let content = children![(row(12).centred().rigid(), line), (Shown(None), column(8).elastic())];
    commands.spawn((ui::page("Room", content), DespawnOnExit(Screen::Room)));
}

/// A guest who has come by an invitation has had no other chance to give their name.
fn rename(mut caller: Caller, focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) {
    let (name, is_typing) =
        (caller.name(), focus.get().is_some_and(|focused| fields.contains(focused)));
    let Some(visit) = caller.visit.as_mut().filter(|_| !is_typing) else { return };
    let you = visit.lobby.as_mut().and_then(|lobby| lobby.members.get_mut(lobby.you));
    if let Some(you) = you.filter(|you| you.name != name) {
        you.name = name.clone();
        visit.send(Request::Rename(Naming { name: name.into() }));
    }
}

fn obey(
    mut actions: Actions,
    mut page: ResMut<RoomPage>,
    (mut caller, mut stack): (Caller, ResMut<BackStack>),
    (settings, shapes): (Res<Settings>, Res<Shapes>),
) {
    let with_own_board = |RoomSetup { has_items, bots, .. }: RoomSetup| {
        Some(RoomSetup::new(&relaxed::dealer(&settings, &shapes)?, has_items, bots))
    };
    for &action in actions.read() {
        let setup = caller.lobby().map(|lobby| lobby.setup.clone());
        let chosen = match (action, setup) {
            (Action::Online(OnlineAction::OpenARoom), None) => {
                let usual =
                    RoomSetup::new(&Table::Classic.dealer(), settings.versus.has_items, default());
                let own = with_own_board(usual.clone()).filter(|own| own.check(1).is_ok());
                caller.enter(Request::Open { setup: own.unwrap_or(usual).into() });
                None
            }
            (Action::Online(OnlineAction::SetReady(ready)), Some(_)) => {
                caller.visit.iter().for_each(|visit| visit.send(Request::Ready { ready }));
                // A rematch is asked for from the end of the last race.
                if matches!(stack.top(), Screen::Win | Screen::Lost) {
                    stack.pop();
                }
                None
            }
            (Action::Online(OnlineAction::ToggleItems), Some(setup)) => {
                Some(RoomSetup { has_items: !setup.has_items, ..setup })
            }
            (Action::Online(OnlineAction::ToggleBot(bot)), Some(setup)) => {
                Some(RoomSetup { bots: &setup.bots ^ &[bot].into(), ..setup })
            }
            (BOARD_OPTIONS | DISCARD_OPTIONS, Some(setup)) if page.shows_board_options => {
                page.shows_board_options = false;
                with_own_board(setup).filter(|_| action == BOARD_OPTIONS)
            }
            (BOARD_OPTIONS, Some(_)) => {
                page.shows_board_options = true;
                None
            }
            _ => None,
        };
        if let Some(problem) = chosen.and_then(|setup| choose(setup, &mut caller)) {
            caller.tell(Toast::Refusal(problem.phrase()));
        }
    }
}

/// The choice shows at once, so that a second press builds on the first.
fn choose(setup: RoomSetup, network: &mut Network) -> Option<Problem> {
    let visit = network.visit.as_mut()?;
    let lobby = visit.lobby.as_mut().filter(|lobby| lobby.may_choose() && lobby.setup != setup)?;
    if let Err(reason) = setup.check(lobby.members.len()) {
        return Some(reason.into());
    }
    lobby.setup = setup.clone();
    visit.send(Request::Choose { setup: setup.into() });
    None
}

fn fill(
    mut commands: Commands,
    (network, page, content): (Res<Network>, Res<RoomPage>, Content),
    card: Single<(Entity, &mut Shown)>,
) {
    let (Some(lobby), (entity, mut shown)) = (network.lobby(), card.into_inner()) else { return };
    let view =
        if page.shows_board_options { View::BoardOptions } else { View::Room(lobby.clone()) };
    if shown.0.as_ref() == Some(&view) {
        return;
    }
    let mut card = commands.entity(entity);
    card.remove::<OnBack>().insert_if(OnBack(DISCARD_OPTIONS), || page.shows_board_options);
    card.despawn_children().with_children(|card| {
        let (remark, label, action) = match &view {
            View::BoardOptions => {
                relaxed::board_options(card, &content, false);
                (say!("shared-with-relaxed"), say!("done"), BOARD_OPTIONS)
            }
            View::Room(lobby) => {
                card.spawn(row(24).elastic()).with_children(|middle| {
                    middle.spawn(column(4).equal_share()).with_children(|list| seats(list, lobby));
                    middle
                        .spawn(column(8).equal_share())
                        .with_children(|side| setup(side, lobby, &content.shapes));
                });
                let is_ready = lobby.members.get(lobby.you).is_some_and(|you| you.is_ready);
                let label = if is_ready { say!("not-ready") } else { say!("get-ready") };
                (remark(lobby, is_ready), label, Action::Online(OnlineAction::SetReady(!is_ready)))
            }
        };
        card.spawn(frame::foot_line(remark)).with_child(ui::wide_main_button(208, label, action));
    });
    shown.0 = Some(view);
}

fn remark(lobby: &Lobby, is_ready: bool) -> Phrase {
    match lobby.members.len() + lobby.setup.bots.len() {
        _ if lobby.is_racing => say!("room-racing"),
        ..2 => say!("room-alone"),
        _ if is_ready => say!("room-waiting"),
        _ => say!("room-get-ready"),
    }
}

fn seats(list: &mut ChildSpawnerCommands, lobby: &Lobby) {
    let seat = |ground| {
        let line = row(8).centred().elastic().padded(12, 0).rounded(10);
        (Node { flex_basis: px(0), max_height: px(64), ..line }, Ground(ground))
    };
    let state = |is_ready, words| {
        ui::inked_text(words, Type::Small, if is_ready { Hue::Accent } else { Hue::QuietText })
    };
    for (index, Member { name, is_ready, is_away, wins }) in
        lobby.members.iter().take(SEATS).enumerate()
    {
        let words = match (is_away, is_ready) {
            (true, _) => say!("member-away"),
            (_, true) => say!("member-ready"),
            _ => say!("member-waiting"),
        };
        let facts = [
            (index == 0).then(|| say!("member-host")),
            (*wins > 0).then(|| say!("wins", count = *wins)),
        ];
        list.spawn((
            seat(if index == lobby.you { Hue::Chosen } else { Hue::Bar }),
            children![
                ui::portrait(None, 28),
                ui::clipped_text(Phrase::verbatim(name), Type::Body),
                cell(0, Phrase::series(facts.into_iter().flatten()), Type::Caption),
                state(*is_ready && !is_away, words),
            ],
        ));
    }
    for &bot in &lobby.setup.bots {
        let name = ui::clipped_text(words::bot_name(bot), Type::Body);
        let portrait = ui::portrait(Some(Portrait::Bot(bot)), 28);
        list.spawn((seat(Hue::Bar), children![portrait, name, state(true, say!("member-ready"))]));
    }
    for _ in lobby.members.len() + lobby.setup.bots.len()..SEATS {
        list.spawn((seat(Hue::Bar), children![text(say!("free-seat"), Type::Caption)]));
    }
}

fn setup(side: &mut ChildSpawnerCommands, lobby: &Lobby, shapes: &Shapes) {
    let RoomSetup { shape, variant, marks, difficulty, has_items, bots, .. } = &lobby.setup;
    let outline =
        words::outline(&records::Setup::of(&Position::of(shape.clone(), *variant)), shapes);
    let board = [outline, words::rule_name(variant.rule)]
        .into_iter()
        .chain(words::gravity_if_any(variant.gravity))
        .chain(words::twists(*variant, *marks))
        .chain([words::difficulty_name(*difficulty)]);
    if let Ok(dealer) = lobby.setup.dealer() {
        let sample = pictures::with_a_link(dealer.sample(Seed(1)));
        side.spawn(ui::drawing(sample, row(0).full_width().elastic()));
    }
    side.spawn(paragraph(Phrase::series(board), Type::Strong, Justify::Center));
    if !lobby.may_choose() {
        side.spawn(paragraph(words::race_name(*has_items), Type::Body, Justify::Center));
        side.spawn(paragraph(say!("host-chooses"), Type::Caption, Justify::Center));
        return;
    }
    side.spawn(ui::slim_button(say!("change-board"), BOARD_OPTIONS));
    side.spawn(ui::switch_button(say!("with-items"), OnlineAction::ToggleItems))
        .insert(ui::Chosen(*has_items));
    let option = |bot: Bot| {
        let button = ui::option(OnlineAction::ToggleBot(bot), bots.contains(&bot));
        let portrait = ui::portrait(Some(Portrait::Bot(bot)), 32);
        (button, children![portrait, text(words::bot_name(bot), Type::Caption)])
    };
    side.spawn(text(say!("add-bots"), Type::Caption));
    side.spawn(listed(row(4).rigid(), Bot::ALL.map(option)));
}

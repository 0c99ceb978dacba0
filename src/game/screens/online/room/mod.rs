//! A room's page, which shows one of its views under a title that stays.

mod actions;
mod invitation;
mod lobby;
mod options;
mod race;

pub(super) use actions::own_setup;
use bevy::prelude::*;

use crate::{
    game::{
        art::Icon,
        input::{Action, OnBack, OnlineAction, RoomAction, RoomView},
        network::{Network, Visit},
        screens::{
            menu::{Content, frame, relaxed},
            name,
        },
        shell::{OwnProgress, Screen, Step},
        ui::{self, NodeLayout, Type, column, row, text},
    },
    language::{Phrase, say},
    modes::Name,
    protocol::{Lobby, RoomCode},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomPage>().add_plugins(actions::plugin);
    app.add_systems(OnEnter(Screen::Room), spawn);
    app.add_systems(OnExit(Screen::Room), |mut page: ResMut<RoomPage>| {
        page.view = RoomView::Lobby;
    });
    app.add_systems(Update, (follow_the_race, fill, race::follow).chain().in_set(Step::Fit));
}

#[derive(Resource, Default)]
struct RoomPage {
    view: RoomView,
    /// The member whom the host is asked about. Their index may change meanwhile.
    to_remove: Option<Name>,
    /// The room, and its latest race, that the view has been chosen for.
    seen: Option<(RoomCode, Option<u32>)>,
}

/// The page has been built for this.
#[derive(Component)]
struct Shown(Option<View>);

#[derive(PartialEq)]
enum View {
    Lobby(Box<Lobby>),
    Invitation(usize),
    Options(Box<Lobby>),
    Board,
    Race(race::Outline),
    Question(Phrase, Phrase, Action),
}

const fn show(view: RoomView) -> Action {
    Action::Room(RoomAction::Show(view))
}

/// The title's line stays as it is, since the player may be typing in it.
fn spawn(mut commands: Commands, network: Res<Network>, progress: Res<OwnProgress>) {
    let code = network.lobby().map_or(Phrase::NOTHING, |lobby| Phrase::verbatim(lobby.room));
    let line = children![
        ui::square_button(Icon::Earlier, say!("leave-room"), show(RoomView::AskToLeave)),
        (text(say!("room-title", code = code), Type::Heading), row(0).growing()),
        name::editor(&progress.player),
        ui::slim_button(say!("copy-invitation"), OnlineAction::CopyInvitation),
    ];
    let content = children![(row(12).centred().rigid(), line), (Shown(None), column(8).elastic())];
    commands.spawn((ui::page("Room", content), DespawnOnExit(Screen::Room)));
}

/// Whoever is not in a new race watches it.
fn follow_the_race(network: Res<Network>, mut page: ResMut<RoomPage>) {
    let race = network.visit.as_ref().and_then(|visit| visit.race.as_ref());
    let latest = network.lobby().map(|lobby| (lobby.room, race.map(|race| race.game)));
    if page.seen != latest {
        let watches = race.is_some_and(|race| race.seat.is_none());
        (page.seen, page.view) = (latest, if watches { RoomView::Race } else { RoomView::Lobby });
    }
}

impl RoomPage {
    /// A view that has lost its subject gives way to the lobby.
    fn view_of(&self, visit: &Visit, lobby: &Lobby) -> View {
        match self.view {
            RoomView::Invitation => View::Invitation(lobby.seated().len()),
            RoomView::Options if lobby.may_choose() => View::Options(lobby.clone().into()),
            RoomView::Board if lobby.may_choose() => View::Board,
            RoomView::AskToEnd if lobby.is_racing => {
                View::Question(say!("ask-to-end"), say!("end-race"), RoomAction::EndRace.into())
            }
            RoomView::Race | RoomView::AskToEnd if let Some(outline) = race::Outline::of(visit) => {
                View::Race(outline)
            }
            RoomView::AskToLeave => {
                let closes = lobby.is_own() && lobby.is_presented;
                let words = if closes { say!("ask-to-close") } else { say!("ask-to-leave") };
                View::Question(words, say!("leave-room"), Action::ONLINE)
            }
            RoomView::AskToRemove(_) if let Some(name) = &self.to_remove => {
                let words = say!("ask-to-remove", name = Phrase::verbatim(name));
                View::Question(words, say!("remove"), RoomAction::Remove.into())
            }
            _ => View::Lobby(lobby.clone().into()),
        }
    }
}

fn fill(
    mut commands: Commands,
    (network, page, content): (Res<Network>, Res<RoomPage>, Content),
    card: Single<(Entity, &mut Shown)>,
) {
    let (Some(visit), Some(lobby)) = (&network.visit, network.lobby()) else { return };
    let ((entity, mut shown), view) = (card.into_inner(), page.view_of(visit, lobby));
    let Some(invitation) = network.invitation().filter(|_| shown.0.as_ref() != Some(&view)) else {
        return;
    };
    let back = show(match (&view, page.view) {
        (View::Lobby(_), _) => RoomView::AskToLeave,
        (View::Board, _) => RoomView::Options,
        (View::Question(..), RoomView::AskToEnd) => RoomView::Race,
        _ => RoomView::Lobby,
    });
    commands.entity(entity).insert(OnBack(back)).despawn_children().with_children(
        |card| match &view {
            View::Lobby(lobby) => lobby::fill(card, lobby, &invitation, &content.shapes),
            &View::Invitation(people) => invitation::fill(card, &invitation, people),
            View::Options(lobby) => options::fill(card, lobby, &content.shapes),
            View::Board => {
                relaxed::board_options(card, &content, false);
                let done = ui::wide_main_button(208, say!("done"), RoomAction::TakeBoard.into());
                card.spawn(frame::foot_line(say!("shared-with-relaxed"))).with_child(done);
            }
            View::Race(outline) => race::fill(card, outline),
            View::Question(words, label, action) => {
                card.spawn(ui::question(
                    words.clone(),
                    [(say!("cancel"), back), (label.clone(), *action)],
                ));
            }
        },
    );
    shown.0 = Some(view);
}

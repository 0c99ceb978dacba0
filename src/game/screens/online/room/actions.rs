//! What the buttons of a room ask of its server.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use super::RoomPage;
use crate::{
    deal::Shape,
    game::{
        art::Shapes,
        input::{Action, Actions, OnlineAction, RoomAction, RoomView},
        network::{Caller, Visit},
        play::BackStack,
        screens::menu::relaxed,
        shell::{Screen, Settings, Step, Toast},
    },
    modes::Table,
    protocol::{Lobby, Naming, Problem, Reason, Request, RoomSetup},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (rename.run_if(in_state(Screen::Room)), obey).chain();
    app.add_systems(Update, systems.in_set(Step::Intent).after(relaxed::choose));
}

/// Returns the setup that a new room begins with: the board of Relaxed, if a room can have it.
pub(in crate::game::screens::online) fn own_setup(
    settings: &Settings,
    shapes: &Shapes,
) -> RoomSetup {
    let of = |dealer| RoomSetup::new(&dealer, settings.versus.has_items, default());
    let own = relaxed::dealer(settings, shapes).map(of).filter(|own| own.check(1).is_ok());
    own.unwrap_or_else(|| of(Table::Classic.dealer()))
}

/// A guest who has come by an invitation has had no other chance to give their name.
fn rename(mut caller: Caller, focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) {
    let (name, is_typing) = (caller.name(), focus.get().is_some_and(|it| fields.contains(it)));
    if let Some(visit) = caller.visit.as_mut().filter(|_| !is_typing)
        && visit.asked_name.replace(name.clone()).as_ref() != Some(&name)
    {
        visit.send(Request::Rename(Naming { name: name.into() }));
    }
}

fn obey(
    mut actions: Actions,
    (mut page, mut caller, mut stack): (ResMut<RoomPage>, Caller, ResMut<BackStack>),
    (settings, shapes): (Res<Settings>, Res<Shapes>),
) {
    for &action in actions.read() {
        if action == OnlineAction::OpenARoom.into() && caller.lobby().is_none() {
            caller.enter(Request::Open { setup: own_setup(&settings, &shapes).into() });
        }
        let Action::Room(action) = action else { continue };
        let Some(lobby) = caller.lobby().cloned() else { continue };
        // A rematch and the standings are also asked for from the end of the last race.
        if Screen::ENDINGS.contains(&stack.top()) {
            stack.pop();
        }
        let request = match chosen_setup(action, lobby.setup.clone(), &settings, &shapes) {
            Some(setup) => caller.visit.as_mut().map_or(Ok(None), |visit| choose(setup, visit)),
            None => Ok(request_for(action, &lobby, &page)),
        };
        match request {
            Ok(request) => caller.visit.iter().zip(request).for_each(|(visit, it)| visit.send(it)),
            Err(reason) => caller.tell(Toast::Refusal(Problem::from(reason).phrase())),
        }
        page.view = match action {
            RoomAction::Show(view) => view,
            RoomAction::TakeBoard => RoomView::Options,
            RoomAction::EndRace if page.view == RoomView::AskToEnd => RoomView::Race,
            RoomAction::Remove | RoomAction::SetReady(_) => RoomView::Lobby,
            _ => page.view,
        };
        if let RoomAction::Show(RoomView::AskToRemove(index)) = action {
            page.to_remove = lobby.members.get(index).map(|member| member.name.clone());
        }
    }
}

fn request_for(action: RoomAction, lobby: &Lobby, page: &RoomPage) -> Option<Request> {
    Some(match action {
        RoomAction::SetReady(ready) => Request::Ready { ready },
        RoomAction::Start => Request::Start,
        RoomAction::EndRace => Request::End,
        RoomAction::ToggleLock => Request::Lock { locked: !lobby.is_locked },
        RoomAction::TogglePresenting => Request::Present { presenting: !lobby.is_presented },
        RoomAction::Remove => {
            let name = page.to_remove.clone();
            let member =
                lobby.members.iter().position(|member| Some(&member.name) == name.as_ref())?;
            Request::Remove { member, name }
        }
        _ => return None,
    })
}

fn chosen_setup(
    action: RoomAction,
    setup: RoomSetup,
    settings: &Settings,
    shapes: &Shapes,
) -> Option<RoomSetup> {
    Some(match action {
        RoomAction::ToggleItems => RoomSetup { has_items: !setup.has_items, ..setup },
        RoomAction::ToggleBot(bot) => RoomSetup { bots: &setup.bots ^ &[bot].into(), ..setup },
        RoomAction::DropWords => RoomSetup { has_words: false, ..setup },
        RoomAction::FitPhones => {
            RoomSetup { shape: Shape::rectangle(RoomSetup::PHONE).ok()?.blank().clone(), ..setup }
        }
        RoomAction::TakeBoard => {
            let RoomSetup { has_items, bots, seats, has_words, .. } = setup;
            RoomSetup {
                seats,
                has_words,
                ..RoomSetup::new(&relaxed::dealer(settings, shapes)?, has_items, bots)
            }
        }
        _ => return None,
    })
}

/// The choice shows at once, so that a second press builds on the first.
fn choose(setup: RoomSetup, visit: &mut Visit) -> Result<Option<Request>, Reason> {
    let lobby = visit.lobby.as_mut().filter(|lobby| lobby.may_choose() && lobby.setup != setup);
    let Some(lobby) = lobby else { return Ok(None) };
    setup.check(lobby.seated().len())?;
    lobby.setup = setup.clone();
    Ok(Some(Request::Choose { setup: setup.into() }))
}

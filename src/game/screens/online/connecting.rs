//! The ways to a server and into its rooms: an address, an invitation, a room's code, or Host.

use bevy::{prelude::*, text::EditableText};

use super::Invited;
use crate::{
    client::Invitation,
    game::{
        input::{Action, Actions, OnlineAction},
        network::{Answer, Caller},
        play::BackStack,
        shell::{Clip, Locale, OwnProgress, Pace, Pasted, Saver, Screen, Step, Toast},
    },
    language::{Phrase, say},
    protocol::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AsksToStop>();
    app.add_systems(OnExit(Screen::Online), |mut asks: ResMut<AsksToStop>| asks.0 = false);
    app.add_systems(Update, (obey, join_on_arrival).in_set(Step::Intent));
    // A frame's typing has reached the field only by then.
    app.add_systems(Last, follow_text);
}

#[derive(Component)]
pub(super) struct AddressField;

/// Whether the page asks before it stops a server that people are playing on.
#[derive(Resource, Default)]
pub(super) struct AsksToStop(pub(super) bool);

fn obey(
    mut actions: Actions,
    mut caller: Caller,
    (locale, progress, saver): (Res<Locale>, Res<OwnProgress>, Res<Saver>),
    (mut invited, mut stack, mut asks): (ResMut<Invited>, ResMut<BackStack>, ResMut<AsksToStop>),
    mut clips: MessageWriter<Clip>,
) {
    for action in actions.read() {
        match action {
            Action::Online(OnlineAction::Host) if caller.address().is_none() => caller.host(),
            Action::Online(OnlineAction::Rejoin) => {
                invited.0 = caller.take_way_back(progress.player.id, &saver);
                stack.open(Screen::Online);
            }
            Action::Online(OnlineAction::Disconnect) => {
                asks.0 = !asks.0 && caller.has_visitors();
                if !asks.0 {
                    caller.disconnect();
                }
            }
            Action::Online(OnlineAction::KeepHosting) => asks.0 = false,
            Action::Online(OnlineAction::CopyInvitation)
                if let Some(invitation) = caller.invitation() =>
            {
                let message = say!("invitation", address = Phrase::verbatim(invitation));
                clips.write(Clip::Copy {
                    text: locale.language.say(&message),
                    confirmation: say!("invitation-copied"),
                });
            }
            _ => {}
        }
    }
}

fn join_on_arrival(mut answers: MessageReader<Answer>, mut caller: Caller) {
    for answer in answers.read() {
        if let &Answer::Connected(Some(room)) = answer {
            caller.enter(Request::Join { room });
        }
    }
}

fn follow_text(
    (mut actions, mut pasted): (Actions, MessageReader<Pasted>),
    field: Option<Single<&EditableText, With<AddressField>>>,
    (mut caller, mut pace): (Caller, Pace),
) {
    let connect = Action::Online(OnlineAction::Connect);
    let is_asked = actions.read().filter(|&&action| action == connect).count() > 0;
    let pasted = pasted.read().last().map(|pasted| pasted.0.clone());
    let Some(field) = field else { return };
    let Some(text) = pasted.or(is_asked.then(|| field.value().to_string())) else { return };
    pace.stay_awake();
    let known = caller.address().cloned();
    if let Ok(code) = text.parse() {
        return match known {
            Some(_) => caller.redeem(code),
            None => caller.tell(Toast::Refusal(say!("server-before-transfer"))),
        };
    }
    match (text.parse::<Invitation>(), text.parse()) {
        // Connecting anew would stop the server that this game hosts.
        (Ok(Invitation { address, room: Some(room) }), _) if Some(&address) == known.as_ref() => {
            caller.enter(Request::Join { room })
        }
        (Ok(invitation), _) if Some(&invitation.address) == known.as_ref() => {}
        (Ok(invitation), _) => caller.connect(invitation),
        (_, Ok(room)) if known.is_some() => caller.enter(Request::Join { room }),
        (_, Ok(_)) => caller.tell(Toast::Refusal(say!("server-before-room"))),
        (Err(_), _) if known.is_some() => caller.tell(Toast::Refusal(say!("no-room-code"))),
        (Err(expected), _) => caller.tell(Toast::Refusal(expected.phrase().capitalised())),
    }
}

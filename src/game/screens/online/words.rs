//! Brings a board of words into a room, and first hosts a server and opens a room if there is none.

use bevy::prelude::*;

use super::room::own_setup;
use crate::{
    game::{
        art::{Shapes, album::sending},
        network::Caller,
        play::BackStack,
        shell::{Job, Jobs, Screen, Settings, Step, Toast},
    },
    modes::{SentWords, WordSet},
    protocol::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HostWords>().add_systems(Update, send.in_set(Step::Resolve));
}

#[derive(Message)]
pub(in crate::game::screens) struct HostWords(pub(in crate::game::screens) WordSet);

#[derive(Default)]
enum Sending {
    #[default]
    Idle,
    Connecting(WordSet),
    Entering(WordSet),
    Shrinking(Job<(SentWords, Option<Toast>)>),
}

fn send(
    (mut wishes, mut sending): (MessageReader<HostWords>, Local<Sending>),
    (mut caller, mut stack): (Caller, ResMut<BackStack>),
    (settings, shapes, jobs): (Res<Settings>, Res<Shapes>, Res<Jobs>),
) {
    let shrink = |set: WordSet| Sending::Shrinking(jobs.load(move || sending::for_a_room(&set)));
    if let Some(HostWords(set)) = wishes.read().last() {
        if caller.lobby().is_some() {
            stack.open(Screen::Room);
            *sending = shrink(set.clone());
        } else if matches!(*sending, Sending::Idle | Sending::Shrinking(_)) {
            if caller.address().is_none() {
                caller.host();
            }
            *sending = Sending::Connecting(set.clone());
        }
    }
    let has_moved_on = !matches!(stack.top(), Screen::Words | Screen::Report);
    *sending = match std::mem::take(&mut *sending) {
        Sending::Connecting(_) | Sending::Entering(_) if has_moved_on => {
            caller.leave();
            Sending::Idle
        }
        Sending::Connecting(set) if caller.address().is_some() => {
            caller.enter(Request::Open { setup: own_setup(&settings, &shapes).into() });
            Sending::Entering(set)
        }
        // Whoever brings the words knows them, and so presents.
        Sending::Entering(set) if caller.lobby().is_some() => {
            caller.visit.iter().for_each(|visit| visit.send(Request::Present { presenting: true }));
            stack.open(Screen::Room);
            shrink(set)
        }
        Sending::Connecting(_) | Sending::Entering(_) if !caller.is_waiting() => Sending::Idle,
        Sending::Shrinking(job) if let Some((words, warning)) = job.take_result() => {
            warning.into_iter().for_each(|toast| caller.tell(toast));
            caller.send_words(words);
            Sending::Idle
        }
        waiting => waiting,
    };
}

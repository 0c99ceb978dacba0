//! Takes in what the network's tasks have to tell.

use std::time::Duration;

use bevy::prelude::*;

use super::{Answer, Network, Reply, visit::News};
use crate::{
    client::Fault,
    game::shell::{LastChanges, Pace, Saver, Screen, Status, Step, Toast},
    language::say,
    modes::Moment,
    protocol::Reason,
    store::data::Request,
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.add_message::<Answer>();
    app.add_systems(Update, (take_reply, take_news).in_set(Step::Input));
    app.add_systems(Update, show_status.after(Step::Resolve).before(Step::Fit));
    for screen in [Screen::Menu, Screen::Records] {
        app.add_systems(OnEnter(screen), |mut network: ResMut<Network>| network.leave());
    }
    app.add_systems(Last, say_goodbye.after(LastChanges).run_if(on_message::<AppExit>));
}

/// Most answers come before this, and a sign would only flicker.
const UNNOTICED: Duration = Duration::from_millis(400);

fn take_reply(
    mut network: ResMut<Network>,
    saver: Res<Saver>,
    (mut answers, mut toasts): (MessageWriter<Answer>, MessageWriter<Toast>),
) {
    let Some(reply) = network.call.as_mut().and_then(|(_, reply)| reply.try_recv().ok()) else {
        return;
    };
    network.call = None;
    match reply {
        Ok(Reply::Connected(server, room)) => {
            if server.hosted.is_none() {
                let address = network.last_address.insert(server.client.address().to_string());
                saver.send(Request::Server(address.clone()));
            }
            network.server = Some(server);
            answers.write(Answer::Connected(room));
        }
        Ok(Reply::Other(answer)) => _ = answers.write(answer),
        Err(cause) => _ = toasts.write(Toast::Refusal(cause)),
    }
}

fn take_news(mut network: ResMut<Network>, saver: Res<Saver>, mut toasts: MessageWriter<Toast>) {
    while let Some(visit) = &mut network.visit
        && let Ok(news) = visit.news.try_recv()
    {
        match news {
            News::Event(event) => {
                let was_interrupted = visit.is_interrupted;
                toasts
                    .write_batch(visit.take(event).map(|problem| Toast::Refusal(problem.phrase())));
                if visit.is_interrupted != was_interrupted {
                    debug!("connection={}", if was_interrupted { "back" } else { "lost" });
                }
            }
            News::Registered(kept) => {
                saver.send(Request::Secret(kept.clone()));
                network.secrets.push(kept);
            }
            News::Failed(fault) => {
                network.visit = None;
                if matches!(&fault, Fault::Refused(problem) if problem.code == Reason::Stopping) {
                    network.disconnect();
                }
                toasts.write(Toast::Warning(fault.phrase()));
            }
        }
    }
}

fn show_status(
    mut pace: Pace,
    network: Res<Network>,
    status: ResMut<Status>,
    mut since: Local<Option<Moment>>,
) {
    *since = network.is_waiting().then(|| since.unwrap_or(pace.now()));
    let due = since.map(|since| since + UNNOTICED);
    pace.wake_at_any(due.filter(|&due| pace.now() < due));
    let words = match &network.visit {
        Some(visit) if visit.is_interrupted => Some(say!("reconnecting")),
        _ => due.filter(|&due| due <= pace.now()).map(|_| say!("waiting-for-server")),
    };
    status.map_unchanged(|status| &mut status.server).set_if_neq(words);
}

/// Otherwise the others would wait for this player to come back.
fn say_goodbye(mut network: ResMut<Network>) {
    network.disconnect();
    network.tasks.finish();
}

//! Receives the results and events of the network's tasks.

use std::time::Duration;

use bevy::prelude::*;

use super::{Answer, Network, Reply, keeping, visit::News};
use crate::{
    client::ClientError,
    game::shell::{LastChanges, Launch, OwnProgress, Pace, Saver, Screen, Status, Step, Toast},
    language::{Phrase, say},
    modes::Moment,
    protocol::Reason,
    records::StoredReport,
    store::data::{ListEdit, Request},
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.add_message::<Answer>();
    // A reply may lead to a call in the same frame, which needs the identity that came with it.
    let receive = (take_reply, keeping::keep_identities, take_upload, take_news);
    app.add_systems(Update, receive.chain().in_set(Step::Input));
    app.add_systems(Update, show_status.after(Step::Resolve).before(Step::Fit));
    for screen in [Screen::Menu, Screen::Records] {
        app.add_systems(OnEnter(screen), |mut network: ResMut<Network>| network.leave());
    }
    let last =
        (say_goodbye.run_if(on_message::<AppExit>), keeping::keep_identities, keeping::keep_seat);
    app.add_systems(Last, last.chain().after(LastChanges));
}

/// Most answers arrive within this time, so a sign would only flicker.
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
                let address = Some(server.client.address().to_string());
                network.last_address.clone_from(&address);
                saver.send(Request::settings(move |file| file.server.clone_from(&address)));
            }
            network.server = Some(server);
            answers.write(Answer::Connected(room));
        }
        Ok(Reply::Other(answer)) => _ = answers.write(answer),
        Err(cause) => _ = toasts.write(Toast::Refusal(cause)),
    }
}

fn take_upload(mut network: ResMut<Network>, mut toasts: MessageWriter<Toast>) {
    if let Some(visit) = &mut network.visit
        && let Some(answer) = visit.upload.as_mut().and_then(|upload| upload.try_recv().ok())
    {
        visit.upload = None;
        toasts.write_batch(answer.err().map(|fault| Toast::Refusal(fault.phrase())));
    }
}

fn take_news(
    mut network: ResMut<Network>,
    (saver, progress, launch): (Res<Saver>, Res<OwnProgress>, Res<Launch>),
    mut toasts: MessageWriter<Toast>,
) {
    while let Some(visit) = &mut network.visit
        && let Ok(news) = visit.news.try_recv()
    {
        match news {
            News::Event(event) => {
                let was_interrupted = visit.is_interrupted;
                toasts
                    .write_batch(visit.take(event).map(|problem| Toast::Refusal(problem.phrase())));
                if let Some(report) = visit.new_report.take() {
                    let stored = StoredReport { when: (launch.calendar)(), report };
                    saver.send(Request::EditList(ListEdit::KeepReport(progress.player.id, stored)));
                }
                if visit.is_interrupted != was_interrupted {
                    debug!("connection={}", if was_interrupted { "back" } else { "lost" });
                }
            }
            News::Failed(fault) => {
                let is_in_a_daily = visit.is_daily && visit.room.is_some();
                network.visit = None;
                let reason = match &fault {
                    ClientError::Refused(problem) => Some(problem.code),
                    _ => None,
                };
                if reason == Some(Reason::Stopping) {
                    network.disconnect();
                }
                let is_elsewhere = matches!(reason, Some(Reason::Replaced | Reason::BadSecret));
                let comfort = (is_in_a_daily && !is_elsewhere).then(|| say!("daily-not-spent"));
                let sentences = [fault.phrase()].into_iter().chain(comfort);
                toasts.write(Toast::Warning(Phrase::sentences(sentences)));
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

/// Leaves the room on exit, so that the others do not wait for this player. Nobody waits in a
/// Daily, so its seat is kept for the next start.
fn say_goodbye(mut network: ResMut<Network>) {
    if network.visit.take_if(|visit| visit.is_daily).is_some() {
        network.keeper.seat = None;
    }
    network.disconnect();
    network.tasks.finish();
}

//! The game's connection to a server. Opens no socket until asked to, and never blocks a frame.

mod account;
mod host;
mod keeping;
mod listening;
mod task;
mod visit;

use bevy::{ecs::system::SystemParam, prelude::*, text::EditableText};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    client::{Address, Client, ClientError, Invitation},
    formats::Identities,
    game::{
        input::Action,
        shell::{Launch, Locale, OwnProgress, Toast, Waker},
    },
    language::{Phrase, say},
    modes::{Name, Run, SentWords, Table},
    protocol::{
        Lobby, Presence, ReplayId, Request, RoomCode, ServerRanking, ServerReplay, TransferCode,
    },
    records::Player,
    round::SeatId,
};
use account::Account;
use host::Hosted;
use keeping::Keeper;
use task::Tasks;
use visit::News;

pub(super) use listening::plugin;
pub(crate) use visit::Visit;

#[derive(Resource)]
pub(crate) struct Network {
    tasks: Tasks,
    /// The address that the player last connected to.
    pub(crate) last_address: Option<String>,
    keeper: Keeper,
    server: Option<Server>,
    /// The call in progress. The player waits for one thing at a time, so a new call drops it.
    call: Option<(AbortOnDropHandle<()>, UnboundedReceiver<Result<Reply, Phrase>>)>,
    pub(crate) visit: Option<Visit>,
}

struct Server {
    client: Client,
    hosted: Option<Hosted>,
}

enum Reply {
    Connected(Server, Option<RoomCode>),
    Other(Answer),
}

/// The result of a call.
#[derive(Message)]
pub(crate) enum Answer {
    /// Holds the invitation's room, if it named one.
    Connected(Option<RoomCode>),
    Table(Table, ServerRanking),
    Replay(Box<ServerReplay>),
    /// `None` for a player whom the server does not know yet.
    TransferCode(Option<TransferCode>),
    /// The player is now the one whom the server knows by this name.
    Transferred(Name),
}

impl Network {
    pub(super) fn new(waker: Waker, last_address: Option<String>, identities: Identities) -> Self {
        Self {
            tasks: Tasks::new(waker),
            last_address,
            keeper: Keeper::new(identities),
            server: None,
            call: None,
            visit: None,
        }
    }

    /// Returns the address that others need for the server, if there is one.
    pub(crate) fn address(&self) -> Option<&Address> {
        let Server { client, hosted } = self.server.as_ref()?;
        Some(hosted.as_ref().map_or(client.address(), |hosted| &hosted.for_others))
    }

    pub(crate) fn is_hosting(&self) -> bool {
        self.server.as_ref().is_some_and(|server| server.hosted.is_some())
    }

    /// Whether anyone is in a room or a game of the server that this game hosts.
    pub(crate) fn has_visitors(&self) -> bool {
        let hosted = self.server.as_ref().and_then(|server| server.hosted.as_ref());
        hosted.is_some_and(|hosted| (hosted.room_count)() > 0)
    }

    /// Returns whether the racer in this seat of the player's own copy of the race is still there.
    pub(crate) fn presence(&self, run: &Run, seat: SeatId) -> Presence {
        let place = run.mode().field().zip(self.visit.as_ref()).and_then(|(field, visit)| {
            visit.standings.places.iter().find(|place| place.seat == field.swap(seat))
        });
        place.map_or(Presence::Here, |place| place.presence)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.call.is_some() || self.visit.as_ref().is_some_and(Visit::is_waiting)
    }

    /// Whether the first answer to the player's request is still on its way.
    #[cfg(test)]
    pub(crate) fn awaits_an_answer(&self) -> bool {
        let is_joining = |visit: &Visit| !visit.is_let_in && visit.news.is_empty();
        self.call.as_ref().is_some_and(|(_, reply)| reply.is_empty())
            || self.visit.as_ref().is_some_and(is_joining)
    }

    /// Whether the player has asked for a game or a room, and has not received a board yet.
    pub(crate) fn is_entering(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.prediction.is_none())
    }

    pub(crate) fn lobby(&self) -> Option<&Lobby> {
        self.visit.as_ref()?.lobby.as_ref()
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let room = self.lobby().map(|lobby| lobby.room);
        Some(Invitation { address: self.address()?.clone(), room })
    }

    /// Leaves the room or the ranked game, and stops waiting for any answer.
    pub(crate) fn leave(&mut self) {
        self.call = None;
        self.visit.take().inspect(Visit::give_up_the_seat);
    }

    pub(crate) fn disconnect(&mut self) {
        self.leave();
        self.server = None;
    }
}

/// Calls the server on behalf of the chosen player.
#[derive(SystemParam, Deref, DerefMut)]
pub(crate) struct Caller<'w, 's> {
    #[deref]
    network: ResMut<'w, Network>,
    progress: Res<'w, OwnProgress>,
    locale: Res<'w, Locale>,
    launch: Res<'w, Launch>,
    toasts: MessageWriter<'w, Toast>,
    fields: Query<'w, 's, (&'static Action, &'static EditableText)>,
}

impl Caller<'_, '_> {
    /// Keeps the current server unless the new one answers.
    pub(crate) fn connect(&mut self, Invitation { address, room }: Invitation) {
        self.call(async move {
            let client = Client::connect(address).await.map_err(|fault| fault.phrase())?;
            Ok(Reply::Connected(Server { client, hosted: None }, room))
        });
    }

    pub(crate) fn host(&mut self) {
        let (listen, folder, tasks) =
            (self.launch.listen, self.launch.data_dir.clone(), self.tasks.clone());
        self.call(async move {
            let (hosted, address) =
                host::start(listen, folder.ok_or(say!("notice-no-folder"))?, &tasks).await?;
            let client = Client::connect(address).await.map_err(|fault| fault.phrase())?;
            Ok(Reply::Connected(Server { client, hosted: Some(hosted) }, None))
        });
    }

    /// Reads a table without registering the player on the server.
    pub(crate) fn read_table(&mut self, table: Table) {
        self.ask(async move |account| {
            let secret = account.sign_in().await?;
            Ok(Answer::Table(table, account.client.table(table, secret.as_ref()).await?))
        });
    }

    /// Sends the secret, which unlocks the replays of a Daily that the player has already tried.
    pub(crate) fn read_replay(&mut self, id: ReplayId) {
        self.ask(async move |account| {
            let secret = account.sign_in().await?;
            Ok(Answer::Replay(account.client.replay(id, secret.as_ref()).await?.into()))
        });
    }

    pub(crate) fn ask_for_a_transfer_code(&mut self) {
        self.ask(async move |account| {
            let Some(secret) = account.sign_in().await? else {
                return Ok(Answer::TransferCode(None));
            };
            Ok(Answer::TransferCode(Some(account.client.transfer_code(&secret).await?)))
        });
    }

    pub(crate) fn redeem(&mut self, code: TransferCode) {
        self.ask(async move |account| account.redeem(code).await.map(Answer::Transferred));
    }

    /// Asks for a ranked game, a new room or a seat in one.
    pub(crate) fn enter(&mut self, request: Request) {
        let Some(account) = self.account() else { return };
        let (requests, to_send) = unbounded_channel();
        let is_daily = matches!(request, Request::Ranked { table: Table::Daily(_) });
        let started = self.tasks.start(async move |sender| {
            let visit = async {
                let secret = account.sign_in_or_register().await?;
                let on_event = |event| sender.send(News::Event(event));
                account.client.visit(&secret, request, to_send, on_event).await
            };
            if let Err(fault) = visit.await {
                sender.send(News::Failed(fault));
            }
        });
        self.leave();
        self.network.visit =
            self.told_if_failed(started).map(|(_, news)| Visit::new(requests, news, is_daily));
    }

    /// Gives the room these words.
    pub(crate) fn send_words(&mut self, words: SentWords) {
        let Some((account, room)) = self.account().zip(self.lobby().map(|it| it.room)) else {
            return;
        };
        let started = self.tasks.start(async move |sender| {
            let send = async {
                account.client.send_words(&account.sign_in_or_register().await?, room, &words).await
            };
            sender.send(send.await);
        });
        let upload = self.told_if_failed(started).map(|(_, answer)| answer);
        if let Some(visit) = &mut self.network.visit {
            visit.upload = upload;
        }
    }

    pub(crate) fn tell(&mut self, toast: Toast) {
        self.toasts.write(toast);
    }

    /// Returns the name that others see.
    pub(crate) fn name(&self) -> Name {
        let player = Player { name: self.given_name(), ..self.progress.player.clone() };
        self.locale.language.say(&player.title()).into()
    }

    /// A name that has just been typed is still only in its field.
    fn given_name(&self) -> Option<Name> {
        let field = self.fields.iter().find(|(action, _)| **action == Action::EditName);
        let typed = field.map(|(_, typed)| Name::from(typed.value().to_string()));
        typed.or(self.progress.player.name.clone()).filter(|name| !name.is_empty())
    }

    fn account(&self) -> Option<Account> {
        let (Server { client, hosted }, player) = (self.server.as_ref()?, self.progress.player.id);
        let address = hosted.is_none().then(|| client.address().to_string());
        Some(Account {
            candidates: self.keeper.identities.candidates(player, client.id(), address.as_deref()),
            client: client.clone(),
            player,
            given_name: self.given_name(),
            title: self.name(),
            to_keep: self.keeper.sender.clone(),
        })
    }

    fn ask<Work: Future<Output = Result<Answer, ClientError>> + Send + 'static>(
        &mut self,
        work: impl FnOnce(Account) -> Work,
    ) {
        if let Some(work) = self.account().map(work) {
            self.call(async { work.await.map(Reply::Other).map_err(|fault| fault.phrase()) });
        }
    }

    fn call(&mut self, work: impl Future<Output = Result<Reply, Phrase>> + Send + 'static) {
        self.leave();
        let started = self.tasks.start(async move |sender| sender.send(work.await));
        self.network.call =
            self.told_if_failed(started).map(|(task, reply)| (AbortOnDropHandle::new(task), reply));
    }

    fn told_if_failed<T>(&mut self, started: Result<T, &std::io::Error>) -> Option<T> {
        started.map_err(|error| self.tell(Toast::Refusal(Phrase::from(error).capitalised()))).ok()
    }
}

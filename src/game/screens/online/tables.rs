//! Which of a server's tables is shown, and what its buttons do.

use bevy::prelude::*;

use super::Invited;
use crate::{
    client::ClientError,
    game::{
        input::{Action, Actions, OnlineAction},
        network::{Answer, Caller},
        play::{Board, Start},
        shell::{Launch, Screen, Step, Toast},
        ui::words,
    },
    language::Phrase,
    modes::{Ghost, Mode, Online, Run, Score, Table, Tape},
    protocol::{RankingRow, Request, ServerRanking, ServerReplay},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OpenTable {
        table: Table::Original,
        ranking: None,
        chosen: 0,
        wants_a_ghost: false,
        must_be_read: false,
    });
    app.add_systems(OnEnter(Screen::Online), open);
    app.add_systems(Update, (take_answers, obey).chain().in_set(Step::Intent));
    app.add_systems(Update, read_if_missing.in_set(Step::Fit).run_if(in_state(Screen::Online)));
}

#[derive(Resource, Clone, PartialEq)]
pub(super) struct OpenTable {
    pub(super) table: Table,
    /// `None` until the server has answered.
    pub(super) ranking: Option<ServerRanking>,
    pub(super) chosen: usize,
    /// The replay that has been asked for is to be raced, and not watched.
    wants_a_ghost: bool,
    /// The table is read as soon as nothing else is asked of the server.
    must_be_read: bool,
}

impl OpenTable {
    pub(super) fn entry(&self) -> Option<&RankingRow> {
        self.ranking.as_ref()?.entries.get(self.chosen)
    }

    fn show(&mut self, table: Table, caller: &mut Caller) {
        if table != self.table {
            (self.table, self.ranking, self.chosen) = (table, None, 0);
        }
        self.must_be_read = false;
        caller.read_table(table);
    }
}

/// An invitation's room comes first. The table shows if the player does not get in.
fn read_if_missing(mut open: ResMut<OpenTable>, mut caller: Caller) {
    if open.must_be_read && caller.visit.is_none() && !caller.is_waiting() {
        let table = open.table;
        open.show(table, &mut caller);
    }
}

/// Coming here leaves any room.
fn open(
    mut open: ResMut<OpenTable>,
    mut caller: Caller,
    launch: Res<Launch>,
    mut invited: ResMut<Invited>,
) {
    caller.leave();
    let table = if open.table.day().is_some() { Table::Daily(launch.today()) } else { open.table };
    match invited.0.take() {
        Some(invitation) => caller.connect(invitation),
        None => open.show(table, &mut caller),
    }
}

fn obey(
    mut actions: Actions,
    mut open: ResMut<OpenTable>,
    mut caller: Caller,
    (board, screen): (Option<Res<Board>>, Res<State<Screen>>),
) {
    let ranked = board.filter(|_| screen.has_game()).and_then(|board| board.run().mode().table());
    for &action in actions.read() {
        match action {
            Action::Online(OnlineAction::ShowTable(table)) => open.show(table, &mut caller),
            Action::Online(OnlineAction::ChooseEntry(place)) => open.chosen = place,
            Action::Online(wish @ (OnlineAction::Watch | OnlineAction::RaceGhost))
                if let Some(entry) = open.entry() =>
            {
                caller.read_replay(entry.place.replay);
                open.wants_a_ghost = wish == OnlineAction::RaceGhost;
            }
            // A second press would leave the game that the first has begun, and a Daily has one try.
            Action::Online(OnlineAction::PlayRanked(table)) if !caller.is_entering() => {
                caller.enter(Request::Ranked { table })
            }
            Action::NewDeal | Action::Restart
                if let Some(table) = ranked.filter(|table| table.day().is_none()) =>
            {
                caller.enter(Request::Ranked { table })
            }
            _ => {}
        }
    }
}

fn take_answers(
    mut answers: MessageReader<Answer>,
    mut open: ResMut<OpenTable>,
    mut caller: Caller,
    mut starts: MessageWriter<Start>,
) {
    for answer in answers.read() {
        match answer {
            Answer::Connected(_) => {
                (open.ranking, open.chosen) = (None, 0);
                open.must_be_read = true;
            }
            Answer::Transferred(_) => open.must_be_read = true,
            Answer::Table(table, ranking) if *table == open.table => {
                open.chosen = open.chosen.min(ranking.entries.len().saturating_sub(1));
                open.ranking = Some(ranking.clone());
                debug!("table={table} entries={}", ranking.entries.len());
            }
            Answer::Table(..) | Answer::TransferCode(_) => {}
            Answer::Replay(replay) => {
                match start_of(ServerReplay::clone(replay), open.wants_a_ghost) {
                    Some(start) => _ = starts.write(start),
                    None => caller.tell(Toast::Refusal(ClientError::Disagreement.phrase())),
                }
            }
        }
    }
}

/// Returns `None` unless the replay's moves clear its board under this game's rules.
fn start_of(
    ServerReplay { name, table, time, date, recording, .. }: ServerReplay,
    wants_a_ghost: bool,
) -> Option<Start> {
    let score = words::score(Score::Time(time));
    let caption = Phrase::series([Phrase::verbatim(&name), score, words::date(date)]);
    let tape = recording.into_tape(Mode::Online(Online::Ranked(table)));
    let game = Run::at_end_of(&tape).ok()?;
    // A race against a ghost is saved with that ghost, as a challenge is.
    let race =
        Run::against(Ghost { name: Some(name), tape: Tape { mode: Mode::Given, ..tape } }).ok()?;
    Some(if wants_a_ghost {
        Start::Game(race.into())
    } else {
        Start::WatchGame(game.into(), caption)
    })
}

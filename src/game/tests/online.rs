//! The Online page, rooms and ranked games, against real servers on loopback.

#[path = "../../../tests/window/relay.rs"]
mod relay;

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::harness::{Clipboard, Game, command, launch, letter};
use crate::{
    board::Rule,
    game::{
        input::{Action, MenuAction, OnlineAction::*, RoomAction, RoomView},
        network::{Answer, Network},
        shell::{Launch, OwnProgress, Phase, Screen},
    },
    modes::{Bot, Table},
    protocol::{Message, Numbered, Reason},
    server::{DatabaseUrl, Limits, Server, ServerOptions},
};
use relay::Relay;

const SMALL: &str = "(rows: 2, columns: 4, line_seconds: 0)";

/// A server with no floor, which is reached through a relay.
struct Served {
    relay: Relay,
    _runtime: Runtime,
    _folder: TempDir,
}

fn serve() -> Served {
    let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
    let options = ServerOptions {
        database: DatabaseUrl::Sqlite(folder.path().join("tables")),
        spool: None,
        key: None,
        letter: None,
        limits: Limits { floor_millis: 0, ..default() },
    };
    let server = runtime.block_on(Server::open("127.0.0.1:0".parse().unwrap(), &options)).unwrap();
    let relay = Relay::to(&server.address().to_string(), Duration::ZERO);
    runtime.spawn(server.run_until(std::future::pending()));
    Served { relay, _runtime: runtime, _folder: folder }
}

impl Game {
    pub(super) fn connect_to(&mut self, address: &str) {
        self.press_button(Action::ONLINE);
        self.press_button(Action::EditAddress);
        self.chord(&[command(), letter("a")]);
        // Enter comes within the same frame as the last letter.
        address.chars().for_each(|typed| self.chord(&[letter(&typed.to_string())]));
        self.key(Key::Enter);
        self.frames(2);
    }

    fn start_ranked(&mut self) {
        self.press_button(Action::Online(PlayRanked(Table::Original)));
        self.await_the_start();
    }

    pub(super) fn await_screen(&mut self, screen: Screen) {
        self.live_until(|game| game.screen() == screen);
    }

    pub(super) fn await_words(&mut self, words: &str) {
        self.live_until(|game| game.says(words));
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_ranked_game_reaches_the_table_where_it_is_watched_and_raced_and_costs_no_local_game() {
    let (served, folder) = (serve(), TempDir::new().unwrap());
    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::NewDeal);
    game.link_any();
    game.world().write_message(Action::MENU);
    game.settle();
    let progress = game.world().resource::<OwnProgress>().0.clone();

    game.connect_to(&served.relay.address);
    game.assert_says(["Nobody is on this table yet."]);
    assert_eq!(game.focused(), Some(Action::Online(PlayRanked(Table::Original))));
    assert!(!served.relay.heard().contains("secret"));
    game.start_ranked();
    game.key(letter("h"));
    game.assert_says(["A ranked game has no help."]);
    game.key(letter("p"));
    assert!(game.phase() == Some(Phase::Paused) && game.run().is_clock_running());
    game.key(letter("p"));
    game.link_to_the_end();
    game.await_screen(Screen::Win);
    game.assert_says(["Place 1 on the leaderboard"]);
    let start = game.round().start().clone();
    drop(game);

    let (mut game, heard) = (Game::start_in(folder.path(), launch(SMALL)), served.relay.heard());
    assert!(game.world().resource::<OwnProgress>().0 == progress);
    game.press_button(Action::ONLINE);
    game.settle();
    assert_eq!(served.relay.heard(), heard);
    game.key(Key::Enter);
    game.await_words("in place 1");
    game.settle();
    assert_eq!(game.sleep(), None);

    game.press_button(Action::Online(Watch));
    assert_eq!((game.screen(), game.round().start()), (Screen::Watch, &start));
    game.repeat_until(|game| game.screen() == Screen::Online, Game::settle);
    game.press_button(Action::Online(RaceGhost));
    assert_eq!(game.run().ghost().map(|ghost| ghost.tape.start.position()), Some(&start));
    game.link_any();
    game.frames(2);
    drop(game);
    let mut game = Game::start_in(folder.path(), launch(SMALL));
    game.press_button(Action::Menu(MenuAction::Continue));
    assert!(game.run().ghost().is_some());
}

#[test]
fn a_link_shows_on_the_next_frame_with_no_connection_and_the_end_waits_for_the_server() {
    let (served, mut game) = (serve(), Game::start(launch(SMALL)));
    game.connect_to(&served.relay.address);
    game.start_ranked();
    served.relay.set_cut(true);
    for (link, left) in game.clearing_order().into_iter().zip((0..100).step_by(2).rev()) {
        game.click(link.map(|cell| (cell.row(), cell.column())));
        game.frame();
        assert_eq!(game.round().tiles_left(), left);
        game.assert_each_tile_has_its_sprite();
    }
    game.await_words("The connection is lost. Trying again…");
    game.settle();
    assert_eq!(game.screen(), Screen::Play);
    served.relay.set_cut(false);
    game.await_screen(Screen::Win);
    game.assert_says(["Place 1 on the leaderboard"]);
}

#[test]
fn a_link_that_the_server_refuses_is_taken_back_and_a_move_against_the_rules_ends_the_game() {
    let (served, mut game) = (serve(), Game::start(launch(SMALL)));
    game.connect_to(&served.relay.address);
    game.start_ranked();
    served.relay.set_cut(true);
    game.link_any();
    game.frames(2);
    let mut hear = |message: Numbered<Message>| {
        game.world()
            .resource_mut::<Network>()
            .visit
            .as_mut()
            .unwrap()
            .about_the_board
            .push_back(message);
        game.settle();
        game.assert_sprites_equal_board();
        game.has_board().then(|| game.round().tiles_left())
    };
    assert_eq!(
        hear(Numbered {
            content: Message::Refused(Reason::Illegal.into()),
            id: serde_json::from_str("1").ok()
        }),
        Some(100)
    );
    assert_eq!(
        hear(serde_json::from_str(r#"{"type": "moved", "millis": 9, "move": "hint"}"#).unwrap()),
        None
    );
    assert!(game.screen() == Screen::Online && game.says("plays by other rules"));
}

#[test]
#[ignore = "slow"]
fn slow_a_friend_joins_a_hosted_room_by_its_invitation_and_they_race_and_rematch() {
    let [mut host, mut guest] = [SMALL; 2].map(|config| Game::start(launch(config)));
    for action in [Action::ONLINE, Action::Online(Host), Action::EditName] {
        host.press_button(action);
    }
    host.type_in("Mei");
    host.press_button(Action::Online(OpenARoom));
    host.await_screen(Screen::Room);
    let rule = Action::Menu(MenuAction::ChooseRule(Rule::CLASSIC));
    let options = RoomAction::Show(RoomView::Options).into();
    for action in [
        options,
        RoomAction::Show(RoomView::Board).into(),
        rule,
        RoomAction::TakeBoard.into(),
        RoomAction::ToggleItems.into(),
        RoomAction::ToggleBot(Bot::Shell).into(),
        RoomAction::Show(RoomView::Lobby).into(),
        Action::Online(CopyInvitation),
    ] {
        host.press_button(action);
    }
    guest.world().insert_resource(host.world().remove_resource::<Clipboard>().unwrap());
    host.world().init_resource::<Clipboard>();
    let address = host.world().resource::<Network>().address().unwrap().name().to_owned();
    host.assert_says([&address]);
    guest.connect_to(address.split_once('/').unwrap().0);
    guest.await_words("This server is by invitation.");
    guest.press_button(Action::MENU);
    guest.press_button(Action::PasteCode);
    guest.await_words("2×4 · Two turns");
    guest.assert_says(["Race with items", "Mei", "Shell"]);
    assert!(!guest.has_button(options));

    guest.press_button(Action::EditName);
    guest.type_in("Bo");
    for player in [&mut host, &mut guest] {
        player.press_button(RoomAction::SetReady(true).into());
    }
    host.await_screen(Screen::Play);
    guest.await_screen(Screen::Play);
    assert_eq!(host.round().start(), guest.round().start());
    guest.await_the_start();
    guest.clear_board(Duration::from_millis(50));
    guest.await_screen(Screen::Win);
    host.await_screen(Screen::Lost);
    host.assert_says(["Bo wins!", "1 win"]);
    guest.key(Key::Enter);
    host.await_words("A rematch waits: 1 of 2 ready");
    host.key(Key::Enter);
    guest.await_screen(Screen::Play);
    assert_eq!(guest.round().tiles_left(), 8);

    host.await_screen(Screen::Play);
    host.press_button(Action::ONLINE);
    guest.await_words("Left");
    host.press_button(Action::Online(Disconnect));
    host.assert_says(["People are still on your server."]);
    host.press_button(Action::Online(Disconnect));
    guest.await_screen(Screen::Online);
    guest.assert_says(["The server has been stopped.", "Host on this computer"]);
}

#[test]
fn a_wrong_address_server_or_code_gets_a_sentence() {
    let (served, mut game) = (serve(), Game::start(launch(SMALL)));
    let mut try_out = |typed: &str, words: &str| {
        game.connect_to(typed);
        game.await_words(words);
        game.press_button(Action::MENU);
    };
    try_out("what?", "Expected an address such as");
    try_out("BCDFG", "Connect to its server first.");
    try_out(&format!("https://{}", served.relay.address), "No secure connection");
    served.relay.set_cut(true);
    try_out(&served.relay.address, "The server cannot be reached.");
    served.relay.set_cut(false);
    try_out(&served.relay.address, "Nobody is on this table yet.");
    try_out("bcdfg", "No room has this code.");
}

#[test]
#[ignore = "slow"]
fn slow_a_daily_outlives_a_kill_and_a_quit_and_is_spent_only_by_leaving_it() {
    let (served, folder) = (serve(), TempDir::new().unwrap());
    let start = || {
        let today = |launch: &mut Launch| launch.calendar = || jiff::Zoned::now().datetime();
        Game::start_in(folder.path(), launch(SMALL).with(today))
    };
    let (mut game, daily) = (start(), Table::Daily(jiff::Zoned::now().date()));
    game.connect_to(&served.relay.address);
    game.press_button(Action::Online(ShowTable(daily)));
    game.assert_says(["Ranked Daily", "not Home’s Daily"]);
    game.press_button(Action::Online(PlayRanked(daily)));
    game.await_the_start();
    for quits in [false, true] {
        let answers = served.relay.heard().matches(r#""moved""#).count();
        game.link_any();
        game.live_until(|_| served.relay.heard().matches(r#""moved""#).count() > answers);
        let grid = game.round().grid().clone();
        if quits {
            game.world().write_message(AppExit::Success);
            game.frame();
        }
        drop(game);
        game = start();
        game.resize(640, 480, 1.0);
        game.assert_all_has_room();
        game.press_button(Action::Online(Rejoin));
        game.await_the_start();
        assert_eq!(*game.round().grid(), grid);
    }
    game.press_button(Action::ONLINE);
    game.press_button(Action::Online(ShowTable(daily)));
    game.press_button(Action::Online(PlayRanked(daily)));
    game.await_words("You have had your one try");
    drop(game);
    assert!(!start().has_button(Action::Online(Rejoin)));
}

#[test]
#[ignore = "slow"]
fn slow_a_code_takes_an_identity_to_a_second_computer_once() {
    let served = serve();
    let [mut first, mut second] = [SMALL; 2].map(|config| Game::start(launch(config)));
    first.connect_to(&served.relay.address);
    first.press_button(Action::EditName);
    first.type_in("Mei");
    first.start_ranked();
    first.link_to_the_end();
    first.await_screen(Screen::Win);
    first.press_button(Action::ONLINE);
    let mut answers = first.world().resource::<Messages<Answer>>().get_cursor();
    let mut code = None;
    first.world().write_message(Action::Online(ToggleTransfer));
    first.live_until(|game| {
        for answer in answers.read(game.world().resource()) {
            code = if let Answer::TransferCode(code) = answer { *code } else { None };
        }
        code.is_some()
    });
    let code = code.unwrap().to_string();
    first.assert_says([&code]);
    first.key(Key::Escape);
    assert!(first.screen() == Screen::Online && first.says("in place 1"));

    second.connect_to(&served.relay.address);
    for words in ["You are now Mei", "no such code"] {
        second.press_button(Action::EditAddress);
        second.type_in(&code.to_lowercase());
        second.key(Key::Enter);
        second.await_words(words);
        second.await_words("in place 1");
    }
    assert_eq!(second.world().resource::<OwnProgress>().player.title().to_string(), "Mei");
}

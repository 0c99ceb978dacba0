//! A room's race on words, from the host's list to its class report and the next race.

use std::{fs, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};
use calamine::{Reader, Xlsx};
use tempfile::TempDir;

use super::{
    harness::{Game, launch},
    words::{press, sides},
};
use crate::{
    game::{
        art::{Album, album::tests::write_photo},
        input::{Action, ReportAction, RoomAction, RoomView, WordsAction},
        network::Network,
        shell::{Destination, FileKind, Saver, Screen},
    },
    modes::{Jpeg, PairList},
    store::data::{ListEdit, Request},
};

fn pupil(host: &mut Game, name: &str) -> Game {
    let mut game = Game::start(launch("(line_seconds: 0)"));
    game.connect_to(&host.world().resource::<Network>().invitation().unwrap().to_string());
    game.await_screen(Screen::Room);
    game.press_button(Action::EditName);
    game.type_in(name);
    game.press_button(RoomAction::SetReady(true).into());
    game
}

#[test]
#[ignore = "slow"]
fn slow_a_teacher_presents_a_race_on_pictures_and_keeps_exports_and_deals_its_report() {
    let (folder, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    write_photo(&folder.path().join("cat.png"), 200);
    let rows = [["cat.png", "cat"], ["=1+1", "2"], ["dog", "狗"]].map(|row| row.map(str::to_owned));
    let list = PairList::new(Some("Pets"), rows.into()).unwrap().beside(folder.path().to_str());
    let mut host = Game::start_in(data.path(), launch(""));
    host.world()
        .resource::<Saver>()
        .send(Request::EditList(ListEdit::Keep(list.clone(), default())));
    press(&mut host, [Action::WORDS, WordsAction::Host.into()]);
    host.await_words("Pets · 3 pairs");

    let [mut first, mut second] = ["@Sam", "@Sam"].map(|name| pupil(&mut host, name));
    host.await_words("2 of 2 ready.");
    host.assert_says([" (2)"]);
    host.key(Key::Escape);
    host.assert_says(["It closes for everyone."]);
    host.key(Key::Enter);
    host.press_button(RoomAction::Start.into());
    for game in [&mut first, &mut second] {
        game.await_the_start();
    }
    let words = first.run().mode().words().unwrap().clone();
    assert!(
        words.folder().is_none() && words.pictures().0["cat.png"].bytes().len() <= Jpeg::MAX_BYTES
    );
    assert!(
        first.world().resource::<Album>().widening_of(&words) > 1.4,
        "the wide picture is not shown"
    );
    first.clear_board(Duration::from_millis(50));
    first.await_words("Others are still racing");
    host.await_words("1 of 2 finished");

    let cells = sides(&second);
    second.click([cells["=1+1"], cells["狗"]]);
    second.frames(4);
    assert_eq!(second.screen(), Screen::Play);
    second.link_any();
    second.frames(4);
    host.await_words("2 left");
    press(&mut host, [RoomAction::Show(RoomView::AskToEnd).into(), RoomAction::EndRace.into()]);
    second.await_screen(Screen::Lost);
    host.await_words("Class report");
    press(&mut host, [ReportAction::Open(list.id()).into(), Action::Browse(FileKind::Export)]);
    host.assert_says(["=1+1 = 2", "Missed by one person", " (2)"]);

    host.world().write_message(Destination(folder.path().join("report.xlsx")));
    host.settle();
    let mut workbook =
        Xlsx::new(fs::File::open(folder.path().join("report.xlsx")).unwrap()).unwrap();
    let sheet = workbook.worksheet_range("Words").unwrap();
    let line = Vec::from_iter(sheet.rows().nth(1).unwrap().iter().map(ToString::to_string));
    assert_eq!(line, ["=1+1", "2", "1", "@Sam (2)"]);
    assert!(
        ["Words", "Racers"].iter().all(|name| workbook.worksheet_formula(name).unwrap().is_empty())
    );

    host.press_button(ReportAction::RaceAgain.into());
    host.await_screen(Screen::Room);
    host.live_until(|host| !host.world().resource::<Network>().is_waiting());
    press(
        &mut host,
        [RoomAction::Show(RoomView::AskToRemove(1)).into(), RoomAction::Remove.into()],
    );
    first.await_words("The host has removed you");
    drop(host);

    let mut host = Game::start_in(data.path(), launch(""));
    press(&mut host, [Action::WORDS, ReportAction::Open(list.id()).into()]);
    host.assert_says(["1 of 2 finished"]);
    assert_eq!(host.sleep(), None);
    press(&mut host, [ReportAction::Delete.into(); 2]);
    host.assert_says(["This list has no class report."]);
}

//! What a host can do, and what a large room sends.

use tokio::time::sleep;

use super::{READY, SECOND, board, names, player, refusal, room_of, server, setup};
use crate::{
    board::Gravity,
    modes::{Bot, Name},
    protocol::{
        GRACE, MAX_SEATS, Message, Naming, Presence, Reason, Request, RoomSetup, Standings,
    },
    server::{database::RemotePlayer, edition::Edition, rooms::RoomChannel},
};

fn seats(seats: usize, bots: &[Bot]) -> RoomSetup {
    RoomSetup { seats, ..setup(Gravity::Off, bots) }
}

async fn standings(channel: &mut RoomChannel) -> Standings {
    sleep(2 * SECOND).await;
    let standings =
        |it| if let Message::Standings(standings) = it { Some(standings) } else { None };
    channel.drain().await.into_iter().rev().find_map(standings).expect("the standings are sent")
}

#[tokio::test]
async fn people_take_the_bots_seats_and_a_host_who_presents_takes_none() {
    let (server, _folder) = server().await;
    let (code, mut room) =
        room_of(&server, seats(3, &[Bot::Shell, Bot::Jade]), 1, Edition::Full).await;
    assert_eq!(room[0].lobby().await.setup.bots, [Bot::Shell].into());
    let _third = server.rooms.join(code, &player(2)).await.unwrap();
    assert_eq!(server.rooms.join(code, &player(3)).await.err(), Some(Reason::RoomFull));

    room[0].request(Request::Present { presenting: true }).await;
    let _fourth = server.rooms.join(code, &player(3)).await.unwrap();
    assert_eq!(
        refusal(&mut room[0], Request::Present { presenting: false }).await,
        Reason::RoomFull
    );
    for count in [1, MAX_SEATS + 1] {
        let choose = Request::Choose { setup: seats(count, &[]).into() };
        assert_eq!(refusal(&mut room[0], choose).await, Reason::BadBoard);
    }
    room[1].drain().await;
    room[0].request(Request::Leave).await;
    assert_eq!(room[1].drain().await, [Message::Closed(Reason::HostLeft.into())]);
}

#[tokio::test]
async fn only_the_host_starts_without_the_idle_removes_locks_and_ends() {
    let (server, _folder) = server().await;
    let (code, mut room) = room_of(&server, seats(6, &[]), 3, Edition::Full).await;
    let remove =
        |member, name: &str| Request::Remove { member, name: Some(name.to_owned().into()) };
    for request in [Request::Start, Request::End, Request::Lock { locked: true }, remove(2, "2")] {
        assert_eq!(refusal(&mut room[1], request).await, Reason::NotHost);
    }
    room[0].request(READY).await;
    assert_eq!(refusal(&mut room[0], Request::Start).await, Reason::TooFew);
    for index in [1, 2] {
        room[index].request(READY).await;
    }
    room[0].request(Request::Start).await;
    assert!(board(&mut room[1]).await.is_some() && board(&mut room[3]).await.is_none());

    for wrong in [remove(0, "0"), remove(2, "3"), remove(9, "9")] {
        assert_eq!(refusal(&mut room[0], wrong).await, Reason::NotNow);
    }
    room[0].request(remove(2, "2")).await;
    assert_eq!(room[2].drain().await.pop(), Some(Message::Closed(Reason::Removed.into())));
    assert_eq!(server.rooms.join(code, &player(2)).await.err(), Some(Reason::Removed));
    room.remove(1).disconnect().await;
    let mut late = server.rooms.join(code, &player(4)).await.unwrap();
    let presences = standings(&mut late).await.places.into_iter().map(|place| place.presence);
    assert_eq!(Vec::from_iter(presences), [Presence::Here, Presence::Away, Presence::Gone]);

    room[0].request(Request::Lock { locked: true }).await;
    assert_eq!(server.rooms.join(code, &player(5)).await.err(), Some(Reason::RoomLocked));
    let _back = server.rooms.join(code, &player(1)).await.unwrap();
    room[0].request(Request::End).await;
    assert!(standings(&mut late).await.is_over);
    let lobby = room[0].lobby().await;
    assert!(!lobby.is_racing && lobby.members.iter().all(|member| member.wins == 0));
}

#[tokio::test]
async fn equal_names_are_told_apart_and_stay_so_after_a_lost_connection() {
    let (server, _folder) = server().await;
    let (code, mut room) = room_of(&server, seats(9, &[Bot::Bao]), 0, Edition::Full).await;
    let named =
        |number, name: &str| RemotePlayer { name: name.to_owned().into(), ..player(number) };
    for (number, name) in [(1, "Sam"), (2, "sam"), (3, "Ｓａｍ"), (4, "Bao"), (2, "sam")] {
        room.push(server.rooms.join(code, &named(number, name)).await.unwrap());
    }
    room[0].request(Request::Rename(Naming { name: "Sam (2)".into() })).await;
    assert_eq!(names(&room[0].lobby().await), "Sam (2) (2)Samsam (2)Ｓａｍ (3)Bao (2)");

    let longest = Name::from("连".repeat(32));
    assert_eq!(
        longest.apart_from(std::slice::from_ref(&longest)).to_string(),
        "连".repeat(28) + " (2)"
    );
}

#[tokio::test]
async fn a_locked_phone_keeps_its_seat_until_a_full_room_needs_it() {
    let (server, _folder) = server().await;
    let page = Edition::Page(crate::language::Language::English);
    let (code, mut room) = room_of(&server, seats(2, &[]), 1, page).await;
    room.pop().unwrap().disconnect().await;
    assert_eq!(server.rooms.join(code, &player(2)).await.err(), Some(Reason::RoomFull));
    sleep(10 * GRACE).await;
    assert_eq!(names(&room[0].lobby().await), "01");
    let _next = server.rooms.join(code, &player(2)).await.unwrap();
    assert_eq!(names(&room[0].lobby().await), "02");
}

#[tokio::test]
async fn a_large_race_sends_counts_in_place_of_moves_and_leaves_the_first_game_out() {
    let (server, _folder) = server().await;
    let (code, mut room) = room_of(&server, seats(MAX_SEATS, &[]), 38, Edition::Plain).await;
    let old = RemotePlayer { edition: Edition::FirstGame, ..player(39) };
    room.push(server.rooms.join(code, &old).await.unwrap());
    for channel in &room {
        channel.request(READY).await;
    }
    let start = board(&mut room[1]).await.unwrap().recording.start;
    assert!(room[39].drain().await.contains(&Message::Refused(Reason::OldClient.into())));
    sleep(4 * SECOND).await;
    let lobbies = room[2].drain().await.into_iter().filter(|it| matches!(it, Message::Room(_)));
    assert!(lobbies.count() < 10, "each of 80 changes has been sent on its own");

    let link = Request::Link { cells: start.position().links().next().unwrap() };
    for channel in &room[3..39] {
        channel.request(link.clone()).await;
    }
    sleep(2 * SECOND).await;
    let heard = room[2].drain().await;
    let [Message::Standings(_), Message::Standings(last)] = &heard[..] else { panic!("{heard:?}") };
    assert_eq!(last.places.iter().filter(|place| place.pairs_left == 47).count(), 36);
    let moves = room[0].drain().await.into_iter().filter(|it| matches!(it, Message::Moved(_)));
    assert_eq!(moves.count(), 36);
}

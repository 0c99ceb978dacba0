use jiff::civil::date;
use tokio::time::sleep;

use super::{LOCALHOST, READY, SECOND, board, names, player, refusal, server, setup};
use crate::{
    board::{Gravity, Variant},
    modes::Bot,
    protocol::{GRACE, Message, Naming, Reason, Request, RoomSetup},
    server::{database::RemotePlayer, edition::Edition, ranked::is_open},
};

#[tokio::test]
async fn six_seats_are_shared_by_people_and_bots_and_only_the_host_chooses() {
    let (server, _folder) = server().await;
    let mut host =
        server.open_race(setup(Gravity::Off, &Bot::ALL[..4]), &player(1), LOCALHOST).await.unwrap();
    let code = host.lobby().await.room;
    let mut guest = server.rooms.join(code, &player(2)).await.unwrap();
    let choose = |bots| Request::Choose { setup: setup(Gravity::Down, bots).into() };
    assert_eq!(refusal(&mut host, choose(&Bot::ALL)).await, Reason::RoomFull);
    assert_eq!(refusal(&mut guest, choose(&[])).await, Reason::NotHost);

    let rename = Request::Rename(Naming { name: "a\nb".into() });
    assert_eq!(refusal(&mut guest, rename).await, Reason::BadName);

    guest.request(READY).await;
    assert!(guest.lobby().await.members[1].is_ready);
    host.request(choose(&[])).await;
    let lobby = guest.lobby().await;
    assert_eq!(
        (lobby.setup.variant.gravity, lobby.members[1].is_ready, lobby.you),
        (Gravity::Down, false, 1)
    );

    host.request(Request::Leave).await;
    assert!(guest.lobby().await.may_choose());
    guest.request(READY).await;
    assert_eq!(board(&mut guest).await, None);
    guest.request(Request::Leave).await;
    sleep(SECOND).await;
    assert_eq!(server.rooms.count(), 0);
}

#[tokio::test]
async fn a_player_who_drops_has_thirty_seconds_to_come_back_to_the_same_board() {
    let (server, _folder) = server().await;
    let mut host = server.open_race(setup(Gravity::Off, &[]), &player(1), LOCALHOST).await.unwrap();
    let code = host.lobby().await.room;
    let mut guest = server.rooms.join(code, &player(2)).await.unwrap();
    host.request(READY).await;
    guest.request(READY).await;
    let first = board(&mut host).await.unwrap();
    let start = first.recording.start.position();
    let link = Request::Link { cells: start.grid().links(start.rule()).next().unwrap() };
    assert_eq!(refusal(&mut host, link.clone()).await, Reason::NotNow);
    sleep(3 * SECOND).await;
    host.request(link.clone()).await;

    host.disconnect().await;
    assert!(guest.lobby().await.members[0].is_away);
    sleep(GRACE - SECOND).await;
    let mut host = server.rooms.join(code, &player(1)).await.unwrap();
    let again = board(&mut host).await.unwrap();
    assert_eq!((&again.recording.start, again.recording.moves.len()), (&first.recording.start, 1));
    assert!((29_000..29_100).contains(&again.clock), "{}", again.clock);

    let second_window = server.rooms.join(code, &player(1)).await.unwrap();
    assert_eq!(host.drain().await, [Message::Closed(Reason::Replaced.into())]);
    host.disconnect().await;
    sleep(2 * GRACE).await;
    assert_eq!(names(&guest.lobby().await), "12");

    second_window.disconnect().await;
    sleep(GRACE + SECOND).await;
    assert_eq!(names(&guest.lobby().await), "2");
    let mut late = server.rooms.join(code, &player(1)).await.unwrap();
    assert_eq!(refusal(&mut late, link).await, Reason::NotNow);
    guest.request(Request::Leave).await;
    assert!(late.lobby().await.may_choose());
}

#[tokio::test]
async fn a_player_who_reads_nothing_loses_their_connection_and_the_room_goes_on() {
    let (server, _folder) = server().await;
    let mut stalled =
        server.open_race(setup(Gravity::Off, &[]), &player(1), LOCALHOST).await.unwrap();
    let mut guest = server.rooms.join(stalled.lobby().await.room, &player(2)).await.unwrap();
    let mut lobby = guest.lobby().await;
    for ready in [true, false].repeat(150) {
        guest.request(Request::Ready { ready }).await;
        lobby = guest.lobby().await;
        assert_eq!(lobby.members[1].is_ready, ready);
    }
    assert!(lobby.members[0].is_away);
}

#[tokio::test]
async fn a_slow_deal_holds_up_only_the_rooms_of_its_own_address() {
    let (server, _folder) = server().await;
    let semaphore = server.deal_semaphore(LOCALHOST);
    let _slow_deal = semaphore.acquire().await;
    for (address, is_dealt) in [(LOCALHOST, false), ([192, 0, 2, 1].into(), true)] {
        let mut host = server
            .open_race(setup(Gravity::Off, &[Bot::Shell]), &player(1), address)
            .await
            .unwrap();
        host.request(READY).await;
        assert_eq!(board(&mut host).await.is_some(), is_dealt);
    }
}

#[test]
fn a_daily_is_open_while_it_is_that_date_anywhere() {
    let moments = [
        "2026-12-24T09:59:59Z",
        "2026-12-24T10:00:00Z",
        "2026-12-26T11:59:59Z",
        "2026-12-26T12:00:00Z",
    ];
    assert_eq!(
        moments.map(|now| is_open(date(2026, 12, 25), now.parse().unwrap())),
        [false, true, true, false]
    );
}

#[tokio::test]
async fn an_older_client_is_kept_from_a_room_with_twists_and_keeps_twists_from_its_room() {
    let (server, _folder) = server().await;
    let old = RemotePlayer { edition: Edition::default(), ..player(2) };
    let plain = setup(Gravity::Down, &[]);
    for twisted in [
        setup(Gravity::Inward, &[]),
        RoomSetup { marks: "ice".parse().unwrap(), ..plain.clone() },
        RoomSetup { variant: Variant { has_sliding: true, ..plain.variant }, ..plain.clone() },
    ] {
        let opened = server.open_race(twisted.clone(), &old, LOCALHOST).await;
        assert_eq!(opened.err(), Some(Reason::OldClient.into()));
        let mut host = server.open_race(twisted.clone(), &player(1), LOCALHOST).await.unwrap();
        let code = host.lobby().await.room;
        assert_eq!(server.rooms.join(code, &old).await.err(), Some(Reason::OldClient));

        host.request(Request::Choose { setup: plain.clone().into() }).await;
        let _guest = server.rooms.join(code, &old).await.unwrap();
        host.drain().await;
        host.request(Request::Choose { setup: twisted.into() }).await;
        let [Message::Refused(problem), Message::Room(lobby)] = &host.drain().await[..] else {
            panic!("the host is not told what stands")
        };
        assert_eq!((problem.code, &lobby.setup), (Reason::OldMember, &plain));
    }
}

//! The ranked Daily: its board, its replays, and the one try at it.

use std::{fs, sync::Arc, time::Duration};

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    NO_FLOOR, Player, Served,
    player::{numbered_link, order_of},
    served::{Database, answer_to},
    todays_table,
};

async fn grid_on(server: &Served) -> Value {
    Player::new(&server.api, "Mei").await.board_of(&todays_table()).await["grid"].take()
}

#[tokio::test]
async fn two_fresh_servers_deal_different_dailies_and_two_on_one_database_the_same() {
    let (first, other) = (Served::start("").await, Served::start("").await);
    let second = Served::on(&first.database, "");
    assert_eq!(grid_on(&first).await, grid_on(&second).await);
    assert_ne!(grid_on(&first).await, grid_on(&other).await);
}

#[tokio::test]
async fn a_table_that_an_older_server_has_begun_keeps_its_board() {
    let mut grids = Vec::new();
    for _ in 0..2 {
        let folder = tempfile::TempDir::new().unwrap();
        let file = folder.path().join("server.sqlite");
        fs::write(&file, include_bytes!("../samples/folder-2/server.sqlite")).unwrap();
        let sql = "UPDATE results SET table_name = ? WHERE table_name LIKE 'daily-%'";
        rusqlite::Connection::open(&file).unwrap().execute(sql, [todays_table()]).unwrap();
        let database = Arc::new(Database { url: format!("sqlite://{}", file.display()), folder });
        grids.push(grid_on(&Served::on(&database, "")).await);
    }
    assert_eq!(grids[0], grids[1]);
}

#[tokio::test]
async fn a_replay_is_hidden_from_all_who_can_still_play_its_board() {
    let (server, table) = (Served::start(NO_FLOOR).await, todays_table());
    let (mut leader, mut other) =
        (Player::new(&server.api, "Mei").await, Player::new(&server.api, "Bo").await);
    let finished = leader.play_ranked(&table, Duration::ZERO).await;
    let id = finished["replay"].as_str().unwrap();
    let status = async |path: &str, secret: Option<&str>| {
        let request = server.api.request(Method::GET, &format!("{path}/{id}"));
        let request =
            secret.into_iter().fold(request, |request, secret| request.bearer_auth(secret));
        request.send().await.unwrap().status().as_u16()
    };
    let (api, secret) = ("/api/v1/replays", other.secret.clone());
    assert_eq!([status(api, None).await, status("/replays", None).await], [403; 2]);
    assert_eq!(
        [status(api, Some(&secret)).await, status(api, Some(&leader.secret)).await],
        [403, 200]
    );
    other.board_of(&table).await;
    assert_eq!(status(api, Some(&secret)).await, 403);
    other.send(json!({"type": "leave"})).await;
    assert_eq!(other.refusal_of(json!({"type": "ranked", "table": table})).await, "second-try");
    assert_eq!(status(api, Some(&secret)).await, 200);

    let mut database = server.database.connect().await;
    sqlx::raw_sql("UPDATE results SET table_name = 'daily-2026-01-01'")
        .execute(&mut database)
        .await
        .unwrap();
    assert_eq!([status(api, None).await, status("/replays", None).await], [200; 2]);
}

#[tokio::test]
async fn asking_again_brings_the_same_game_back_with_its_moves_and_its_clock() {
    let (server, table) = (Served::start(NO_FLOOR).await, todays_table());
    let secret = server.api.register("Mei").await;
    let connect = async || Player::connect(&server.api, &secret).await.unwrap();
    // This connection drops before its board has come.
    connect().await.send(json!({"type": "ranked", "table": table})).await;
    let mut player = connect().await;
    let board = player.board_of(&table).await;
    let order = order_of(&board);
    player.link(order[0]).await;
    assert_eq!(player.board_of(&table).await["moves"].as_array().unwrap().len(), 1);
    drop(player);
    tokio::time::sleep(Duration::from_millis(500)).await;

    let mut player = connect().await;
    let again = player.board_of(&table).await;
    assert_eq!((&again["grid"], again["moves"].as_array().unwrap().len()), (&board["grid"], 1));
    let finished = player.finish(order[1..].to_vec(), Duration::ZERO).await;
    assert!(finished["rank"] == 1 && finished["millis"].as_u64() >= Some(500), "{finished}");
}

#[tokio::test]
async fn an_older_connection_takes_the_seat_only_if_its_client_is_still_there() {
    let (server, table) = (Served::start(NO_FLOOR).await, todays_table());
    let secret = server.api.register("Mei").await;
    let connect = async || Player::connect(&server.api, &secret).await.unwrap();
    let (mut given_up, mut other_window) = (connect().await, connect().await);
    let mut player = connect().await;
    let board = player.board_of(&table).await;

    given_up.send(json!({"type": "ranked", "table": table})).await;
    // The server has dealt with the request once it sends anything. Peeking answers no ping.
    given_up.socket.get_ref().peek(&mut [0]).await.unwrap();
    player.send(numbered_link(1, order_of(&board)[0])).await;
    player.expect("moved").await;

    assert_eq!(other_window.board_of(&table).await["moves"].as_array().unwrap().len(), 1);
    assert_eq!(player.expect("closed").await["code"], "replaced");
}

#[tokio::test]
async fn a_servers_stop_or_crash_gives_the_try_back_and_a_try_that_was_left_stays_spent() {
    for signal in ["-TERM", "-KILL"] {
        let (mut server, table) = (Served::start(NO_FLOOR).await, todays_table());
        let ask = json!({"type": "ranked", "table": table});
        let (mut playing, mut gone) =
            (Player::new(&server.api, "Mei").await, Player::new(&server.api, "Bo").await);
        playing.board_of(&table).await;
        gone.board_of(&table).await;
        gone.send(json!({"type": "leave"})).await;
        assert_eq!(gone.refusal_of(ask.clone()).await, "second-try");
        server.signal(signal);

        let server = Served::on(&server.database, NO_FLOOR);
        let connect =
            async |player: &Player| Player::connect(&server.api, &player.secret).await.unwrap();
        assert_eq!(connect(&gone).await.refusal_of(ask).await, "second-try");
        assert_eq!(connect(&playing).await.play_ranked(&table, Duration::ZERO).await["rank"], 1);
        let own = server.api.request(Method::GET, &format!("/api/v1/tables/{table}"));
        assert_eq!(answer_to(own.bearer_auth(&playing.secret)).await.1["own"]["rank"], 1);
    }
}

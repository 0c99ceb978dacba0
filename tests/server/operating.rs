//! Starting, stopping and crashing, the log, and the operator's command.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
    time::Duration,
};

use futures_util::{StreamExt, future::join_all, stream};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::{
    NO_FLOOR, Player, Served,
    served::{Database, answer_to},
};

#[track_caller]
fn refusal(output: Output) -> String {
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn killed_twenty_times_under_load_it_has_every_result_that_it_acknowledged() {
    let (database, flags) = (Database::new().await, format!("{NO_FLOOR} --trust 127.0.0.1"));
    let mut acknowledged = Vec::new();
    for life in 0..20 {
        let mut server = Served::on(&database, &flags);
        let (api, (results, mut heard)) = (server.api.clone(), mpsc::unbounded_channel());
        let secrets = join_all((0..12).map(|_| api.register("Mei"))).await;
        let play = async |secret: &String| {
            // A new connection for each game stays within the limit on messages.
            while let Ok(mut player) = Player::connect(&api, secret).await
                && let finished @ Value::Object(_) =
                    player.play_ranked("original", Duration::ZERO).await
            {
                results.send(finished).unwrap();
            }
        };
        let kill = async {
            for _ in 0..5 + life {
                acknowledged.extend(heard.recv().await);
            }
            server.process.kill().unwrap();
        };
        tokio::join!(join_all(secrets.iter().map(play)), kill);
        acknowledged.extend(std::iter::from_fn(|| heard.try_recv().ok()));
    }
    let server = Served::on(&database, &flags);
    let check = async |finished: &Value| {
        let (status, replay) = server
            .api
            .get(&format!("/api/v1/replays/{}", finished["replay"].as_str().unwrap()))
            .await;
        assert_eq!((status, &replay["millis"]), (200, &finished["millis"]));
    };
    stream::iter(&acknowledged).for_each_concurrent(4, check).await;
    let quickest = acknowledged.iter().map(|finished| finished["millis"].as_u64()).min().unwrap();
    assert!(server.api.entries("original").await[0]["millis"].as_u64() <= quickest);
    let counts = "SELECT (SELECT CAST(SUM(players) AS SIGNED) FROM tallies),
        (SELECT COUNT(*) FROM results WHERE is_best = 1), (SELECT COUNT(DISTINCT player) FROM results)";
    let (tallied, marked, players): (i64, i64, i64) =
        sqlx::query_as(counts).fetch_one(&mut database.connect().await).await.unwrap();
    assert_eq!([tallied, marked], [players; 2]);
}

#[tokio::test]
async fn sigterm_tells_the_players_and_ends_it_cleanly() {
    let mut server = Served::start("").await;
    assert_eq!(server.api.get("/health").await.1["status"], "ok");
    let (mut playing, waiting) =
        (Player::new(&server.api, "Mei").await, Player::new(&server.api, "Bo").await);
    playing.board_of("original").await;
    assert!(server.signal("-TERM").success());
    for mut player in [playing, waiting] {
        assert_eq!(player.expect("closed").await["code"], "stopping");
    }
    assert!(server.log().ends_with("stopped\n"));
}

#[tokio::test]
async fn a_secret_is_neither_stored_nor_logged_and_a_name_stays_text() {
    let (server, name) = (Served::start(NO_FLOOR).await, "'); DROP TABLE players; -- \"🀄");
    let mut player = Player::new(&server.api, "Mei").await;
    player.play_ranked("classic", Duration::ZERO).await;
    let rename = server.api.request(Method::PUT, "/api/v1/players/me").bearer_auth(&player.secret);
    assert_eq!(answer_to(rename.json(&json!({"name": name}))).await.0, 200);
    assert_eq!(server.api.names("classic").await, [name]);
    let log = server.log();
    assert!(
        log.contains(r#"name="'); DROP TABLE players; -- \"🀄""#) && !log.contains(&player.secret),
        "{log}"
    );
    let select = sqlx::query_scalar::<_, Vec<u8>>("SELECT secret_hash FROM players");
    let stored = select.fetch_one(&mut server.database.connect().await).await.unwrap();
    assert_eq!(stored, <sha2::Sha256 as sha2::Digest>::digest(&player.secret).to_vec());
}

#[tokio::test]
#[ignore = "slow"]
async fn slow_the_operator_removes_an_entry_and_a_player_from_a_running_server() {
    let server = Served::start(NO_FLOOR).await;
    let (mut mei, mut bo) =
        (Player::new(&server.api, "Mei").await, Player::new(&server.api, "Bo").await);
    let slow = mei.play_ranked("original", Duration::from_secs(4)).await;
    let quick = mei.play_ranked("original", Duration::ZERO).await;
    bo.play_ranked("original", Duration::from_secs(2)).await;
    assert_eq!(server.api.names("original").await, ["Mei", "Bo"]);

    let remove_entry = format!("remove --entry {}", quick["replay"].as_str().unwrap());
    assert!(server.database.run(&remove_entry).status.success());
    assert!(refusal(server.database.run(&remove_entry)).contains("has no entry"));
    let entries = server.api.entries("original").await;
    assert_eq!((&entries[0]["name"], &entries[1]["replay"]), (&json!("Bo"), &slow["replay"]));

    assert!(
        server
            .database
            .run(&format!("remove --player {}", entries[0]["player"].as_str().unwrap()))
            .status
            .success()
    );
    let own = server.api.request(Method::GET, "/api/v1/tables/original").bearer_auth(&mei.secret);
    assert_eq!(answer_to(own).await.1["own"]["rank"], 1);
    assert_eq!(bo.play_ranked("original", Duration::ZERO).await["code"], "bad-secret");
    assert_eq!(bo.refusal_of(crate::rooms::open()).await, "bad-secret");
    assert_eq!(bo.expect("closed").await["code"], "bad-secret");
    assert_eq!(server.api.names("original").await, ["Mei"]);
}

#[tokio::test]
async fn a_busy_port_and_a_newer_database_are_refused() {
    let server = Served::start("").await;
    let busy = refusal(server.database.run(&format!("serve --listen {}", server.api.address)));
    assert!(busy.contains(&format!("cannot listen on {}", server.api.address)), "{busy}");
    sqlx::raw_sql("UPDATE _sqlx_migrations SET version = 99 WHERE version = 2")
        .execute(&mut server.database.connect().await)
        .await
        .unwrap();
    assert!(refusal(server.database.run("serve --listen 127.0.0.1:0")).contains("a newer version"));
}

#[tokio::test]
async fn a_database_that_cannot_be_opened_is_named_without_its_password() {
    let folder = tempfile::TempDir::new().unwrap();
    let junk = folder.path().join("my tables 100%.db");
    fs::write(&junk, "This is no database, and it must stay as it is.").unwrap();
    let no_server = format!(
        "mysql://me:hunter2@localhost/scores?socket={}",
        folder.path().join("none").display()
    );
    for (url, cause) in [
        (format!("sqlite://{}", junk.display()), "my tables 100%.db: "),
        (no_server, "localhost/scores: "),
        ("mysql://me:12/hunter2@localhost/scores".into(), "write these as %2F"),
        ("mysql://me:12?hunter2@localhost/scores".into(), "write these as %2F"),
        ("mysql://me:a@b/hunter2@localhost/scores".into(), "write these as %2F"),
        (
            "mysql://me:hunter2@localhost/scores?ssl_mode=verify_ca".into(),
            "did you mean `ssl-mode`?",
        ),
        ("mysql://me:hunter2@localhost/scores?ssl-ca=ca.pem".into(), "`ssl-ca` has no effect"),
        ("postgres://me:hunter2@localhost".into(), "expected sqlite://PATH or mysql://"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        let said = refusal(
            command
                .args(["serve", "--listen", "127.0.0.1:0", "--database", &url])
                .output()
                .unwrap(),
        );
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(fs::read_to_string(junk).unwrap().ends_with("as it is."));
}

#[tokio::test]
async fn a_database_of_version_1_opens_whole() {
    let (folder, secret) =
        (tempfile::TempDir::new().unwrap(), "f0787f42532ec5a9cdaa26693a3bacb81c38b49c0f30da77");
    let file = folder.path().join("server.sqlite");
    fs::write(&file, include_bytes!("../samples/server-1/server.sqlite")).unwrap();
    let server =
        Served::on(&Database { url: format!("sqlite://{}", file.display()), folder }.into(), "");
    let (_, table) = answer_to(
        server.api.request(Method::GET, "/api/v1/tables/daily-2026-12-29").bearer_auth(secret),
    )
    .await;
    assert_eq!(
        (&table["entries"][0]["name"], &table["own"]["millis"]),
        (&json!("小梅"), &json!(10817))
    );
    let (_, replay) = server
        .api
        .get(&format!("/api/v1/replays/{}", table["own"]["replay"].as_str().unwrap()))
        .await;
    assert_eq!(replay["moves"].as_array().unwrap().len(), 36);
    let mode = std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap());
    let journal: String = rusqlite::Connection::open(file)
        .unwrap()
        .pragma_query_value(None, "journal_mode", |row| row.get(0))
        .unwrap();
    assert_eq!((mode & 0o777, journal.as_str()), (0o600, "delete"));
}

#[tokio::test]
async fn the_databases_of_data_folders_2_and_3_open_whole_and_the_spool_is_stored() {
    let (samples, secret) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"),
        "e06914632c23de237a1c8cac32b5fec8b0dc68c698474bbc",
    );
    for (sample, spooled) in [("folder-2", Value::Null), ("folder-3", json!(1038))] {
        let folder = tempfile::TempDir::new().unwrap();
        let copied = Command::new("cp")
            .arg("-R")
            .arg(samples.join(sample).join("."))
            .arg(folder.path())
            .status();
        assert!(copied.unwrap().success());
        let url = format!("sqlite://{}", folder.path().join("server.sqlite").display());
        let server = Served::on(&Database { url, folder }.into(), "");
        let get = async |path: String| {
            answer_to(server.api.request(Method::GET, &path).bearer_auth(secret)).await.1
        };
        let mut own = Vec::new();
        for table in ["classic", "daily-2026-12-30", "original"] {
            own.push(get(format!("/api/v1/tables/{table}")).await["own"].take());
        }
        assert!(
            own.iter().map(|own| &own["millis"]).eq(&[json!(1532), json!(1044), spooled]),
            "{own:?}"
        );
        let replay = get(format!("/api/v1/replays/{}", own[1]["replay"].as_str().unwrap())).await;
        assert_eq!(replay["moves"].as_array().unwrap().len(), 48);
    }
}

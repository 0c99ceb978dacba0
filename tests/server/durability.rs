//! A finished game is stored whatever the database does, and exactly once.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use sqlx::AnyConnection;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::{
    NO_FLOOR, Player, Served,
    player::{numbered_link, order_of},
    served::Database,
    todays_table, wait_until,
};

impl Database {
    /// Nothing else can read or write the results until the connection is dropped.
    async fn lock(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let sql = if self.url.starts_with("sqlite") {
            "BEGIN EXCLUSIVE"
        } else {
            "LOCK TABLES results WRITE, servers WRITE"
        };
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection
    }

    async fn count_results(&self) -> i64 {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM results");
        count.fetch_one(&mut self.connect().await).await.unwrap()
    }

    fn spool(&self) -> impl Iterator<Item = PathBuf> {
        let folders = fs::read_dir(self.folder.path().join("spool")).into_iter().flatten();
        let files = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
        files.map(|file| file.unwrap().path())
    }

    fn spooled(&self) -> usize {
        self.spool().count()
    }

    /// A result has a temporary name until it is whole.
    async fn await_spooled_result(&self) -> PathBuf {
        let whole = || self.spool().find(|file| file.extension().is_some_and(|it| it == "json"));
        wait_until(async || whole().is_some()).await;
        whole().unwrap()
    }
}

impl Player {
    /// Makes every link of a ranked game but the last, and returns the request for that.
    async fn all_but_the_last_link(&mut self, table: &str) -> Value {
        let order = order_of(&self.board_of(table).await);
        let mut requests =
            Vec::from_iter((1..).zip(order).map(|(id, link)| numbered_link(id, link)));
        let last = requests.pop().unwrap();
        for request in requests {
            self.send(request).await;
            self.expect("moved").await;
        }
        last
    }
}

#[tokio::test]
#[ignore = "slow"]
async fn slow_with_the_database_locked_for_twenty_seconds_the_result_reaches_the_table_even_if_its_player_goes()
 {
    let (server, table) = (Served::start(NO_FLOOR).await, todays_table());
    let (mut patient, mut hasty) =
        (Player::new(&server.api, "Mei").await, Player::new(&server.api, "Bo").await);
    let last =
        [patient.all_but_the_last_link(&table).await, hasty.all_but_the_last_link(&table).await];
    let lock = server.database.lock().await;
    for (player, last) in [&mut patient, &mut hasty].into_iter().zip(last) {
        player.send(last).await;
        player.expect("moved").await;
    }
    hasty.send(json!({"type": "leave"})).await;
    drop(hasty);
    let (health, early) =
        tokio::join!(server.api.get("/health"), timeout(Duration::from_secs(20), patient.hear()));
    assert!(early.is_err() && health.0 == 503, "{early:?} {health:?}");
    drop(lock);

    let finished = patient.expect("finished").await;
    wait_until(async || {
        server.api.entries(&table).await.len() == 2 && server.database.spooled() == 0
    })
    .await;
    let entries = server.api.entries(&table).await;
    assert!(
        entries
            .iter()
            .any(|entry| ["replay", "millis"].iter().all(|&it| entry[it] == finished[it]))
    );
    assert_eq!(server.database.count_results().await, 2);
}

#[tokio::test]
async fn a_result_that_waits_outlives_a_crash_or_a_stop_and_spends_its_try() {
    for signal in ["-KILL", "-TERM"] {
        let (mut server, table) = (Served::start(NO_FLOOR).await, todays_table());
        let mut player = Player::new(&server.api, "Mei").await;
        let last = player.all_but_the_last_link(&table).await;
        let lock = server.database.lock().await;
        player.send(last).await;
        server.database.await_spooled_result().await;
        server.signal(signal);
        drop(lock);

        let server = Served::on(&server.database, NO_FLOOR);
        assert_eq!(server.api.names(&table).await, ["Mei"]);
        let mut again = Player::connect(&server.api, &player.secret).await.unwrap();
        assert_eq!(again.refusal_of(json!({"type": "ranked", "table": table})).await, "second-try");
        assert_eq!((server.database.count_results().await, server.database.spooled()), (1, 0));
    }
}

#[tokio::test]
async fn a_spooled_result_that_was_stored_just_before_a_crash_is_not_stored_again() {
    let mut server = Served::start(NO_FLOOR).await;
    let mut player = Player::new(&server.api, "Mei").await;
    let last = player.all_but_the_last_link("original").await;
    let lock = server.database.lock().await;
    player.send(last).await;
    let file = server.database.await_spooled_result().await;
    let spooled = fs::read(&file).unwrap();
    drop(lock);
    player.expect("finished").await;
    server.signal("-KILL");
    fs::write(file, spooled).unwrap();
    let server = Served::on(&server.database, NO_FLOOR);
    assert_eq!((server.database.count_results().await, server.database.spooled()), (1, 0));
}

#[tokio::test]
async fn a_result_is_acknowledged_only_once_it_is_stored() {
    let server = Served::start(NO_FLOOR).await;
    let mut player = Player::new(&server.api, "Mei").await;
    let run =
        async |sql| sqlx::raw_sql(sql).execute(&mut server.database.connect().await).await.unwrap();
    let last = player.all_but_the_last_link("original").await;
    run("ALTER TABLE tallies RENAME TO gone").await;
    player.send(last).await;
    player.expect("moved").await;
    assert!(timeout(Duration::from_secs(2), player.hear()).await.is_err());
    assert!(server.api.entries("original").await.is_empty() && server.log().contains("tallies"));
    run("ALTER TABLE gone RENAME TO tallies").await;
    assert_eq!(player.expect("finished").await["rank"], 1);
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn on_a_full_disk_health_fails_and_the_result_waits_for_room() {
    let folder = TempDir::new().unwrap();
    let url = format!("sqlite://{}", folder.path().join("tables.db").display());
    let database = std::sync::Arc::new(Database { url, folder });
    let (serve, mut command) =
        (database.command(&format!("serve --listen 127.0.0.1:0 {NO_FLOOR}")), Command::new("sh"));
    command
        .args(["-c", "trap '' XFSZ; exec \"$@\"", "sh"])
        .arg(serve.get_program())
        .args(serve.get_args());
    let server = Served::by(&database, command);
    let limit_files_to = |size| {
        let (process, limit) = (server.process.id().cast_signed(), Some((size, rlimit::INFINITY)));
        rlimit::prlimit(process, rlimit::Resource::FSIZE, limit, None).unwrap();
    };
    let mut player = Player::new(&server.api, "Mei").await;
    let last = player.all_but_the_last_link("original").await;
    limit_files_to(0);
    player.send(last).await;
    player.expect("moved").await;
    assert!(timeout(Duration::from_secs(2), player.hear()).await.is_err());
    assert_eq!(server.api.get("/health").await.0, 503);
    limit_files_to(rlimit::INFINITY);
    assert_eq!(player.expect("finished").await["rank"], 1);
    assert_eq!(server.api.get("/health").await.0, 200);
}

/// A MariaDB of one test's own, which is killed when this is dropped.
struct MariaDb(Child);

impl MariaDb {
    fn command(program: &str, folder: &Path) -> Command {
        let mut command = Command::new(program);
        command.arg("--no-defaults").arg(format!("--datadir={}", folder.join("data").display()));
        let is_root = std::os::unix::fs::MetadataExt::uid(&folder.metadata().unwrap()) == 0;
        command.arg("--innodb-log-file-size=8M").args(is_root.then_some("--user=root"));
        command.env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin");
        command
    }

    fn start(folder: &Path) -> Self {
        let mut command = Self::command("mariadbd", folder);
        command
            .arg("--skip-networking")
            .arg(format!("--socket={}", folder.join("socket").display()));
        let mut server = Self(command.stderr(Stdio::piped()).spawn().unwrap());
        let mut log = BufReader::new(server.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        assert!(log.any(|line| line.contains("ready for connections")));
        std::thread::spawn(move || log.for_each(drop));
        server
    }
}

impl Drop for MariaDb {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[tokio::test]
#[ignore = "needs MariaDB; .ci/run runs it"]
async fn with_mariadb_restarted_at_the_last_link_the_result_reaches_the_table() {
    let folder = TempDir::new().unwrap();
    let mut install = MariaDb::command("mariadb-install-db", folder.path());
    let installed = install.arg("--auth-root-authentication-method=normal").output().unwrap();
    assert!(installed.status.success(), "{installed:?}");
    let (mariadb, table) = (MariaDb::start(folder.path()), todays_table());
    let database = Database::on(&format!(
        "mysql://root@localhost/?socket={}",
        folder.path().join("socket").display()
    ))
    .await;
    let server = Served::on(&database, NO_FLOOR);
    let mut player = Player::new(&server.api, "Mei").await;
    let last = player.all_but_the_last_link(&table).await;
    drop(mariadb);
    player.send(last).await;
    sleep(Duration::from_secs(2)).await;
    let _mariadb = MariaDb::start(folder.path());
    assert_eq!(player.expect("finished").await["rank"], 1);
    assert_eq!(
        (server.api.names(&table).await, database.count_results().await),
        (vec!["Mei".to_owned()], 1)
    );
}

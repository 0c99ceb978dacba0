//! The real executable as a server on loopback. The server's benchmark uses this file too.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Command, Output, Stdio},
    sync::Arc,
};

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use url::Url;

/// An empty database. It is on the MySQL server that `LIANLIANKAN_TEST_MYSQL` names, if that is set.
pub struct Database {
    pub folder: TempDir,
    pub url: String,
}

impl Database {
    pub async fn new() -> Arc<Self> {
        sqlx::any::install_default_drivers();
        if let Ok(server) = env::var("LIANLIANKAN_TEST_MYSQL") {
            return Self::on(&server).await;
        }
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("tables.db").display()), folder }
            .into()
    }

    /// Makes a database on this MySQL server.
    pub async fn on(server: &str) -> Arc<Self> {
        sqlx::any::install_default_drivers();
        let (name, mut url) =
            (format!("test_{:x}", rand::random::<u64>()), Url::parse(server).unwrap());
        let mut connection = AnyConnection::connect(server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut connection)
            .await
            .unwrap();
        url.set_path(&name);
        Self { folder: TempDir::new().unwrap(), url: url.into() }.into()
    }

    pub async fn connect(&self) -> AnyConnection {
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        command.args(line.split_whitespace()).args(["--database", &self.url]);
        command.arg("--data-dir").arg(self.folder.path());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }
}

/// It is killed when it is dropped.
pub struct Served {
    pub process: Child,
    pub api: Api,
    pub database: Arc<Database>,
}

#[derive(Clone)]
pub struct Api {
    pub address: String,
    http: reqwest::Client,
}

impl Served {
    pub async fn start(flags: &str) -> Self {
        Self::on(&Database::new().await, flags)
    }

    pub fn on(database: &Arc<Database>, flags: &str) -> Self {
        Self::by(database, database.command(&format!("serve --listen 127.0.0.1:0 {flags}")))
    }

    pub fn by(database: &Arc<Database>, mut command: Command) -> Self {
        let log = File::options()
            .create(true)
            .append(true)
            .open(database.folder.path().join("log"))
            .unwrap();
        let mut process =
            command.stdout(Stdio::piped()).stderr(log).env_remove("RUST_LOG").spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let address = line.and_then(|line| Some(line.ok()?.strip_prefix("listening=")?.to_owned()));
        let served = Self {
            process,
            api: Api::at(address.clone().unwrap_or_default()),
            database: database.clone(),
        };
        assert!(address.is_some(), "{}", served.log());
        served
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.database.folder.path().join("log")).unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Api {
    pub fn at(address: String) -> Self {
        Self {
            address,
            http: reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap(),
        }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("http://{}{path}", self.address))
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        answer_to(self.request(Method::GET, path)).await
    }

    /// Returns the new player's secret.
    pub async fn register(&self, name: &str) -> String {
        let (status, body) =
            answer_to(self.request(Method::POST, "/api/v1/players").json(&json!({"name": name})))
                .await;
        assert_eq!(status, 201, "{body}");
        body["secret"].as_str().unwrap().to_owned()
    }
}

pub async fn answer_to(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

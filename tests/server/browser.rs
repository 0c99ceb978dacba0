//! Headless Chromium, worked through its DevTools protocol.

use std::{
    fs,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    net::TcpStream,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

use crate::{Api, player::TIMEOUT};

pub struct Browser {
    socket: WebSocketStream<TcpStream>,
    _process: Process,
    _profile: TempDir,
}

struct Process(Child);

/// Chromium has many processes, which are all in the group that was made for it.
impl Drop for Process {
    fn drop(&mut self) {
        _ = Command::new("kill").args(["-KILL", "--", &format!("-{}", self.0.id())]).status();
        _ = self.0.wait();
    }
}

async fn wait_for<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let since = Instant::now();
    loop {
        match look().await {
            Some(found) => return found,
            None => assert!(since.elapsed() < TIMEOUT, "waited in vain for {what}"),
        }
        sleep(Duration::from_millis(20)).await;
    }
}

impl Browser {
    /// It has the screen of a small phone, and can reach nothing but loopback.
    pub async fn on_a_phone() -> Self {
        let profile = TempDir::new().unwrap();
        let start = |program| {
            let mut command = Command::new(program);
            command.args([
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
            ]);
            command.args([
                "--disable-background-networking",
                "--disable-component-update",
                "--remote-debugging-port=0",
            ]);
            command
                .args(["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "about:blank"]);
            command
                .arg(format!("--user-data-dir={}", profile.path().display()))
                .env("HOME", profile.path());
            command.process_group(0).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
        };
        let process = ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(start);
        let process = Process(process.expect("Chromium is installed; see `.ci/setup`"));
        let port = async || {
            Some(
                fs::read_to_string(profile.path().join("DevToolsActivePort"))
                    .ok()?
                    .split_once('\n')?
                    .0
                    .to_owned(),
            )
        };
        let devtools = Api::at(format!("127.0.0.1:{}", wait_for("Chromium", port).await));
        let page = async || {
            let targets = devtools.get("/json/list").await.1;
            let page = targets.as_array()?.iter().find(|target| target["type"] == "page")?;
            Some(page["webSocketDebuggerUrl"].as_str()?.to_owned())
        };
        let (page, stream) =
            (wait_for("a page", page).await, TcpStream::connect(&devtools.address).await.unwrap());
        let mut browser = Self {
            socket: client_async(page, stream).await.unwrap().0,
            _process: process,
            _profile: profile,
        };
        let phone = json!({"width": 320, "height": 640, "deviceScaleFactor": 2, "mobile": true});
        browser.call("Emulation.setDeviceMetricsOverride", phone).await;
        browser
    }

    pub async fn call(&mut self, method: &str, params: Value) -> Value {
        self.socket
            .send(Message::text(json!({"id": 1, "method": method, "params": params}).to_string()))
            .await
            .unwrap();
        loop {
            let message = timeout(TIMEOUT, self.socket.next()).await.unwrap().unwrap().unwrap();
            let mut answer: Value = serde_json::from_slice(&message.into_data()).unwrap();
            if answer["id"] == 1 {
                return answer["result"].take();
            }
        }
    }

    pub async fn evaluate(&mut self, script: &str) -> Value {
        let request = json!({"expression": script, "returnByValue": true});
        self.call("Runtime.evaluate", request).await["result"]["value"].take()
    }

    pub async fn wait_until(&mut self, condition: &str) {
        let script = format!("document.readyState == 'complete' && Boolean({condition})");
        wait_for(condition, async || (self.evaluate(&script).await == true).then_some(())).await;
    }
}

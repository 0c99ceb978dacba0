//! Headless Chromium, worked through its DevTools protocol. The window tests and a benchmark use
//! this file too.

use std::{
    fs,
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

use crate::{
    guest::{Seen, kind_of},
    player::TIMEOUT,
    served::Api,
};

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
        Self::with_detour("").await
    }

    /// `rule` is empty, or sends one address to another, as in `MAP 127.0.0.1:1 127.0.0.1:2,`.
    pub async fn with_detour(rule: &str) -> Self {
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
            // Every name fails, and so does every address but those that begin with 127.
            let rules = format!("{rule} MAP 127.0.0.1 127.0.0.1, MAP * ~NOTFOUND");
            command.args([&format!("--host-resolver-rules={}", rules.trim()), "about:blank"]);
            command
                .arg(format!("--user-data-dir={}", profile.path().display()))
                .env("HOME", profile.path());
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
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
        let phone = json!({"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": true});
        browser.call("Emulation.setDeviceMetricsOverride", phone).await;
        browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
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
        let request = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", request).await["result"]["value"].take()
    }

    pub async fn open(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url})).await;
    }

    /// Waits until the element is in sight, and touches its middle.
    pub async fn tap(&mut self, selector: &str) {
        let element = format!("document.querySelector({selector:?})");
        self.wait_until(&format!("{element}?.checkVisibility({{visibilityProperty: true}})")).await;
        let middle = format!(
            "{element}.scrollIntoView({{block: 'nearest', inline: 'nearest'}});
            (box => ({{x: box.x + box.width / 2, y: box.y + box.height / 2}}))({element}.getBoundingClientRect())"
        );
        for (kind, points) in
            [("touchStart", json!([self.evaluate(&middle).await])), ("touchEnd", json!([]))]
        {
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}))
                .await;
        }
    }

    pub async fn tap_pair(&mut self, tiles: [u64; 2]) {
        for tile in tiles {
            self.tap(&format!("[data-id='{tile}']")).await;
        }
    }

    /// Types a name at the door of a room or a table, and goes in.
    pub async fn enter(&mut self, name: &str) {
        self.tap("#name").await;
        self.call("Input.insertText", json!({"text": name})).await;
        self.tap("#enter").await;
    }

    /// Returns the tiles as a screen reader names them, once they are in sight.
    pub async fn tiles(&mut self) -> Vec<Seen> {
        self.wait_until("document.querySelector('#game:not([hidden], .counting) .tile')").await;
        let all = "[...document.querySelectorAll('.tile:not(.gone)')].map(it => [it.dataset.id, it.ariaLabel])";
        let seen = |[id, label]: [String; 2]| {
            let (name, cell) = label.rsplit_once(", ").unwrap();
            Seen { id: id.parse().unwrap(), cell: cell.parse().unwrap(), kind: kind_of(name) }
        };
        serde_json::from_value::<Vec<_>>(self.evaluate(all).await)
            .unwrap()
            .into_iter()
            .map(seen)
            .collect()
    }

    pub async fn wait_for_words(&mut self, words: &str) {
        self.wait_until(&format!("document.body.innerText.includes({words:?})")).await;
    }

    pub async fn wait_until(&mut self, condition: &str) {
        let script = format!("document.readyState == 'complete' && Boolean({condition})");
        wait_for(condition, async || (self.evaluate(&script).await == true).then_some(())).await;
    }
}

//! A client that knows only what `docs/operate/server.md` says. The server's benchmark uses this file too.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use lianliankan::{
    board::{Grid, Link, Position},
    solver::{Budget, Verdict, solve},
};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{Instant, timeout_at},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::served::Api;

/// Only a hang takes this long.
pub const TIMEOUT: Duration = Duration::from_secs(40);

pub struct Player {
    pub socket: WebSocketStream<TcpStream>,
    pub secret: String,
}

impl Player {
    pub async fn new(api: &Api, name: &str) -> Self {
        Self::connect(api, &api.register(name).await).await.unwrap()
    }

    pub async fn connect(api: &Api, secret: &str) -> Result<Self, tungstenite::Error> {
        Self::connect_with(api, secret, "").await
    }

    /// `query` begins with its question mark.
    pub async fn connect_with(
        api: &Api,
        secret: &str,
        query: &str,
    ) -> Result<Self, tungstenite::Error> {
        Self::open(api, secret, query, &[("authorization", &format!("Bearer {secret}"))]).await
    }

    pub async fn open(
        api: &Api,
        secret: &str,
        query: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, tungstenite::Error> {
        let mut request =
            format!("ws://{}/api/v1/play{query}", api.address).into_client_request()?;
        for &(header, value) in headers {
            request.headers_mut().insert(header, value.parse().unwrap());
        }
        let stream = TcpStream::connect(api.address.split('/').next().unwrap()).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(Self { socket, secret: secret.to_owned() })
    }

    /// A closed connection shows in what is heard next.
    pub async fn send(&mut self, message: Value) {
        _ = self.socket.send(Message::text(message.to_string())).await;
    }

    pub async fn link(&mut self, cells: Link) {
        self.send(link(cells)).await;
    }

    /// Returns `null` once the connection is closed.
    pub async fn hear(&mut self) -> Value {
        // The server's pings must not put the deadline off.
        let deadline = Instant::now() + TIMEOUT;
        loop {
            match timeout_at(deadline, self.socket.next()).await.expect("a message") {
                Some(Ok(Message::Text(text))) => return serde_json::from_str(&text).unwrap(),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Value::Null,
            }
        }
    }

    /// Passes over all messages of other types.
    pub async fn expect(&mut self, wanted: &str) -> Value {
        loop {
            let message = self.hear().await;
            if message["type"] == wanted {
                return message;
            }
            assert!(
                !message.is_null() && message["type"] != "refused",
                "no {wanted}, but {message}"
            );
        }
    }

    /// Plays a whole ranked game, with this pause before its last link, and returns the next message.
    pub async fn play_ranked(&mut self, table: &str, pause: Duration) -> Value {
        self.send(json!({"type": "ranked", "table": table})).await;
        match self.hear().await {
            board if board["type"] == "board" => self.finish(order_of(&board), pause).await,
            other => other,
        }
    }

    pub async fn finish(&mut self, mut order: Vec<Link>, pause: Duration) -> Value {
        let last = order.pop().unwrap();
        for link in order {
            self.link(link).await;
        }
        tokio::time::sleep(pause).await;
        self.link(last).await;
        self.hear().await
    }
}

pub fn link([from, to]: Link) -> Value {
    json!({"type": "link", "cells": format!("{from} {to}")})
}

/// Only a link with an id is echoed to its sender.
pub fn numbered_link(id: u32, cells: Link) -> Value {
    let mut request = link(cells);
    request["id"] = id.into();
    request
}

pub fn position_of(board: &Value) -> Position {
    let rows = board["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let [rule, gravity] = ["rule", "gravity"].map(|field| board[field].as_str().unwrap());
    Position::new(Grid::from_rows(rows).unwrap(), rule.parse().unwrap(), gravity.parse().unwrap())
}

pub fn order_of(board: &Value) -> Vec<Link> {
    match solve(&position_of(board), &mut Budget::default()) {
        Verdict::Clearable(order) => order,
        _ => panic!("{board} cannot be cleared"),
    }
}

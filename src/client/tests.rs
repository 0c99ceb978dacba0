use axum::{Router, http::StatusCode, routing::get};
use tokio::net::TcpListener;

use super::{Address, Client, ClientError, Invitation};
use crate::{
    protocol::{HostKey, Reason},
    server::{DatabaseUrl, Limits, Server, ServerOptions},
};

#[test]
fn an_address_is_read_as_people_type_and_paste_it() {
    for (typed, read) in [
        ("192.168.1.5", "http://192.168.1.5:7654/"),
        (" 192。168。1。5：80 \n", "http://192.168.1.5/"),
        ("localhost", "http://localhost:7654/"),
        ("[::1]", "http://[::1]:7654/"),
        ("Example.org:99/#room=bcdfg", "https://example.org:99/#room=BCDFG"),
        ("example.org", "https://example.org/"),
        ("example.org:80/games", "https://example.org:80/games/"),
        ("mei-laptop.local", "http://mei-laptop.local:7654/"),
        ("mei-laptop:99", "http://mei-laptop:99/"),
        ("192.168.1.5/k7qm2x", "http://192.168.1.5:7654/k7qm2x/"),
        ("http://example.org", "http://example.org/"),
        ("WSS://example.org/games/api/v1/play", "https://example.org/games/"),
        ("https://example.org/games?lang=en#classic", "https://example.org/games/"),
        ("Come and play (http://10.0.0.7:7654/#room=23456).", "http://10.0.0.7:7654/#room=23456"),
        (
            "粘贴到“联网”页：http://10.0.0.7:7654/#room=23456，快来",
            "http://10.0.0.7:7654/#room=23456",
        ),
    ] {
        assert_eq!(
            typed.parse::<Invitation>().map(|it| it.to_string()).as_deref(),
            Ok(read),
            "{typed}"
        );
    }
    for typed in [
        "",
        "BCDFG",
        "two words.",
        "ftp://example.org",
        "http://",
        "http://me:pw@example.org",
        "1.2.3.4:99999",
    ] {
        assert!(typed.parse::<Invitation>().is_err(), "{typed}");
    }
}

async fn connect_error(router: Router) -> Option<ClientError> {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().into();
    tokio::select! {
        _ = axum::serve(listener, router) => unreachable!(),
        connected = Client::connect(address) => connected.err(),
    }
}

#[tokio::test]
async fn each_wrong_server_has_its_own_error() {
    let answering =
        |status, body: String| Router::new().route("/health", get(async move || (status, body)));
    for (body, error) in [
        (r#"{"protocols": [1, 2], "id": "a", "more": 1}"#, None),
        (r#"{"protocols": [1]}"#, Some(ClientError::Older)),
        (r#"{"protocols": [2]}"#, Some(ClientError::Newer)),
        (r#"{"protocols": [0]}"#, Some(ClientError::Older)),
        ("<html>", Some(ClientError::Foreign)),
        (&(" ".repeat(5 << 20) + r#"{"protocols": [1]}"#), Some(ClientError::Foreign)),
    ] {
        assert_eq!(connect_error(answering(StatusCode::OK, body.into())).await, error);
    }
    assert_eq!(connect_error(Router::new()).await, Some(ClientError::Foreign));
    assert_eq!(
        connect_error(answering(StatusCode::BAD_GATEWAY, "<html>".into())).await,
        Some(ClientError::Unreachable)
    );
    for status in [StatusCode::SERVICE_UNAVAILABLE, StatusCode::TOO_MANY_REQUESTS] {
        assert_eq!(
            connect_error(answering(status, "<html>".into())).await,
            Some(ClientError::Busy)
        );
    }

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::time::pause();
    assert_eq!(Client::connect(address.into()).await.err(), Some(ClientError::Slow));
    tokio::time::resume();
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    assert_eq!(
        Client::connect(socket.local_addr().unwrap().into()).await.err(),
        Some(ClientError::Unreachable)
    );
}

#[tokio::test]
async fn a_server_with_a_key_answers_only_those_who_have_it() {
    let (folder, key) = (tempfile::TempDir::new().unwrap(), HostKey::random());
    let database = DatabaseUrl::Sqlite(folder.path().join("tables"));
    let options = ServerOptions {
        database,
        spool: None,
        key: Some(key),
        letter: None,
        limits: Limits::default(),
    };
    let server = Server::open("127.0.0.1:0".parse().unwrap(), &options).await.unwrap();
    let address = Address::from(server.address());
    tokio::spawn(server.run_until(std::future::pending()));
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let status = async |path: &str| http.get(address.join(path)).send().await.unwrap().status();
    for path in [
        "",
        "health",
        "api/v1/tables/classic",
        "api/v1/players",
        "AAAAAA/",
        &format!("{key}X/health"),
    ] {
        assert_eq!(status(path).await, StatusCode::FORBIDDEN, "{path}");
    }
    for path in
        [key.to_string().to_lowercase(), format!("{key}/?lang=en"), format!("{key}/web/page.css")]
    {
        assert_eq!(status(&path).await, StatusCode::OK, "{path}");
    }
    assert_eq!(
        Client::connect(address.clone()).await.err(),
        Some(ClientError::Refused(Reason::NotInvited.into()))
    );
    let client = Client::connect(address.with_key(key)).await.unwrap();
    let secret = client.register(&"Mei".to_owned().into()).await.unwrap().secret;
    client.rename(&secret, &"Bo".to_owned().into()).await.unwrap();
    assert_eq!(client.name_of(&secret).await, Ok(Some("Bo".to_owned().into())));

    // After too many wrong keys, even the right key is refused.
    while status("AAAAAA/health").await == StatusCode::FORBIDDEN {}
    assert_eq!(status(&format!("{key}/health")).await, StatusCode::TOO_MANY_REQUESTS);
}

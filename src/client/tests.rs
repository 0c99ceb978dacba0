use axum::{Router, http::StatusCode, routing::get};
use tokio::net::TcpListener;

use super::{Client, Fault, Invitation};

#[test]
fn an_address_is_read_as_people_type_and_paste_it() {
    for (typed, read) in [
        ("192.168.1.5", "http://192.168.1.5:7654/"),
        (" 192。168。1。5：80 \n", "http://192.168.1.5/"),
        ("localhost", "http://localhost:7654/"),
        ("[::1]", "http://[::1]:7654/"),
        ("Example.org:99/#room=bcdfg", "http://example.org:99/#room=BCDFG"),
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

async fn fault_of(router: Router) -> Option<Fault> {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().into();
    tokio::select! {
        _ = axum::serve(listener, router) => unreachable!(),
        connected = Client::connect(address) => connected.err(),
    }
}

#[tokio::test]
async fn each_wrong_server_has_its_own_fault() {
    let saying =
        |status, body: String| Router::new().route("/health", get(async move || (status, body)));
    for (body, fault) in [
        (r#"{"protocols": [1, 2], "more": 1}"#, None),
        (r#"{"protocols": [2]}"#, Some(Fault::Newer)),
        (r#"{"protocols": [0]}"#, Some(Fault::Older)),
        ("<html>", Some(Fault::Foreign)),
        (&(" ".repeat(2 << 20) + r#"{"protocols": [1]}"#), Some(Fault::Foreign)),
    ] {
        assert_eq!(fault_of(saying(StatusCode::OK, body.into())).await, fault);
    }
    assert_eq!(fault_of(Router::new()).await, Some(Fault::Foreign));
    assert_eq!(
        fault_of(saying(StatusCode::BAD_GATEWAY, "<html>".into())).await,
        Some(Fault::Unreachable)
    );

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::time::pause();
    assert_eq!(Client::connect(address.into()).await.err(), Some(Fault::Slow));
    tokio::time::resume();
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    assert_eq!(
        Client::connect(socket.local_addr().unwrap().into()).await.err(),
        Some(Fault::Unreachable)
    );
}

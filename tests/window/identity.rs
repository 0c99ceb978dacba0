//! The real game with an identity of data folder 2, a mock at its server's old address, and that
//! server at a new one.

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    process::Command,
    sync::mpsc,
    thread,
    time::Duration,
};

use sha2::{Digest, Sha256};

use crate::{
    Desktop,
    display::{Display, wait_until},
    relay::Relay,
    running::Running,
};

const SECRET: &str = "e06914632c23de237a1c8cac32b5fec8b0dc68c698474bbc";

/// Returns the address of a program that claims to be the server and to know everyone, with the
/// requests that it is sent.
fn mock(health: String) -> (String, mpsc::Receiver<String>) {
    let (listener, (sender, requests)) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut client in listener.incoming().flatten().take(20) {
            let mut request = [0; 8192];
            let count = client.read(&mut request).unwrap();
            let request = String::from_utf8_lossy(&request[..count]).into_owned();
            let claim =
                r#"{"name": "Mei", "ticket": 1, "mac": "00", "player": "1", "entries": []}"#;
            let body = if request.starts_with("GET /health") { &health } else { claim };
            _ = write!(client, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len());
            _ = sender.send(request);
        }
    });
    (address, requests)
}

fn health_of(address: &str) -> String {
    let (mut server, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    server.write_all(b"GET /health HTTP/1.0\r\n\r\n").unwrap();
    server.read_to_string(&mut answer).unwrap();
    answer.split_once("\r\n\r\n").unwrap().1.to_owned()
}

#[test]
fn a_mock_on_the_known_address_learns_no_secret_and_the_server_on_a_new_one_knows_its_player() {
    let mut desktop = Desktop::on(Display::bare(1400, 900), "");
    let database = desktop.path("server.sqlite");
    fs::write(&database, include_bytes!("../samples/folder-2/server.sqlite")).unwrap();
    let mut serve = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    let (_server, line) = Running::serve(
        serve.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(desktop.path("")),
    );
    let address = line.strip_prefix("listening=").unwrap();
    let (old_address, requests) = mock(health_of(address));
    fs::create_dir(desktop.path("data")).unwrap();
    let settings =
        include_str!("../samples/folder-2/settings.ron").replace("127.0.0.1:7654", &old_address);
    fs::write(desktop.path("data/settings.ron"), settings).unwrap();

    desktop.restart(&["--server", &old_address]);
    let next = || requests.recv_timeout(crate::display::TIMEOUT).unwrap();
    let mut heard = next() + &next();
    // This presses Play ranked.
    desktop.xdotool("windowfocus --sync %1 sleep 1 key --window 0 Return");
    heard += &next();
    thread::sleep(Duration::from_secs(1));
    heard.extend(requests.try_iter());
    let hash = data_encoding::HEXLOWER.encode(&Sha256::digest(SECRET));
    let secrets = [&SECRET[..12], &hash[16..28], "authorization", "Player", "POST"];
    assert!(heard.contains("/proofs/") && secrets.iter().all(|it| !heard.contains(it)), "{heard}");

    let new_address = Relay::to(address, Duration::ZERO);
    desktop.restart(&["--server", &new_address.address]);
    desktop.expect("table=original");
    desktop.xdotool("windowfocus --sync %1 key --window 0 Return");
    desktop.expect("screen=play");
    // The game is killed in the middle of that game, and Home's main button leads back to it.
    wait_until("the seat is stored", || {
        fs::read_to_string(desktop.path("data/identities.ron")).unwrap().contains("room:")
    });
    desktop.restart(&[]);
    desktop.expect("screen=menu");
    desktop.xdotool("windowfocus --sync %1 key --window 0 Return");
    assert_eq!(desktop.expect("tiles="), "100");
    let names = "SELECT group_concat(name) FROM players";
    let names: String = rusqlite::Connection::open(database)
        .unwrap()
        .query_one(names, [], |row| row.get(0))
        .unwrap();
    assert_eq!(names, "Mei");
}

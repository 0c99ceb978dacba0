//! Two real windows race through a real server, over slow connections of which one is cut.

use std::{fs, net::TcpListener, process::Command, time::Duration};

use lianliankan::{
    board::{Gravity, Grid, Position, Rule},
    solver::{Budget, Verdict, solve},
};
use serde_json::Value;

use crate::{
    Desktop,
    display::{Display, wait_for, wait_until},
    relay::Relay,
    running::Running,
};

const DELAY: Duration = Duration::from_millis(200);

/// Waits for the server's first message of this type.
fn first(relay: &Relay, kind: &str) -> Value {
    wait_for(kind, || {
        let heard = relay.heard();
        let message = &heard[heard.find(&format!(r#"{{"type":"{kind}""#))?..];
        serde_json::Deserializer::from_str(message).into_iter().next()?.ok()
    })
}

/// Puts TLS in front of the relay, with a certificate that only this desktop trusts.
fn secured(desktop: &mut Desktop, relay: &Relay) -> String {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    desktop.display.run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem
        -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE",
    );
    let listen =
        format!("OPENSSL-LISTEN:{port},bind=127.0.0.1,fork,cert=cert.pem,key=key.pem,verify=0");
    desktop.display.add(&format!("socat -d -d -lf socat.log {listen} TCP:{}", relay.address));
    wait_until("socat listens", || {
        fs::read_to_string(desktop.path("socat.log")).is_ok_and(|log| log.contains("listening"))
    });
    desktop.set("SSL_CERT_FILE", desktop.path("cert.pem"));
    format!("https://127.0.0.1:{port}")
}

#[test]
fn two_windows_race_to_the_end_with_a_delay_and_a_connection_that_is_cut_and_restored() {
    let [mut host, mut guest] =
        [(); 2].map(|()| Desktop::on(Display::bare(1400, 900), "(rows: 4, columns: 6)"));
    let mut serve = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    let (_server, line) = Running::serve(
        serve.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(host.path("server")),
    );
    let [hosts_line, guests_line] =
        [(); 2].map(|()| Relay::to(line.strip_prefix("listening=").unwrap(), DELAY));

    host.restart(&["--server", &hosts_line.address]);
    host.expect("table=original");
    // Open a room is the button after Play ranked.
    host.xdotool("windowfocus --sync %1 key --window 0 Tab Return");
    host.expect("screen=room");
    let invitation = format!(
        "{}/#room={}",
        secured(&mut guest, &guests_line),
        first(&hosts_line, "room")["room"].as_str().unwrap()
    );
    guest.restart(&["--server", &invitation]);
    guest.expect("screen=room");
    for player in [&host, &guest] {
        player.xdotool("windowfocus --sync %1 key --window 0 Return");
    }
    let [hosts_layout, guests_layout] =
        [&host, &guest].map(|player| (player.next_layout(), player.expect("settled")).0);

    let rows: Vec<String> =
        serde_json::from_value(first(&hosts_line, "board")["grid"].take()).unwrap();
    let board = Position::new(Grid::from_rows(rows).unwrap(), Rule::FREE, Gravity::Off);
    let Verdict::Clearable(order) = solve(&board, &mut Budget::default()) else {
        panic!("the deal is dead")
    };
    guest.link(order[0], &guests_layout);
    assert_eq!(host.expect("rival=1 left="), "22");

    guests_line.set_cut(true);
    guest.expect("connection=lost");
    for &link in &order[1..4] {
        guest.link(link, &guests_layout);
    }
    for &link in &order[..2] {
        host.link(link, &hosts_layout);
    }
    guests_line.set_cut(false);
    guest.expect("connection=back");
    guest.expect("rival=1 left=20");
    assert_eq!([(); 3].map(|()| host.expect("rival=1 left=")), ["20", "18", "16"]);

    for &link in &order[4..] {
        guest.link(link, &guests_layout);
    }
    guest.expect("screen=win");
    host.expect("rival=1 left=0");
    host.expect("screen=lost");
}

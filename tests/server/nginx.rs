//! Two servers on one database, behind an nginx that has the manual's configuration.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command},
    time::Duration,
};

use serde_json::json;

use crate::{
    Api, NO_FLOOR, Player, Served,
    guest::{solution, tiles_of},
    served::Database,
    wait_until,
    words::{host, send_words},
};

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

async fn nginx(servers: &[Served; 2]) -> (Nginx, Api) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let site = include_str!("../../assets/nginx.conf")
        .replace("127.0.0.1:8080", &address)
        .replace("127.0.0.1:7654;", &format!("{} ;", servers[0].api.address))
        .replace("127.0.0.1:7655;", &format!("{} ;", servers[1].api.address));
    let folder = servers[0].database.folder.path();
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"));
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {} {site} }}",
        temporary.concat()
    );
    fs::write(folder.join("nginx.conf"), config).unwrap();
    let process =
        Command::new("nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder).spawn();
    let nginx = Nginx(process.expect("nginx is on the PATH; `.ci/with-mariadb` sees to that"));
    wait_until(async || TcpStream::connect(&address).is_ok()).await;
    (nginx, Api::at(address))
}

#[tokio::test]
#[ignore = "needs nginx and MariaDB"]
async fn a_rooms_code_leads_each_player_to_its_server_and_the_tables_are_shared() {
    let database = Database::new().await;
    let servers = ["B", "c"]
        .map(|it| Served::on(&database, &format!("{NO_FLOOR} --proxy 127.0.0.1 --letter {it}")));
    let (_nginx, api) = nginx(&servers).await;
    for (letter, other) in [("B", &servers[1]), ("C", &servers[0])] {
        let (mut host, room) = host(&api, &format!("&room={letter}")).await;
        assert!(room.starts_with(letter), "{room}");
        let mut lost = Player::new(&other.api, "Lost").await;
        assert_eq!(lost.refusal_of(json!({"type": "join", "room": room})).await, "no-such-room");

        assert_eq!(send_words(&api, &host, &room, json!([["a1", "b1"], ["a2", "b2"]])).await, 204);
        let mut guests = [
            Player::guest(&api, "Mei", &room).await,
            Player::guest(&api, "Bo", &room.to_lowercase()).await,
        ];
        for guest in &mut guests {
            guest.send(json!({"type": "ready", "ready": true})).await;
        }
        host.start_with(2).await;
        for guest in &mut guests {
            let view = guest.expect("view").await;
            tokio::time::sleep(Duration::from_millis(
                view["clock"].as_i64().unwrap().unsigned_abs() + 10,
            ))
            .await;
            for (_, tiles) in solution(&tiles_of(&view), "Classic") {
                guest.tap(tiles).await;
            }
        }
        assert_eq!(host.expect("report").await["racers"][0]["name"], "Mei");

        let secret = api.register(letter).await;
        let mut player =
            Player::connect_with(&api, &secret, &format!("?room={letter}")).await.unwrap();
        player.play_ranked("original", Duration::ZERO).await;
    }
    for api in [&api, &servers[0].api, &servers[1].api] {
        assert_eq!(api.entries("original").await.len(), 2);
    }
}

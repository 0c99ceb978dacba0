//! What a frame costs the host who presents a race of 40 guests, who each link once a second.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::{
    guest::{solution, tiles_of},
    play::{FRAME_TABLE, frame_figures},
    player::Player,
    screen::{Screen, Which},
    served::Api,
};

const SECOND: Duration = Duration::from_secs(1);

#[tokio::main(flavor = "current_thread")]
pub async fn measure() {
    let screen = Screen::new();
    let mut game = screen.open(Which::Lianliankan, "--listen 127.0.0.1:0");
    // These are Versus, its tab Online, Host, Open a room, and Only present.
    for (x, y) in [(950, 680), (980, 170), (640, 590), (380, 652), (830, 171)] {
        screen.xdotool(&format!("mousemove {x} {y} click 1 sleep 2"));
    }
    let invitation = screen.scan();
    let (address, room) = invitation["http://".len()..].split_once("/#room=").unwrap();
    let (api, mut guests) = (Api::at(address.to_owned()), Vec::new());
    for number in 0..40 {
        let guest = guests.push_mut(Player::guest(&api, &format!("Guest {number}"), room).await);
        guest.send(json!({"type": "ready", "ready": true})).await;
    }
    screen.xdotool("sleep 1 mousemove 1010 712 click 1");
    let race = async |guest: &mut Player| {
        let order = solution(&tiles_of(&guest.expect("view").await), "Free");
        sleep(SECOND.mul_f64(rand::random_range(3.1..4.1))).await;
        for (_, tiles) in order {
            guest.tap(tiles).await;
            sleep(SECOND.mul_f64(rand::random_range(0.5..1.5))).await;
        }
    };
    let forget_the_lobby = async {
        sleep(2 * SECOND).await;
        game.take_frames();
    };
    tokio::join!(join_all(guests.iter_mut().map(race)), forget_the_lobby);
    println!("{FRAME_TABLE}\n| presenting 40 | {} |", frame_figures(&mut game));
}

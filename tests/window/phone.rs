//! A phone's browser races the real window, over a slow connection.

use std::time::Duration;

use crate::{
    Desktop,
    browser::Browser,
    display::{Display, wait_for},
    drawing::still_picture,
    guest::solution,
    qr::scan,
    relay::Relay,
};

const DELAY: Duration = Duration::from_millis(200);
const ENTER: &str = "windowfocus --sync %1 key --window 0 Return";

#[tokio::test]
async fn a_guest_scans_the_code_and_races_the_window_twice_through_a_reload_and_a_cut() {
    let mut host = Desktop::on(Display::bare(1280, 800), "(rows: 4, columns: 10)");
    host.restart(&["--listen", "127.0.0.1:0"]);
    host.expect("screen=menu");
    // These are Versus, its tab Online, and Host. The main button is then Open a room.
    host.xdotool("sleep 1 mousemove 950 680 click 1 sleep 1 mousemove 980 170 click 1");
    host.expect("screen=online");
    host.xdotool("sleep 1 mousemove 640 590 click 1");
    host.expect("table=original");
    host.xdotool(ENTER);
    host.expect("screen=room");

    let link = wait_for("a QR code shows", || scan(&host.path("")));
    let server = link.split('/').nth(2).unwrap();
    let relay = Relay::to(server, DELAY);
    let mut phone = Browser::with_detour(&format!("MAP {server} {},", relay.address)).await;
    phone.open(&link).await;
    phone.enter("Mei").await;
    phone.tap("#ready").await;
    host.xdotool(ENTER);
    let (order, layout) = (solution(&phone.tiles().await, "Free"), host.next_layout());
    assert!(relay.heard().contains(r#""type":"view""#));
    let is_turned = "(it => it.offsetHeight > it.offsetWidth)(document.querySelector('.plane'))";
    assert_eq!(phone.evaluate(is_turned).await, true);

    host.link(order[0].0, &layout);
    phone.wait_for_words("2nd of 2").await;
    phone.tap_pair(order[0].1).await;
    assert_eq!(host.expect("rival=1 left="), "38");
    phone.evaluate("document.body.replaceChildren(); location.reload()").await;
    assert_eq!(phone.tiles().await.len(), 38);
    relay.set_cut(true);
    phone.wait_for_words("The connection is lost").await;
    relay.set_cut(false);
    phone.wait_until("document.querySelector('#toast').hidden").await;
    for &(_, tiles) in &order[1..] {
        phone.tap_pair(tiles).await;
    }
    phone.wait_for_words("You win the race!").await;
    host.expect("screen=lost");
    still_picture(&host);

    host.xdotool(ENTER);
    phone.wait_for_words("A rematch waits").await;
    phone.tap("#rematch").await;
    let (order, layout) = (solution(&phone.tiles().await, "Free"), host.next_layout());
    host.expect("settled");
    for (link, _) in order {
        host.link(link, &layout);
    }
    host.expect("screen=win");
    phone.wait_for_words("You are 2nd of 2.").await;
}

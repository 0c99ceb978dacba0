//! Proofs, sealed secrets and transfer codes, from a client that knows only what `docs/operate/server.md` says.

use data_encoding::HEXLOWER;
use hmac::{Hmac, KeyInit, Mac};
use reqwest::Method;
use serde_json::{Value, json};
use sha2::{Digest, Sha256, Sha512};

use crate::{
    Served,
    served::{Api, answer_to},
};

fn mac(secret: &str, text: String) -> Vec<u8> {
    let mac = Hmac::<Sha512>::new_from_slice(&Sha256::digest(secret)).unwrap();
    mac.chain_update(text).finalize().into_bytes().to_vec()
}

fn handle(secret: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(secret)[..8])
}

fn sealed(secret: &str, ticket: i64, route: &str) -> String {
    let pad = mac(secret, format!("seal {ticket} {route}"));
    let masked = Vec::from_iter(secret.bytes().zip(pad).map(|(byte, pad)| byte ^ pad));
    format!("Sealed {}.{ticket}.{}", handle(secret), HEXLOWER.encode(&masked))
}

impl Api {
    /// Checks the server's proof, and returns its ticket.
    async fn ticket(&self, secret: &str) -> i64 {
        let (_, proof) = self.get(&format!("/api/v1/proofs/{}?nonce=abc", handle(secret))).await;
        let ticket = proof["ticket"].as_i64().unwrap();
        assert_eq!(proof["mac"], HEXLOWER.encode(&mac(secret, format!("proof {ticket} abc"))));
        ticket
    }

    async fn signed(&self, method: Method, path: &str, secret: &str) -> (u16, Value) {
        let header = sealed(secret, self.ticket(secret).await, &format!("{method} {path}"));
        answer_to(self.request(method, path).header("authorization", header)).await
    }
}

#[tokio::test]
async fn a_sealed_secret_is_good_for_one_route_and_a_short_while() {
    let (server, other) = (Served::start("").await, Served::start("").await);
    let (secret, path) = (server.api.register("Mei").await, "/api/v1/tables/classic");
    let (ticket, route) = (server.api.ticket(&secret).await, format!("GET {path}"));
    let forged =
        sealed(&"0".repeat(48), ticket, &route).replace(&handle(&"0".repeat(48)), &handle(&secret));
    for (header, expected) in [
        (sealed(&secret, ticket, &route), 200),
        (sealed(&secret, ticket, "GET /api/v1/play"), 401),
        (sealed(&secret, ticket - 60, &route), 401),
        (forged, 401),
        (format!("Sealed {}.{ticket}.", handle(&secret)), 401),
        ("Sealed ..".to_owned(), 401),
    ] {
        let request = server.api.request(Method::GET, path).header("authorization", &header);
        assert_eq!(answer_to(request).await.0, expected, "{header}");
    }
    assert_eq!(
        other.api.get(&format!("/api/v1/proofs/{}?nonce=abc", handle(&secret))).await.0,
        401
    );
}

#[tokio::test]
async fn a_transfer_code_gives_a_second_secret_once_and_does_nothing_else() {
    let server = Served::start("").await;
    let (api, redeem) = (&server.api, "/api/v1/players/me/secrets");
    let first = api.register("Mei").await;
    let new_code = async || {
        let (_, body) = api.signed(Method::POST, "/api/v1/players/me/transfer-code", &first).await;
        body["code"].as_str().unwrap().replace('-', "")
    };
    let try_plainly =
        async |code: &str| answer_to(api.request(Method::POST, redeem).bearer_auth(code)).await.0;
    let (replaced, code) = (new_code().await, new_code().await);
    assert_eq!(api.signed(Method::GET, "/api/v1/tables/classic", &code).await.0, 401);
    let (status, account) = api.signed(Method::POST, redeem, &code).await;
    assert_eq!(
        [status, try_plainly(&code).await, try_plainly(&replaced).await, try_plainly(&first).await],
        [201, 401, 401, 401]
    );
    for secret in [&first, account["secret"].as_str().unwrap()] {
        let rename = api.request(Method::PUT, "/api/v1/players/me").bearer_auth(secret);
        assert_eq!(
            answer_to(rename.json(&json!({"name": "Mei"}))).await.1["player"],
            account["player"]
        );
    }

    let (late, mut database) = (new_code().await, server.database.connect().await);
    sqlx::raw_sql("UPDATE secrets SET expires = expires - 601")
        .execute(&mut database)
        .await
        .unwrap();
    assert_eq!(try_plainly(&late).await, 401);
    assert!(
        server
            .database
            .run(&format!("remove --player {}", account["player"].as_str().unwrap()))
            .status
            .success()
    );
    assert!(!server.log().contains(&code));
}

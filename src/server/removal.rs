//! Closes the connections of players whom the operator has removed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Shared, lock};
use crate::protocol::AccountId;

/// The players who have a WebSocket open.
pub(super) type Connected = Mutex<HashMap<AccountId, Weak<CancellationToken>>>;

impl Shared {
    /// Returns a token that is cancelled once the player has been removed.
    pub(super) fn removal_of(&self, player: AccountId) -> Arc<CancellationToken> {
        let mut connected = lock(&self.connected);
        let weak = connected.entry(player).or_default();
        let token = weak.upgrade().unwrap_or_default();
        *weak = Arc::downgrade(&token);
        token
    }

    /// Asks for many players at once, since a query for each would keep the database busy.
    pub(super) async fn watch_for_removals(&self) {
        const INTERVAL: Duration = Duration::from_secs(15);
        const PER_QUERY: usize = 500;
        loop {
            sleep(INTERVAL).await;
            lock(&self.connected).retain(|_, token| token.strong_count() > 0);
            let players = Vec::from_iter(lock(&self.connected).keys().copied());
            for some in players.chunks(PER_QUERY) {
                for player in self.database.missing_players(some).await.unwrap_or_default() {
                    self.removal_of(player).cancel();
                }
            }
        }
    }
}

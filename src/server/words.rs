//! Takes the words and pictures that a host sends for their room. They are kept only in its memory.

use axum::{
    Extension,
    body::{Body, to_bytes},
    extract::{Query, State, rejection::QueryRejection, ws::Utf8Bytes},
    http::StatusCode,
};
use tokio::sync::OwnedSemaphorePermit;

use super::{Shared, auth::Claim, drawing::PageMessage, guard::ClientAddress, routes::SharedState};
use crate::{
    modes::{SentWords, WordSet},
    protocol::{AccountId, MAX_WORDS_BYTES, Problem, Reason, RoomQuery},
};

pub(super) struct RoomWords {
    pub(super) set: WordSet,
    /// Only this player gets the reports, even if someone else becomes the host.
    pub(super) sender: AccountId,
    /// The message that gives a page the pictures.
    pub(super) pictures: Utf8Bytes,
    _memory: OwnedSemaphorePermit,
}

impl Shared {
    pub(super) fn read_words(&self, json: &[u8], sender: AccountId) -> Result<RoomWords, Problem> {
        let sent: SentWords =
            serde_json::from_slice(json).map_err(|error| Reason::BadList.because(error))?;
        let set = sent.checked().ok_or(Reason::BadList)?;
        let memory = self.words_memory.clone().try_acquire_many_owned(json.len() as u32);
        let pictures = PageMessage::Pictures { pictures: set.pictures() }.to_text();
        Ok(RoomWords { set, sender, pictures, _memory: memory.map_err(|_| Reason::ServerFull)? })
    }
}

pub(super) async fn put(
    State(shared): SharedState,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    claim: Claim,
    query: Result<Query<RoomQuery>, QueryRejection>,
    body: Body,
) -> Result<StatusCode, Problem> {
    let player = claim.player(&shared).await?;
    let Query(RoomQuery { room }) = query.map_err(|error| Reason::Unreadable.because(error))?;
    // So large a body is read only from a member, and an outsider learns nothing of the code.
    if !shared.rooms.seats_of(player.handle).contains(&room) {
        return Err(Reason::NoSuchRoom.into());
    }
    shared.allow_game(&player, address).await?;
    let too_large = |_| Reason::BadList.because(format_args!("over {MAX_WORDS_BYTES} bytes"));
    let json = to_bytes(body, MAX_WORDS_BYTES).await.map_err(too_large)?;
    shared.rooms.set_words(room, shared.read_words(&json, player.id)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

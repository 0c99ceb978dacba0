//! The page of a replay. The server applies the moves, so that the page's script only has to draw.

use axum::{
    extract::{Path, rejection::PathRejection},
    response::Response,
};
use maud::html;
use serde_json::{Value, json};

use super::{Visitor, format_time};
use crate::{
    language::say,
    modes::{Mode, Run, Tape},
    protocol::ServerReplay,
    round::{Act, SeatId},
    server::{
        auth::Claim,
        drawing::Painter,
        routes::{self, SharedState},
    },
};

/// Returns the start, and each move with its time and its name.
fn film(tape: &Tape, visitor: &Visitor) -> Value {
    let (mut run, mut moves, seat) = (Run::at_start_of(tape), Vec::new(), SeatId::FIRST);
    let board = json!(Painter { run: &run, seat }.board());
    while let Some(played) = run.advance(tape) {
        let label = match played.act {
            _ if run.round().is_won() => say!("board-cleared"),
            Act::Shuffled => say!("shuffled"),
            _ => say!("pairs-left", count = run.round().tiles_left() / 2),
        };
        let (frame, time) = (Painter { run: &run, seat }.frame(&played), run.time_of_last_move());
        moves
            .push(json!({"millis": time.as_millis(), "label": visitor.say(label), "frame": frame}));
    }
    json!({"board": board, "moves": moves})
}

pub(super) async fn page(
    state: SharedState,
    id: Result<Path<i64>, PathRejection>,
    visitor: Visitor,
) -> Response {
    let ServerReplay { name, table, time, date, recording, .. } =
        match routes::replay(state, id, Claim::NONE).await {
            Ok(replay) => replay,
            Err(problem) => return visitor.error_page(problem),
        };
    let (tape, title) =
        (recording.into_tape(Mode::Given), format!("{name} · {}", format_time(time)));
    let content = html! {
        main #replay .stage data-film=(film(&tape, &visitor)) {
            h1 { bdi { (name) } " · " (format_time(time)) }
            p { (visitor.say(table.title())) " · " time { (date) } " · " span #label {} }
            div.arena { div #board inert {} }
            div.bar {
                button #play {}
                button #speed aria-label=(visitor.say(say!("change-speed"))) { "×1" }
                input #position type="range" min="0" max=(tape.moves.len()) value="0" aria-label=(visitor.say(say!("web-position")));
                span #clock {}
            }
        }
    };
    visitor.page(&title, content)
}

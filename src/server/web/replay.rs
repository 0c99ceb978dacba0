//! The page of a replay. The server applies the moves, so that the page's script only has to draw.

use axum::{
    extract::{Path, rejection::PathRejection},
    http::StatusCode,
    response::Response,
};
use maud::{Markup, html};
use serde::Serialize;

use super::{PICTURES, Visitor, format_time};
use crate::{
    board::Cell,
    language::say,
    modes::{Mode, Run, Tape},
    protocol::ServerReplay,
    round::{Act, Attempt, Change, Played},
    server::{
        auth::Claim,
        routes::{self, SharedState},
    },
};

/// A cell's width and height, in the units of the tile's picture.
const CELL_SIZE: [i32; 2] = [100, 112];

type Point = [i32; 2];

/// What one move changes.
#[derive(Serialize)]
struct ReplayFrame {
    millis: u128,
    /// The corners of the link's route, with its ends. Empty for a shuffle.
    route: Vec<Point>,
    /// The index and new place of each tile that has changed. The place is `None` for a removed tile.
    places: Vec<(usize, Option<Point>)>,
}

fn centre(cell: Cell) -> Point {
    [i32::from(cell.column()) * CELL_SIZE[0], i32::from(cell.row()) * CELL_SIZE[1]]
}

fn frames(tape: &Tape) -> Vec<ReplayFrame> {
    let (mut run, mut frames) = (Run::at_start_of(tape), Vec::new());
    while let Some(Played { act, change, .. }) = run.advance(tape) {
        let route = match act {
            Act::Linked(Attempt { result: Ok(route), .. }) => route.points().to_vec(),
            _ => Vec::new(),
        };
        let Change { removed, moved, .. } = change.unwrap_or_default();
        let gone = removed.iter().map(|tile| (tile.id.index(), None));
        let moved = moved.iter().map(|tile| (tile.id.index(), Some(centre(tile.cell))));
        frames.push(ReplayFrame {
            millis: run.time_of_last_move().as_millis(),
            route: route.into_iter().map(centre).collect(),
            places: gone.chain(moved).collect(),
        });
    }
    frames
}

fn board(tape: &Tape, label: &str) -> Markup {
    let start = Run::at_start_of(tape);
    let (tiles, size) = (Vec::from_iter(start.round().tiles().iter()), start.round().grid().size());
    let [width, height] = centre(Cell::new(size.rows() + 1, size.columns() + 1));
    let frames = serde_json::to_string(&frames(tape)).expect("JSON can write numbers");
    html! {
        svg #board role="img" aria-label=(label) viewBox={ "-20 -20 " (width + 40) " " (height + 40) } data-frames=(frames) {
            @for tile in &tiles {
                @let [x, y] = centre(tile.cell);
                @let picture = usize::from(tile.kind.number() - 1) % PICTURES.len() + 1;
                g.tile transform={ "translate(" (x) " " (y) ")" } {
                    image href="../web/tile.svg" x="-75" y="-84" width="150" height="168" {}
                    image href={ "../web/" (picture) ".svg" } x="-38" y="-43" width="76" height="76" {}
                }
            }
            g #line { polyline.edge pathLength="1" {} polyline.core pathLength="1" {} }
        }
    }
}

pub(super) async fn page(
    state: SharedState,
    id: Result<Path<i64>, PathRejection>,
    visitor: Visitor,
) -> Result<Response, (StatusCode, Response)> {
    let found = routes::replay(state, id, Claim::NONE).await;
    let found = found.map_err(|problem| visitor.error_page("../", problem));
    let ServerReplay { name, table, time, date, recording, .. } = found?;
    let (tape, title) =
        (recording.into_tape(Mode::Given), format!("{name} · {}", format_time(time)));
    let content = html! {
        main.replay {
            h1 { bdi { (name) } " · " (format_time(time)) }
            p { (visitor.say(table.title())) " · " time { (date) } }
            (board(&tape, &visitor.say(say!("web-board"))))
            div.controls {
                button #play data-play=(visitor.say(say!("web-play"))) data-pause=(visitor.say(say!("pause"))) { (visitor.say(say!("pause"))) }
                button #speed aria-label=(visitor.say(say!("change-speed"))) { "×1" }
                input #position type="range" min="0" max=(time.as_millis()) value="0" aria-label=(visitor.say(say!("web-position")));
                span #clock { "0:00.0" }
            }
            script type="module" src="../web/replay.js" {}
        }
    };
    Ok(visitor.page("../", &title, content))
}

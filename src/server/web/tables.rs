//! The page of one table, from any of its places on.

use std::num::NonZeroUsize;

use axum::{
    extract::{Path, State, rejection::PathRejection},
    response::Response,
};
use maud::{Markup, html};

use super::{Visitor, format_time};
use crate::{
    language::say,
    modes::Table,
    protocol::{RankingRow, Reason, ServerRanking},
    server::routes::SharedState,
};

pub(super) async fn page(
    State(shared): SharedState,
    name: Result<Path<String>, PathRejection>,
    visitor: Visitor,
) -> Response {
    let table = name.ok().and_then(|name| name.parse::<Table>().ok());
    let from = visitor.query.get("from").map_or(Ok(NonZeroUsize::MIN), |from| from.parse());
    let (Some(table), Ok(from)) = (table, from) else {
        return visitor.error_page(Reason::NotFound.into());
    };
    let entries = match shared.database.entries(table, from).await {
        Ok(entries) => entries,
        Err(error) => return visitor.error_page(error.into()),
    };
    let (title, from) = (visitor.say(table.title()), from.get());
    let link =
        |place: usize| format!("{}&from={place}", visitor.link(format_args!("tables/{table}")));
    let content = html! {
        main.table {
            section {
                h1 { (title) }
                form {
                    input type="hidden" name="lang" value=(visitor.language.tag());
                    label for="from" { (visitor.say(say!("web-place"))) }
                    input #from name="from" type="number" min="1" required value=(from);
                    button { (visitor.say(say!("web-find"))) }
                }
                @if entries.is_empty() && from > 1 {
                    p.empty { (visitor.say(say!("web-no-such-place"))) }
                } @else {
                    (places(&visitor, &entries))
                }
                nav {
                    @if from > 1 {
                        a rel="prev" href=(link(from.saturating_sub(ServerRanking::PLACES).max(1))) { (visitor.say(say!("previous"))) }
                    }
                    @if entries.len() == ServerRanking::PLACES {
                        a rel="next" href=(link(from + ServerRanking::PLACES)) { (visitor.say(say!("next"))) }
                    }
                }
            }
        }
    };
    visitor.page(&title, content)
}

pub(super) fn places(visitor: &Visitor, entries: &[RankingRow]) -> Markup {
    html! {
        @if entries.is_empty() {
            p.empty { (visitor.say(say!("table-empty"))) }
        } @else {
            ol.places {
                @for RankingRow { place, name, date, .. } in entries {
                    li { a href=(visitor.link(format_args!("replays/{}", place.replay))) {
                        span.rank.top[place.rank <= 3] { (place.rank) }
                        bdi { (name) }
                        span.result { strong { (format_time(place.time)) } time { (date) } }
                    } }
                }
            }
        }
    }
}

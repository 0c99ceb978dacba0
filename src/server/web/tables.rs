//! The page of the tables.

use axum::{extract::State, http::StatusCode, response::Response};
use jiff::{Timestamp, civil::Date, tz::Offset};
use maud::{Markup, html};

use super::{Visitor, format_time};
use crate::{
    language::say,
    modes::Table,
    protocol::RankingRow,
    server::{ranked::is_open, routes::SharedState},
};

pub(super) async fn page(
    State(shared): SharedState,
    visitor: Visitor,
) -> Result<Response, (StatusCode, Response)> {
    let now = Timestamp::now();
    let today = Offset::UTC.to_datetime(now).date();
    let day = visitor.day.unwrap_or(today);
    let later = day.tomorrow().ok().filter(|&next| next <= today || is_open(next, now));
    let mut sections = Vec::new();
    for table in [Table::Original, Table::Classic, Table::Daily(day)] {
        let entries = shared.database.top_entries(table).await;
        let entries = entries.map_err(|error| visitor.error_page("./", error.into()))?;
        sections.push(html! {
            section id=(table) {
                h2 { (visitor.say(table.title())) }
                @if table.day().is_some() {
                    nav {
                        (day_link(&visitor, day.yesterday().ok(), "prev"))
                        (day_link(&visitor, later, "next"))
                    }
                } @else {
                    p { (visitor.say(table.about())) }
                }
                (places(&visitor, &entries))
            }
        });
    }
    let title = visitor.say(say!("web-tables"));
    let content = html! { main.tables { h1 { (title) } @for section in sections { (section) } } };
    Ok(visitor.page("./", &title, content))
}

fn day_link(visitor: &Visitor, day: Option<Date>, relation: &str) -> Markup {
    html! {
        @if let Some(day) = day {
            a rel=(relation) href={ "?lang=" (visitor.language.tag()) "&day=" (day) "#" (Table::Daily(day)) } { (day) }
        }
    }
}

fn places(visitor: &Visitor, entries: &[RankingRow]) -> Markup {
    html! {
        @if entries.is_empty() {
            p.empty { (visitor.say(say!("table-empty"))) }
        } @else {
            ol {
                @for RankingRow { place, name, date, .. } in entries {
                    li {
                        a href={ "replays/" (place.replay) "?lang=" (visitor.language.tag()) } {
                            span.rank { (place.rank) }
                            bdi { (name) }
                            time { (date) }
                            strong { (format_time(place.time)) }
                        }
                    }
                }
            }
        }
    }
}

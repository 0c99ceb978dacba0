//! The front page: what this is, the way into a room, and the tables with their games.

use std::num::NonZeroUsize;

use axum::{extract::State, response::Response};
use jiff::{Timestamp, civil::Date, tz::Offset};
use maud::{Markup, html};

use super::{Visitor, tables::places, visit};
use crate::{
    language::say,
    modes::Table,
    protocol::{RankingRow, Reason, ServerRanking},
    server::{ranked::is_open, routes::SharedState},
};

pub(super) async fn page(State(shared): SharedState, visitor: Visitor) -> Response {
    let now = Timestamp::now();
    let today = Offset::UTC.to_datetime(now).date();
    let Ok(day) = visitor.query.get("day").map_or(Ok(today), |day| day.parse()) else {
        return visitor.notice_page(Reason::Unreadable, say!("web-bad-day"));
    };
    let mut sections = Vec::new();
    for table in [Table::Daily(day), Table::Original, Table::Classic] {
        match shared.database.entries(table, NonZeroUsize::MIN).await {
            Ok(entries) => sections.push(section(&visitor, table, &entries, now)),
            Err(error) => return visitor.error_page(error.into()),
        }
    }
    let content = html! {
        main #front data-server=(shared.database.id()) {
            (welcome(&visitor))
            h2 { (visitor.say(say!("web-tables"))) }
            div.tables { @for section in sections { (section) } }
            footer { p { (visitor.say(say!("web-trust"))) } }
        }
        (visit::screens(&visitor))
    };
    visitor.page(&visitor.say(say!("web-title")), content)
}

fn welcome(visitor: &Visitor) -> Markup {
    html! {
        div.welcome {
            div.sample aria-hidden="true" { i data-art="kind-1" {} span {} i data-art="kind-1" {} }
            h1 { (visitor.say(say!("web-title"))) }
            p { (visitor.say(say!("web-about"))) }
            noscript { p { (visitor.say(say!("web-no-script"))) } }
            form #by-code {
                input #code required pattern=" *[0-9A-Za-z]{5} *" autocomplete="off" autocapitalize="characters"
                    spellcheck="false" placeholder=(visitor.say(say!("room-code"))) aria-label=(visitor.say(say!("room-code")));
                button.main { (visitor.say(say!("join"))) }
            }
        }
    }
}

fn section(visitor: &Visitor, table: Table, entries: &[RankingRow], now: Timestamp) -> Markup {
    let title = visitor.say(table.title());
    let about = if table.day().is_some() { say!("web-about-daily") } else { table.about() };
    html! {
        section id=(table) data-title=(title) data-about=(visitor.say(about.clone())) {
            div.heading {
                h3 { @if table.day().is_some() { (visitor.say(say!("tab-daily"))) } @else { (title) } }
                @if table.day().is_none_or(|day| is_open(day, now)) {
                    a.button href={ "#play=" (table) } { (visitor.say(say!("play"))) }
                }
            }
            p { (visitor.say(about)) }
            @if let Some(day) = table.day() {
                @let has_begun = |&next: &Date| is_open(next, now) || next < Offset::UTC.to_datetime(now).date();
                nav {
                    (day_link(visitor, day.yesterday().ok(), "prev"))
                    strong { (day) }
                    (day_link(visitor, day.tomorrow().ok().filter(has_begun), "next"))
                }
            }
            a.own hidden {}
            (places(visitor, entries))
            @if entries.len() == ServerRanking::PLACES {
                @let next = ServerRanking::PLACES + 1;
                nav { a rel="next" href={ (visitor.link(format_args!("tables/{table}"))) "&from=" (next) } {
                    (visitor.say(say!("web-more-places")))
                } }
            }
        }
    }
}

fn day_link(visitor: &Visitor, day: Option<Date>, relation: &str) -> Markup {
    html! {
        @if let Some(day) = day { a rel=(relation) href={ (visitor.link("")) "&day=" (day) } { (day.strftime("%m-%d")) } }
    }
}

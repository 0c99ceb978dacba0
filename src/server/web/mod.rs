//! The web pages for the tables and for replays. No page loads anything from another site.

mod replay;
mod tables;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{FromRequestParts, Path, Query, rejection::PathRejection},
    http::{
        StatusCode,
        header::{self, ACCEPT_LANGUAGE},
        request::Parts,
    },
    response::{Html, IntoResponse, Response},
    routing::get,
};
use jiff::civil::Date;
use maud::{DOCTYPE, Markup, html};
use serde::Deserialize;

use super::{Shared, routes};
use crate::{
    language::{Language, Phrase, say},
    protocol::{Problem, Reason},
};

/// The pictures of the game's first tile set, in the order of their kinds.
const PICTURES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
/// Even if a player's name got into a page as markup, it could run nothing and load nothing.
const CSP: &str = "default-src 'none'; img-src 'self'; style-src 'self'; script-src 'self'";

pub(super) fn router() -> Router<Arc<Shared>> {
    Router::new()
        .route("/", get(tables::page))
        .route("/replays/{id}", get(replay::page))
        .route("/web/{file}", get(static_file))
}

async fn static_file(name: Result<Path<String>, PathRejection>) -> Result<Response, Problem> {
    let picture = |name: &str| {
        PICTURES.get(name.strip_suffix(".svg")?.parse::<usize>().ok()?.checked_sub(1)?).copied()
    };
    let (media_type, text) = match name.map_err(|_| Reason::NotFound)?.as_str() {
        "page.css" => ("text/css", include_str!("../../../assets/web/page.css")),
        "replay.js" => ("text/javascript", include_str!("../../../assets/web/replay.js")),
        "icon.svg" => ("image/svg+xml", include_str!("../../../assets/art/lianliankan.svg")),
        "tile.svg" => ("image/svg+xml", include_str!("../../../assets/art/tile.svg")),
        other => ("image/svg+xml", picture(other).ok_or(Reason::NotFound)?),
    };
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "max-age=3600")], text)
        .into_response())
}

/// The language and the day that a request asks for.
struct Visitor {
    language: Language,
    day: Option<Date>,
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct PageQuery {
            lang: Option<String>,
            day: Option<Date>,
        }
        let Query(PageQuery { lang, day }) =
            Query::try_from_uri(&request.uri).map_err(|error| Reason::Unreadable.because(error))?;
        // Browsers list the languages in order of preference.
        let accepted = request.headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let wanted =
            lang.as_deref().into_iter().chain(accepted.unwrap_or_default().split([',', ';']));
        let language = wanted.map(str::trim).find_map(Language::of_locale);
        Ok(Self { language: language.unwrap_or(Language::English), day })
    }
}

impl Visitor {
    fn say(&self, phrase: Phrase) -> String {
        self.language.say(&phrase)
    }

    /// Wraps `content` in a page. Links are relative to `root`, so a proxy may serve it under any path.
    fn page(&self, root: &str, title: &str, content: Markup) -> Response {
        let day = self.day.map(|day| format!("&day={day}")).unwrap_or_default();
        let page = html! {
            (DOCTYPE)
            html lang=(self.language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) " · Lianliankan 连连看" }
                    link rel="icon" href={ (root) "web/icon.svg" };
                    link rel="stylesheet" href={ (root) "web/page.css" };
                }
                body {
                    header {
                        a.home href={ (root) "?lang=" (self.language.tag()) } {
                            img src={ (root) "web/icon.svg" } alt="";
                            "Lianliankan 连连看"
                        }
                        @for other in Language::ALL.into_iter().filter(|&other| other != self.language) {
                            a href={ "?lang=" (other.tag()) (day) } lang=(other.tag()) { (other.say(&say!("own-language"))) }
                        }
                    }
                    (content)
                    footer { p { (self.say(say!("web-trust"))) } p { (self.say(say!("web-credit"))) } }
                }
            }
        };
        let headers = [(header::CONTENT_SECURITY_POLICY, CSP), (header::VARY, "accept-language")];
        (headers, Html(page.into_string())).into_response()
    }

    fn error_page(&self, root: &str, problem: Problem) -> (StatusCode, Response) {
        let text = self.say(problem.phrase());
        (routes::status_of(problem.code), self.page(root, &text, html! { main { h1 { (text) } } }))
    }
}

/// Shows hundredths of a second, since places often differ by less than a tenth.
fn format_time(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, time.subsec_millis() / 10)
}

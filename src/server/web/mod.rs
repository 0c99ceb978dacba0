//! The web pages: the front page with its rooms and ranked games, the tables, and the replays. No
//! page loads anything from another site.

mod files;
mod front;
mod replay;
mod tables;
mod texts;
mod visit;

use std::{collections::HashMap, convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{FromRequestParts, Query},
    http::{
        HeaderMap, Uri,
        header::{self, ACCEPT, ACCEPT_LANGUAGE},
        request::Parts,
    },
    response::{Html, IntoResponse, Redirect, Response},
    routing::get,
};
use maud::{DOCTYPE, Markup, html};
use url::form_urlencoded;

use super::{Shared, routes};
use crate::{
    language::{Language, Phrase, say},
    protocol::{Problem, Reason},
};

/// Even if a player's text got into a page as markup, it could run nothing and load nothing. No
/// other site can frame a page, and so none can steer a guest's taps.
const CSP: &str = "default-src 'none'; img-src 'self' data:; style-src 'self'; script-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(super) fn router() -> Router<Arc<Shared>> {
    Router::new()
        .route("/", get(front::page))
        .route("/index.html", get(async || Redirect::temporary("./")))
        .route("/tables/{table}", get(tables::page))
        .route("/replays/{id}", get(replay::page))
        .merge(files::router())
}

fn is_a_browser(headers: &HeaderMap) -> bool {
    headers
        .get(ACCEPT)
        .and_then(|value| value.to_str().ok())
        .is_some_and(|it| it.contains("text/html"))
}

pub(super) async fn not_found(visitor: Visitor, headers: HeaderMap) -> Response {
    let problem = Problem::from(Reason::NotFound);
    if is_a_browser(&headers) { visitor.error_page(problem) } else { problem.into_response() }
}

/// Answers a request that is not let in. The page is bare, since its files would be refused too.
pub(super) fn refusal(headers: &HeaderMap, reason: Reason) -> Response {
    if !is_a_browser(headers) {
        return Problem::from(reason).into_response();
    }
    let visitor = Visitor::of(&Uri::default(), headers);
    let words = if reason == Reason::NotInvited {
        say!("web-not-invited")
    } else {
        Problem::from(reason).phrase()
    };
    let page = html! {
        (DOCTYPE)
        html lang=(visitor.language.tag()) {
            head { (meta()) title { "Lianliankan 连连看" } }
            body { h1 { "Lianliankan 连连看" } p { (visitor.say(words)) } }
        }
    };
    (routes::status_of(reason), Html(page.into_string())).into_response()
}

fn meta() -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta name="color-scheme" content="dark light";
    }
}

/// What a request asks for besides its route.
pub(super) struct Visitor {
    pub(super) language: Language,
    query: HashMap<String, String>,
    /// The way from the page to the front page. It is relative, so a proxy may serve any path.
    root: String,
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&request.uri, &request.headers))
    }
}

impl Visitor {
    fn of(uri: &Uri, headers: &HeaderMap) -> Self {
        let Query::<HashMap<String, String>>(query) = Query::try_from_uri(uri).unwrap_or_default();
        // Browsers list the languages in order of preference.
        let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let chosen = query.get("lang").map(String::as_str);
        let wanted = chosen.into_iter().chain(accepted.unwrap_or_default().split([',', ';']));
        let language =
            wanted.map(str::trim).find_map(Language::of_locale).unwrap_or(Language::English);
        let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
        Self { language, query, root }
    }

    fn say(&self, phrase: Phrase) -> String {
        self.language.say(&phrase)
    }

    /// Returns the address of a page in the visitor's language. More of a query may follow it.
    fn link(&self, path: impl std::fmt::Display) -> String {
        format!("{}{path}?lang={}", self.root, self.language.tag())
    }

    fn own_query_in(&self, language: Language) -> String {
        let others = self.query.iter().filter(|(name, _)| *name != "lang");
        form_urlencoded::Serializer::new(String::new())
            .append_pair("lang", language.tag())
            .extend_pairs(others)
            .finish()
    }

    fn page(&self, title: &str, content: Markup) -> Response {
        let file = |name| format!("{}web/{name}?v={}", self.root, *files::VERSION);
        let page = html! {
            (DOCTYPE)
            html lang=(self.language.tag()) {
                head {
                    (meta())
                    title { (title) " · Lianliankan 连连看" }
                    link rel="icon" href=(file("icon.svg"));
                    link rel="stylesheet" href=(file("page.css"));
                    script type="module" blocking="render" src=(file("page.js")) {}
                }
                body data-root=(self.root) data-kinds=(files::kind_count()) data-texts=(texts::in_language(self.language)) {
                    header {
                        a.home href=(self.link("")) { img src=(file("icon.svg")) alt=""; "Lianliankan 连连看" }
                        @for other in Language::ALL.into_iter().filter(|&other| other != self.language) {
                            a #language href={ "?" (self.own_query_in(other)) } lang=(other.tag()) {
                                (other.say(&say!("own-language")))
                            }
                        }
                    }
                    (content)
                }
            }
        };
        let headers = [(header::CONTENT_SECURITY_POLICY, CSP), (header::VARY, "accept-language")];
        (headers, Html(page.into_string())).into_response()
    }

    fn error_page(&self, problem: Problem) -> Response {
        self.notice_page(problem.code, problem.phrase())
    }

    fn notice_page(&self, reason: Reason, words: Phrase) -> Response {
        let text = self.say(words);
        let content = html! {
            main.card { h1 { (text) } a.button.main href=(self.link("")) { (self.say(say!("web-home"))) } }
        };
        (routes::status_of(reason), self.page(&text, content)).into_response()
    }
}

/// Shows hundredths of a second, since places often differ by less than a tenth.
fn format_time(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, time.subsec_millis() / 10)
}

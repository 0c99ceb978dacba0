//! The style sheet, the script and the icon. A page needs no other file, since a whole class may
//! share one address and its limit on connections.

use std::sync::LazyLock;

use axum::{
    Router,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    routing::get,
};

/// Each drawing's name and text.
const PICTURES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

const STYLES: [&str; 3] = [
    include_str!("../../../assets/web/page.css"),
    include_str!("../../../assets/web/room.css"),
    include_str!("../../../assets/web/board.css"),
];

/// Each module comes after those that it imports, and no two declare one name.
pub(super) const MODULES: [&str; 9] = [
    include_str!("../../../assets/web/dom.js"),
    include_str!("../../../assets/web/board.js"),
    include_str!("../../../assets/web/replay.js"),
    include_str!("../../../assets/web/account.js"),
    include_str!("../../../assets/web/line.js"),
    include_str!("../../../assets/web/game.js"),
    include_str!("../../../assets/web/room.js"),
    include_str!("../../../assets/web/visit.js"),
    include_str!("../../../assets/web/main.js"),
];

/// The modules are joined into one, which makes their imports needless.
static SCRIPT: LazyLock<String> = LazyLock::new(|| {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    Vec::from_iter(lines.filter(|line| !line.starts_with("import ")).map(str::trim)).join("\n")
});

/// Each drawing is the variable `--art` of the elements whose `data-art` names it.
static STYLE: LazyLock<String> = LazyLock::new(|| {
    let rule = |(name, svg): &(&str, &str)| {
        let svg = svg[svg.find("<svg").unwrap_or(0)..].replacen(
            "<svg",
            "<svg preserveAspectRatio='none'",
            1,
        );
        let svg = Vec::from_iter(svg.split_whitespace()).join(" ");
        let url = svg.replace('"', "'").replace('%', "%25").replace('#', "%23");
        format!("[data-art={name}]{{--art:url(\"data:image/svg+xml,{url}\")}}\n")
    };
    STYLES.concat() + &String::from_iter(PICTURES.iter().map(rule))
});

/// It is part of the files' addresses, so that no browser mixes those of two versions.
pub(super) static VERSION: LazyLock<u32> =
    LazyLock::new(|| crc32fast::hash([SCRIPT.as_str(), &STYLE].concat().as_bytes()));

pub(super) fn kind_count() -> usize {
    PICTURES.iter().filter(|(name, _)| name.starts_with("kind-")).count()
}

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let file = |media_type, text: &'static str| {
        ([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "max-age=86400")], text)
    };
    let icon = include_str!("../../../assets/art/lianliankan.svg");
    Router::new()
        .route("/web/page.css", get(async move || file("text/css; charset=utf-8", &STYLE)))
        .route("/web/page.js", get(async move || file("text/javascript; charset=utf-8", &SCRIPT)))
        .route("/web/icon.svg", get(async move || file("image/svg+xml", icon)))
}

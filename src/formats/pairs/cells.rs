//! Cleans the text of one cell.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;

/// Only real tags are removed, so that `a<b` and `give <sth> up` stay as they are.
const INLINE_TAGS: &str = "a abbr audio b big center code del em font i img ins mark rb rp rt ruby \
    s small source span strike strong sub sup u";
const BLOCK_TAGS: &str =
    "blockquote br dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p pre table tbody td th tr ul";

/// Returns the text as one line with single spaces, in which equal looks are equal characters.
pub(crate) fn tidy(text: &str) -> String {
    let is_a_gap = |it: char| it.is_whitespace() || it.is_control();
    let seen = text.replace(['\u{200b}', '\u{feff}', '\u{ad}'], "");
    let words = Vec::from_iter(seen.split(is_a_gap).filter(|word| !word.is_empty()));
    ComposingNormalizerBorrowed::new_nfc().normalize(&words.join(" ")).into_owned()
}

/// Removes HTML's tags and Anki's `[sound:…]`, and turns entities into their characters.
pub(super) fn without_markup(cell: &str) -> Cow<'_, str> {
    if !cell.contains(['<', '[', '&']) {
        return cell.into();
    }
    let (mut plain, mut rest) = (String::new(), cell);
    while let Some(start) = rest.find(['<', '[']) {
        let (replacement, after) = tag(&rest[start..])
            .or_else(|| sound(&rest[start..]))
            .unwrap_or_else(|| rest[start..].split_at(1));
        plain.extend([&rest[..start], replacement]);
        rest = after;
    }
    html_escape::decode_html_entities(&(plain + rest)).into_owned().into()
}

/// Returns what stands for a tag at the text's start, and the text after the tag.
fn tag(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = up_to(text.strip_prefix('<')?, ['>', '<'])?;
    let inside = inside.trim_matches('/');
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let is_among = |tags: &str| tags.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
    match attributes.trim().is_empty() || attributes.contains('=') {
        true if is_among(INLINE_TAGS) => Some(("", after)),
        true if is_among(BLOCK_TAGS) => Some((" ", after)),
        _ => None,
    }
}

fn sound(text: &str) -> Option<(&str, &str)> {
    Some(("", up_to(text.strip_prefix("[sound:")?, [']', '['])?.1))
}

/// Splits at the closing bracket. Stopping at an opening one too keeps the search linear.
fn up_to(text: &str, [closing, opening]: [char; 2]) -> Option<(&str, &str)> {
    let (inside, rest) = text.split_at(text.find([closing, opening])?);
    Some((inside, rest.strip_prefix(closing)?))
}

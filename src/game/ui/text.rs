//! Text in one of the theme's styles, and in the player's language.

use bevy::{prelude::*, text::detect_text_needs_rerender, ui::UiSystems};

use super::{Ink, NodeLayout, Type, row};
use crate::{
    game::{
        art::{Fonts, Hue},
        shell::Locale,
    },
    language::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_font);
    app.add_systems(
        PostUpdate,
        translate.before(UiSystems::Prepare).before(detect_text_needs_rerender),
    );
}

/// What a text says.
#[derive(Component, PartialEq)]
#[require(Text)]
pub(crate) struct Words(pub(crate) Phrase);

/// Returns a text that stays on one line.
pub(crate) fn text(words: Phrase, style: Type) -> impl Bundle {
    inked_text(words, style, style.hue())
}

pub(crate) fn inked_text(words: Phrase, style: Type, hue: Hue) -> impl Bundle {
    (Words(words), style, Ink(hue), TextLayout::no_wrap())
}

/// Returns a text of any length, such as a name. What its share of a row has no room for is cut
/// off.
pub(crate) fn clipped_text(words: Phrase, style: Type) -> impl Bundle {
    (Node { overflow: Overflow::clip_x(), ..row(0).equal_share() }, children![text(words, style)])
}

/// Returns a text that wraps within its share of a row.
pub(crate) fn wrapped_text(words: Phrase, style: Type) -> impl Bundle {
    // The space at which a line breaks hangs over the text's right edge.
    let node = Node { padding: UiRect::right(px(6)), ..row(0).equal_share() };
    (node, children![paragraph(words, style, Justify::Left)])
}

/// Returns a figure at the right of a column of at least this width.
pub(crate) fn cell(width: u8, words: Phrase, style: Type) -> impl Bundle {
    let node =
        Node { min_width: px(width), justify_content: JustifyContent::End, ..row(0).rigid() };
    (node, children![text(words, style)])
}

/// Returns a text that wraps. It breaks within a word if it must, as a long path may need.
pub(crate) fn paragraph(words: Phrase, style: Type, justify: Justify) -> impl Bundle {
    (Words(words), style, Ink(style.hue()), TextLayout::new(justify, LineBreak::WordOrCharacter))
}

fn translate(locale: Res<Locale>, mut texts: Query<(Ref<Words>, &mut Text)>) {
    for (words, mut text) in &mut texts {
        if words.is_changed() || locale.is_changed() {
            text.set_if_neq(Text(locale.language.say(&words.0).chars().map(look_alike).collect()));
        }
    }
}

/// The font sets these characters as accents on the letter before them.
fn look_alike(letter: char) -> char {
    match letter {
        '`' | '´' | 'ˈ' | 'ʹ' => '\'',
        'ʻ' | 'ʿ' => '‘',
        'ʼ' | 'ʾ' => '’',
        'ː' => ':',
        'ˌ' => ',',
        'ˑ' => '·',
        other => other,
    }
}

fn set_font(added: On<Add, Type>, fonts: Res<Fonts>, mut texts: Query<(&Type, &mut TextFont)>) {
    if let Ok((style, mut font)) = texts.get_mut(added.entity) {
        // The weight chooses among the system's fonts, for the letters that ours lack.
        let (face, weight) = match style.is_bold() {
            true => (&fonts.bold, FontWeight::BOLD),
            false => (&fonts.regular, FontWeight::NORMAL),
        };
        (font.font, font.weight) = (face.clone().into(), weight);
        font.font_size = FontSize::Px(style.size());
    }
}

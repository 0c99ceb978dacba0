//! Text in one of the theme's styles.

use bevy::prelude::*;

use crate::game::{assets::Fonts, theme::Type};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_font);
}

/// A few words that stay on one line.
pub(in crate::game) fn text(words: impl Into<String>, style: Type) -> impl Bundle {
    (Text::new(words), style, TextColor(style.colour()), TextLayout::no_wrap())
}

/// Text that wraps, within a word if it must, as a long path may need.
pub(in crate::game) fn paragraph(
    words: impl Into<String>,
    style: Type,
    justify: Justify,
) -> impl Bundle {
    (
        Text::new(words),
        style,
        TextColor(style.colour()),
        TextLayout::new(justify, LineBreak::WordOrCharacter),
    )
}

/// For an error's message: the font sets a backtick as an accent on the letter before it.
pub(in crate::game) fn without_backticks(message: &str) -> String {
    message.replace('`', "'")
}

fn set_font(added: On<Add, Type>, fonts: Res<Fonts>, mut texts: Query<(&Type, &mut TextFont)>) {
    if let Ok((style, mut font)) = texts.get_mut(added.entity) {
        font.font = if style.is_bold() { &fonts.bold } else { &fonts.regular }.clone().into();
        font.font_size = FontSize::Px(style.size());
    }
}

//! Text in one of the theme's styles, and in the player's language.

use bevy::{prelude::*, text::detect_text_needs_rerender, ui::UiSystems};

use super::Ink;
use crate::{
    game::{assets::Fonts, speech::Speech, theme::Type},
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
pub(in crate::game) struct Words(pub(in crate::game) Phrase);

/// A few words that stay on one line.
pub(in crate::game) fn text(words: Phrase, style: Type) -> impl Bundle {
    (Words(words), style, Ink(style.hue()), TextLayout::no_wrap())
}

/// Text that wraps, within a word if it must, as a long path may need.
pub(in crate::game) fn paragraph(words: Phrase, style: Type, justify: Justify) -> impl Bundle {
    (Words(words), style, Ink(style.hue()), TextLayout::new(justify, LineBreak::WordOrCharacter))
}

fn translate(speech: Res<Speech>, mut texts: Query<(Ref<Words>, &mut Text)>) {
    for (words, mut text) in &mut texts {
        if words.is_changed() || speech.is_changed() {
            // The font sets a backtick as an accent on the letter before it.
            text.set_if_neq(Text(speech.language.say(&words.0).replace('`', "'")));
        }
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

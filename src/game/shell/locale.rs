//! The language in effect: the one that is asked for, if the system has a font for it.

use bevy::{
    prelude::*,
    text::{EditableTextSystems, FontCx},
    ui::UiSystems,
};
use fontique::{FallbackKey, QueryStatus, Script, SourceCache};

use super::{Launch, Settings, Step, Toast};
use crate::{
    formats::LanguageChoice,
    language::{Language, say},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Locale { language: Language::English, has_chinese_font: false });
    app.add_systems(Startup, |mut locale: ResMut<Locale>, mut fonts: ResMut<FontCx>| {
        locale.has_chinese_font = find_chinese_font(&mut fonts);
    });
    app.add_systems(Update, follow.in_set(Step::Fit));
    app.init_resource::<LoadedFonts>();
    app.add_systems(
        PostUpdate,
        set_fonts_aside.after(UiSystems::PostLayout).after(EditableTextSystems),
    );
    app.add_systems(First, |mut fonts: ResMut<FontCx>, mut aside: ResMut<LoadedFonts>| {
        if let Some(loaded) = aside.0.take() {
            fonts.source_cache = loaded;
        }
    });
}

/// Keeps the system fonts from Bevy, which at each frame's end drops those it has not just used. A
/// reloaded font counts as a new one, and gets new glyph atlases that are never freed.
#[derive(Resource, Default)]
struct LoadedFonts(Option<SourceCache>);

fn set_fonts_aside(mut fonts: ResMut<FontCx>, mut aside: ResMut<LoadedFonts>) {
    aside.0 = Some(std::mem::take(&mut fonts.source_cache));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Locale {
    pub(crate) language: Language,
    pub(crate) has_chinese_font: bool,
}

/// Asking for zh-CN first also makes that font the fallback, and not one with Japanese forms.
fn find_chinese_font(fonts: &mut FontCx) -> bool {
    let mut missing =
        Vec::from_iter(Language::Chinese.catalogue().chars().filter(|&it| it >= '\u{3000}'));
    let fonts = &mut **fonts;
    let mut query = fonts.collection.query(&mut fonts.source_cache);
    let locale = fontique::Language::parse("zh-CN").ok();
    query.set_fallbacks(FallbackKey::new(Script::from_bytes(*b"Hani"), locale.as_ref()));
    query.matches_with(|font| {
        if let Some(glyphs) = font.charmap() {
            missing.retain(|&letter| glyphs.map(letter).is_none_or(|glyph| glyph == 0));
        }
        QueryStatus::Continue
    });
    missing.is_empty()
}

fn follow(
    launch: Res<Launch>,
    settings: Res<Settings>,
    mut locale: ResMut<Locale>,
    mut last_choice: Local<Option<LanguageChoice>>,
    mut toasts: MessageWriter<Toast>,
) {
    let choice = settings.config.language;
    if last_choice.replace(choice) == Some(choice) {
        return;
    }
    let mut language = match choice {
        LanguageChoice::System => launch.system_language,
        LanguageChoice::Always(language) => language,
    };
    if language == Language::Chinese && !locale.has_chinese_font {
        toasts.write(Toast::Warning(say!("no-chinese-font")));
        language = Language::English;
    }
    locale.set_if_neq(Locale { language, ..*locale });
}

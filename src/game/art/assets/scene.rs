//! The scenes. Each is the file in `assets/scenes` that has its name.

use std::sync::Arc;

use bevy::{
    asset::LoadContext, ecs::system::SystemParam, platform::collections::HashMap, prelude::*,
};
use bevy_asset_loader::prelude::*;

use super::{Svg, loader::FromFile};
use crate::{formats::Theme, modes::Scene};

/// Day and night come from one file, whose root's class chooses between their colours.
#[derive(Asset, TypePath)]
pub(super) struct DayAndNight([Arc<Svg>; 2]);

impl FromFile for DayAndNight {
    const EXTENSIONS: &[&str] = &["scene.svg"];

    fn from_file(bytes: &[u8], _: &mut LoadContext) -> Result<Self> {
        let day = str::from_utf8(bytes)?;
        let night = day.replacen(r#"class="day""#, r#"class="night""#, 1);
        Ok(Self([day.to_owned(), night].map(|text| Svg::built_in(text.into_bytes()).into())))
    }
}

#[derive(AssetCollection, Resource)]
pub(super) struct SceneFiles {
    #[asset(path = "scenes", collection(typed, mapped))]
    by_path: HashMap<String, Handle<DayAndNight>>,
}

#[derive(SystemParam)]
pub(crate) struct Scenes<'w> {
    files: Res<'w, SceneFiles>,
    pictures: Res<'w, Assets<DayAndNight>>,
}

impl Scenes<'_> {
    /// High contrast has no scenes.
    pub(crate) fn get(&self, scene: Scene, theme: Theme) -> Option<&Arc<Svg>> {
        let file = self.files.by_path.get(&format!("scenes/{scene}.scene.svg"))?;
        let DayAndNight([day, night]) = self.pictures.get(file)?;
        match theme {
            Theme::Light => Some(day),
            Theme::Dark => Some(night),
            Theme::HighContrast => None,
        }
    }
}

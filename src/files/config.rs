//! The config file.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::Deserialize;

use super::{
    DeadEnds, Fault, LanguageChoice, LineTime, OnOff, Side, Theme, TileStyle, Volume,
    document::{Document, Value},
    text::Backslash,
};
use crate::{
    board::{Gravity, Kind, Rule, Size},
    deal::{self, Dealer, Difficulty, Shape},
};

/// Makes all that a plain field needs from one line, whose name is the field's in the file.
macro_rules! config {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Config {
            pub(crate) size: Size,
            /// The last kind that is dealt; `None` leaves it to the dealer.
            pub(crate) kinds: Option<Kind>,
            $($(#[$doc])* pub(crate) $name: $kind,)*
        }

        impl Default for Config {
            fn default() -> Self {
                Self { size: Size::of::<8, 12>(), kinds: None, $($name: $default,)* }
            }
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Fields<'a> {
            #[serde(borrow)]
            rows: Option<Value<'a>>,
            columns: Option<Value<'a>>,
            kinds: Option<Value<'a>>,
            $($name: Option<Value<'a>>,)*
            pictures: Option<Value<'a>>,
        }

        impl Fields<'_> {
            fn give(&self, name: &str) -> bool {
                match name {
                    "rows" => self.rows.is_some(),
                    "columns" => self.columns.is_some(),
                    "kinds" => self.kinds.is_some(),
                    $(stringify!($name) => self.$name.is_some(),)*
                    _ => false,
                }
            }

            fn read(&self, file: &Document) -> Result<Config, Fault> {
                Ok(Config {
                    size: self.size(file)?,
                    kinds: file.scalar("kinds", self.kinds)?,
                    $($name: file.scalar(stringify!($name), self.$name)?.unwrap_or($default),)*
                })
            }
        }

        impl Config {
            /// Each field's name and value, in the order in which they are printed.
            fn fields(&self) -> Vec<(&'static str, Option<String>)> {
                vec![
                    ("rows", Some(self.size.rows().to_string())),
                    ("columns", Some(self.size.columns().to_string())),
                    ("kinds", self.kinds.map(|kinds| kinds.to_string())),
                    $((stringify!($name), Some(self.$name.to_string())),)*
                ]
            }
        }
    };
}

config! {
    rule: Rule = Rule::FREE,
    gravity: Gravity = Gravity::Off,
    difficulty: Difficulty = Difficulty::Normal,
    line_seconds: LineTime = LineTime(Duration::from_millis(250)),
    dead_ends: DeadEnds = DeadEnds::WhenStuck,
    show_clock: OnOff = OnOff(true),
    show_open_links: OnOff = OnOff(true),
    show_search: OnOff = OnOff(false),
    tiles: TileStyle = TileStyle::Medley,
    /// Whether the player's own pictures, if there is a folder of them, come before the set's.
    use_pictures: OnOff = OnOff(true),
    theme: Theme = Theme::Dark,
    language: LanguageChoice = LanguageChoice::System,
    volume: Volume = Volume(80),
    mute: OnOff = OnOff(false),
    reduce_motion: OnOff = OnOff(false),
}

/// The one field that is no part of a [`Config`], as a choice of it is kept as a path.
pub(super) const PICTURES: &str = "pictures";

/// Some of a config's fields by name, each value as a config file would write it.
pub(super) type Written = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ConfigFile {
    pub(crate) config: Config,
    /// The folder of the player's own pictures, as it is written.
    pub(crate) pictures: Option<String>,
    /// The fields that the file itself gives.
    pub(super) written: Written,
}

impl ConfigFile {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let file = Document::new(bytes, Backslash::Separator)?;
        let fields: Fields = file.fields()?;
        let config = fields.read(&file)?;
        let mut written = config.written();
        written.retain(|name, _| fields.give(name));
        let pictures = file.path(PICTURES, fields.pictures)?;
        written
            .extend(pictures.iter().map(|folder| (PICTURES.to_owned(), format!("\"{folder}\""))));
        Ok(Self { config, pictures, written })
    }
}

impl Fields<'_> {
    fn size(&self, file: &Document) -> Result<Size, Fault> {
        let size = Side::resize(
            Config::default().size,
            file.scalar("rows", self.rows)?,
            file.scalar("columns", self.columns)?,
        );
        match (self.rows.or(self.columns), Shape::rectangle(size)) {
            (Some(place), Err(_)) => Err(file.fault(place, deal::odd_size(size))),
            _ => Ok(size),
        }
    }
}

impl Config {
    pub(super) fn written(&self) -> Written {
        self.fields()
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_owned(), value?)))
            .collect()
    }

    /// Deals on the shape with these settings.
    pub(crate) fn dealer(&self, shape: Shape) -> Dealer {
        (Dealer::new(shape, self.rule).with_gravity(self.gravity))
            .with_difficulty(self.difficulty)
            .with_kinds(self.kinds)
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        Ok(ConfigFile::parse(bytes)?.config)
    }
}

/// With every field, given or not.
impl fmt::Display for ConfigFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "(")?;
        for (name, value) in self.config.fields() {
            match value {
                Some(value) => writeln!(f, "    {name}: {value},")?,
                None => writeln!(
                    f,
                    "    // {name}: {},",
                    Dealer::default_kinds(self.config.size.area())
                )?,
            }
        }
        match self.written.get(PICTURES) {
            Some(folder) => writeln!(f, "    {PICTURES}: {folder},")?,
            None => writeln!(f, "    // {PICTURES}: \"~/Pictures/Tiles\",")?,
        }
        writeln!(f, ")")
    }
}

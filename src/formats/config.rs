//! The config file, and patches to a config.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    DeadEnds, LanguageChoice, LineTime, OnOff, ParseError, PictureFit, Side, ThemeChoice,
    TileStyle, Volume,
    document::{Document, Value},
    text::Backslash,
};
use crate::{
    board::{Expected, Gravity, Kind, MarkFamilies, Rule, Size, Variant},
    deal::{self, Dealer, Difficulty, Shape},
};

/// Declares [`Config`], [`Patch`] and the file's fields from one line for each plain field.
macro_rules! config {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Config {
            pub(crate) size: Size,
            /// The last kind that is dealt. `None` leaves the choice to the dealer.
            pub(crate) kinds: Option<Kind>,
            $($(#[$doc])* pub(crate) $name: $kind,)*
        }

        impl Default for Config {
            fn default() -> Self {
                Self { size: Size::of::<8, 12>(), kinds: None, $($name: $default,)* }
            }
        }

        patch! { rows: Side, columns: Side, kinds: Kind, $($name: $kind,)* }

        impl Patch {
            pub(crate) fn over(&self, config: Config) -> Config {
                Config {
                    size: Side::resize(config.size, self.rows, self.columns),
                    kinds: self.kinds.or(config.kinds),
                    $($name: self.$name.unwrap_or(config.$name),)*
                }
            }

            /// Returns a patch with every field of the config.
            pub(super) fn whole(config: &Config) -> Self {
                let [rows, columns] = Side::both_of(config.size).map(Some);
                Self { rows, columns, kinds: config.kinds, $($name: Some(config.$name),)* pictures: None }
            }
        }
    };
}

macro_rules! patch {
    ($($name:ident: $kind:ty,)*) => {
        /// Some of a config's fields: those that a file gives, or those that were chosen in the
        /// game.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(try_from = "Texts", into = "Texts")]
        pub(crate) struct Patch {
            $(pub(crate) $name: Option<$kind>,)*
            /// The folder of the player's own pictures, as written in the file.
            pub(crate) pictures: Option<String>,
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Fields<'a> {
            $($name: Option<Value<'a>>,)*
            #[serde(borrow)]
            pictures: Option<Value<'a>>,
        }

        impl Fields<'_> {
            fn read(&self, file: &Document) -> Result<Patch, ParseError> {
                Ok(Patch {
                    $($name: file.scalar(stringify!($name), self.$name)?,)*
                    pictures: file.path("pictures", self.pictures)?,
                })
            }
        }

        impl Patch {
            /// Takes each field that the later patch has.
            pub(super) fn merge(&mut self, later: &Self) {
                $(self.$name = later.$name.or(self.$name);)*
            }

            /// Returns only those fields that the other patch has too.
            pub(super) fn among(&self, other: &Self) -> Self {
                let pictures = other.pictures.as_ref().and(self.pictures.clone());
                Self { $($name: other.$name.and(self.$name),)* pictures }
            }

            /// Keeps only the fields in which the other two agree, or with `false`, differ.
            pub(super) fn keep_where(&mut self, [one, other]: [&Self; 2], agree: bool) {
                $(self.$name.take_if(|_| (one.$name == other.$name) != agree);)*
            }

            /// Returns each field's name and value as a file writes them, in the file's order.
            fn texts(&self) -> Vec<(&'static str, Option<String>)> {
                vec![
                    $((stringify!($name), self.$name.map(|value| value.to_string())),)*
                    ("pictures", self.pictures.as_ref().map(|folder| format!("\"{folder}\""))),
                ]
            }
        }

        impl TryFrom<Texts> for Patch {
            type Error = Expected;

            fn try_from(mut texts: Texts) -> Result<Self, Expected> {
                let patch = Self {
                    $($name: texts.remove(stringify!($name)).map(|text| text.parse()).transpose()?,)*
                    pictures: texts.remove("pictures").map(|text| text.trim_matches('"').to_owned()),
                };
                texts.is_empty().then_some(patch).ok_or(Expected("expected-field"))
            }
        }
    };
}

config! {
    rule: Rule = Rule::FREE,
    gravity: Gravity = Gravity::Off,
    sliding: OnOff = OnOff(false),
    marks: MarkFamilies = MarkFamilies::default(),
    difficulty: Difficulty = Difficulty::Normal,
    line_seconds: LineTime = LineTime(Duration::from_millis(250)),
    dead_ends: DeadEnds = DeadEnds::WhenStuck,
    show_clock: OnOff = OnOff(true),
    show_open_links: OnOff = OnOff(true),
    show_search: OnOff = OnOff(false),
    tiles: TileStyle = TileStyle::Jiangnan,
    /// If it is on, the player's own pictures come before the set's.
    use_pictures: OnOff = OnOff(true),
    theme: ThemeChoice = ThemeChoice::System,
    language: LanguageChoice = LanguageChoice::System,
    volume: Volume = Volume(80),
    music: Volume = Volume(40),
    mute: OnOff = OnOff(false),
    reduce_motion: OnOff = OnOff(false),
    /// If it is on, the Mahjong set has a number or a letter in the corner of each face.
    corner_indices: OnOff = OnOff(false),
    picture_fit: PictureFit = PictureFit::Crop,
}

/// A patch as the settings file stores it.
type Texts = BTreeMap<String, String>;

impl From<Patch> for Texts {
    fn from(patch: Patch) -> Self {
        let texts = patch.texts().into_iter();
        texts.filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }
}

impl Patch {
    /// Returns the fields that have changed. A new size has both its sides.
    pub(crate) fn between(before: &Config, after: &Config) -> Self {
        let (old, new) = (Self::whole(before), Self::whole(after));
        let mut changed = new.clone();
        changed.keep_where([&old, &new], false);
        if before.size != after.size {
            (changed.rows, changed.columns) = (new.rows, new.columns);
        }
        changed
    }

    /// Reads a config file.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        let file = Document::new(bytes, Backslash::Separator)?;
        let fields: Fields = file.fields()?;
        let patch = fields.read(&file)?;
        let size = patch.config().size;
        match (fields.rows.or(fields.columns), Shape::rectangle(size)) {
            (Some(place), Err(_)) => Err(file.error(place, deal::odd_size(size))),
            _ => Ok(patch),
        }
    }

    /// Returns the defaults with this patch laid over them.
    pub(crate) fn config(&self) -> Config {
        self.over(Config::default())
    }
}

impl Config {
    pub(crate) fn variant(&self) -> Variant {
        Variant { rule: self.rule, gravity: self.gravity, has_sliding: self.sliding.0 }
    }

    /// Returns a dealer for the shape and the variant, with the config's difficulty, kinds and marks.
    pub(crate) fn dealer(&self, shape: Shape, variant: Variant) -> Dealer {
        Dealer {
            shape,
            variant,
            difficulty: self.difficulty,
            kinds: self.kinds,
            marks: self.marks,
            is_open: false,
        }
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        Ok(Patch::parse(bytes)?.config())
    }
}

/// Prints a config file with every field, given or not.
impl fmt::Display for Patch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let config = self.config();
        writeln!(f, "(")?;
        let whole = Self { pictures: self.pictures.clone(), ..Self::whole(&config) };
        for (name, value) in whole.texts() {
            match (name, value) {
                (_, Some(value)) => writeln!(f, "    {name}: {value},")?,
                ("kinds", None) => {
                    writeln!(f, "    // kinds: {},", Dealer::default_kinds(config.size.area()))?
                }
                (_, None) => writeln!(f, "    // pictures: \"~/Pictures/Tiles\",")?,
            }
        }
        writeln!(f, ")")
    }
}

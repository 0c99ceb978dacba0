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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Config {
    pub(crate) size: Size,
    /// The last kind that is dealt; `None` leaves it to the dealer.
    pub(crate) kinds: Option<Kind>,
    pub(crate) rule: Rule,
    pub(crate) gravity: Gravity,
    pub(crate) difficulty: Difficulty,
    pub(crate) line_time: LineTime,
    pub(crate) dead_ends: DeadEnds,
    pub(crate) clock: OnOff,
    pub(crate) open_links: OnOff,
    pub(crate) search: OnOff,
    pub(crate) tiles: TileStyle,
    /// Whether the player's own pictures, if there is a folder of them, come before the set's.
    pub(crate) use_pictures: OnOff,
    pub(crate) theme: Theme,
    pub(crate) language: LanguageChoice,
    pub(crate) volume: Volume,
    pub(crate) mute: OnOff,
    pub(crate) reduce_motion: OnOff,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            size: Size::of::<8, 12>(),
            kinds: None,
            rule: Rule::default(),
            gravity: Gravity::default(),
            difficulty: Difficulty::default(),
            line_time: LineTime(Duration::from_millis(250)),
            dead_ends: DeadEnds::WhenStuck,
            clock: OnOff(true),
            open_links: OnOff(true),
            search: OnOff(false),
            tiles: TileStyle::Medley,
            use_pictures: OnOff(true),
            theme: Theme::Dark,
            language: LanguageChoice::System,
            volume: Volume(80),
            mute: OnOff(false),
            reduce_motion: OnOff(false),
        }
    }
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
        let (config, named) = (Config::of(&file, &fields)?, fields.named());
        let mut written = config.written();
        written.retain(|name, _| named.contains(&name.as_str()));
        let pictures = file.path(PICTURES, fields.pictures)?;
        written
            .extend(pictures.iter().map(|folder| (PICTURES.to_owned(), format!("\"{folder}\""))));
        Ok(Self { config, pictures, written })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    #[serde(borrow)]
    rows: Option<Value<'a>>,
    columns: Option<Value<'a>>,
    kinds: Option<Value<'a>>,
    rule: Option<Value<'a>>,
    gravity: Option<Value<'a>>,
    difficulty: Option<Value<'a>>,
    line_seconds: Option<Value<'a>>,
    dead_ends: Option<Value<'a>>,
    show_clock: Option<Value<'a>>,
    show_open_links: Option<Value<'a>>,
    show_search: Option<Value<'a>>,
    tiles: Option<Value<'a>>,
    use_pictures: Option<Value<'a>>,
    theme: Option<Value<'a>>,
    language: Option<Value<'a>>,
    volume: Option<Value<'a>>,
    mute: Option<Value<'a>>,
    reduce_motion: Option<Value<'a>>,
    pictures: Option<Value<'a>>,
}

impl Fields<'_> {
    fn named(&self) -> Vec<&'static str> {
        let values = [
            self.rows,
            self.columns,
            self.kinds,
            self.rule,
            self.gravity,
            self.difficulty,
            self.line_seconds,
            self.dead_ends,
            self.show_clock,
            self.show_open_links,
            self.show_search,
            self.tiles,
            self.use_pictures,
            self.theme,
            self.language,
            self.volume,
            self.mute,
            self.reduce_motion,
        ];
        let names = Config::default().fields().map(|(name, _)| name);
        names.into_iter().zip(values).filter_map(|(name, value)| value.and(Some(name))).collect()
    }
}

impl Config {
    /// Each field's name and value, in the order of [`Fields`].
    fn fields(&self) -> [(&'static str, Option<String>); 18] {
        let text = |value: &dyn fmt::Display| Some(value.to_string());
        [
            ("rows", text(&self.size.rows())),
            ("columns", text(&self.size.columns())),
            ("kinds", self.kinds.map(|kinds| kinds.to_string())),
            ("rule", text(&self.rule)),
            ("gravity", text(&self.gravity)),
            ("difficulty", text(&self.difficulty)),
            ("line_seconds", text(&self.line_time)),
            ("dead_ends", Some(format!("{:?}", self.dead_ends))),
            ("show_clock", text(&self.clock.0)),
            ("show_open_links", text(&self.open_links.0)),
            ("show_search", text(&self.search.0)),
            ("tiles", Some(format!("{:?}", self.tiles))),
            ("use_pictures", text(&self.use_pictures.0)),
            ("theme", Some(format!("{:?}", self.theme))),
            ("language", text(&self.language)),
            ("volume", text(&self.volume.0)),
            ("mute", text(&self.mute.0)),
            ("reduce_motion", text(&self.reduce_motion.0)),
        ]
    }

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

    fn of(file: &Document, fields: &Fields) -> Result<Self, Fault> {
        let default = Self::default();
        let size = Side::resize(
            default.size,
            file.scalar("rows", fields.rows)?,
            file.scalar("columns", fields.columns)?,
        );
        if let (Some(place), Err(_)) = (fields.rows.or(fields.columns), Shape::rectangle(size)) {
            return Err(file.fault(place, deal::odd_size(size)));
        }
        Ok(Self {
            size,
            kinds: file.scalar("kinds", fields.kinds)?,
            rule: file.scalar("rule", fields.rule)?.unwrap_or(default.rule),
            gravity: file.scalar("gravity", fields.gravity)?.unwrap_or(default.gravity),
            difficulty: file.scalar("difficulty", fields.difficulty)?.unwrap_or(default.difficulty),
            line_time: file
                .scalar("line_seconds", fields.line_seconds)?
                .unwrap_or(default.line_time),
            dead_ends: file.scalar("dead_ends", fields.dead_ends)?.unwrap_or(default.dead_ends),
            clock: file.scalar("show_clock", fields.show_clock)?.unwrap_or(default.clock),
            open_links: file
                .scalar("show_open_links", fields.show_open_links)?
                .unwrap_or(default.open_links),
            search: file.scalar("show_search", fields.show_search)?.unwrap_or(default.search),
            tiles: file.scalar("tiles", fields.tiles)?.unwrap_or(default.tiles),
            use_pictures: file
                .scalar("use_pictures", fields.use_pictures)?
                .unwrap_or(default.use_pictures),
            theme: file.scalar("theme", fields.theme)?.unwrap_or(default.theme),
            language: file.scalar("language", fields.language)?.unwrap_or(default.language),
            volume: file.scalar("volume", fields.volume)?.unwrap_or(default.volume),
            mute: file.scalar("mute", fields.mute)?.unwrap_or(default.mute),
            reduce_motion: file
                .scalar("reduce_motion", fields.reduce_motion)?
                .unwrap_or(default.reduce_motion),
        })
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

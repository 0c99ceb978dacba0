//! The config file.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::Deserialize;

use super::{
    DeadEnds, Fault, LineTime, Shown, Side,
    document::{Document, Value},
};
use crate::{
    board::{Gravity, Kind, Rule, Size},
    deal::{Dealer, Difficulty, Shape},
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
    pub(crate) clock: Shown,
    pub(crate) open_links: Shown,
    pub(crate) search: Shown,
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
            clock: Shown(true),
            open_links: Shown(true),
            search: Shown(false),
        }
    }
}

/// Some of a config's fields by name, each value as a config file would write it.
pub(super) type Written = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ConfigFile {
    pub(crate) config: Config,
    /// The fields that the file itself gives.
    pub(super) written: Written,
}

impl ConfigFile {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let file = Document::new(bytes)?;
        let fields: Fields = file.fields()?;
        let (config, named) = (Config::of(&file, &fields)?, fields.named());
        let mut written = config.written();
        written.retain(|name, _| named.contains(&name.as_str()));
        Ok(Self { config, written })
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
        ];
        let names = Config::default().fields().map(|(name, _)| name);
        names.into_iter().zip(values).filter_map(|(name, value)| value.and(Some(name))).collect()
    }
}

impl Config {
    /// Each field's name and value, in the order of [`Fields`].
    fn fields(&self) -> [(&'static str, Option<String>); 11] {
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
        let file = Document::new(bytes)?;
        Self::of(&file, &file.fields()?)
    }

    fn of(file: &Document, fields: &Fields) -> Result<Self, Fault> {
        let default = Self::default();
        let size = Side::resize(
            default.size,
            file.scalar("rows", fields.rows)?,
            file.scalar("columns", fields.columns)?,
        );
        if let (Some(place), Err(odd)) = (fields.rows.or(fields.columns), Shape::rectangle(size)) {
            return Err(file.fault(place, odd));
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
        })
    }
}

/// As a config file.
impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "(")?;
        for (name, value) in self.fields() {
            match value {
                Some(value) => writeln!(f, "    {name}: {value},")?,
                None => writeln!(f, "    // {name}: {},", Dealer::default_kinds(self.size.area()))?,
            }
        }
        writeln!(f, ")")
    }
}

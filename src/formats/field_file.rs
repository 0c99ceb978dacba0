//! A file of named fields, in which one that cannot be read costs no other.
//!
//! Such a field may be a slip of the hand, or come from a later build. It is passed over, and
//! written back as it was. In a list or a map the same holds for each item.

use std::{collections::BTreeMap, fmt};

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, MapAccess, Visitor},
};

use super::{StoredError, document::excerpt, stored};
use crate::language::Phrase;

/// The type must refuse unknown fields, and have a default for each known one.
pub(crate) trait Fielded: Default + Serialize + DeserializeOwned {
    /// The format version that is written. Every earlier one is read too.
    const VERSION: u64;

    /// Drops fields that do not go together, and returns why.
    fn mend(&mut self) -> Option<Phrase> {
        None
    }
}

#[derive(Debug, Default)]
pub(crate) struct FieldFile<T> {
    pub(crate) value: T,
    unread: Vec<Field>,
    /// Names what was read, and is neither in the value nor written back.
    dropped: Vec<Phrase>,
}

#[derive(Clone, Debug)]
struct Field {
    name: String,
    /// A list or a map has its brackets here. Any other value is one item.
    brackets: Option<[char; 2]>,
    items: Vec<String>,
}

impl<T: Fielded> FieldFile<T> {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, StoredError> {
        #[derive(Deserialize)]
        struct Wrapping {
            content: Fields,
        }
        let text = text_of(bytes);
        stored::check_version(&text, T::VERSION)?;
        let wrapping = stored::options().from_str::<Wrapping>(&text);
        Ok(Self::of(wrapping.map_err(|error| stored::damage(error, 0))?.content.0))
    }

    /// Reads a file that is not RON as a whole, by the lines on which the game begins its fields.
    /// The spare gives those that cannot be read.
    pub(crate) fn salvage(bytes: &[u8], spare: Option<Self>) -> Self {
        let mut chunks: Vec<String> = Vec::new();
        for line in text_of(bytes).lines().filter(|line| !line.starts_with(')')) {
            if line.strip_prefix("  ").is_some_and(|rest| rest.starts_with(char::is_lowercase)) {
                chunks.push(String::new());
            }
            chunks.last_mut().into_iter().for_each(|chunk| chunk.extend([line, "\n"]));
        }
        let parse = |chunk: &String| stored::options().from_str::<Fields>(&format!("({chunk})"));
        let mut fields = Vec::from_iter(chunks.iter().flat_map(parse).flat_map(|found| found.0));
        for field in spare.map(|spare| spare.fields()).unwrap_or_default() {
            if fields.iter().all(|found| found.name != field.name) {
                fields.push(field);
            }
        }
        Self::of(fields)
    }

    fn of(fields: Vec<Field>) -> Self {
        let parse = |fields: &[Field]| stored::options().from_str::<T>(&content_of(fields)).ok();
        let (mut read, mut unread, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
        for field in fields {
            let with = |items| Field { name: field.name.clone(), brackets: field.brackets, items };
            let is_readable = |item: &String| parse(&[with(vec![item.clone()])]).is_some();
            let (good, bad): (Vec<_>, Vec<_>) = field.items.iter().cloned().partition(is_readable);
            if !good.is_empty() && !add(&mut read, with(good)) {
                repeated.push(Phrase::Verbatim(excerpt(&field.name)));
            }
            unread.extend((!bad.is_empty()).then(|| with(bad)));
        }
        let mut value = parse(&read).unwrap_or_default();
        let dropped = repeated.into_iter().chain(value.mend()).collect();
        Self { value, unread, dropped }
    }

    /// Names all that was passed over.
    pub(crate) fn passed_over(&self) -> Vec<Phrase> {
        // A list's item may hold a secret, so only a map's is quoted.
        let names = self.unread.iter().flat_map(|field| match field.brackets {
            Some(['{', _]) => Vec::from_iter(field.items.iter().map(|item| excerpt(item))),
            _ => vec![excerpt(&field.name)],
        });
        names.map(Phrase::Verbatim).chain(self.dropped.clone()).collect()
    }

    /// Returns the value's fields, with those unread ones for which the value has nothing.
    fn fields(&self) -> Vec<Field> {
        let layout = PrettyConfig::new().depth_limit(1).compact_structs(true).compact_maps(true);
        let text = ron::ser::to_string_pretty(&self.value, layout).expect("RON can write these");
        let Fields(mut fields) = ron::from_str(&text).expect("RON reads what it writes");
        for unread in &self.unread {
            add(&mut fields, unread.clone());
        }
        fields
    }

    pub(crate) fn to_text(&self) -> String {
        format!("(version: {}, content: {})\n", T::VERSION, content_of(&self.fields()))
    }
}

/// Two lists or maps of one name are joined, and otherwise the earlier value stays. Returns whether
/// all of the new field has found a place.
fn add(fields: &mut Vec<Field>, mut new: Field) -> bool {
    let count = new.items.len();
    match fields.iter_mut().find(|field| field.name == new.name) {
        Some(field) if field.brackets.is_some() && field.brackets == new.brackets => {
            if field.brackets == Some(['{', '}']) {
                let key = |item: &str| item.split("\":").next().map(str::to_owned);
                new.items.retain(|item| field.items.iter().all(|known| key(known) != key(item)));
            }
            field.items.extend_from_slice(&new.items);
            new.items.len() == count
        }
        Some(_) => false,
        None => {
            fields.push(new);
            true
        }
    }
}

fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

fn content_of(fields: &[Field]) -> String {
    format!("(\n{})", String::from_iter(fields.iter().map(Field::to_string)))
}

impl Field {
    fn new(name: String, value: &RawValue) -> Self {
        let text = |value: &RawValue| value.trim().get_ron().to_owned();
        let (brackets, items) = if let Ok(list) = value.into_rust::<Vec<&RawValue>>() {
            (Some(['[', ']']), list.into_iter().map(text).collect())
        } else if let Ok(map) = value.into_rust::<BTreeMap<String, &RawValue>>() {
            let entry = |(key, value)| format!("{key:?}: {}", text(value));
            (Some(['{', '}']), map.into_iter().map(entry).collect())
        } else {
            (None, vec![text(value)])
        };
        Self { name, brackets, items }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, brackets, items } = self;
        let Some([open, close]) = brackets else {
            return writeln!(f, "  {name}: {},", items.concat());
        };
        writeln!(f, "  {name}: {open}")?;
        items.iter().try_for_each(|item| writeln!(f, "    {item},"))?;
        writeln!(f, "  {close},")
    }
}

/// The fields of any struct, with their values still as text.
struct Fields(Vec<Field>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_struct("", &[], Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields in brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, Box<RawValue>>()? {
            self.0.push(Field::new(name, &value));
        }
        Ok(self)
    }
}

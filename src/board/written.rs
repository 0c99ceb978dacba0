//! How stored files write the board's types, for `#[serde(with = "…")]`.
//!
//! The types do not implement serde's traits themselves, as that would be public API.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Grid, Link, MarkFamilies, Size};

/// Implements serde's traits for a struct with a field `variant`, whose own fields are written
/// between the two lists. RON has no struct syntax for `#[serde(flatten)]`.
macro_rules! with_variant {
    (
        $(#[$attribute:meta])*
        $name:ident {
            $($(#[$before_attribute:meta])* $before:ident: $before_type:ty,)*
            ..variant,
            $($(#[$after_attribute:meta])* $after:ident: $after_type:ty,)*
        }
    ) => {
        const _: () = {
            use serde::{Deserialize, Deserializer, Serialize, Serializer};
            use $crate::board::{Gravity, Rule, Variant};

            #[derive(Serialize, Deserialize)]
            $(#[$attribute])*
            struct Fields {
                $($(#[$before_attribute])* $before: $before_type,)*
                #[serde(with = "crate::board::written::text")]
                rule: Rule,
                #[serde(default, with = "crate::board::written::text")]
                gravity: Gravity,
                #[serde(default, rename = "sliding", skip_serializing_if = "std::ops::Not::not")]
                has_sliding: bool,
                $($(#[$after_attribute])* $after: $after_type,)*
            }

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    let Self { $($before,)* variant, $($after,)* } = Self::clone(self);
                    let Variant { rule, gravity, has_sliding } = variant;
                    Fields { $($before,)* rule, gravity, has_sliding, $($after,)* }.serialize(to)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    let Fields { $($before,)* rule, gravity, has_sliding, $($after,)* } =
                        Fields::deserialize(from)?;
                    let variant = Variant { rule, gravity, has_sliding };
                    Ok(Self { $($before,)* variant, $($after,)* })
                }
            }
        };
    };
}

pub(crate) use with_variant;

/// As the string that the type displays and parses.
pub(crate) mod text {
    use std::{fmt::Display, str::FromStr};

    use super::*;

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// As a list of names.
pub(crate) mod families {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(all: &MarkFamilies, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.iter().map(|family| family.to_string()))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<MarkFamilies, D::Error> {
        Vec::<String>::deserialize(from)?.join(",").parse().map_err(D::Error::custom)
    }
}

/// As rows and columns.
pub(crate) mod size {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(size: &Size, to: S) -> Result<S::Ok, S::Error> {
        (size.rows(), size.columns()).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
        let (rows, columns) = Deserialize::deserialize(from)?;
        Size::new(rows, columns).map_err(D::Error::custom)
    }
}

/// As in a puzzle file.
pub(crate) mod grid {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(grid: &Grid, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(grid.rows())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: From<Grid>>(
        from: D,
    ) -> Result<T, D::Error> {
        Grid::from_rows(Vec::<String>::deserialize(from)?).map(T::from).map_err(D::Error::custom)
    }
}

/// As one string with the cells of all the links.
pub(crate) mod links {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(links: &[Link], to: S) -> Result<S::Ok, S::Error> {
        let links: Vec<_> = links.iter().map(|[from, to]| format!("{from} {to}")).collect();
        to.serialize_str(&links.join("; "))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Link>, D::Error> {
        String::deserialize(from)?.split_terminator("; ").map(link::parse).collect()
    }
}

/// As in a puzzle file's solution.
pub(crate) mod link {
    use super::*;

    pub(super) fn parse<E: Error>(text: &str) -> Result<Link, E> {
        let (from, to) = text.split_once(' ').unwrap_or_default();
        Ok([from.parse().map_err(E::custom)?, to.parse().map_err(E::custom)?])
    }

    pub(crate) fn serialize<S: Serializer>([a, b]: &Link, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{a} {b}"))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Link, D::Error> {
        parse(&String::deserialize(from)?)
    }
}

//! How the game's types are written in a column.

use std::time::Duration;

use rusqlite::{
    Row, ToSql,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    board::{Link, written},
    modes::Score,
    records::{Name, Player, PlayerId},
};

/// The value is written as RON text.
pub(super) struct Ron<T>(pub(super) T);

impl<T: Serialize> ToSql for Ron<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ron::to_string(&self.0).expect("RON can write these types").into())
    }
}

impl<T: DeserializeOwned> FromSql for Ron<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        ron::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Order(#[serde(with = "written::links")] pub(super) Vec<Link>);

/// SQLite's integers are signed, so a clock beyond them is stored as the largest.
pub(super) fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

pub(super) fn time(row: &Row) -> rusqlite::Result<Duration> {
    row.get("millis").map(Duration::from_millis)
}

pub(super) fn score(row: &Row) -> rusqlite::Result<Score> {
    Ok(row.get::<_, Option<u32>>("points")?.map_or(Score::Time(time(row)?), Score::Points))
}

pub(super) fn player(row: &Row) -> rusqlite::Result<Player> {
    let name = row.get::<_, Option<String>>("name")?.map(Name::from);
    Ok(Player { id: PlayerId(row.get("player")?), number: row.get("number")?, name })
}

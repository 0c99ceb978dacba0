//! Setting a damaged database aside, and carrying over every row that can still be read.

use std::{fs, path::PathBuf};

use rusqlite::{Connection, OpenFlags, config::DbConfig, params_from_iter, types::Value};

use super::{Database, NAME, Result};
use crate::store::data::DataDir;

/// Returns the path of the damaged copy. The file itself is emptied in place and not renamed, so
/// that another copy of the game which has it open goes on with the new content.
pub(in crate::store::data) fn set_aside(folder: &DataDir) -> Result<PathBuf> {
    let lock = folder.lock()?;
    let aside = folder.place_aside(&lock, NAME)?;
    fs::copy(folder.path(NAME), &aside)?;
    if let Some(log) = folder.read(&format!("{NAME}-wal"))?.filter(|log| !log.is_empty()) {
        let mut path = aside.clone().into_os_string();
        path.push("-wal");
        fs::write(path, log)?;
    }

    let mut database = Database::connect(folder)?;
    // Reading the schema lets the reset keep the write-ahead log. It fails if the header is
    // damaged.
    _ = database.0.prepare("SELECT 1 FROM sqlite_schema");
    database.0.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true)?;
    database.0.execute_batch("VACUUM")?;
    database.0.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, false)?;
    database.migrate()?;

    let old = Connection::open_with_flags(
        std::path::absolute(&aside)?,
        OpenFlags::SQLITE_OPEN_READ_ONLY,
    )?;
    // With this, SQLite reads a file that is shorter than its header says.
    old.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
    let new = database.begin(true)?;
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid";
    for table in new.rows(sql, [], |row| row.get::<_, String>(0))? {
        // Reading stops at a damaged page, so the table is read from both its ends.
        for direction in ["ASC", "DESC"] {
            _ = copy_rows(&old, &new.0, &table, direction);
        }
    }
    new.commit().map(|()| aside)
}

fn copy_rows(
    old: &Connection,
    new: &Connection,
    table: &str,
    direction: &str,
) -> rusqlite::Result<()> {
    let mut select =
        old.prepare(&format!("SELECT * FROM {table} NOT INDEXED ORDER BY 1 {direction}"))?;
    let width = select.column_count();
    let verb = if table == "players" { "REPLACE" } else { "IGNORE" };
    let marks = vec!["?"; width].join(", ");
    let mut insert = new.prepare(&format!("INSERT OR {verb} INTO {table} VALUES ({marks})"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values = (0..width).map(|index| row.get(index).unwrap_or(Value::Null));
        // A move whose game is lost is refused, and the rows after it may still be good.
        _ = insert.execute(params_from_iter(values));
    }
    Ok(())
}

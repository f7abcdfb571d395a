//! The copies from before each restore. They share one database, since the pool has few files.

use golpe_app::failure::Result;
use golpe_app::store::Copies;
use rusqlite::{Connection, params};

pub(crate) struct CopiesDatabase;

fn connect() -> Result<Connection> {
    let connection = Connection::open("copies.sqlite")?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; \
        CREATE TABLE IF NOT EXISTS copies (name TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT",
    )?;
    Ok(connection)
}

impl Copies for CopiesDatabase {
    fn names(&self) -> Result<Vec<String>> {
        let connection = connect()?;
        let mut query = connection.prepare("SELECT name FROM copies")?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(connect()?
            .query_one("SELECT bytes FROM copies WHERE name = ?", [name], |row| row.get(0))?)
    }

    fn keep(&self, name: &str, bytes: &[u8]) -> Result<()> {
        connect()?.execute("INSERT INTO copies VALUES (?, ?)", params![name, bytes])?;
        Ok(())
    }
}

//! Every row of a database as a line of JSON, and back into either kind of database.
//!
//! Tables and columns come from the database's own catalogue, so none can be forgotten, and rows
//! of an older format go into tables of that format before the later migrations run.

use std::io::{self, BufRead, Write};

use diesel::sql_types::{BigInt, Bool, Double, Text};
use diesel::{QueryableByName, sql_query};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use indexmap::IndexMap;
use serde_json::Value;

use super::connection::DatabaseConnection;
use super::{DatabaseLocation, Result, StoreError, migrations};

const ROWS_TOGETHER: usize = 200;
const MIGRATIONS: &str = "__diesel_schema_migrations";

/// One moment of a database, which others may go on changing.
pub struct DatabaseDump {
    connection: DatabaseConnection,
    /// The migrations that it has had. There are none where it holds no site.
    pub versions: Vec<String>,
    tables: TableColumns,
}

/// The name and type of each column. In a new database, a table refers only to those before it.
type TableColumns = IndexMap<String, Vec<(String, String)>>;

#[derive(QueryableByName)]
struct DumpLine {
    #[diesel(sql_type = BigInt)]
    place: i64,
    #[diesel(sql_type = Text)]
    line: String,
}

impl DatabaseDump {
    pub async fn open(database: &DatabaseLocation) -> Result<Self> {
        let mut connection = database.connect_to_read().await?;
        let begin = match database {
            DatabaseLocation::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            DatabaseLocation::Sqlite(_) => "BEGIN",
        };
        connection.batch_execute(begin).await?;
        let tables = tables(&mut connection).await?;
        let versions = match tables.contains_key("accounts") {
            true => lines(&mut connection, "version", MIGRATIONS).await?,
            false => Vec::new(),
        };
        Ok(Self { tables, versions, connection })
    }

    pub fn require_site(self) -> Result<Self> {
        if self.versions.is_empty() { Err(StoreError::NoSite) } else { Ok(self) }
    }

    /// The `id` of each row. A table that this format lacks has none.
    pub async fn ids(&mut self, table: &str) -> Result<Vec<String>> {
        match self.tables.contains_key(table) {
            true => lines(&mut self.connection, "id", table).await,
            false => Ok(Vec::new()),
        }
    }

    pub fn tables(&self) -> Vec<String> {
        self.tables.keys().cloned().collect()
    }

    pub async fn write(&mut self, table: &str, out: &mut impl Write) -> Result<()> {
        let is_postgres = matches!(self.connection, DatabaseConnection::Postgres(_));
        if is_postgres {
            let all =
                format!("SELECT 0::int8 AS place, row_to_json(t)::text AS line FROM {table} t");
            let declare = format!("CLOSE ALL; DECLARE page CURSOR FOR {all}");
            self.connection.batch_execute(&declare).await?;
        }
        let fields = self.tables[table].iter().map(|(name, kind)| match kind.as_str() {
            "boolean" => {
                format!("'{name}', json(CASE {name} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)")
            }
            "double precision" => format!("'{name}', json(quote({name}))"),
            _ => format!("'{name}', {name}"),
        });
        let (fields, mut after) = (Vec::from_iter(fields).join(", "), 0);
        loop {
            let page = match is_postgres {
                true => format!("FETCH {ROWS_TOGETHER} FROM page"),
                false => format!(
                    "SELECT rowid AS place, json_object({fields}) AS line FROM {table}
                    WHERE rowid > {after} ORDER BY rowid LIMIT {ROWS_TOGETHER}"
                ),
            };
            let rows: Vec<DumpLine> = sql_query(page).load(&mut self.connection).await?;
            let Some(last) = rows.last() else { return Ok(()) };
            after = last.place;
            rows.iter().try_for_each(|it| writeln!(out, "{}", it.line))?;
        }
    }
}

impl DatabaseLocation {
    pub async fn has_accounts(&self) -> Result<bool> {
        if matches!(self, Self::Sqlite(file) if !file.exists()) {
            return Ok(false);
        }
        Ok(!DatabaseDump::open(self).await?.ids("accounts").await?.is_empty())
    }
}

/// Fills a database that has no accounts, wholly or not at all, and then brings it up to date.
pub async fn load<R: BufRead>(
    database: &DatabaseLocation,
    versions: &[String],
    rows_of: impl Fn(&str) -> io::Result<R>,
) -> Result<()> {
    migrations::refuse_newer(versions)?;
    if database.has_accounts().await? {
        return Err(StoreError::NotEmpty);
    }
    let mut connection = database.connect().await?;
    migrations::run(database.connect().await?, Some(versions))?;
    connection.batch_execute("BEGIN").await?;
    for (table, columns) in tables(&mut connection).await? {
        connection.batch_execute(&format!("DELETE FROM {table}")).await?;
        let mut lines = rows_of(&table)?.lines().peekable();
        while lines.peek().is_some() {
            let rows = lines.by_ref().take(ROWS_TOGETHER).map(|it| Ok(serde_json::from_str(&it?)?));
            insert(&mut connection, &table, &columns, rows.collect::<Result<_>>()?).await?;
        }
    }
    connection.batch_execute("COMMIT").await?;
    migrations::run(connection, None)
}

async fn insert(
    connection: &mut DatabaseConnection,
    table: &str,
    columns: &[(String, String)],
    rows: Vec<Value>,
) -> Result<()> {
    let names = Vec::from_iter(columns.iter().map(|it| it.0.as_str()));
    let (mut values, mut tuples) = (Vec::new(), Vec::new());
    for row in &rows {
        let marks = names.iter().map(|&name| match &row[name] {
            Value::Null => "NULL".to_owned(),
            value => {
                values.push(value);
                format!("${}", values.len())
            }
        });
        tuples.push(format!("({})", Vec::from_iter(marks).join(", ")));
    }
    let text = format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));
    let mut query = sql_query(text).into_boxed();
    for value in values {
        query = match (value, value.as_i64(), value.as_f64()) {
            (Value::Bool(it), ..) => query.bind::<Bool, _>(*it),
            (_, Some(it), _) => query.bind::<BigInt, _>(it),
            (_, _, Some(it)) => query.bind::<Double, _>(it),
            _ => query.bind::<Text, _>(serde_json::from_value::<String>(value.clone())?),
        };
    }
    Ok(query.execute(connection).await.map(drop)?)
}

async fn tables(connection: &mut DatabaseConnection) -> Result<TableColumns> {
    let (what, from) = match connection {
        DatabaseConnection::Postgres(_) => (
            "relname || ' ' || attname || ' ' || format_type(atttypid, NULL)",
            "pg_class JOIN pg_attribute ON attrelid = pg_class.oid
            WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
            AND attnum > 0 AND NOT attisdropped ORDER BY pg_class.oid, attnum",
        ),
        DatabaseConnection::Sqlite(_) => (
            "t.name || ' ' || c.name || ' ' || lower(c.type)",
            "sqlite_schema t, pragma_table_info(t.name) c
            WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.rowid, c.cid",
        ),
    };
    let mut tables = TableColumns::new();
    for line in lines(connection, what, from).await? {
        let mut words = line.splitn(3, ' ').map(String::from);
        let [table, column, kind] = [(); 3].map(|()| words.next().unwrap_or_default());
        tables.entry(table).or_default().push((column, kind));
    }
    tables.shift_remove(MIGRATIONS);
    Ok(tables)
}

async fn lines(connection: &mut DatabaseConnection, what: &str, from: &str) -> Result<Vec<String>> {
    let query =
        format!("SELECT CAST(0 AS BIGINT) AS place, CAST({what} AS TEXT) AS line FROM {from}");
    Ok(sql_query(query).load::<DumpLine>(connection).await?.into_iter().map(|it| it.line).collect())
}

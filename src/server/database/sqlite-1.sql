CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    secret_hash BLOB NOT NULL UNIQUE
) STRICT;

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    table_name TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players (id),
    millis INTEGER NOT NULL,
    day TEXT NOT NULL,
    is_best INTEGER NOT NULL,
    recording TEXT NOT NULL
) STRICT;

CREATE INDEX results_by_rank ON results (table_name, is_best, millis, id);
CREATE INDEX results_by_player ON results (player, table_name, millis, id);

CREATE TABLE tallies (
    table_name TEXT NOT NULL,
    span INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (table_name, span)
) STRICT, WITHOUT ROWID;

CREATE TABLE tries (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    PRIMARY KEY (player, table_name)
) STRICT, WITHOUT ROWID;

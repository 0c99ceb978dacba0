-- One row, from which the database's id and its Daily boards follow.
CREATE TABLE origin (
    id INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT;

-- A player's secrets after the first. One that expires is a transfer code.
CREATE TABLE secrets (
    hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires INTEGER
) STRICT, WITHOUT ROWID;

CREATE INDEX secrets_by_player ON secrets (player);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    beat INTEGER NOT NULL
) STRICT;

-- A try is under way on this server. With none it is spent.
ALTER TABLE tries ADD COLUMN server INTEGER;

-- These tables began on the board that follows from the date, and keep it.
CREATE TABLE public_dailies (table_name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

INSERT INTO public_dailies SELECT DISTINCT table_name FROM results WHERE table_name LIKE 'daily-%';

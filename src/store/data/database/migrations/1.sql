-- docs/develop/formats.md describes these tables. A released migration never changes.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    name TEXT,
    chosen INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO players (id, number) VALUES (1, 1);

CREATE TABLE categories (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    definition TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'replaced', 'ended', 'damaged')),
    slot TEXT NOT NULL,
    mode TEXT NOT NULL,
    is_retry INTEGER NOT NULL,
    was_helped INTEGER NOT NULL,
    saved_at TEXT NOT NULL,
    millis INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    tiles_left INTEGER NOT NULL,
    stage INTEGER NOT NULL
) STRICT;
CREATE INDEX unfinished_games ON games (player) WHERE state IN ('open', 'replaced');

-- These columns are large, so they stand apart from the row that every move rewrites.
CREATE TABLE boards (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    start TEXT NOT NULL,
    to_beat TEXT NOT NULL,
    known_order TEXT NOT NULL
) STRICT;

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- An imported result may have no game.
CREATE TABLE results (
    game INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    category INTEGER NOT NULL,
    day TEXT,
    ended_at TEXT NOT NULL,
    is_won INTEGER NOT NULL,
    is_helped INTEGER NOT NULL,
    is_retry INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    points INTEGER,
    pairs INTEGER,
    signature TEXT
) STRICT;
CREATE INDEX best_results ON results (category, is_helped, day DESC, coalesce(-points, millis), ended_at);
CREATE INDEX own_best_results ON results (player, category, is_helped, coalesce(-points, millis));
CREATE INDEX own_latest_results ON results (player, category, is_helped, ended_at);
CREATE INDEX own_quickest_results ON results (player, category, is_helped, millis / pairs);
CREATE INDEX own_daily_results ON results (player, day, is_retry, is_helped, millis) WHERE day IS NOT NULL;

CREATE TABLE summaries (
    player INTEGER NOT NULL,
    category INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    played_at TEXT NOT NULL,
    PRIMARY KEY (player, category)
) STRICT, WITHOUT ROWID;

CREATE TABLE days (
    player INTEGER NOT NULL,
    day TEXT NOT NULL,
    is_on_the_day INTEGER NOT NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE deals (
    player INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    is_helped INTEGER NOT NULL,
    PRIMARY KEY (player, deal)
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    file TEXT PRIMARY KEY,
    damaged_size INTEGER
) STRICT, WITHOUT ROWID;

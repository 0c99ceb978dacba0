-- The feats and the charms that a player has earned. Deleting a game takes none away.
CREATE TABLE honours (
    player INTEGER NOT NULL,
    honour TEXT NOT NULL,
    PRIMARY KEY (player, honour)
) STRICT, WITHOUT ROWID;

-- The last try at each puzzle of Practice, which is known by the check sum of its position.
CREATE TABLE puzzles (
    player INTEGER NOT NULL,
    position INTEGER NOT NULL,
    game INTEGER,
    is_solved INTEGER NOT NULL,
    tried_at TEXT NOT NULL,
    PRIMARY KEY (player, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX own_results ON results (player, is_helped, ended_at);

-- Every pair list that was opened. The id is the check sum of its rows and its folder.
CREATE TABLE lists (
    id INTEGER PRIMARY KEY,
    used_at TEXT NOT NULL,
    title TEXT,
    folder TEXT,
    parting TEXT NOT NULL,
    pairs TEXT NOT NULL
) STRICT;

-- How well a player knows a row, in whichever list. A tab stands between its sides.
CREATE TABLE cards (
    player INTEGER NOT NULL,
    sides TEXT NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (player, sides)
) STRICT, WITHOUT ROWID;

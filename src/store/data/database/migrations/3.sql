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

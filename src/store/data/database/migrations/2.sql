-- A log of what has changed, by which a backup copies only that. A row names a game or a deal.
-- The mark tells this history from another that has reached the same serial number.
CREATE TABLE changes (
    serial INTEGER PRIMARY KEY,
    mark INTEGER NOT NULL DEFAULT (random()),
    game INTEGER,
    is_removal INTEGER NOT NULL DEFAULT 0,
    player INTEGER,
    deal INTEGER
) STRICT;

-- In the order of their keys, the first backup is written from front to back.
INSERT INTO changes (game)
    SELECT id FROM games WHERE state NOT IN ('open', 'replaced') UNION SELECT game FROM results;
INSERT INTO changes (player, deal) SELECT player, deal FROM deals;
INSERT INTO changes (game) SELECT id FROM games WHERE state IN ('open', 'replaced') ORDER BY saved_at;
CREATE INDEX changes_of_games ON changes (game) WHERE game IS NOT NULL;

CREATE TRIGGER game_added AFTER INSERT ON games
    BEGIN INSERT INTO changes (game) VALUES (new.id); END;
CREATE TRIGGER game_moved_on AFTER UPDATE OF state ON games WHEN new.state != old.state
    BEGIN INSERT INTO changes (game) VALUES (new.id); END;
CREATE TRIGGER game_removed AFTER DELETE ON games
    BEGIN INSERT INTO changes (game, is_removal) VALUES (old.id, TRUE); END;
CREATE TRIGGER result_added AFTER INSERT ON results
    BEGIN INSERT INTO changes (game) VALUES (new.game); END;
CREATE TRIGGER result_removed AFTER DELETE ON results
    BEGIN INSERT INTO changes (game, is_removal) VALUES (old.game, TRUE); END;
CREATE TRIGGER deal_added AFTER INSERT ON deals
    BEGIN INSERT INTO changes (player, deal) VALUES (new.player, new.deal); END;
CREATE TRIGGER deal_changed AFTER UPDATE ON deals
    WHEN (new.tries, new.is_helped) != (old.tries, old.is_helped)
    BEGIN INSERT INTO changes (player, deal) VALUES (new.player, new.deal); END;

-- How often a tile of this kind was tried with a wrong partner, in a game on a pair list.
CREATE TABLE mix_ups (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (game, kind)
) STRICT, WITHOUT ROWID;

-- The class reports of the races on words that a player has hosted, each as JSON.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    list INTEGER NOT NULL,
    player INTEGER NOT NULL,
    ended_at TEXT NOT NULL,
    report TEXT NOT NULL
) STRICT;

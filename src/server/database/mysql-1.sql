CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name VARCHAR(32) NOT NULL,
    secret_hash BINARY(32) NOT NULL UNIQUE
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE results (
    id BIGINT PRIMARY KEY,
    table_name VARCHAR(24) NOT NULL,
    player BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    day VARCHAR(10) NOT NULL,
    is_best SMALLINT NOT NULL,
    recording MEDIUMTEXT NOT NULL,
    INDEX results_by_rank (table_name, is_best, millis, id),
    INDEX results_by_player (player, table_name, millis, id),
    FOREIGN KEY (player) REFERENCES players (id)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE tallies (
    table_name VARCHAR(24) NOT NULL,
    span BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (table_name, span)
) ENGINE InnoDB CHARACTER SET utf8mb4;

CREATE TABLE tries (
    player BIGINT NOT NULL,
    table_name VARCHAR(24) NOT NULL,
    PRIMARY KEY (player, table_name),
    FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE
) ENGINE InnoDB CHARACTER SET utf8mb4;

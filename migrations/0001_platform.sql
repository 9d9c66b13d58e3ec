CREATE TABLE outbox (
  id      BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  topic   VARCHAR(64) NOT NULL,
  payload BLOB NOT NULL,
  due_at  DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE dead_letter (
  id        BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  topic     VARCHAR(64) NOT NULL,
  digest    BINARY(32) NOT NULL COMMENT 'Of the payload, so that a redelivery is parked once',
  payload   BLOB NOT NULL,
  reason    BLOB NOT NULL,
  parked_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  UNIQUE KEY one_per_event (topic, digest)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE table_stamp (
  name    VARCHAR(64) NOT NULL PRIMARY KEY,
  inserts BIGINT NOT NULL COMMENT 'Tells a Bloom filter over that table that it is out of date'
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE site_fact (
  name  VARCHAR(64) NOT NULL PRIMARY KEY,
  value TEXT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE import_record (
  source_table VARCHAR(32) NOT NULL,
  id           BIGINT NOT NULL,
  fingerprint  BIGINT NOT NULL COMMENT 'Of the source row when it was taken',
  PRIMARY KEY (source_table, id)
) ENGINE = InnoDB CHARSET = utf8mb4;

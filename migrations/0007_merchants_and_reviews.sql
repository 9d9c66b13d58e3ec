CREATE TABLE shop_staff (
  shop_id BIGINT NOT NULL,
  user_id BIGINT NOT NULL,
  role    ENUM ('cashier', 'owner') NOT NULL,
  PRIMARY KEY (shop_id, user_id),
  KEY by_user (user_id),
  CONSTRAINT staff_has_shop FOREIGN KEY (shop_id) REFERENCES shop (id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE merchant_application (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id    BIGINT NOT NULL,
  kind       ENUM ('open', 'claim') NOT NULL,
  shop_id    BIGINT NULL COMMENT 'The shop claimed, or the one opened on approval',
  name       VARCHAR(128) NOT NULL,
  type_id    BIGINT NOT NULL,
  address    VARCHAR(255) NOT NULL,
  longitude  DOUBLE NOT NULL,
  latitude   DOUBLE NOT NULL,
  contact    VARCHAR(64) NOT NULL,
  note       VARCHAR(500) NOT NULL,
  status     ENUM ('pending', 'approved', 'rejected') NOT NULL,
  reason     VARCHAR(255) NULL,
  created_at DATETIME NOT NULL,
  KEY by_user (user_id),
  KEY by_status (status)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE audit_entry (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  actor_id   BIGINT NULL COMMENT 'Null for a command',
  action     VARCHAR(32) NOT NULL,
  shop_id    BIGINT NULL,
  subject_id BIGINT NOT NULL,
  detail     VARCHAR(512) NOT NULL,
  created_at DATETIME(3) NOT NULL,
  KEY by_shop (shop_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE settlement (
  shop_id    BIGINT NOT NULL,
  first_day  DATE NOT NULL,
  last_day   DATE NOT NULL,
  amount     BIGINT NOT NULL COMMENT 'Fen',
  created_at DATETIME NOT NULL,
  PRIMARY KEY (shop_id, first_day)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE review (
  id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id     BIGINT NOT NULL,
  user_id     BIGINT NOT NULL,
  stars       TINYINT NOT NULL,
  text        VARCHAR(2000) NOT NULL,
  images      VARCHAR(2048) NOT NULL COMMENT 'Separated by commas',
  reply       VARCHAR(1000) NULL,
  created_at  DATETIME NOT NULL,
  updated_at  DATETIME NOT NULL,
  UNIQUE KEY one_per_person (user_id, shop_id),
  KEY by_shop (shop_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- The exact sum behind a shop's rounded score.
CREATE TABLE review_tally (
  shop_id     BIGINT NOT NULL PRIMARY KEY,
  reviews     BIGINT NOT NULL,
  points      BIGINT NOT NULL COMMENT 'Stars times ten',
  start_score INT NOT NULL COMMENT 'The score while there is no review'
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE notification (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id    BIGINT NOT NULL,
  kind       VARCHAR(32) NOT NULL,
  subject_id BIGINT NOT NULL,
  detail     VARCHAR(255) NOT NULL,
  actor_id   BIGINT NULL,
  is_read    BOOL NOT NULL DEFAULT FALSE,
  created_at DATETIME(3) NOT NULL,
  KEY by_user (user_id),
  KEY unread (user_id, is_read),
  KEY by_actor (actor_id, user_id, kind)
) ENGINE = InnoDB CHARSET = utf8mb4;

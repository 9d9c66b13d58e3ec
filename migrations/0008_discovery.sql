CREATE TABLE job_run (
  name    VARCHAR(64) NOT NULL PRIMARY KEY,
  due_at  DATETIME NOT NULL COMMENT 'Of the last run that finished'
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE view_tally (
  kind       ENUM ('site', 'shop', 'blog', 'author') NOT NULL,
  subject_id BIGINT NOT NULL,
  day        DATE NOT NULL COMMENT '1970-01-01 for all time',
  views      BIGINT NOT NULL,
  visitors   BIGINT NOT NULL,
  sketch     BLOB NOT NULL COMMENT 'The HyperLogLog of the visitors, as Redis keeps it',
  PRIMARY KEY (kind, subject_id, day)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE trending_blog (
  hours    INT NOT NULL COMMENT 'The length of the window',
  blog_id  BIGINT NOT NULL,
  visitors BIGINT NOT NULL,
  PRIMARY KEY (hours, blog_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- Binary, since the other collations ignore final spaces, and some take all emoji for one.
CREATE TABLE search_text (
  kind       ENUM ('shop', 'blog') NOT NULL,
  subject_id BIGINT NOT NULL,
  name       BLOB NOT NULL,
  area       BLOB NOT NULL,
  PRIMARY KEY (kind, subject_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE search_gram (
  kind       ENUM ('shop', 'blog') NOT NULL,
  gram       VARBINARY(8) NOT NULL,
  subject_id BIGINT NOT NULL,
  PRIMARY KEY (kind, gram, subject_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

INSERT INTO outbox (topic, payload) SELECT 'shop.changed', id FROM shop;

INSERT INTO outbox (topic, payload) SELECT 'blog.changed', CONCAT(id, ' ', user_id) FROM blog;

ALTER TABLE blog_like ADD KEY by_user (user_id, changed_ms);

ALTER TABLE notification
  ADD cause VARBINARY(80) NULL COMMENT 'The path of what it is about, whose deletion takes it back',
  ADD KEY by_cause (cause);

CREATE TABLE subscription (
  shop_id    BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  created_at DATETIME(3) NOT NULL,
  PRIMARY KEY (shop_id, user_id),
  KEY by_user (user_id, created_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE shop_news (
  id           BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id      BIGINT NOT NULL,
  kind         ENUM ('announcement', 'voucher', 'lottery') NOT NULL,
  subject_id   BIGINT NULL COMMENT 'The voucher or the lottery',
  text         VARCHAR(500) NOT NULL,
  created_at   DATETIME NOT NULL,
  is_shown     BOOL NOT NULL DEFAULT TRUE,
  told_up_to   BIGINT NOT NULL DEFAULT 0 COMMENT 'The last subscriber who has been told',
  UNIQUE KEY one_per_subject (kind, subject_id),
  KEY by_shop (shop_id, is_shown)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE sale_reminder (
  voucher_id BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  is_sent    BOOL NOT NULL DEFAULT FALSE,
  PRIMARY KEY (voucher_id, user_id),
  KEY unsent (is_sent, voucher_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE lottery (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id    BIGINT NOT NULL,
  voucher_id BIGINT NOT NULL,
  revision   INT NOT NULL COMMENT 'The terms that were promised',
  prizes     INT NOT NULL,
  draw_at    DATETIME NOT NULL,
  status     ENUM ('open', 'closed', 'drawn') NOT NULL,
  entries    BIGINT NOT NULL,
  KEY by_shop (shop_id),
  KEY by_time (status, draw_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE lottery_entry (
  lottery_id BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  order_id   BIGINT NULL COMMENT 'The prize of a winner',
  PRIMARY KEY (lottery_id, user_id),
  KEY by_user (user_id),
  KEY winners (lottery_id, order_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

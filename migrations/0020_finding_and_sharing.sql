CREATE TABLE change_counter (
  id    TINYINT NOT NULL PRIMARY KEY,
  stamp BIGINT NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE change_stamp (
  kind       ENUM ('shop', 'voucher') NOT NULL,
  subject_id BIGINT NOT NULL,
  stamp      BIGINT NOT NULL COMMENT 'Of its latest change',
  PRIMARY KEY (kind, subject_id),
  KEY by_stamp (kind, stamp)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE blog_gram (
  block  BIGINT NOT NULL COMMENT 'Of 16,384 consecutive ids',
  bucket SMALLINT NOT NULL,
  lists  MEDIUMBLOB NOT NULL COMMENT 'For each gram of the bucket, the blogs of the block that have it',
  PRIMARY KEY (block, bucket)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE blog_indexed (
  blog_id BIGINT NOT NULL PRIMARY KEY,
  title   TEXT NOT NULL,
  content MEDIUMTEXT NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4 COMMENT 'What blog_gram has of each blog, so that it can be taken out again';

INSERT INTO site_fact (name, value) SELECT 'blogs_to_index_below', id + 1 FROM blog ORDER BY id DESC LIMIT 1;

ALTER TABLE search_text DROP COLUMN area;

CREATE TABLE voucher_sales (
  voucher_id BIGINT NOT NULL,
  lane       TINYINT NOT NULL COMMENT 'So that the payers of one sale seldom wait for one row',
  sold       BIGINT NOT NULL,
  PRIMARY KEY (voucher_id, lane)
) ENGINE = InnoDB CHARSET = utf8mb4;

INSERT INTO voucher_sales (voucher_id, lane, sold)
  SELECT voucher_id, 0, COUNT(*) FROM voucher_order IGNORE INDEX (one_per_buyer, listed_by_voucher)
  WHERE paid_at IS NOT NULL AND status NOT IN ('cancelled', 'refunded', 'failed') GROUP BY voucher_id;

CREATE TABLE expiry_notice (
  due_at   DATETIME(3) NOT NULL,
  order_id BIGINT NOT NULL,
  is_own   BOOL NOT NULL COMMENT 'Otherwise that of another unit of the voucher stood for it',
  PRIMARY KEY (due_at, order_id)
) ENGINE = InnoDB CHARSET = utf8mb4 COMMENT 'The orders whose buyers have been told that they end then';

CREATE TABLE favourite (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id    BIGINT NOT NULL,
  kind       ENUM ('shop', 'voucher', 'blog') NOT NULL,
  subject_id BIGINT NOT NULL,
  UNIQUE KEY one_per_person (user_id, kind, subject_id),
  KEY by_subject (kind, subject_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE banner (
  id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  title       VARCHAR(40) NOT NULL,
  sub_title   VARCHAR(100) NULL,
  image       VARCHAR(255) NULL,
  begin_at    DATETIME NOT NULL,
  end_at      DATETIME NOT NULL,
  voucher_ids TEXT NOT NULL COMMENT 'JSON, in their order',
  revision    BIGINT NOT NULL,
  KEY by_end (end_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE share_arrival (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  sharer_id  BIGINT NOT NULL,
  kind       ENUM ('voucher', 'shop', 'blog') NOT NULL,
  subject_id BIGINT NOT NULL,
  medium     ENUM ('link', 'poster', 'counter') NOT NULL,
  shop_id    BIGINT NOT NULL COMMENT 'That the page is about',
  device     BIGINT NOT NULL,
  user_id    BIGINT NULL,
  arrived_at DATETIME(3) NOT NULL,
  ends_at    DATETIME(3) NOT NULL COMMENT 'The orders that the user places until then are credited to it',
  KEY by_time (arrived_at),
  KEY by_shop (shop_id, arrived_at),
  KEY by_user (user_id, ends_at),
  KEY by_device (device, ends_at),
  KEY by_sharer (sharer_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE wechat_binding (
  user_id         BIGINT NOT NULL PRIMARY KEY,
  openid          VARCHAR(128) COLLATE utf8mb4_bin NOT NULL,
  sale_messages   BOOL NOT NULL DEFAULT FALSE,
  expiry_messages BOOL NOT NULL DEFAULT FALSE,
  bound_at        DATETIME NOT NULL,
  UNIQUE KEY one_per_openid (openid)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE wechat_message (
  user_id    BIGINT NOT NULL,
  occasion   ENUM ('sale', 'expiry') NOT NULL,
  subject_id BIGINT NOT NULL COMMENT 'A voucher, or an order',
  try_at     DATETIME(3) NOT NULL COMMENT 'When to see whether it is due',
  PRIMARY KEY (user_id, occasion, subject_id),
  KEY by_try (occasion, try_at),
  KEY by_subject (occasion, subject_id)
) ENGINE = InnoDB CHARSET = utf8mb4 COMMENT 'Those that someone has agreed to, until they are sent';

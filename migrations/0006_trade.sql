ALTER TABLE voucher
  MODIFY status ENUM ('listed', 'withdrawn', 'expired', 'paused') NOT NULL,
  ADD use_from           DATETIME NULL,
  ADD use_until          DATETIME NULL,
  ADD hold_minutes       INT NULL COMMENT 'How long a reserved order waits, if not to the end of the use window',
  ADD limit_per_user     INT NULL,
  ADD new_customers_only BOOL NOT NULL DEFAULT FALSE,
  ADD revision           INT NOT NULL DEFAULT 1 COMMENT 'Rises with every change';

-- What a voucher promised at each revision. Rows never change.
CREATE TABLE voucher_terms (
  voucher_id   BIGINT NOT NULL,
  revision     INT NOT NULL,
  shop_id      BIGINT NOT NULL,
  title        VARCHAR(255) NOT NULL,
  sub_title    VARCHAR(255) NULL,
  rules        VARCHAR(1024) NULL,
  pay_value    BIGINT NOT NULL COMMENT 'Fen',
  actual_value BIGINT NOT NULL COMMENT 'Fen',
  use_from     DATETIME NULL,
  use_until    DATETIME NULL,
  hold_minutes INT NULL,
  PRIMARY KEY (voucher_id, revision)
) ENGINE = InnoDB CHARSET = utf8mb4;

INSERT IGNORE INTO voucher_terms (voucher_id, revision, shop_id, title, sub_title, rules, pay_value, actual_value)
  SELECT id, revision, shop_id, title, sub_title, rules, pay_value, actual_value FROM voucher;

ALTER TABLE flash_sale ADD revision INT NOT NULL DEFAULT 1 COMMENT 'The terms that this epoch sells';

CREATE TABLE stock_alert (
  voucher_id BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  PRIMARY KEY (voucher_id, user_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

ALTER TABLE voucher_order
  ADD shop_id         BIGINT NOT NULL DEFAULT 0,
  ADD revision        INT NOT NULL DEFAULT 1 COMMENT 'The terms that were bought',
  ADD due_at          DATETIME(3) NULL COMMENT 'When it expires, if it stays in this status',
  ADD paid_at_counter BOOL NOT NULL DEFAULT FALSE,
  ADD KEY by_shop (shop_id),
  ADD KEY by_due (due_at);

UPDATE voucher_order JOIN voucher ON voucher.id = voucher_id SET voucher_order.shop_id = voucher.shop_id;

CREATE TABLE order_change (
  id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  order_id    BIGINT NOT NULL,
  event       VARCHAR(16) NOT NULL,
  from_status VARCHAR(16) NOT NULL,
  to_status   VARCHAR(16) NOT NULL,
  actor_id    BIGINT NULL COMMENT 'Null when nobody did it',
  request_id  VARCHAR(64) COLLATE utf8mb4_bin NULL,
  created_at  DATETIME(3) NOT NULL,
  KEY by_order (order_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- Made when the buyer first looks, so that a flash sale's inserts need no index of random values.
CREATE TABLE order_code (
  order_id BIGINT NOT NULL PRIMARY KEY,
  code     CHAR(12) NOT NULL,
  UNIQUE KEY one_order_per_code (code)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- Lets a repeated request find the orders that it made.
CREATE TABLE purchase (
  first_order_id BIGINT NOT NULL PRIMARY KEY,
  units          INT NOT NULL,
  user_id        BIGINT NOT NULL,
  voucher_id     BIGINT NULL COMMENT 'Null for a cart',
  request_id     VARCHAR(64) COLLATE utf8mb4_bin NULL,
  cart_stamp     CHAR(32) NULL,
  UNIQUE KEY one_per_request (user_id, request_id),
  UNIQUE KEY one_per_cart (user_id, cart_stamp)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE payment (
  order_id   BIGINT NOT NULL PRIMARY KEY,
  provider   VARCHAR(16) NOT NULL,
  state      ENUM ('open', 'closed', 'paid', 'refunding', 'refunded') NOT NULL,
  amount     BIGINT NOT NULL COMMENT 'Fen',
  deadline   DATETIME(3) NOT NULL COMMENT 'After it, the provider takes no money',
  changed_at DATETIME(3) NOT NULL,
  check_at   DATETIME(3) NULL COMMENT 'When to call the provider next',
  KEY by_check (provider, check_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

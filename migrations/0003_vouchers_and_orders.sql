CREATE TABLE voucher (
  id           BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id      BIGINT NOT NULL,
  title        VARCHAR(255) NOT NULL,
  sub_title    VARCHAR(255) NULL,
  rules        VARCHAR(1024) NULL,
  pay_value    BIGINT NOT NULL COMMENT 'Fen',
  actual_value BIGINT NOT NULL COMMENT 'Fen',
  kind         ENUM ('plain', 'flash') NOT NULL,
  status       ENUM ('listed', 'withdrawn', 'expired') NOT NULL,
  begin_at     DATETIME NULL,
  end_at       DATETIME NULL,
  created_at   DATETIME NOT NULL,
  KEY by_shop (shop_id),
  KEY by_end (kind, end_at),
  CONSTRAINT voucher_has_shop FOREIGN KEY (shop_id) REFERENCES shop (id),
  CONSTRAINT flash_has_window CHECK (kind = 'plain' OR (begin_at IS NOT NULL AND end_at IS NOT NULL))
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE flash_sale (
  voucher_id BIGINT NOT NULL PRIMARY KEY,
  total      BIGINT NOT NULL,
  stock      BIGINT NOT NULL COMMENT 'The total less the live orders',
  epoch      BIGINT NOT NULL DEFAULT 0 COMMENT 'Rises each time the sale is loaded into Redis',
  CONSTRAINT sale_has_voucher FOREIGN KEY (voucher_id) REFERENCES voucher (id),
  CONSTRAINT never_oversold CHECK (stock >= 0)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- No foreign keys: each would add a look-up to every row of the busiest insert.
CREATE TABLE voucher_order (
  id               BIGINT NOT NULL PRIMARY KEY,
  user_id          BIGINT NOT NULL,
  voucher_id       BIGINT NOT NULL,
  status           ENUM ('unpaid', 'reserved', 'paid', 'used', 'cancelled', 'refunding', 'refunded', 'failed')
                   NOT NULL,
  is_flash         BOOL NOT NULL,
  pay_value        BIGINT NOT NULL COMMENT 'Fen',
  created_at       DATETIME(3) NOT NULL,
  paid_at          DATETIME NULL,
  used_at          DATETIME NULL,
  refunded_at      DATETIME NULL,
  live_flash_buyer BIGINT AS (IF(is_flash AND status NOT IN ('cancelled', 'refunded', 'failed'), user_id, NULL))
                   STORED,
  UNIQUE KEY one_per_buyer (voucher_id, live_flash_buyer),
  KEY by_user (user_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE footprint (
  user_id BIGINT NOT NULL,
  shop_id BIGINT NOT NULL,
  PRIMARY KEY (user_id, shop_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

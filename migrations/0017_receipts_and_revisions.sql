CREATE TABLE receipt (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id    BIGINT NOT NULL,
  request_id VARBINARY(256) NOT NULL,
  subject    VARCHAR(255) NOT NULL COMMENT 'The path, and what else a repeat must have in common with the first',
  reply      MEDIUMTEXT NOT NULL COMMENT 'JSON',
  created_at DATETIME(3) NOT NULL,
  UNIQUE KEY one_per_request (user_id, request_id),
  KEY by_user (user_id, id),
  KEY by_time (created_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- A purchase's request id becomes a receipt. The table is left with what it alone knows: which carts were bought.
SET SESSION group_concat_max_len = 65536;

INSERT INTO receipt (user_id, request_id, subject, reply, created_at)
  WITH RECURSIVE unit (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM unit WHERE n < 499)
  SELECT purchase.user_id, request_id,
         IF(purchase.voucher_id IS NULL, '/cart/checkout', CONCAT('/voucher-order ', purchase.voucher_id)),
         IF(purchase.voucher_id IS NULL,
            (SELECT CONCAT('{"data":["', GROUP_CONCAT(first_order_id + n ORDER BY n SEPARATOR '","'), '"]}')
             FROM unit WHERE n < units),
            CONCAT('{"data":"', first_order_id, '"}')),
         created_at
  FROM purchase JOIN voucher_order ON id = first_order_id WHERE request_id IS NOT NULL ORDER BY first_order_id;

DELETE FROM purchase WHERE cart_stamp IS NULL;

ALTER TABLE purchase DROP KEY one_per_request, DROP request_id, DROP voucher_id;

ALTER TABLE shop ADD revision BIGINT NOT NULL DEFAULT 1;

ALTER TABLE shop_type ADD revision BIGINT NOT NULL DEFAULT 1;

ALTER TABLE blog ADD revision BIGINT NOT NULL DEFAULT 1;

ALTER TABLE review ADD revision BIGINT NOT NULL DEFAULT 1;

ALTER TABLE audit_entry ADD changes MEDIUMTEXT NULL COMMENT 'JSON: the old and the new value of each member that changed';

ALTER TABLE notification ADD people BIGINT NOT NULL DEFAULT 1 COMMENT 'How many did it, of whom the actor is the latest';

ALTER TABLE like_tally
  ADD untold_since DATETIME(3) NULL COMMENT 'Set while it has likes of which the author has not been told',
  ADD KEY untold (untold_since);

-- Redis holds these sales without their price.
INSERT INTO outbox (topic, payload)
  SELECT 'sale.changed', id FROM voucher WHERE kind = 'flash' AND end_at > UTC_TIMESTAMP();

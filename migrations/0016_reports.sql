-- One for each scope of the console's orders. A new order goes at the end of a run in each, which is cheap.
ALTER TABLE voucher_order
  DROP KEY by_shop,
  ADD KEY listed_by_shop (shop_id, status, created_at, id),
  ADD KEY listed_by_voucher (voucher_id, status, created_at, id),
  ADD KEY listed (status, created_at, id);

ALTER TABLE voucher ADD KEY listed_by_shop (shop_id, kind, id), ADD KEY listed (kind, id);

ALTER TABLE review ADD KEY by_time (shop_id, is_hidden, created_at, stars);

ALTER TABLE shop_news ADD KEY by_time (shop_id, created_at);

CREATE TABLE search_suffix (
  kind       ENUM ('shop', 'user') NOT NULL,
  suffix     VARBINARY(96) NOT NULL COMMENT 'Its first 16 characters, bare and after the category',
  subject_id BIGINT NOT NULL,
  PRIMARY KEY (kind, suffix, subject_id DESC)
) ENGINE = InnoDB CHARSET = utf8mb4;

INSERT IGNORE INTO search_suffix (kind, suffix, subject_id)
  WITH RECURSIVE tail (kind, subject_id, rest) AS (
    SELECT kind, subject_id, LEFT(CONVERT(name USING utf8mb4), 500) FROM search_text WHERE kind <> 'blog' AND LENGTH(name) > 0
    UNION ALL
    SELECT kind, subject_id, MID(rest, 2) FROM tail WHERE CHAR_LENGTH(rest) > 1)
  SELECT kind, LEFT(rest, 16), subject_id FROM tail;

ALTER TABLE search_text ADD category BIGINT NOT NULL DEFAULT 0;

UPDATE search_text JOIN shop ON kind = 'shop' AND id = subject_id SET category = type_id;

INSERT IGNORE INTO search_suffix (kind, suffix, subject_id)
  SELECT 'shop', CONCAT(X'01', category, X'01', suffix), subject_id FROM search_suffix JOIN search_text USING (subject_id)
  WHERE search_suffix.kind = 'shop' AND search_text.kind = 'shop' AND category <> 0;

-- Finds the shops that a file names without reading the others. The shop's next event fills it in.
ALTER TABLE shop ADD identity BIGINT NULL COMMENT 'A digest of its name and address', ADD KEY by_identity (identity);

INSERT INTO outbox (topic, payload) SELECT 'shop.changed', id FROM shop;

ALTER TABLE voucher ADD KEY offered (shop_id, kind, end_at);

ALTER TABLE profile MODIFY is_female BOOL NULL;

ALTER TABLE notification
  ADD hidings TINYINT NOT NULL DEFAULT 0 COMMENT 'How many of the things on the path of its cause are hidden',
  DROP KEY by_actor,
  ADD KEY by_actor_and_subject (actor_id, user_id, kind, subject_id);

UPDATE notification JOIN blog ON SUBSTRING_INDEX(SUBSTRING_INDEX(cause, '/', 2), '/', -1) = blog.id
  SET hidings = 1 WHERE cause LIKE 'blog/%' AND is_hidden;

UPDATE notification JOIN review ON SUBSTRING_INDEX(SUBSTRING_INDEX(cause, '/', 2), '/', -1) = review.id
  SET hidings = 1 WHERE cause LIKE 'review/%' AND is_hidden;

-- With is_hidden in the index, the rows before a page are skipped without being read.
ALTER TABLE blog_comment
  ADD KEY shown_by_thread (blog_id, parent_id, is_hidden),
  ADD KEY by_answered (answered_user_id),
  DROP KEY by_thread;

ALTER TABLE review ADD KEY shown_by_shop (shop_id, is_hidden), DROP KEY by_shop;

ALTER TABLE like_tally ADD KEY shown_by_likes (is_hidden, likes, blog_id), DROP KEY by_likes;

ALTER TABLE blog
  ADD is_surplus BOOL NOT NULL DEFAULT FALSE COMMENT 'Its author had posted five in the 24 hours before',
  ADD KEY shown_by_surplus (is_hidden, is_surplus);

UPDATE blog JOIN (
    SELECT id, LAG(created_at, 5) OVER (PARTITION BY user_id ORDER BY created_at, id) AS fifth_before FROM blog
  ) AS earlier USING (id)
  SET is_surplus = TRUE WHERE fifth_before > created_at - INTERVAL 1 DAY;

ALTER TABLE view_tally ADD KEY by_day (day);

CREATE TABLE former_purchase (
  phone_hash CHAR(64) CHARACTER SET ascii NOT NULL,
  shop_id    BIGINT NOT NULL,
  voucher_id BIGINT NOT NULL,
  units      BIGINT NOT NULL,
  kept_until DATETIME NOT NULL,
  PRIMARY KEY (phone_hash, shop_id, voucher_id),
  KEY by_expiry (kept_until)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE former_ban (
  phone_hash CHAR(64) CHARACTER SET ascii NOT NULL PRIMARY KEY,
  kept_until DATETIME NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

ALTER TABLE flash_sale
  ADD has_former_buyers BOOL NOT NULL DEFAULT FALSE COMMENT 'A deleted account holds a unit, so buyers are screened';

ALTER TABLE audit_entry
  ADD quoted_id BIGINT NULL COMMENT 'Whose words the detail has; 0 if that is not on record',
  ADD KEY by_quoted (quoted_id),
  ADD KEY by_actor (actor_id);

UPDATE audit_entry SET quoted_id = CASE
    WHEN action IN ('review_answered', 'announcement_posted') THEN actor_id
    WHEN action LIKE 'application%' THEN (SELECT user_id FROM merchant_application WHERE id = subject_id)
    WHEN action LIKE '%deleted' THEN 0
    WHEN detail LIKE 'blog:%' THEN (SELECT user_id FROM blog WHERE id = subject_id)
    WHEN detail LIKE 'comment:%' THEN (SELECT user_id FROM blog_comment WHERE id = subject_id)
    ELSE (SELECT user_id FROM review WHERE id = subject_id) END
  WHERE action IN ('review_answered', 'announcement_posted', 'application_approved', 'application_rejected',
                   'blog_deleted', 'comment_deleted', 'review_deleted', 'content_hidden', 'content_kept');

-- What was quoted there is gone, and most often with its writer's account.
UPDATE audit_entry SET detail = ''
  WHERE quoted_id IS NULL AND action IN ('application_approved', 'application_rejected', 'content_hidden', 'content_kept');

UPDATE audit_entry LEFT JOIN account ON account.id = quoted_id SET detail = '', quoted_id = NULL
  WHERE quoted_id > 0 AND account.id IS NULL AND action IN ('review_answered', 'announcement_posted');

UPDATE shop SET avg_price = NULL WHERE avg_price = 0;

-- The stock data has line ends written out as a backslash and an n.
INSERT INTO outbox (topic, payload) SELECT 'voucher.changed', id FROM voucher
  JOIN import_record USING (id) WHERE source_table = 'tb_voucher' AND INSTR(rules, CHAR(92, 110 USING utf8mb4));

UPDATE voucher JOIN import_record USING (id)
  SET rules = REPLACE(rules, CHAR(92, 110 USING utf8mb4), CHAR(10 USING utf8mb4)) WHERE source_table = 'tb_voucher';

UPDATE voucher_terms JOIN import_record ON id = voucher_id
  SET rules = REPLACE(rules, CHAR(92, 110 USING utf8mb4), CHAR(10 USING utf8mb4)) WHERE source_table = 'tb_voucher';

ALTER TABLE account
  ADD state ENUM ('active', 'banned', 'leaving') NOT NULL DEFAULT 'active',
  ADD leaving_since DATETIME(3) NULL,
  ADD KEY by_state (state, leaving_since);

ALTER TABLE blog
  ADD is_hidden BOOL NOT NULL DEFAULT FALSE,
  DROP KEY by_author,
  DROP KEY by_shop,
  ADD KEY shown_by_author (user_id, is_hidden, created_at),
  ADD KEY shown_by_shop (shop_id, is_hidden, created_at);

ALTER TABLE like_tally ADD is_hidden BOOL NOT NULL DEFAULT FALSE;

ALTER TABLE blog_comment ADD is_hidden BOOL NOT NULL DEFAULT FALSE, ADD KEY by_user (user_id);

ALTER TABLE review ADD is_hidden BOOL NOT NULL DEFAULT FALSE;

CREATE TABLE report (
  kind ENUM ('blog', 'comment', 'review') NOT NULL,
  subject_id BIGINT NOT NULL,
  reporter_id BIGINT NOT NULL,
  reason VARCHAR(200) NOT NULL,
  created_at DATETIME(3) NOT NULL,
  PRIMARY KEY (kind, subject_id, reporter_id),
  KEY by_reporter (reporter_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE moderation_case (
  kind ENUM ('blog', 'comment', 'review') NOT NULL,
  subject_id BIGINT NOT NULL,
  status ENUM ('open', 'hidden', 'kept') NOT NULL,
  changed_at DATETIME(3) NOT NULL,
  PRIMARY KEY (kind, subject_id),
  KEY by_status (status, changed_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE blocked_word (
  phrase VARBINARY(255) NOT NULL PRIMARY KEY COMMENT 'The word in the form that is matched',
  word VARCHAR(32) NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

-- For a person's export and deletion.
ALTER TABLE picture ADD KEY by_owner (owner_id);

ALTER TABLE stock_alert ADD KEY by_user (user_id);

ALTER TABLE sale_reminder ADD KEY by_user (user_id);

ALTER TABLE audit_entry ADD KEY by_subject (subject_id);

-- An import of shops holds this row's lock.
INSERT IGNORE INTO site_fact (name, value) VALUES ('shop_import', '');

ALTER TABLE outbox
  ADD first_due_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) COMMENT 'Claims and retries move only due_at';

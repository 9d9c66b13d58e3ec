ALTER TABLE picture_use ADD is_hidden BOOL NOT NULL DEFAULT FALSE COMMENT 'Whether its holder is';

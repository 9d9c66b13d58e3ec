ALTER TABLE picture_use ADD is_hidden BOOL NOT NULL DEFAULT FALSE COMMENT 'Whether its holder is';

ALTER TABLE picture
  ADD is_withheld BOOL NOT NULL DEFAULT FALSE COMMENT 'Whether only admins may see it',
  ADD is_move_due BOOL NOT NULL DEFAULT FALSE COMMENT 'Whether its files may still be in the other place',
  ADD move_number INT NOT NULL DEFAULT 0 COMMENT 'Rises whenever a move falls due',
  ADD KEY by_move_due (is_move_due, is_withheld);

-- What was uploaded to hm-dianping came without a row. It belongs to the author of the first blog that shows it.
INSERT IGNORE INTO picture (name, owner_id)
  SELECT SUBSTRING(TRIM(shown.address), 7), blog.user_id
  FROM blog, JSON_TABLE(CONCAT('[', REPLACE(JSON_QUOTE(blog.images), ',', '","'), ']'), '$[*]'
    COLUMNS (address VARCHAR(2048) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin PATH '$')) AS shown
  WHERE TRIM(shown.address) REGEXP '^/imgs/blogs/[0-9]{1,2}/[0-9]{1,2}/[-0-9A-Za-z]{1,64}[.][A-Za-z]{1,8}$'
  ORDER BY blog.id;

INSERT IGNORE INTO picture_use (holder, name)
  SELECT CONCAT('blog:', blog.id), picture.name
  FROM picture JOIN blog ON blog.user_id = picture.owner_id AND INSTR(blog.images COLLATE utf8mb4_bin, picture.name)
  WHERE picture.idle_since IS NULL
    AND NOT EXISTS (SELECT 1 FROM picture_use AS uses WHERE uses.name = picture.name);

UPDATE picture_use SET is_hidden = TRUE WHERE holder IN (SELECT CONCAT('blog:', id) FROM blog WHERE is_hidden);

UPDATE picture_use SET is_hidden = TRUE WHERE holder IN (SELECT CONCAT('review:', id) FROM review WHERE is_hidden);

UPDATE picture SET is_withheld = TRUE, is_move_due = TRUE WHERE name IN (SELECT name FROM picture_use WHERE is_hidden);

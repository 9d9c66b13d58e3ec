ALTER TABLE search_text MODIFY kind ENUM ('shop', 'blog', 'user') NOT NULL;

INSERT INTO outbox (topic, payload) SELECT 'user.changed', id FROM account WHERE phone IS NOT NULL;

-- Search ignores invisible characters, so the titles that may have one are indexed again.
INSERT INTO outbox (topic, payload) SELECT 'blog.changed', CONCAT(id, ' ', user_id) FROM blog
  WHERE title REGEXP '[\\p{C}\\p{M}\\p{Zl}\\p{Zp}\\x{115F}\\x{1160}\\x{1680}\\x{2800}\\x{3164}\\x{FFA0}]';

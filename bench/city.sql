-- Fills an empty site with a city, for MariaDB. SHOPS, PEOPLE and DEEDS stand for its sizes: as many blogs as
-- people, and as many likes as orders. Popularity is skewed: the nth most popular has 1/n of the first's share.
SET SESSION unique_checks = 0, foreign_key_checks = 0, time_zone = '+00:00';
SET @letters = '老王李张小大金福记川湘粤鲁火锅面馆茶酒咖啡烧烤鱼虾蟹饭粥饺包东西南北春夏秋冬红绿香甜麻辣鲜美好吃新街';
SET @width = 0.2 * SQRT(SHOPS / 10000);
CREATE FUNCTION skewed(size BIGINT, chance DOUBLE) RETURNS BIGINT DETERMINISTIC RETURN FLOOR(POW(size + 1, chance));
CREATE FUNCTION word(seed BIGINT) RETURNS VARCHAR(2) CHARSET utf8mb4 DETERMINISTIC
  RETURN CONCAT(MID(@letters, 1 + CRC32(seed) % 50, 1), MID(@letters, 1 + CRC32(-seed) % 49, 1));

INSERT INTO account (id, phone, nick_name, icon, created_at)
  SELECT seq, 13000000000 + seq, CONCAT('邻居', seq), CONCAT('/imgs/icons/', seq, '.jpg'), NOW() FROM seq_1_to_PEOPLE;
INSERT INTO shop (id, name, type_id, images, area, address, longitude, latitude, avg_price, sold, comments, score,
                  open_hours, created_at, updated_at)
  SELECT seq, CONCAT(word(seq), word(seq + DEEDS)), 1 + seq % 10,
         CONCAT('/imgs/shops/', MD5(seq), '.jpg,/imgs/shops/', MD5(-seq), '.jpg'), '', CONCAT('文三路', seq, '号'),
         ROUND(120 + @width * RAND(1), 6), ROUND(30 + @width * (CRC32(seq) % 100000) / 100000, 6), 20 + CRC32(seq) % 200,
         SHOPS DIV seq, SHOPS DIV seq, 30 + CRC32(seq) % 21, IF(seq % 3, '00:00-24:00', '18:00-22:00'), NOW(), NOW()
  FROM seq_1_to_SHOPS;
INSERT INTO blog (id, shop_id, user_id, title, images, excerpt, comments, created_at, updated_at)
  SELECT seq, FLOOR(POW(SHOPS + 1, RAND(2))), IF(seq % 2, seq, FLOOR(POW(PEOPLE + 1, CRC32(seq) / 4294967296))),
         CONCAT(word(seq), word(seq + DEEDS)), CONCAT('/imgs/blogs/', MD5(seq), '.jpg'), REPEAT('好吃', 50), 0,
         NOW() - INTERVAL (PEOPLE - seq) * 30 SECOND, NOW() FROM seq_1_to_PEOPLE;
INSERT INTO blog_text SELECT seq, REPEAT('好吃', 75) FROM seq_1_to_PEOPLE;

INSERT INTO search_text (kind, subject_id, name) SELECT 'shop', id, name FROM shop;
INSERT INTO search_gram
  SELECT DISTINCT kind, MID(name, 1 + 3 * (seq % 4), 3 + 3 * (seq DIV 4)) AS gram, subject_id FROM search_text, seq_0_to_6;

-- The large tables get their other indexes afterwards, which is much quicker.
ALTER TABLE blog_like DROP KEY by_user, DROP KEY by_time;
INSERT INTO like_tally (blog_id, likes, base)
  SELECT seq, LEAST(PEOPLE / 10, ROUND(DEEDS * 1.14 / LN(PEOPLE) / seq)), 0 FROM seq_1_to_PEOPLE;
INSERT INTO blog_like
  SELECT blog_id, 1 + (blog_id * 7919 + account.id) % PEOPLE, TRUE, 1700000000000 + account.id, 0, 0
  FROM like_tally STRAIGHT_JOIN account FORCE INDEX (PRIMARY) ON account.id <= likes WHERE likes > 0;
ALTER TABLE blog_like ADD KEY by_user (user_id, changed_ms), ADD KEY by_time (blog_id, liked, changed_ms);

ALTER TABLE follow DROP KEY by_followee;
INSERT INTO follow
  SELECT DISTINCT 1 + seq DIV 5, 1 + FLOOR(POW(PEOPLE - 1, CRC32(seq) / 4294967296)), NOW() FROM seq_0_to_DEEDS WHERE seq < 5 * PEOPLE;
ALTER TABLE follow ADD KEY by_followee (followee_id, created_at, follower_id);
DELETE FROM follow WHERE follower_id = followee_id;
INSERT INTO follow_count (user_id, following) SELECT follower_id, COUNT(*) FROM follow GROUP BY follower_id;
UPDATE follow_count JOIN (SELECT followee_id, COUNT(*) AS total FROM follow GROUP BY followee_id) AS fans
  ON followee_id = user_id SET followers = total;
INSERT INTO feed_big_author SELECT user_id FROM follow_count WHERE followers >= 5000;

INSERT INTO voucher (id, shop_id, title, pay_value, actual_value, kind, status, created_at)
  SELECT seq, seq, '100 元代金券', 8000, 10000, 'plain', 'listed', NOW() FROM seq_1_to_SHOPS;
INSERT INTO voucher_terms (voucher_id, revision, shop_id, title, pay_value, actual_value)
  SELECT id, revision, shop_id, title, pay_value, actual_value FROM voucher;
INSERT INTO voucher_order (id, user_id, voucher_id, shop_id, status, is_flash, pay_value, created_at, paid_at, used_at)
  SELECT id, 1 + id % PEOPLE, shop, shop, 'used', FALSE, 8000, made, made, made
  FROM (SELECT seq AS id, FLOOR(POW(SHOPS + 1, CRC32(seq) / 4294967296)) AS shop,
               NOW() - INTERVAL (DEEDS - seq) * 3 SECOND AS made FROM seq_1_to_DEEDS) AS sold;
INSERT INTO review (shop_id, user_id, stars, text, images, created_at, updated_at)
  SELECT FLOOR(POW(SHOPS + 1, RAND(3))), seq, 1 + seq % 5, REPEAT('不错', 20), '', NOW(), NOW() FROM seq_1_to_PEOPLE;
DROP FUNCTION word;

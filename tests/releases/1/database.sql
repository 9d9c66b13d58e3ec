CREATE TABLE `account` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `phone` char(11) DEFAULT NULL COMMENT 'Null for load-test users',
  `nick_name` varchar(32) NOT NULL,
  `icon` varchar(255) NOT NULL DEFAULT '',
  `is_admin` tinyint(1) NOT NULL DEFAULT 0,
  `created_at` datetime NOT NULL,
  `password_hash` varchar(128) DEFAULT NULL,
  `state` enum('active','banned','leaving') NOT NULL DEFAULT 'active',
  `leaving_since` datetime(3) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_phone` (`phone`),
  KEY `by_state` (`state`,`leaving_since`)
) ENGINE=InnoDB AUTO_INCREMENT=10000009 DEFAULT CHARSET=utf8mb4;
INSERT INTO `account` (`id`, `phone`, `nick_name`, `icon`, `is_admin`, `created_at`, `password_hash`, `state`, `leaving_since`) VALUES
  (1, '19900000101', '邻居😀1', '', 0, '2026-12-29 19:27:39', NULL, 'active', NULL),
  (2, '19900000102', '邻居😀2', '', 0, '2026-12-29 19:27:39', NULL, 'active', NULL),
  (10000001, '19900000001', 'user_m10pa6n0fx', '', 1, '2026-12-29 19:27:39', NULL, 'active', NULL),
  (10000002, '19900000002', 'user_hefmfb31c0', '', 0, '2026-12-29 19:27:39', NULL, 'active', NULL),
  (10000003, '19900000003', 'user_57lssc8k49', '', 0, '2026-12-29 19:27:39', NULL, 'active', NULL),
  (10000004, '19900000004', '安安😀', '/imgs/blogs/8/13/980ef80d-5c6d-2669-6f44-306ed592b8c8.png', 0, '2026-12-29 19:27:39', '$argon2id$v=19$m=19456,t=2,p=1$WhoZlK/n7N2cs4XxWdoCgw$c6guyyrogIXIrHd+J4/w4RllKYESBMlL170m6LBEZwA', 'active', NULL),
  (10000005, '19900000005', '阿波', '', 0, '2026-12-29 19:27:39', NULL, 'active', NULL),
  (10000007, '19900000007', 'user_jn3blvxx1s', '', 0, '2026-12-29 19:27:40', NULL, 'banned', NULL);
CREATE TABLE `audit_entry` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `actor_id` bigint(20) DEFAULT NULL COMMENT 'Null for a command',
  `action` varchar(32) NOT NULL,
  `shop_id` bigint(20) DEFAULT NULL,
  `subject_id` bigint(20) NOT NULL,
  `detail` varchar(512) NOT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_shop` (`shop_id`),
  KEY `by_subject` (`subject_id`)
) ENGINE=InnoDB AUTO_INCREMENT=20 DEFAULT CHARSET=utf8mb4;
INSERT INTO `audit_entry` (`id`, `actor_id`, `action`, `shop_id`, `subject_id`, `detail`, `created_at`) VALUES
  (1, 10000001, 'blocked_words_saved', NULL, 0, '', '2026-12-29 19:27:40.218'),
  (2, 10000001, 'application_approved', 4, 1, '街角面馆', '2026-12-29 19:27:40.397'),
  (3, 10000002, 'shop_edited', 4, 4, '街角面馆', '2026-12-29 19:27:40.420'),
  (4, 10000001, 'shop_created', 5, 5, '未标价的歌厅', '2026-12-29 19:27:40.429'),
  (5, 10000002, 'cashier_added', 4, 10000003, 'user_57lssc8k49', '2026-12-29 19:27:40.439'),
  (6, 10000002, 'announcement_posted', 4, 3, '今天有"新"面\n欢迎', '2026-12-29 19:27:40.000'),
  (7, 10000002, 'voucher_created', 4, 3, '十元券', '2026-12-29 19:27:40.458'),
  (8, 10000002, 'voucher_created', 4, 4, '半价券', '2026-12-29 19:27:40.466'),
  (9, 10000002, 'voucher_created', 4, 5, '仅一张', '2026-12-29 19:27:40.486'),
  (10, 10000002, 'voucher_created', 4, 6, '下周的券', '2026-12-29 19:27:40.508'),
  (11, 10000003, 'order_redeemed', 4, 676789180571736888, '十元券', '2026-12-29 19:27:41.630'),
  (12, 10000003, 'order_redeemed', 4, 676789180571736894, '十元券', '2026-12-29 19:27:41.648'),
  (13, 10000002, 'voucher_edited', 4, 3, '十元券（新）', '2026-12-29 19:27:41.665'),
  (14, 10000002, 'lottery_created', 4, 1, '十元券（新）', '2026-12-29 19:27:41.000'),
  (15, 10000002, 'review_answered', 4, 1, '谢谢', '2026-12-29 19:27:41.828'),
  (16, 10000001, 'content_hidden', NULL, 3, 'blog: 被隐藏的', '2026-12-29 19:27:41.837'),
  (17, 10000001, 'content_hidden', NULL, 4, 'blog: 注销者的标题', '2026-12-29 19:27:41.843'),
  (18, 10000001, 'user_banned', NULL, 10000007, 'user_jn3blvxx1s', '2026-12-29 19:27:41.851'),
  (19, 10000001, 'statement_settled', 4, 4, '2026-12-21 – 2026-12-28: ¥0.00', '2026-12-29 19:27:41.922');
CREATE TABLE `blocked_word` (
  `phrase` varbinary(255) NOT NULL COMMENT 'The word in the form that is matched',
  `word` varchar(32) NOT NULL,
  PRIMARY KEY (`phrase`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `blocked_word` (`phrase`, `word`) VALUES
  (x'E8B58C20E58D9A20', '赌博');
CREATE TABLE `blog` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `shop_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `title` varchar(255) NOT NULL,
  `images` varchar(2048) NOT NULL COMMENT 'Separated by commas',
  `excerpt` varchar(128) NOT NULL,
  `comments` int(11) NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `updated_at` datetime NOT NULL,
  `is_hidden` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  KEY `shown_by_author` (`user_id`,`is_hidden`,`created_at`),
  KEY `shown_by_shop` (`shop_id`,`is_hidden`,`created_at`)
) ENGINE=InnoDB AUTO_INCREMENT=5 DEFAULT CHARSET=utf8mb4;
INSERT INTO `blog` (`id`, `shop_id`, `user_id`, `title`, `images`, `excerpt`, `comments`, `created_at`, `updated_at`, `is_hidden`) VALUES
  (1, 4, 10000004, '面馆探店', '/imgs/blogs/1/15/1a877de3-619b-0f62-15b5-c252b075c057.png', '好吃 <b> & 😀\n第二行\\', 2, '2026-12-29 19:27:41.712', '2026-12-29 19:27:41', 0),
  (2, 4, 10000005, '第二篇', '', '好吃 <b> & 😀\n第二行\\', 0, '2026-12-29 19:27:41.725', '2026-12-29 19:27:41', 0),
  (3, 4, 10000007, '被隐藏的', '/imgs/blogs/7/12/9a5f0de7-ca9c-0613-b45c-351ac146bdac.png', '好吃 <b> & 😀\n第二行\\', 1, '2026-12-29 19:27:41.744', '2026-12-29 19:27:41', 1);
CREATE TABLE `blog_comment` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `blog_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `parent_id` bigint(20) DEFAULT NULL COMMENT 'For a reply, the comment that began the thread',
  `answer_id` bigint(20) DEFAULT NULL,
  `answered_user_id` bigint(20) DEFAULT NULL,
  `content` varchar(1000) NOT NULL,
  `replies` int(11) NOT NULL,
  `created_at` datetime NOT NULL,
  `is_hidden` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  KEY `by_thread` (`blog_id`,`parent_id`),
  KEY `by_user` (`user_id`),
  CONSTRAINT `comment_has_blog` FOREIGN KEY (`blog_id`) REFERENCES `blog` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb4;
INSERT INTO `blog_comment` (`id`, `blog_id`, `user_id`, `parent_id`, `answer_id`, `answered_user_id`, `content`, `replies`, `created_at`, `is_hidden`) VALUES
  (1, 1, 10000005, NULL, NULL, NULL, '看着不错', 1, '2026-12-29 19:27:41', 0),
  (2, 1, 10000004, 1, 1, 10000005, '真的', 0, '2026-12-29 19:27:41', 0),
  (3, 3, 10000005, NULL, NULL, NULL, '评隐藏的', 0, '2026-12-29 19:27:41', 0);
CREATE TABLE `blog_like` (
  `blog_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `liked` tinyint(1) NOT NULL COMMENT 'An unlike keeps the row, so that an older like cannot win',
  `changed_ms` bigint(20) NOT NULL,
  `epoch` bigint(20) NOT NULL,
  `counter` bigint(20) NOT NULL,
  PRIMARY KEY (`blog_id`,`user_id`),
  KEY `by_user` (`user_id`,`changed_ms`),
  KEY `by_time` (`blog_id`,`liked`,`changed_ms`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `blog_like` (`blog_id`, `user_id`, `liked`, `changed_ms`, `epoch`, `counter`) VALUES
  (1, 10000005, 1, 1798572461801, 1, 1);
CREATE TABLE `blog_text` (
  `blog_id` bigint(20) NOT NULL,
  `content` mediumtext NOT NULL,
  PRIMARY KEY (`blog_id`),
  CONSTRAINT `text_has_blog` FOREIGN KEY (`blog_id`) REFERENCES `blog` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `blog_text` (`blog_id`, `content`) VALUES
  (1, '好吃 <b> & 😀\n第二行\\'),
  (2, '好吃 <b> & 😀\n第二行\\'),
  (3, '好吃 <b> & 😀\n第二行\\');
CREATE TABLE `check_in` (
  `user_id` bigint(20) NOT NULL,
  `day` date NOT NULL,
  `made_up_on` date DEFAULT NULL,
  PRIMARY KEY (`user_id`,`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `check_in` (`user_id`, `day`, `made_up_on`) VALUES
  (10000004, '2026-12-29', '2026-12-30'),
  (10000004, '2026-12-30', NULL),
  (10000005, '2026-12-30', NULL);
CREATE TABLE `dead_letter` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `digest` binary(32) NOT NULL COMMENT 'Of the payload, so that a redelivery is parked once',
  `payload` blob NOT NULL,
  `reason` blob NOT NULL,
  `parked_at` datetime NOT NULL DEFAULT current_timestamp(),
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_event` (`topic`,`digest`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4;
INSERT INTO `dead_letter` (`id`, `topic`, `digest`, `payload`, `reason`, `parked_at`) VALUES
  (1, 'shop.changed', x'1EB0CAFB0EE86D6452047BB5CA2677C8E14738CEFB8637A4F206A9054CBF9B7A', x'6E6F742061206E756D626572', x'626164206F7074696F6E616C20616363657373', '2026-12-29 19:27:42');
CREATE TABLE `feed_big_author` (
  `user_id` bigint(20) NOT NULL,
  PRIMARY KEY (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `feed_big_author` (`user_id`) VALUES
  (10000004);
CREATE TABLE `feed_reader` (
  `user_id` bigint(20) NOT NULL,
  `seen_at` datetime NOT NULL,
  PRIMARY KEY (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `feed_reader` (`user_id`, `seen_at`) VALUES
  (10000005, '2026-12-29 19:27:41');
CREATE TABLE `flash_sale` (
  `voucher_id` bigint(20) NOT NULL,
  `total` bigint(20) NOT NULL,
  `stock` bigint(20) NOT NULL COMMENT 'The total less the live orders',
  `epoch` bigint(20) NOT NULL DEFAULT 0 COMMENT 'Rises each time the sale is loaded into Redis',
  `revision` int(11) NOT NULL DEFAULT 1 COMMENT 'The terms that this epoch sells',
  `buckets` int(11) NOT NULL DEFAULT 1 COMMENT 'Into how many parts Redis splits it',
  PRIMARY KEY (`voucher_id`),
  CONSTRAINT `sale_has_voucher` FOREIGN KEY (`voucher_id`) REFERENCES `voucher` (`id`),
  CONSTRAINT `never_oversold` CHECK (`stock` >= 0)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `flash_sale` (`voucher_id`, `total`, `stock`, `epoch`, `revision`, `buckets`) VALUES
  (2, 4, 3, 1, 1, 1),
  (4, 5, 4, 1, 1, 1),
  (5, 1, 0, 1, 1, 1),
  (6, 5, 5, 1, 1, 1);
CREATE TABLE `follow` (
  `follower_id` bigint(20) NOT NULL,
  `followee_id` bigint(20) NOT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`follower_id`,`followee_id`),
  KEY `by_followee` (`followee_id`,`created_at`,`follower_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `follow` (`follower_id`, `followee_id`, `created_at`) VALUES
  (10000005, 10000004, '2026-12-29 19:27:41.676'),
  (10000003, 10000004, '2026-12-29 19:27:41.681'),
  (10000002, 10000004, '2026-12-29 19:27:41.686'),
  (10000004, 10000005, '2026-12-29 19:27:41.693');
CREATE TABLE `follow_count` (
  `user_id` bigint(20) NOT NULL,
  `followers` bigint(20) NOT NULL DEFAULT 0,
  `following` bigint(20) NOT NULL DEFAULT 0,
  PRIMARY KEY (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `follow_count` (`user_id`, `followers`, `following`) VALUES
  (10000002, 0, 1),
  (10000003, 0, 1),
  (10000004, 3, 1),
  (10000005, 1, 1);
CREATE TABLE `import_record` (
  `source_table` varchar(32) NOT NULL,
  `id` bigint(20) NOT NULL,
  `fingerprint` bigint(20) NOT NULL COMMENT 'Of the source row when it was taken',
  PRIMARY KEY (`source_table`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `import_record` (`source_table`, `id`, `fingerprint`) VALUES
  ('tb_seckill_voucher', 2, 2400029190),
  ('tb_shop', 3, 2475472984),
  ('tb_shop_type', 1, 606241840),
  ('tb_shop_type', 11, 1771443427),
  ('tb_user', 1, 2264926297),
  ('tb_user', 2, 3198358626),
  ('tb_voucher', 1, 2763169920),
  ('tb_voucher', 2, 486581362),
  ('tb_voucher_order', 2, 3082956106),
  ('tb_voucher_order', 3, 1978934506),
  ('tb_voucher_order', 9007199254740993, 2184102346);
CREATE TABLE `job_run` (
  `name` varchar(64) NOT NULL,
  `due_at` datetime NOT NULL COMMENT 'Of the last run that finished',
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `job_run` (`name`, `due_at`) VALUES
  ('trending', '2026-12-29 19:00:00');
CREATE TABLE `like_tally` (
  `blog_id` bigint(20) NOT NULL,
  `likes` bigint(20) NOT NULL COMMENT 'The base, plus the rows of blog_like that are liked',
  `base` bigint(20) NOT NULL COMMENT 'Imported likes whose likers are unknown',
  `epoch` bigint(20) NOT NULL DEFAULT 0 COMMENT 'Rises each time the likes are loaded into Redis',
  `is_hidden` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`blog_id`),
  KEY `by_likes` (`likes`,`blog_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `like_tally` (`blog_id`, `likes`, `base`, `epoch`, `is_hidden`) VALUES
  (1, 1, 0, 1, 0),
  (2, 0, 0, 1, 0),
  (3, 0, 0, 0, 1);
CREATE TABLE `lottery` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `shop_id` bigint(20) NOT NULL,
  `voucher_id` bigint(20) NOT NULL,
  `revision` int(11) NOT NULL COMMENT 'The terms that were promised',
  `prizes` int(11) NOT NULL,
  `draw_at` datetime NOT NULL,
  `status` enum('open','closed','drawn') NOT NULL,
  `entries` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_shop` (`shop_id`),
  KEY `by_time` (`status`,`draw_at`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4;
INSERT INTO `lottery` (`id`, `shop_id`, `voucher_id`, `revision`, `prizes`, `draw_at`, `status`, `entries`) VALUES
  (1, 4, 3, 2, 1, '2027-01-05 19:27:41', 'open', 1);
CREATE TABLE `lottery_entry` (
  `lottery_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `order_id` bigint(20) DEFAULT NULL COMMENT 'The prize of a winner',
  PRIMARY KEY (`lottery_id`,`user_id`),
  KEY `by_user` (`user_id`),
  KEY `winners` (`lottery_id`,`order_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `lottery_entry` (`lottery_id`, `user_id`, `order_id`) VALUES
  (1, 10000004, NULL);
CREATE TABLE `merchant_application` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `user_id` bigint(20) NOT NULL,
  `kind` enum('open','claim') NOT NULL,
  `shop_id` bigint(20) DEFAULT NULL COMMENT 'The shop claimed, or the one opened on approval',
  `name` varchar(128) NOT NULL,
  `type_id` bigint(20) NOT NULL,
  `address` varchar(255) NOT NULL,
  `longitude` double NOT NULL,
  `latitude` double NOT NULL,
  `contact` varchar(64) NOT NULL,
  `note` varchar(500) NOT NULL,
  `status` enum('pending','approved','rejected') NOT NULL,
  `reason` varchar(255) DEFAULT NULL,
  `created_at` datetime NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_user` (`user_id`),
  KEY `by_status` (`status`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4;
INSERT INTO `merchant_application` (`id`, `user_id`, `kind`, `shop_id`, `name`, `type_id`, `address`, `longitude`, `latitude`, `contact`, `note`, `status`, `reason`, `created_at`) VALUES
  (1, 10000002, 'open', 4, '街角面馆', 1, '一号路 8 号', 120.15, 30.33, '店主', '想开店', 'approved', NULL, '2026-12-29 19:27:40');
CREATE TABLE `moderation_case` (
  `kind` enum('blog','comment','review') NOT NULL,
  `subject_id` bigint(20) NOT NULL,
  `status` enum('open','hidden','kept') NOT NULL,
  `changed_at` datetime(3) NOT NULL,
  PRIMARY KEY (`kind`,`subject_id`),
  KEY `by_status` (`status`,`changed_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `moderation_case` (`kind`, `subject_id`, `status`, `changed_at`) VALUES
  ('blog', 3, 'hidden', '2026-12-29 19:27:41.837'),
  ('blog', 4, 'hidden', '2026-12-29 19:27:41.843');
CREATE TABLE `notification` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `user_id` bigint(20) NOT NULL,
  `kind` varchar(32) NOT NULL,
  `subject_id` bigint(20) NOT NULL,
  `detail` varchar(255) NOT NULL,
  `actor_id` bigint(20) DEFAULT NULL,
  `is_read` tinyint(1) NOT NULL DEFAULT 0,
  `created_at` datetime(3) NOT NULL,
  `cause` varbinary(80) DEFAULT NULL COMMENT 'The path of what it is about, whose deletion takes it back',
  PRIMARY KEY (`id`),
  KEY `by_user` (`user_id`),
  KEY `unread` (`user_id`,`is_read`),
  KEY `by_actor` (`actor_id`,`user_id`,`kind`),
  KEY `by_cause` (`cause`)
) ENGINE=InnoDB AUTO_INCREMENT=43 DEFAULT CHARSET=utf8mb4;
INSERT INTO `notification` (`id`, `user_id`, `kind`, `subject_id`, `detail`, `actor_id`, `is_read`, `created_at`, `cause`) VALUES
  (1, 10000002, 'application_approved', 4, '街角面馆', NULL, 0, '2026-12-29 19:27:40.397', NULL),
  (2, 10000003, 'made_cashier', 4, '街角面馆', 10000002, 0, '2026-12-29 19:27:40.439', NULL),
  (3, 10000004, 'announcement', 4, '街角面馆 · 今天有"新"面\n欢迎', NULL, 0, '2026-12-29 19:27:40.542', x'6E6577732F332F'),
  (4, 10000005, 'announcement', 4, '街角面馆 · 今天有"新"面\n欢迎', NULL, 0, '2026-12-29 19:27:40.542', x'6E6577732F332F'),
  (6, 10000004, 'new_voucher', 4, '街角面馆 · 十元券', NULL, 0, '2026-12-29 19:27:40.568', x'6E6577732F342F'),
  (7, 10000005, 'new_voucher', 4, '街角面馆 · 十元券', NULL, 0, '2026-12-29 19:27:40.568', x'6E6577732F342F'),
  (9, 10000004, 'new_voucher', 4, '街角面馆 · 半价券', NULL, 0, '2026-12-29 19:27:40.572', x'6E6577732F352F'),
  (10, 10000005, 'new_voucher', 4, '街角面馆 · 半价券', NULL, 0, '2026-12-29 19:27:40.572', x'6E6577732F352F'),
  (12, 10000004, 'new_voucher', 4, '街角面馆 · 仅一张', NULL, 0, '2026-12-29 19:27:40.577', x'6E6577732F362F'),
  (13, 10000005, 'new_voucher', 4, '街角面馆 · 仅一张', NULL, 0, '2026-12-29 19:27:40.577', x'6E6577732F362F'),
  (15, 10000004, 'new_voucher', 4, '街角面馆 · 下周的券', NULL, 0, '2026-12-29 19:27:40.582', x'6E6577732F372F'),
  (16, 10000005, 'new_voucher', 4, '街角面馆 · 下周的券', NULL, 0, '2026-12-29 19:27:40.582', x'6E6577732F372F'),
  (18, 10000004, 'order_paid', 676789180571736888, '十元券', NULL, 0, '2026-12-29 19:27:41.577', NULL),
  (19, 10000004, 'order_paid', 676789180571736889, '十元券', NULL, 0, '2026-12-29 19:27:41.584', NULL),
  (20, 10000004, 'order_paid', 676789180571736890, '十元券', NULL, 0, '2026-12-29 19:27:41.591', NULL),
  (21, 10000004, 'order_paid', 676789180571736892, '半价券', NULL, 0, '2026-12-29 19:27:41.597', NULL),
  (22, 10000004, 'order_paid', 676789180571736893, '仅一张', NULL, 0, '2026-12-29 19:27:41.604', NULL),
  (24, 10000004, 'order_cancelled', 676789180571736891, '十元券', NULL, 0, '2026-12-29 19:27:41.614', NULL),
  (25, 10000004, 'order_refunding', 676789180571736890, '十元券', NULL, 0, '2026-12-29 19:27:41.618', NULL),
  (26, 10000004, 'order_refunded', 676789180571736890, '十元券', NULL, 0, '2026-12-29 19:27:41.620', NULL),
  (27, 10000004, 'order_used', 676789180571736888, '十元券', NULL, 0, '2026-12-29 19:27:41.630', NULL),
  (29, 10000004, 'follower', 10000005, '', 10000005, 0, '2026-12-29 19:27:41.678', NULL),
  (30, 10000004, 'follower', 10000003, '', 10000003, 0, '2026-12-29 19:27:41.682', NULL),
  (31, 10000004, 'follower', 10000002, '', 10000002, 0, '2026-12-29 19:27:41.689', NULL),
  (32, 10000005, 'follower', 10000004, '', 10000004, 0, '2026-12-29 19:27:41.694', NULL),
  (33, 10000004, 'new_lottery', 1, '街角面馆 · 十元券（新）', NULL, 0, '2026-12-29 19:27:41.728', x'6E6577732F382F'),
  (34, 10000005, 'new_lottery', 1, '街角面馆 · 十元券（新）', NULL, 0, '2026-12-29 19:27:41.728', x'6E6577732F382F'),
  (36, 10000004, 'comment', 1, '看着不错', 10000005, 0, '2026-12-29 19:27:41.778', x'626C6F672F312F312F'),
  (37, 10000005, 'comment_reply', 1, '真的', 10000004, 0, '2026-12-29 19:27:41.785', x'626C6F672F312F312F322F'),
  (38, 10000007, 'comment', 3, '评隐藏的', 10000005, 0, '2026-12-29 19:27:41.791', x'626C6F672F332F332F'),
  (39, 10000002, 'review', 4, '街角面馆', 10000004, 0, '2026-12-29 19:27:41.817', x'7265766965772F312F'),
  (40, 10000004, 'review_reply', 4, '谢谢', 10000002, 0, '2026-12-29 19:27:41.828', x'7265766965772F312F312F'),
  (41, 10000007, 'content_hidden', 3, '被隐藏的', NULL, 0, '2026-12-29 19:27:41.837', NULL);
CREATE TABLE `order_change` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `order_id` bigint(20) NOT NULL,
  `event` varchar(16) NOT NULL,
  `from_status` varchar(16) NOT NULL,
  `to_status` varchar(16) NOT NULL,
  `actor_id` bigint(20) DEFAULT NULL COMMENT 'Null when nobody did it',
  `request_id` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_order` (`order_id`)
) ENGINE=InnoDB AUTO_INCREMENT=12 DEFAULT CHARSET=utf8mb4;
INSERT INTO `order_change` (`id`, `order_id`, `event`, `from_status`, `to_status`, `actor_id`, `request_id`, `created_at`) VALUES
  (1, 676789180571736888, 'pay', 'unpaid', 'paid', NULL, NULL, '2026-12-29 19:27:41.577'),
  (2, 676789180571736889, 'pay', 'unpaid', 'paid', NULL, NULL, '2026-12-29 19:27:41.584'),
  (3, 676789180571736890, 'pay', 'unpaid', 'paid', NULL, NULL, '2026-12-29 19:27:41.591'),
  (4, 676789180571736892, 'pay', 'unpaid', 'paid', NULL, NULL, '2026-12-29 19:27:41.597'),
  (5, 676789180571736893, 'pay', 'unpaid', 'paid', NULL, NULL, '2026-12-29 19:27:41.604'),
  (6, 676789180571736894, 'pay', 'unpaid', 'paid', NULL, NULL, '2026-12-29 19:27:41.610'),
  (7, 676789180571736891, 'cancel', 'unpaid', 'cancelled', 10000004, NULL, '2026-12-29 19:27:41.614'),
  (8, 676789180571736890, 'refund', 'paid', 'refunding', 10000004, NULL, '2026-12-29 19:27:41.618'),
  (9, 676789180571736890, 'repay', 'refunding', 'refunded', NULL, NULL, '2026-12-29 19:27:41.620'),
  (10, 676789180571736888, 'redeem', 'paid', 'used', 10000003, 't676789180571736888', '2026-12-29 19:27:41.630'),
  (11, 676789180571736894, 'redeem', 'paid', 'used', 10000003, 't676789180571736894', '2026-12-29 19:27:41.648');
CREATE TABLE `order_code` (
  `order_id` bigint(20) NOT NULL,
  `code` char(12) NOT NULL,
  PRIMARY KEY (`order_id`),
  UNIQUE KEY `one_order_per_code` (`code`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `order_code` (`order_id`, `code`) VALUES
  (676789180571736888, '307416457781'),
  (676789180571736892, '333788405900'),
  (676789180571736889, '395771401696'),
  (676789180571736894, '612405943282'),
  (676789180571736893, '849275429111');
CREATE TABLE `outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(64) NOT NULL,
  `payload` blob NOT NULL,
  `due_at` datetime(3) NOT NULL DEFAULT current_timestamp(3),
  `first_due_at` datetime(3) NOT NULL DEFAULT current_timestamp(3) COMMENT 'Claims and retries move only due_at',
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=78 DEFAULT CHARSET=utf8mb4;
INSERT INTO `outbox` (`id`, `topic`, `payload`, `due_at`, `first_due_at`) VALUES
  (77, 'check_in.added', x'313030303030303520323038313720', '2026-12-29 19:27:47.807', '2026-12-29 19:27:47.807');
CREATE TABLE `payment` (
  `order_id` bigint(20) NOT NULL,
  `provider` varchar(16) NOT NULL,
  `state` enum('open','closed','paid','refunding','refunded') NOT NULL,
  `amount` bigint(20) NOT NULL COMMENT 'Fen',
  `deadline` datetime(3) NOT NULL COMMENT 'After it, the provider takes no money',
  `changed_at` datetime(3) NOT NULL,
  `check_at` datetime(3) DEFAULT NULL COMMENT 'When to call the provider next',
  PRIMARY KEY (`order_id`),
  KEY `by_check` (`provider`,`check_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `payment` (`order_id`, `provider`, `state`, `amount`, `deadline`, `changed_at`, `check_at`) VALUES
  (676789180571736888, 'sandbox', 'paid', 800, '2026-12-29 19:42:40.532', '2026-12-29 19:27:41.577', NULL),
  (676789180571736889, 'sandbox', 'paid', 800, '2026-12-29 19:42:40.544', '2026-12-29 19:27:41.584', NULL),
  (676789180571736890, 'sandbox', 'refunded', 800, '2026-12-29 19:42:40.551', '2026-12-29 19:27:41.620', NULL),
  (676789180571736892, 'sandbox', 'paid', 500, '2026-12-29 19:42:40.565', '2026-12-29 19:27:41.597', NULL),
  (676789180571736893, 'sandbox', 'paid', 500, '2026-12-29 19:42:40.568', '2026-12-29 19:27:41.604', NULL),
  (676789180571736894, 'sandbox', 'paid', 800, '2026-12-29 19:42:40.571', '2026-12-29 19:27:41.610', NULL);
CREATE TABLE `picture` (
  `name` varchar(240) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  `owner_id` bigint(20) NOT NULL,
  `idle_since` datetime DEFAULT NULL COMMENT 'Null while something uses it',
  PRIMARY KEY (`name`),
  KEY `by_idleness` (`idle_since`),
  KEY `by_owner` (`owner_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `picture` (`name`, `owner_id`, `idle_since`) VALUES
  ('blogs/1/15/1a877de3-619b-0f62-15b5-c252b075c057.png', 10000004, NULL),
  ('blogs/12/11/549d3777-b103-1d68-4e45-680e6c16ee54.png', 10000004, NULL),
  ('blogs/4/13/98663a96-3ae5-e580-f91d-00696776c0b1.png', 10000002, NULL),
  ('blogs/6/12/61c68f58-148a-9a76-cdaf-854687a665a3.png', 10000005, '2026-12-29 19:27:41'),
  ('blogs/7/12/9a5f0de7-ca9c-0613-b45c-351ac146bdac.png', 10000007, NULL),
  ('blogs/8/13/980ef80d-5c6d-2669-6f44-306ed592b8c8.png', 10000004, NULL);
CREATE TABLE `picture_use` (
  `holder` varchar(32) NOT NULL COMMENT 'Such as blog:12',
  `name` varchar(240) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (`holder`,`name`),
  KEY `by_name` (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `picture_use` (`holder`, `name`) VALUES
  ('blog:1', 'blogs/1/15/1a877de3-619b-0f62-15b5-c252b075c057.png'),
  ('blog:3', 'blogs/7/12/9a5f0de7-ca9c-0613-b45c-351ac146bdac.png'),
  ('review:1', 'blogs/12/11/549d3777-b103-1d68-4e45-680e6c16ee54.png'),
  ('shop:4', 'blogs/4/13/98663a96-3ae5-e580-f91d-00696776c0b1.png'),
  ('user:10000004', 'blogs/8/13/980ef80d-5c6d-2669-6f44-306ed592b8c8.png');
CREATE TABLE `profile` (
  `user_id` bigint(20) NOT NULL,
  `city` varchar(64) NOT NULL,
  `introduce` varchar(128) DEFAULT NULL,
  `is_female` tinyint(1) NOT NULL,
  `birthday` date DEFAULT NULL,
  `credits` int(11) NOT NULL,
  `level` int(11) NOT NULL,
  PRIMARY KEY (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `profile` (`user_id`, `city`, `introduce`, `is_female`, `birthday`, `credits`, `level`) VALUES
  (10000004, '杭州', '爱吃', 1, '1992-02-29', 0, 0),
  (10000005, '', NULL, 0, NULL, 0, 0);
CREATE TABLE `purchase` (
  `first_order_id` bigint(20) NOT NULL,
  `units` int(11) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `voucher_id` bigint(20) DEFAULT NULL COMMENT 'Null for a cart',
  `request_id` varchar(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin DEFAULT NULL,
  `cart_stamp` char(32) DEFAULT NULL,
  PRIMARY KEY (`first_order_id`),
  UNIQUE KEY `one_per_request` (`user_id`,`request_id`),
  UNIQUE KEY `one_per_cart` (`user_id`,`cart_stamp`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `purchase` (`first_order_id`, `units`, `user_id`, `voucher_id`, `request_id`, `cart_stamp`) VALUES
  (676789180571736888, 1, 10000004, 3, 'r0', NULL),
  (676789180571736889, 1, 10000004, 3, 'r1', NULL),
  (676789180571736890, 1, 10000004, 3, 'r2', NULL),
  (676789180571736891, 1, 10000004, 3, 'r3', NULL);
CREATE TABLE `report` (
  `kind` enum('blog','comment','review') NOT NULL,
  `subject_id` bigint(20) NOT NULL,
  `reporter_id` bigint(20) NOT NULL,
  `reason` varchar(200) NOT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`kind`,`subject_id`,`reporter_id`),
  KEY `by_reporter` (`reporter_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `report` (`kind`, `subject_id`, `reporter_id`, `reason`, `created_at`) VALUES
  ('blog', 3, 10000005, '广告', '2026-12-29 19:27:41.835');
CREATE TABLE `review` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `shop_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `stars` tinyint(4) NOT NULL,
  `text` varchar(2000) NOT NULL,
  `images` varchar(2048) NOT NULL COMMENT 'Separated by commas',
  `reply` varchar(1000) DEFAULT NULL,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `is_hidden` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_person` (`user_id`,`shop_id`),
  KEY `by_shop` (`shop_id`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4;
INSERT INTO `review` (`id`, `shop_id`, `user_id`, `stars`, `text`, `images`, `reply`, `created_at`, `updated_at`, `is_hidden`) VALUES
  (1, 4, 10000004, 4, '汤很鲜', '/imgs/blogs/12/11/549d3777-b103-1d68-4e45-680e6c16ee54.png', '谢谢', '2026-12-29 19:27:41', '2026-12-29 19:27:41', 0);
CREATE TABLE `review_tally` (
  `shop_id` bigint(20) NOT NULL,
  `reviews` bigint(20) NOT NULL,
  `points` bigint(20) NOT NULL COMMENT 'Stars times ten',
  `start_score` int(11) NOT NULL COMMENT 'The score while there is no review',
  PRIMARY KEY (`shop_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `review_tally` (`shop_id`, `reviews`, `points`, `start_score`) VALUES
  (4, 1, 40, 0);
CREATE TABLE `sale_reminder` (
  `voucher_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `is_sent` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`voucher_id`,`user_id`),
  KEY `unsent` (`is_sent`,`voucher_id`),
  KEY `by_user` (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `sale_reminder` (`voucher_id`, `user_id`, `is_sent`) VALUES
  (6, 10000004, 0);
CREATE TABLE `schema_migration` (
  `version` int(11) NOT NULL,
  `name` varchar(128) NOT NULL,
  `statements_done` int(11) NOT NULL DEFAULT 0,
  `finished` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `schema_migration` (`version`, `name`, `statements_done`, `finished`) VALUES
  (1, '0001_platform', 5, 1),
  (2, '0002_accounts_and_shops', 4, 1),
  (3, '0003_vouchers_and_orders', 3, 1),
  (4, '0004_people_and_blogs', 16, 1),
  (5, '0005_shop_phones', 1, 1),
  (6, '0006_trade', 11, 1),
  (7, '0007_merchants_and_reviews', 7, 1),
  (8, '0008_discovery', 14, 1),
  (9, '0009_sale_buckets', 1, 1),
  (10, '0010_moderation', 14, 1),
  (11, '0011_list_indexes', 2, 1);
CREATE TABLE `search_gram` (
  `kind` enum('shop','blog') NOT NULL,
  `gram` varbinary(8) NOT NULL,
  `subject_id` bigint(20) NOT NULL,
  PRIMARY KEY (`kind`,`gram`,`subject_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `search_gram` (`kind`, `gram`, `subject_id`) VALUES
  ('shop', x'E4B89C', 4),
  ('shop', x'E4B9A6', 3),
  ('shop', x'E4B9A6E6918A', 3),
  ('shop', x'E4BBB7', 5),
  ('shop', x'E4BBB7E79A84', 5),
  ('shop', x'E58E85', 5),
  ('shop', x'E6918A', 3),
  ('shop', x'E697A7', 3),
  ('shop', x'E697A7E4B9A6', 3),
  ('shop', x'E69CAA', 5),
  ('shop', x'E69CAAE6A087', 5),
  ('shop', x'E6A087', 5),
  ('shop', x'E6A087E4BBB7', 5),
  ('shop', x'E6AD8C', 5),
  ('shop', x'E6AD8CE58E85', 5),
  ('shop', x'E6B2B3', 4),
  ('shop', x'E6B2B3E4B89C', 4),
  ('shop', x'E79A84', 5),
  ('shop', x'E79A84E6AD8C', 5),
  ('shop', x'E8A197', 4),
  ('shop', x'E8A197E8A792', 4),
  ('shop', x'E8A792', 4),
  ('shop', x'E8A792E99DA2', 4),
  ('shop', x'E99DA2', 4),
  ('shop', x'E99DA2E9A686', 4),
  ('shop', x'E9A686', 4),
  ('blog', x'E4BA8C', 2),
  ('blog', x'E4BA8CE7AF87', 2),
  ('blog', x'E5BA97', 1),
  ('blog', x'E68EA2', 1),
  ('blog', x'E68EA2E5BA97', 1),
  ('blog', x'E7ACAC', 2),
  ('blog', x'E7ACACE4BA8C', 2),
  ('blog', x'E7AF87', 2),
  ('blog', x'E99DA2', 1),
  ('blog', x'E99DA2E9A686', 1),
  ('blog', x'E9A686', 1),
  ('blog', x'E9A686E68EA2', 1);
CREATE TABLE `search_text` (
  `kind` enum('shop','blog') NOT NULL,
  `subject_id` bigint(20) NOT NULL,
  `name` blob NOT NULL,
  `area` blob NOT NULL,
  PRIMARY KEY (`kind`,`subject_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `search_text` (`kind`, `subject_id`, `name`, `area`) VALUES
  ('shop', 3, x'E697A7E4B9A6E6918A', x''),
  ('shop', 4, x'E8A197E8A792E99DA2E9A686', x'E6B2B3E4B89C'),
  ('shop', 5, x'E69CAAE6A087E4BBB7E79A84E6AD8CE58E85', x''),
  ('blog', 1, x'E99DA2E9A686E68EA2E5BA97', x''),
  ('blog', 2, x'E7ACACE4BA8CE7AF87', x'');
CREATE TABLE `settlement` (
  `shop_id` bigint(20) NOT NULL,
  `first_day` date NOT NULL,
  `last_day` date NOT NULL,
  `amount` bigint(20) NOT NULL COMMENT 'Fen',
  `created_at` datetime NOT NULL,
  PRIMARY KEY (`shop_id`,`first_day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `settlement` (`shop_id`, `first_day`, `last_day`, `amount`, `created_at`) VALUES
  (4, '2026-12-21', '2026-12-28', 0, '2026-12-29 19:27:41');
CREATE TABLE `shop` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `name` varchar(128) NOT NULL,
  `type_id` bigint(20) NOT NULL,
  `images` varchar(2048) NOT NULL COMMENT 'Separated by commas',
  `area` varchar(128) DEFAULT NULL,
  `address` varchar(255) NOT NULL,
  `longitude` double NOT NULL,
  `latitude` double NOT NULL,
  `avg_price` int(11) DEFAULT NULL COMMENT 'Whole yuan',
  `sold` int(11) NOT NULL,
  `comments` int(11) NOT NULL,
  `score` int(11) NOT NULL COMMENT 'Stars times ten',
  `open_hours` varchar(64) DEFAULT NULL,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `version` bigint(20) NOT NULL DEFAULT 1 COMMENT 'Orders the updates of the GEO index',
  `phone` varchar(32) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `by_type` (`type_id`),
  KEY `by_place` (`type_id`,`latitude`,`longitude`),
  KEY `by_score` (`type_id`,`score` DESC),
  KEY `by_comments` (`type_id`,`comments` DESC),
  KEY `by_price` (`type_id`,`avg_price`),
  CONSTRAINT `shop_has_type` FOREIGN KEY (`type_id`) REFERENCES `shop_type` (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=6 DEFAULT CHARSET=utf8mb4;
INSERT INTO `shop` (`id`, `name`, `type_id`, `images`, `area`, `address`, `longitude`, `latitude`, `avg_price`, `sold`, `comments`, `score`, `open_hours`, `created_at`, `updated_at`, `version`, `phone`) VALUES
  (3, '旧书摊', 11, 'a.jpg,', NULL, '河边', 120.149192, 30.316078, NULL, 4215, 9, 7, ' 10:00-22:00', '2021-12-22 10:10:39', '2022-01-13 09:32:19', 1, NULL),
  (4, '街角面馆', 1, '/imgs/blogs/4/13/98663a96-3ae5-e580-f91d-00696776c0b1.png', '河东', '一号路 8 号', 120.15, 30.33, 35, 2, 1, 40, '10:00-22:00', '2026-12-29 19:27:40', '2026-12-29 19:27:40', 2, '0571-0000000'),
  (5, '未标价的歌厅', 2, '', NULL, '二号路', 120.16, 30.34, 0, 0, 0, 0, NULL, '2026-12-29 19:27:40', '2026-12-29 19:27:40', 1, NULL);
CREATE TABLE `shop_news` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `shop_id` bigint(20) NOT NULL,
  `kind` enum('announcement','voucher','lottery') NOT NULL,
  `subject_id` bigint(20) DEFAULT NULL COMMENT 'The voucher or the lottery',
  `text` varchar(500) NOT NULL,
  `created_at` datetime NOT NULL,
  `is_shown` tinyint(1) NOT NULL DEFAULT 1,
  `told_up_to` bigint(20) NOT NULL DEFAULT 0 COMMENT 'The last subscriber who has been told',
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_subject` (`kind`,`subject_id`),
  KEY `by_shop` (`shop_id`,`is_shown`)
) ENGINE=InnoDB AUTO_INCREMENT=10 DEFAULT CHARSET=utf8mb4;
INSERT INTO `shop_news` (`id`, `shop_id`, `kind`, `subject_id`, `text`, `created_at`, `is_shown`, `told_up_to`) VALUES
  (1, 3, 'voucher', 1, '代金券', '2026-12-29 19:27:39', 1, 9223372036854775807),
  (2, 3, 'voucher', 2, '秒杀券', '2026-12-29 19:27:39', 1, 9223372036854775807),
  (3, 4, 'announcement', NULL, '今天有"新"面\n欢迎', '2026-12-29 19:27:40', 1, 9223372036854775807),
  (4, 4, 'voucher', 3, '十元券（新）', '2026-12-29 19:27:40', 1, 9223372036854775807),
  (5, 4, 'voucher', 4, '半价券', '2026-12-29 19:27:40', 1, 9223372036854775807),
  (6, 4, 'voucher', 5, '仅一张', '2026-12-29 19:27:40', 1, 9223372036854775807),
  (7, 4, 'voucher', 6, '下周的券', '2026-12-29 19:27:40', 1, 9223372036854775807),
  (8, 4, 'lottery', 1, '十元券（新）', '2026-12-29 19:27:41', 1, 9223372036854775807);
CREATE TABLE `shop_staff` (
  `shop_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `role` enum('cashier','owner') NOT NULL,
  PRIMARY KEY (`shop_id`,`user_id`),
  KEY `by_user` (`user_id`),
  CONSTRAINT `staff_has_shop` FOREIGN KEY (`shop_id`) REFERENCES `shop` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `shop_staff` (`shop_id`, `user_id`, `role`) VALUES
  (4, 10000002, 'owner'),
  (4, 10000003, 'cashier');
CREATE TABLE `shop_type` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `name` varchar(32) NOT NULL,
  `icon` varchar(255) NOT NULL,
  `sort` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=12 DEFAULT CHARSET=utf8mb4;
INSERT INTO `shop_type` (`id`, `name`, `icon`, `sort`) VALUES
  (1, '好吃的', '/types/a.png', 1),
  (2, 'KTV', '/types/KTV.png', 2),
  (3, '丽人·美发', '/types/lrmf.png', 3),
  (4, '健身运动', '/types/jsyd.png', 10),
  (5, '按摩·足疗', '/types/amzl.png', 5),
  (6, '美容SPA', '/types/spa.png', 6),
  (7, '亲子游乐', '/types/qzyl.png', 7),
  (8, '酒吧', '/types/jiuba.png', 8),
  (9, '轰趴馆', '/types/hpg.png', 9),
  (10, '美睫·美甲', '/types/mjmj.png', 4),
  (11, '书店', '/types/b.png', 11);
CREATE TABLE `site_fact` (
  `name` varchar(64) NOT NULL,
  `value` text DEFAULT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `site_fact` (`name`, `value`) VALUES
  ('id', 'ac3df4cbab0932dddb38197fb75428b0'),
  ('shop_import', ''),
  ('time_to_pay_ms', '900000');
CREATE TABLE `stock_alert` (
  `voucher_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  PRIMARY KEY (`voucher_id`,`user_id`),
  KEY `by_user` (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `stock_alert` (`voucher_id`, `user_id`) VALUES
  (5, 10000005);
CREATE TABLE `subscription` (
  `shop_id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `created_at` datetime(3) NOT NULL,
  PRIMARY KEY (`shop_id`,`user_id`),
  KEY `by_user` (`user_id`,`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `subscription` (`shop_id`, `user_id`, `created_at`) VALUES
  (4, 10000004, '2026-12-29 19:27:40.445'),
  (4, 10000005, '2026-12-29 19:27:40.450');
CREATE TABLE `table_stamp` (
  `name` varchar(64) NOT NULL,
  `inserts` bigint(20) NOT NULL COMMENT 'Tells a Bloom filter over that table that it is out of date',
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `table_stamp` (`name`, `inserts`) VALUES
  ('shop', 3),
  ('voucher', 6);
CREATE TABLE `trending_blog` (
  `hours` int(11) NOT NULL COMMENT 'The length of the window',
  `blog_id` bigint(20) NOT NULL,
  `visitors` bigint(20) NOT NULL,
  PRIMARY KEY (`hours`,`blog_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `trending_blog` (`hours`, `blog_id`, `visitors`) VALUES
  (24, 1, 3);
CREATE TABLE `view_tally` (
  `kind` enum('site','shop','blog','author') NOT NULL,
  `subject_id` bigint(20) NOT NULL,
  `day` date NOT NULL COMMENT '1970-01-01 for all time',
  `views` bigint(20) NOT NULL,
  `visitors` bigint(20) NOT NULL,
  `sketch` blob NOT NULL COMMENT 'The HyperLogLog of the visitors, as Redis keeps it',
  PRIMARY KEY (`kind`,`subject_id`,`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `view_tally` (`kind`, `subject_id`, `day`, `views`, `visitors`, `sketch`) VALUES
  ('site', 0, '2026-12-30', 10, 3, x'48594C4C010000000300000000000000412D884BD19040E2887219'),
  ('shop', 3, '1970-01-01', 1, 0, x''),
  ('shop', 3, '2026-12-30', 1, 1, x'48594C4C0100000000000000000000804D009072FD'),
  ('shop', 4, '1970-01-01', 4, 0, x''),
  ('shop', 4, '2026-12-30', 4, 3, x'48594C4C010000000300000000000000412D884BD19040E2887219'),
  ('blog', 1, '1970-01-01', 4, 0, x''),
  ('author', 10000004, '2026-12-30', 4, 3, x'48594C4C010000000300000000000000412D884BD19040E2887219');
CREATE TABLE `voucher` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `shop_id` bigint(20) NOT NULL,
  `title` varchar(255) NOT NULL,
  `sub_title` varchar(255) DEFAULT NULL,
  `rules` varchar(1024) DEFAULT NULL,
  `pay_value` bigint(20) NOT NULL COMMENT 'Fen',
  `actual_value` bigint(20) NOT NULL COMMENT 'Fen',
  `kind` enum('plain','flash') NOT NULL,
  `status` enum('listed','withdrawn','expired','paused') NOT NULL,
  `begin_at` datetime DEFAULT NULL,
  `end_at` datetime DEFAULT NULL,
  `created_at` datetime NOT NULL,
  `use_from` datetime DEFAULT NULL,
  `use_until` datetime DEFAULT NULL,
  `hold_minutes` int(11) DEFAULT NULL COMMENT 'How long a reserved order waits, if not to the end of the use window',
  `limit_per_user` int(11) DEFAULT NULL,
  `new_customers_only` tinyint(1) NOT NULL DEFAULT 0,
  `revision` int(11) NOT NULL DEFAULT 1 COMMENT 'Rises with every change',
  PRIMARY KEY (`id`),
  KEY `by_shop` (`shop_id`),
  KEY `by_end` (`kind`,`end_at`),
  CONSTRAINT `voucher_has_shop` FOREIGN KEY (`shop_id`) REFERENCES `shop` (`id`),
  CONSTRAINT `flash_has_window` CHECK (`kind` = 'plain' or `begin_at` is not null and `end_at` is not null)
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=utf8mb4;
INSERT INTO `voucher` (`id`, `shop_id`, `title`, `sub_title`, `rules`, `pay_value`, `actual_value`, `kind`, `status`, `begin_at`, `end_at`, `created_at`, `use_from`, `use_until`, `hold_minutes`, `limit_per_user`, `new_customers_only`, `revision`) VALUES
  (1, 3, '代金券', NULL, 'a\\nb', 4750, 5000, 'plain', 'listed', NULL, NULL, '2026-12-29 19:27:39', NULL, NULL, NULL, NULL, 0, 1),
  (2, 3, '秒杀券', NULL, NULL, 80, 100, 'flash', 'listed', '2022-01-01 02:00:00', '2037-01-01 02:00:00', '2026-12-29 19:27:39', NULL, NULL, NULL, NULL, 0, 1),
  (3, 4, '十元券（新）', NULL, NULL, 850, 1000, 'plain', 'listed', NULL, NULL, '2026-12-29 19:27:40', NULL, NULL, NULL, NULL, 0, 2),
  (4, 4, '半价券', NULL, NULL, 500, 1000, 'flash', 'listed', '2026-12-29 19:26:40', '2027-01-28 19:27:40', '2026-12-29 19:27:40', NULL, NULL, NULL, NULL, 0, 1),
  (5, 4, '仅一张', NULL, NULL, 500, 1000, 'flash', 'listed', '2026-12-29 19:26:40', '2027-01-28 19:27:40', '2026-12-29 19:27:40', NULL, NULL, NULL, NULL, 0, 1),
  (6, 4, '下周的券', NULL, NULL, 500, 1000, 'flash', 'listed', '2027-01-05 19:27:40', '2027-01-28 19:27:40', '2026-12-29 19:27:40', NULL, NULL, NULL, NULL, 0, 1);
CREATE TABLE `voucher_order` (
  `id` bigint(20) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `voucher_id` bigint(20) NOT NULL,
  `status` enum('unpaid','reserved','paid','used','cancelled','refunding','refunded','failed') NOT NULL,
  `is_flash` tinyint(1) NOT NULL,
  `pay_value` bigint(20) NOT NULL COMMENT 'Fen',
  `created_at` datetime(3) NOT NULL,
  `paid_at` datetime DEFAULT NULL,
  `used_at` datetime DEFAULT NULL,
  `refunded_at` datetime DEFAULT NULL,
  `live_flash_buyer` bigint(20) GENERATED ALWAYS AS (if(`is_flash` <> 0 and `status` not in ('cancelled','refunded','failed'),`user_id`,NULL)) STORED,
  `shop_id` bigint(20) NOT NULL DEFAULT 0,
  `revision` int(11) NOT NULL DEFAULT 1 COMMENT 'The terms that were bought',
  `due_at` datetime(3) DEFAULT NULL COMMENT 'When it expires, if it stays in this status',
  `paid_at_counter` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  UNIQUE KEY `one_per_buyer` (`voucher_id`,`live_flash_buyer`),
  KEY `by_user` (`user_id`),
  KEY `by_shop` (`shop_id`),
  KEY `by_due` (`due_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `voucher_order` (`id`, `user_id`, `voucher_id`, `status`, `is_flash`, `pay_value`, `created_at`, `paid_at`, `used_at`, `refunded_at`, `shop_id`, `revision`, `due_at`, `paid_at_counter`) VALUES
  (2, 2, 2, 'cancelled', 1, 80, '2026-12-29 19:27:39.209', NULL, NULL, NULL, 3, 1, NULL, 0),
  (3, 1, 1, 'paid', 0, 4750, '2026-12-29 19:27:39.209', '2022-02-02 00:00:00', NULL, NULL, 3, 1, NULL, 0),
  (9007199254740993, 1, 2, 'reserved', 1, 80, '2026-12-29 19:27:39.209', NULL, NULL, NULL, 3, 1, NULL, 0),
  (676789180571736888, 10000004, 3, 'used', 0, 800, '2026-12-29 19:27:40.532', '2026-12-29 19:27:41', '2026-12-29 19:27:41', NULL, 4, 1, NULL, 0),
  (676789180571736889, 10000004, 3, 'paid', 0, 800, '2026-12-29 19:27:40.544', '2026-12-29 19:27:41', NULL, NULL, 4, 1, NULL, 0),
  (676789180571736890, 10000004, 3, 'refunded', 0, 800, '2026-12-29 19:27:40.551', '2026-12-29 19:27:41', NULL, '2026-12-29 19:27:41', 4, 1, NULL, 0),
  (676789180571736891, 10000004, 3, 'cancelled', 0, 800, '2026-12-29 19:27:40.558', NULL, NULL, NULL, 4, 1, NULL, 0),
  (676789180571736892, 10000004, 4, 'paid', 1, 500, '2026-12-29 19:27:40.565', '2026-12-29 19:27:41', NULL, NULL, 4, 1, NULL, 0),
  (676789180571736893, 10000004, 5, 'paid', 1, 500, '2026-12-29 19:27:40.568', '2026-12-29 19:27:41', NULL, NULL, 4, 1, NULL, 0),
  (676789180571736894, 10000008, 3, 'used', 0, 800, '2026-12-29 19:27:40.571', '2026-12-29 19:27:41', '2026-12-29 19:27:41', NULL, 4, 1, NULL, 0);
CREATE TABLE `voucher_terms` (
  `voucher_id` bigint(20) NOT NULL,
  `revision` int(11) NOT NULL,
  `shop_id` bigint(20) NOT NULL,
  `title` varchar(255) NOT NULL,
  `sub_title` varchar(255) DEFAULT NULL,
  `rules` varchar(1024) DEFAULT NULL,
  `pay_value` bigint(20) NOT NULL COMMENT 'Fen',
  `actual_value` bigint(20) NOT NULL COMMENT 'Fen',
  `use_from` datetime DEFAULT NULL,
  `use_until` datetime DEFAULT NULL,
  `hold_minutes` int(11) DEFAULT NULL,
  PRIMARY KEY (`voucher_id`,`revision`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO `voucher_terms` (`voucher_id`, `revision`, `shop_id`, `title`, `sub_title`, `rules`, `pay_value`, `actual_value`, `use_from`, `use_until`, `hold_minutes`) VALUES
  (1, 1, 3, '代金券', NULL, 'a\\nb', 4750, 5000, NULL, NULL, NULL),
  (2, 1, 3, '秒杀券', NULL, NULL, 80, 100, NULL, NULL, NULL),
  (3, 1, 4, '十元券', '全天', '一行\n二行', 800, 1000, NULL, NULL, NULL),
  (3, 2, 4, '十元券（新）', NULL, NULL, 850, 1000, NULL, NULL, NULL),
  (4, 1, 4, '半价券', NULL, NULL, 500, 1000, NULL, NULL, NULL),
  (5, 1, 4, '仅一张', NULL, NULL, 500, 1000, NULL, NULL, NULL),
  (6, 1, 4, '下周的券', NULL, NULL, 500, 1000, NULL, NULL, NULL);

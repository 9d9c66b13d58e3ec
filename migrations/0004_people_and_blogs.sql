ALTER TABLE account ADD COLUMN password_hash VARCHAR(128) NULL;

CREATE TABLE profile (
  user_id   BIGINT NOT NULL PRIMARY KEY,
  city      VARCHAR(64) NOT NULL,
  introduce VARCHAR(128) NULL,
  is_female BOOL NOT NULL,
  birthday  DATE NULL,
  credits   INT NOT NULL,
  level     INT NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

ALTER TABLE shop ADD COLUMN version BIGINT NOT NULL DEFAULT 1 COMMENT 'Orders the updates of the GEO index';

ALTER TABLE shop ADD KEY by_place (type_id, latitude, longitude);

CREATE TABLE picture (
  name       VARCHAR(240) COLLATE utf8mb4_bin NOT NULL PRIMARY KEY,
  owner_id   BIGINT NOT NULL,
  idle_since DATETIME NULL COMMENT 'Null while something uses it',
  KEY by_idleness (idle_since)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE picture_use (
  holder VARCHAR(32) NOT NULL COMMENT 'Such as blog:12',
  name   VARCHAR(240) COLLATE utf8mb4_bin NOT NULL,
  PRIMARY KEY (holder, name),
  KEY by_name (name)
) ENGINE = InnoDB CHARSET = utf8mb4;

-- No foreign keys: an imported blog may have lost its author or its shop.
CREATE TABLE blog (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id    BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  title      VARCHAR(255) NOT NULL,
  images     VARCHAR(2048) NOT NULL COMMENT 'Separated by commas',
  excerpt    VARCHAR(128) NOT NULL,
  comments   INT NOT NULL,
  created_at DATETIME(3) NOT NULL,
  updated_at DATETIME NOT NULL,
  KEY by_author (user_id, created_at),
  KEY by_shop (shop_id, created_at)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE blog_text (
  blog_id BIGINT NOT NULL PRIMARY KEY,
  content MEDIUMTEXT NOT NULL,
  CONSTRAINT text_has_blog FOREIGN KEY (blog_id) REFERENCES blog (id) ON DELETE CASCADE
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE blog_comment (
  id               BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  blog_id          BIGINT NOT NULL,
  user_id          BIGINT NOT NULL,
  parent_id        BIGINT NULL COMMENT 'For a reply, the comment that began the thread',
  answer_id        BIGINT NULL,
  answered_user_id BIGINT NULL,
  content          VARCHAR(1000) NOT NULL,
  replies          INT NOT NULL,
  created_at       DATETIME NOT NULL,
  KEY by_thread (blog_id, parent_id),
  CONSTRAINT comment_has_blog FOREIGN KEY (blog_id) REFERENCES blog (id) ON DELETE CASCADE
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE like_tally (
  blog_id BIGINT NOT NULL PRIMARY KEY,
  likes   BIGINT NOT NULL COMMENT 'The base, plus the rows of blog_like that are liked',
  base    BIGINT NOT NULL COMMENT 'Imported likes whose likers are unknown',
  epoch   BIGINT NOT NULL DEFAULT 0 COMMENT 'Rises each time the likes are loaded into Redis',
  KEY by_likes (likes, blog_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE blog_like (
  blog_id    BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  liked      BOOL NOT NULL COMMENT 'An unlike keeps the row, so that an older like cannot win',
  changed_ms BIGINT NOT NULL,
  epoch      BIGINT NOT NULL,
  counter    BIGINT NOT NULL,
  PRIMARY KEY (blog_id, user_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE follow (
  follower_id BIGINT NOT NULL,
  followee_id BIGINT NOT NULL,
  created_at  DATETIME(3) NOT NULL,
  PRIMARY KEY (follower_id, followee_id),
  KEY by_followee (followee_id, created_at, follower_id)
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE follow_count (
  user_id   BIGINT NOT NULL PRIMARY KEY,
  followers BIGINT NOT NULL DEFAULT 0,
  following BIGINT NOT NULL DEFAULT 0
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE feed_reader (
  user_id BIGINT NOT NULL PRIMARY KEY,
  seen_at DATETIME NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

-- A row stays when its author shrinks, since some inboxes lack that author's earlier posts.
CREATE TABLE feed_big_author (
  user_id BIGINT NOT NULL PRIMARY KEY
) ENGINE = InnoDB CHARSET = utf8mb4;

CREATE TABLE check_in (
  user_id    BIGINT NOT NULL,
  day        DATE NOT NULL,
  made_up_on DATE NULL,
  PRIMARY KEY (user_id, day)
) ENGINE = InnoDB CHARSET = utf8mb4;

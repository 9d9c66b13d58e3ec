-- Ids start high, so that an admin made before an import does not take an imported user's id.
CREATE TABLE account (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  phone      CHAR(11) NULL COMMENT 'Null for load-test users',
  nick_name  VARCHAR(32) NOT NULL,
  icon       VARCHAR(255) NOT NULL DEFAULT '',
  is_admin   BOOL NOT NULL DEFAULT FALSE,
  created_at DATETIME NOT NULL,
  UNIQUE KEY one_per_phone (phone)
) ENGINE = InnoDB CHARSET = utf8mb4 AUTO_INCREMENT = 10000001;

CREATE TABLE shop_type (
  id   BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name VARCHAR(32) NOT NULL,
  icon VARCHAR(255) NOT NULL,
  sort INT NOT NULL
) ENGINE = InnoDB CHARSET = utf8mb4;

-- The ids and icon paths are the ones that the stock pages expect.
INSERT INTO shop_type (sort, id, name, icon) VALUES
  (1, 1, '美食', '/types/ms.png'),
  (2, 2, 'KTV', '/types/KTV.png'),
  (3, 3, '丽人·美发', '/types/lrmf.png'),
  (4, 10, '美睫·美甲', '/types/mjmj.png'),
  (5, 5, '按摩·足疗', '/types/amzl.png'),
  (6, 6, '美容SPA', '/types/spa.png'),
  (7, 7, '亲子游乐', '/types/qzyl.png'),
  (8, 8, '酒吧', '/types/jiuba.png'),
  (9, 9, '轰趴馆', '/types/hpg.png'),
  (10, 4, '健身运动', '/types/jsyd.png');

CREATE TABLE shop (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name       VARCHAR(128) NOT NULL,
  type_id    BIGINT NOT NULL,
  images     VARCHAR(2048) NOT NULL COMMENT 'Separated by commas',
  area       VARCHAR(128) NULL,
  address    VARCHAR(255) NOT NULL,
  longitude  DOUBLE NOT NULL,
  latitude   DOUBLE NOT NULL,
  avg_price  INT NULL COMMENT 'Whole yuan',
  sold       INT NOT NULL,
  comments   INT NOT NULL,
  score      INT NOT NULL COMMENT 'Stars times ten',
  open_hours VARCHAR(64) NULL,
  created_at DATETIME NOT NULL,
  updated_at DATETIME NOT NULL,
  KEY by_type (type_id),
  CONSTRAINT shop_has_type FOREIGN KEY (type_id) REFERENCES shop_type (id)
) ENGINE = InnoDB CHARSET = utf8mb4;

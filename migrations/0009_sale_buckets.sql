ALTER TABLE flash_sale ADD buckets INT NOT NULL DEFAULT 1 COMMENT 'Into how many parts Redis splits it';

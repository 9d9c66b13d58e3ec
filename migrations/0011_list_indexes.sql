ALTER TABLE shop
  ADD KEY by_score (type_id, score DESC),
  ADD KEY by_comments (type_id, comments DESC),
  ADD KEY by_price (type_id, avg_price);

ALTER TABLE blog_like ADD KEY by_time (blog_id, liked, changed_ms);

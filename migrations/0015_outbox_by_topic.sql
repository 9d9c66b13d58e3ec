ALTER TABLE outbox ADD KEY due_by_topic (topic, due_at);

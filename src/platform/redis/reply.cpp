#include "platform/redis/reply.hpp"

#include <hiredis/hiredis.h>

#include <span>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace linli::redis {
namespace {

Reply convert(const redisReply& raw) {
  Reply reply;
  switch (raw.type) {
    case REDIS_REPLY_NIL:
      break;
    case REDIS_REPLY_INTEGER:
      reply.type = Reply::Type::integer;
      reply.number = raw.integer;
      break;
    case REDIS_REPLY_ARRAY:
      reply.type = Reply::Type::array;
      reply.items.reserve(raw.elements);
      for (const redisReply* item : std::span(raw.element, raw.elements)) {
        reply.items.push_back(convert(*item));
      }
      break;
    default:
      reply.type = raw.type == REDIS_REPLY_ERROR ? Reply::Type::error : Reply::Type::text;
      reply.text.assign(raw.str, raw.len);
  }
  return reply;
}

}  // namespace

std::int64_t Reply::integer() const {
  if (type == Type::integer) return number;
  if (const auto parsed = parse_integer(text)) return *parsed;
  throw CommandError("Redis gave no number where one belongs");
}

void Reply::throw_if_error() const {
  if (type != Type::error) return;
  // Redis 6 wraps an error that a script met in its own message, so look anywhere in it.
  for (const std::string_view state :
       {"LOADING ", "BUSY ", "OOM ", "READONLY ", "MISCONF ", "MASTERDOWN ", "CLUSTERDOWN ", "UNBLOCKED ",
        "NOREPLICAS ", "NOAUTH ", "NOPERM ", "WRONGPASS "}) {
    if (text.contains(state)) throw Unavailable("Redis: " + text);
  }
  throw CommandError(text);
}

ReplyReader::ReplyReader() : reader_(redisReaderCreate(), redisReaderFree) {
  if (!reader_) throw std::bad_alloc();
}

void ReplyReader::feed(std::string_view bytes) {
  redisReaderFeed(reader_.get(), bytes.data(), bytes.size());  // next() reports a failure.
}

std::optional<Reply> ReplyReader::next() {
  void* raw = nullptr;
  if (redisReaderGetReply(reader_.get(), &raw) != REDIS_OK) {
    throw Unavailable("the server does not speak Redis's protocol");
  }
  if (raw == nullptr) return std::nullopt;
  const std::unique_ptr<void, void (*)(void*)> owned(raw, freeReplyObject);
  return convert(*static_cast<const redisReply*>(raw));
}

std::string_view info_field(std::string_view info, std::string_view label) {
  for (const std::string_view line : split(info, "\r\n")) {
    if (line.starts_with(label)) return line.substr(label.size());
  }
  return {};
}

}  // namespace linli::redis

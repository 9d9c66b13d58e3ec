#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/lists.hpp"

struct redisReader;

namespace linli::redis {

// Redis refused this one command. Errors about the server's own state are Unavailable instead.
class CommandError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  // The first word of Redis's message, such as NOGROUP.
  bool is(std::string_view kind) const { return std::string_view(what()).starts_with(kind); }
};

struct Reply {
  enum class Type { nil, integer, text, array, error };

  Type type = Type::nil;
  std::int64_t number = 0;
  std::string text;
  std::vector<Reply> items;

  bool nil() const { return type == Type::nil; }
  const Reply& operator[](std::size_t index) const { return items.at(index); }

  // Also reads a number that was stored as text.
  std::int64_t integer() const;

  // Of an array of numbers.
  template <class Id>
  std::vector<Id> ids() const {
    return list_of(items, [](const Reply& item) { return Id{item.integer()}; });
  }

  void throw_if_error() const;
};

// Turns the bytes of one connection into replies, with hiredis's parser.
class ReplyReader {
 public:
  ReplyReader();

  void feed(std::string_view bytes);

  // Nothing until a whole reply has been fed. Throws Unavailable if the bytes are not Redis's protocol.
  std::optional<Reply> next();

 private:
  std::unique_ptr<redisReader, void (*)(redisReader*)> reader_;
};

// A value in the reply to INFO, by its label with the colon.
std::string_view info_field(std::string_view info, std::string_view label);

}  // namespace linli::redis

#pragma once

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "platform/json/fields.hpp"

namespace linli::moderation {

BOOST_DEFINE_ENUM_CLASS(Kind, blog, comment, review)
// A case that was kept is open again when someone new reports it.
BOOST_DEFINE_ENUM_CLASS(Status, open, hidden, kept)

struct Subject {
  Kind kind{};
  std::int64_t id = 0;
};
BOOST_DESCRIBE_STRUCT(Subject, (), (kind, id))

struct Report : Subject {
  json::Text<1, 200> reason;
};
BOOST_DESCRIBE_STRUCT(Report, (Subject), (reason))

struct Ruling : Subject {
  bool hidden = false;
  std::optional<std::int64_t> revision;  // Of the case that the admin saw.
};
BOOST_DESCRIBE_STRUCT(Ruling, (Subject), (hidden, revision))

// What was reported, as it reads now.
struct Content : Subject {
  Status status{};
  Time update_time;
  UserId author_id;
  std::optional<std::string> author_name;
  bool author_is_banned = false;
  std::int64_t page_id = 0;  // Of the blog that shows it, or for a review the shop.
  std::optional<std::string> title;
  std::string text;
  std::optional<std::string> images;
};
BOOST_DESCRIBE_STRUCT(Content, (Subject),
                      (status, update_time, author_id, author_name, author_is_banned, page_id, title, text,
                       images))

struct Case : Content {
  std::int64_t reports = 0;
  std::vector<std::string> reasons;  // The newest few.
  std::int64_t revision = 0;         // No count, but a digest of the content and of how the case stands.
};
BOOST_DESCRIBE_STRUCT(Case, (Content), (reports, reasons, revision))

}  // namespace linli::moderation

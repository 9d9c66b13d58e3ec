#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <set>

#include "common/views/guests.hpp"
#include "common/views/model.hpp"
#include "platform/http/routes.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::http {
struct Caller;
}

namespace linli::views {

// Counts page views and their visitors. A tally runs in Redis, on top of what MySQL had when it began.
class Service {
 public:
  Service(Runtime runtime, std::int64_t devices_per_address)
      : runtime_(runtime), guests_(devices_per_address) {}

  Visitor visitor_of(const http::Caller& caller);

  // These only make a note on this thread. Each counts for the site too.
  void note_home(Visitor visitor) { note({.kind = Kind::site, .visitor = visitor}); }
  void note_shop(ShopId shop, Visitor visitor) {
    note({.kind = Kind::shop, .page = shop.value, .visitor = visitor});
  }
  void note_blog(BlogId blog, UserId author, Visitor visitor) {
    note({.kind = Kind::blog, .page = blog.value, .author = author, .visitor = visitor});
  }

  // Takes the notes to Redis, as views of that time.
  Task<> flush(Time time);
  // Copies the tallies that this thread has added to into MySQL.
  Task<> save();

  // Drops the running tallies of the person's blogs' readers.
  Task<> forget(UserId author);

  Task<std::int64_t> views_of(Kind kind, std::int64_t id);
  // From what is saved, as one of the reader's reports.
  Task<Result<Audience>> audience_of(UserId reader, Kind kind, std::int64_t id, Range range);

 private:
  struct Visit {
    Kind kind{};
    std::int64_t page = 0;
    UserId author;
    Visitor visitor;

    friend bool operator==(const Visit&, const Visit&) = default;
    friend std::size_t hash_value(const Visit& visit) {
      return boost::hash_value(std::tuple(visit.kind, visit.page, visit.visitor.value));
    }
  };
  struct Gain {
    std::int64_t views = 0;
    std::vector<Visitor> visitors;
    Tally stored{.views = -1};
  };
  using Gains = std::map<Subject, Gain>;

  void note(const Visit& visit) {
    if (visits_.size() < max_gathered) ++visits_[visit];
  }
  Gains take_gains(Day day);
  Task<Gains> count(Gains gains);

  Runtime runtime_;
  Guests guests_;
  boost::unordered_flat_map<Visit, std::int64_t> visits_;
  std::set<Subject> unsaved_;
};

}  // namespace linli::views

#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <set>

#include "common/views/guests.hpp"
#include "common/views/model.hpp"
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
  void note_home(Visitor visitor) { note({Kind::site, 0, 0, visitor.value}); }
  void note_shop(ShopId shop, Visitor visitor) { note({Kind::shop, shop.value, 0, visitor.value}); }
  void note_blog(BlogId blog, UserId author, Visitor visitor) {
    note({Kind::blog, blog.value, author.value, visitor.value});
  }

  // Takes the notes to Redis, as views of that time.
  Task<> flush(Time time);
  // Copies the tallies that this thread has added to into MySQL.
  Task<> save();

  Task<std::int64_t> views_of(Kind kind, std::int64_t id);
  // From what is saved, as one of the reader's reports.
  Task<Result<Audience>> audience_of(UserId reader, Kind kind, std::int64_t id, Range range);

 private:
  // The kind, the page's id, its author's and the visitor's.
  using Visit = std::tuple<Kind, std::int64_t, std::int64_t, std::int64_t>;
  struct Gain {
    std::int64_t views = 0;
    std::vector<std::int64_t> visitors;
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

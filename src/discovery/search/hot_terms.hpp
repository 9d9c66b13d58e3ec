#pragma once

#include <set>

#include "common/views/model.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::search {

struct HotTerm {
  std::string term;
  std::int64_t count = 0;
};
BOOST_DESCRIBE_STRUCT(HotTerm, (), (term, count))

// What people search for, by how many of them do.
class HotTerms {
 public:
  // How many searches of a day count. They bound the record of who searched for what.
  struct Limits {
    std::int64_t per_day = 0;
    std::int64_t per_visitor = 0;
  };

  HotTerms(Runtime runtime, Limits limits) : runtime_(runtime), limits_(limits) {}

  // The term is folded. It only makes a note on this thread.
  void note(std::string_view term, views::Visitor visitor);
  // Takes the notes to Redis, as searches of that time.
  Task<> flush(Time time);
  // As if the person had never searched.
  Task<> forget(UserId user);

  // Of today, or of today and the two days before. It gives more than a list shows, since some may be
  // blocked.
  Task<Result<std::vector<HotTerm>>> top(std::int64_t days);

 private:
  Runtime runtime_;
  const Limits limits_;
  std::set<std::string> searches_;
};

}  // namespace linli::search

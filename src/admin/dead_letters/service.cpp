#include "admin/dead_letters/service.hpp"

#include <glib.h>

#include "common/audit_trail/store.hpp"
#include "platform/sql/connection.hpp"

namespace linli::dead_letters {
namespace {

using audit_trail::Action;

namespace store = events::dead_letter;

std::unexpected<Refusal> no_such_letter() {
  return refuse("not_found", "死信不存在", "There is no such dead letter");
}

// Broken UTF-8 may be why it was parked.
std::string readable(const std::string& bytes) {
  const std::unique_ptr<char, decltype(&g_free)> text(g_utf8_make_valid(bytes.data(), std::ssize(bytes)),
                                                      g_free);
  return text.get();
}

Result<> remove(sql::Connection& db, Actor actor, Action action, std::int64_t id, Time now) {
  const auto letter = store::take(db, id);
  if (!letter) return no_such_letter();
  audit_trail::record(db,
                      {.actor = actor,
                       .action = action,
                       .subject = id,
                       .detail = letter->topic + " " + readable(letter->payload)},
                      now);
  return {};
}

std::vector<Letter> letters_on(sql::Connection& db, Page page) {
  auto letters = store::newest(db, page);
  for (Letter& letter : letters) {
    letter.payload = readable(letter.payload);
    letter.reason = readable(letter.reason);
  }
  return letters;
}

}  // namespace

Task<Letters> Service::list(Page page) {
  return runtime_.sql.read(
      [page](sql::Connection& db) { return Letters{letters_on(db, page), store::count(db)}; });
}

Task<Result<sql::Table<Letter>>> Service::table(UserId admin, Page page) {
  return runtime_.reports.read(admin, [page](sql::Connection& db) -> Result<sql::Table<Letter>> {
    return sql::Table<Letter>{store::count_ahead(db, page), letters_on(db, page)};
  });
}

Task<Result<>> Service::retry(Actor actor, std::int64_t id) {
  const auto letter = co_await runtime_.sql.read([id](sql::Connection& db) { return store::find(db, id); });
  if (!letter) co_return no_such_letter();
  std::optional<std::string> reason;
  try {
    co_await handle(*letter);
  } catch (const Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    reason = readable(error.what());
  }
  const auto removed = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    if (!reason) return remove(db, actor, Action::dead_letter_retried, id, runtime_.clock.now());
    store::set_reason(db, id, *reason);
    return {};
  });
  if (reason) co_return refuse("failed_again", "重试仍然失败：" + *reason, "It failed again: " + *reason);
  co_return removed;
}

Task<> Service::handle(const Letter& letter) {
  if (!events::names_of(listeners_).contains(letter.topic))
    throw std::runtime_error("this version does not know its topic");
  for (const events::Listener& listener : listeners_) {
    if (listener.name != letter.topic) continue;
    // Where parking has had consequences, as an order's failure, they stand and are only completed.
    if (listener.on_parked) {
      co_await listener.on_parked(letter.payload);
    } else {
      co_await listener.handle({&letter.payload, 1});
    }
  }
}

Task<Result<>> Service::discard(Actor actor, std::int64_t id) {
  return runtime_.sql.transaction([actor, id, now = runtime_.clock.now()](sql::Connection& db) {
    return remove(db, actor, Action::dead_letter_discarded, id, now);
  });
}

}  // namespace linli::dead_letters

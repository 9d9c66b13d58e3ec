#include "features/flash_sale/box_office.hpp"

#include "features/flash_sale/keys.hpp"
#include "features/flash_sale/scripts.hpp"
#include "features/orders/store.hpp"

namespace linli::flash_sale {
namespace {

constexpr std::size_t max_batch = 256;
constexpr std::size_t max_waiting = 20'000;
constexpr std::size_t max_signs = 10'000;
constexpr Millis sign_lifetime{500};

// How long a buyer waits for a sale that is being loaded. The stock pages give up after two seconds.
constexpr Millis patience{1500};
constexpr Millis retry_pause{10};

Verdict verdict_of(char letter) {
  if (letter == 'y') return Verdict::accepted;
  return letter == 'd' ? Verdict::already_ordered : Verdict::sold_out;
}

}  // namespace

Task<Result<OrderId>> BoxOffice::buy(VoucherId voucher, UserId user) {
  if (const auto closed = read_sign(voucher)) co_return refusal_for(*closed);
  if (waiting_ >= max_waiting) throw Unavailable("too many buyers are waiting");

  Buyer buyer{.user = user, .patient_until = Steady::now() + patience};
  ++waiting_;
  co_await suspend([&](Resume resume) {
    buyer.resume = std::move(resume);
    const auto [line, is_new] = lines_.try_emplace(voucher);
    line->second.push_back(&buyer);
    if (is_new) runtime_.tasks.spawn(serve_line(voucher));
  });
  --waiting_;
  if (buyer.failure) std::rethrow_exception(buyer.failure);
  if (buyer.verdict != Verdict::accepted) co_return refusal_for(buyer.verdict);
  co_return buyer.order;
}

Task<> BoxOffice::serve_line(VoucherId voucher) {
  std::deque<Buyer*>& line = lines_.at(voucher);
  for (Batch batch;;) {
    co_await yield();  // Those whose logins came back with the last reply join this batch, not the next.
    if (!batch.empty()) runtime_.tasks.spawn(answer(std::move(batch)));
    if (line.empty()) break;
    const auto end = line.begin() + static_cast<std::ptrdiff_t>(std::min(line.size(), max_batch));
    batch = Batch(line.begin(), end);
    line.erase(line.begin(), end);

    std::optional<Verdict> for_all = read_sign(voucher);
    std::exception_ptr failure;
    try {
      if (!for_all) for_all = co_await sell(voucher, batch);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    for (Buyer* buyer : batch) {
      if (for_all && buyer->verdict != Verdict::not_eligible) buyer->verdict = *for_all;
      buyer->failure = failure;
    }
  }
  lines_.erase(voucher);
}

Task<> BoxOffice::answer(Batch batch) {
  co_await yield();  // The next batch leaves first, so that Redis works on it while these get their replies.
  for (Buyer* buyer : batch) buyer->resume();
}

Task<std::optional<Verdict>> BoxOffice::sell(VoucherId voucher, Batch batch) {
  for (bool loaded = false, screened = false;;) {
    const auto asked_at = Steady::now();
    const redis::Reply reply = co_await run_script(voucher, batch, screened);
    const std::string& state = reply[0].text;
    if (state == "open") {
      for (std::size_t i = 0; i < batch.size(); ++i) batch[i]->verdict = verdict_of(reply[2].text.at(i));
      if (reply[1].integer() <= 0) put_up_sign(voucher, Verdict::sold_out, asked_at);
      co_return std::nullopt;
    }
    if (state == "ended") co_return put_up_sign(voucher, Verdict::ended, asked_at);
    if (state == "paused") co_return put_up_sign(voucher, Verdict::paused, asked_at);
    if (state == "screen") {
      co_await turn_away_customers(voucher, {reply[1].integer()}, batch);
      if (batch.empty()) co_return std::nullopt;
      screened = true;
      continue;
    }
    if (state == "early") {
      co_return put_up_sign(voucher, Verdict::not_started, asked_at, Time{Millis{reply[1].integer()}});
    }
    if (state == "missing" && !std::exchange(loaded, true)) {
      if (const auto refused = co_await load_or_refuse(voucher)) co_return refused;
      continue;
    }
    if (Steady::now() > batch.front()->patient_until) co_return Verdict::paused;
    co_await sleep_for(retry_pause);
    loaded = false;
  }
}

Task<std::optional<Verdict>> BoxOffice::load_or_refuse(VoucherId voucher) {
  const auto terms = co_await vouchers_.find(voucher);
  if (!terms || terms->kind != vouchers::Kind::flash) co_return Verdict::not_found;
  if (runtime_.clock.now() >= closing_time(*terms)) co_return Verdict::ended;
  co_await loader_.load_if_missing(voucher);
  co_return std::nullopt;
}

Task<> BoxOffice::turn_away_customers(VoucherId voucher, ShopId shop, Batch& batch) {
  const auto customers = co_await runtime_.sql.read([&](sql::Connection& db) {
    return orders::store::customers_among(db, list_of(batch, &Buyer::user), shop, voucher);
  });
  for (Buyer* buyer : batch) {
    if (std::ranges::count(customers, buyer->user) > 0) buyer->verdict = Verdict::not_eligible;
  }
  std::erase_if(batch, [](const Buyer* buyer) { return buyer->verdict == Verdict::not_eligible; });
}

Task<redis::Reply> BoxOffice::run_script(VoucherId voucher, const Batch& batch, bool screened) {
  std::int64_t next_id = co_await order_ids_.take(std::ssize(batch));
  redis::Command arguments(voucher, runtime_.clock.now(), screened ? 1 : 0);
  for (Buyer* buyer : batch) {
    buyer->order = {next_id++};
    arguments.add(buyer->user).add(buyer->order);
  }
  const std::int64_t partition = keys::partition_of(voucher);
  co_return co_await runtime_.redis.run(scripts::buy,
                                        {keys::sale(voucher), keys::buyers(voucher), keys::hold(voucher),
                                         keys::pending(partition), keys::log(partition)},
                                        std::move(arguments));
}

std::optional<Verdict> BoxOffice::read_sign(VoucherId voucher) const {
  const auto found = signs_.find(voucher);
  if (found == signs_.end()) return std::nullopt;
  const Sign& sign = found->second;
  const bool holds = Steady::now() < sign.trusted_until && runtime_.clock.now() < sign.opens_at;
  return holds ? std::optional(sign.verdict) : std::nullopt;
}

Verdict BoxOffice::put_up_sign(VoucherId voucher, Verdict verdict, Steady::time_point as_of, Time opens_at) {
  if (signs_.size() >= max_signs) signs_.clear();
  signs_.insert_or_assign(voucher, Sign{verdict, as_of + sign_lifetime, opens_at});
  return verdict;
}

}  // namespace linli::flash_sale

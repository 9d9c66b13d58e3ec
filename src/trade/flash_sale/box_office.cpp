#include "trade/flash_sale/box_office.hpp"

#include "trade/flash_sale/snapshot.hpp"
#include "trade/flash_sale/keys.hpp"
#include "trade/flash_sale/scripts.hpp"

namespace linli::flash_sale {
namespace {

constexpr std::size_t max_batch = 256;
constexpr std::size_t max_waiting = 20'000;
constexpr std::size_t max_signs = 10'000;
constexpr Millis sign_lifetime{500};

// How long a buyer waits for a sale that is being loaded. The stock pages give up after two seconds.
constexpr Millis patience{1500};
constexpr Millis retry_pause{10};

// Nothing for a buyer whom the bucket had no unit for.
std::optional<Verdict> verdict_of(char letter) {
  if (letter == 's') return std::nullopt;
  return letter == 'y' ? Verdict::accepted : Verdict::already_ordered;
}

}  // namespace

BoxOffice::BoxOffice(Runtime runtime, vouchers::Service& vouchers, Bookkeeper& bookkeeper, Loader& loader,
                     ids::Generator& order_ids)
    : runtime_(runtime),
      vouchers_(vouchers),
      bookkeeper_(bookkeeper),
      loader_(loader),
      order_ids_(order_ids) {
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Verdict>>([this](auto verdict) {
    verdicts_.push_back(runtime_.metrics().counter(
        "linli_sale_outcomes_total", "Answers to flash-sale purchases", {{"outcome", verdict.name}}));
  });
}

Result<OrderId> BoxOffice::conclude(Verdict verdict, OrderId order) const {
  verdicts_.at(std::to_underlying(verdict)).add();
  if (verdict != Verdict::accepted) return refusal_for(verdict);
  return order;
}

Task<Result<OrderId>> BoxOffice::buy(VoucherId voucher, UserId user) {
  if (const auto closed = read_sign(voucher)) co_return conclude(*closed, {});
  if (waiting_ >= max_waiting) throw Unavailable("too many buyers are waiting");

  Buyer buyer{.user = user, .patient_until = Steady::now() + patience};
  ++waiting_;
  do {
    if (std::exchange(buyer.awaits_turn, false)) co_await sleep_for(retry_pause);
    const auto split = split_sales_.find(voucher);
    const std::int64_t buckets = split == split_sales_.end() ? 1 : split->second;
    co_await suspend([&](Resume resume) {
      buyer.resume = std::move(resume);
      const auto [line, is_new] = lines_.try_emplace({home_of(user, voucher, buckets), buckets});
      line->second.push_back(&buyer);
      if (is_new) runtime_.tasks.spawn(serve_line(line->first));
    });
  } while (std::exchange(buyer.in_wrong_line, false) ||
           (buyer.awaits_turn && Steady::now() < buyer.patient_until));
  --waiting_;
  if (buyer.awaits_turn) throw Unavailable("another purchase of this buyer is still being decided");
  if (buyer.failure) std::rethrow_exception(buyer.failure);
  co_return conclude(buyer.verdict.value(), buyer.order);
}

Task<> BoxOffice::serve_line(Counter counter) {
  std::deque<Buyer*>& line = lines_.at(counter);
  for (Batch batch;;) {
    co_await yield();  // Those whose logins came back with the last reply join this batch, not the next.
    if (!batch.empty()) runtime_.tasks.spawn(answer(std::move(batch)));
    if (line.empty()) break;
    const auto end = line.begin() + static_cast<std::ptrdiff_t>(std::min(line.size(), max_batch));
    batch = Batch(line.begin(), end);
    line.erase(line.begin(), end);

    std::optional<Verdict> for_all = read_sign(counter.bucket.voucher);
    std::exception_ptr failure;
    try {
      if (!for_all) for_all = co_await sell(counter, batch);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    for (Buyer* buyer : batch) {
      if (buyer->verdict || buyer->awaits_turn) continue;
      buyer->verdict = for_all;
      buyer->failure = failure;
    }
  }
  lines_.erase(counter);
}

Task<> BoxOffice::answer(Batch batch) {
  co_await yield();  // The next batch leaves first, so that Redis works on it while these get their replies.
  for (Buyer* buyer : batch) buyer->resume();
}

Task<std::optional<Verdict>> BoxOffice::sell(Counter counter, Batch batch) {
  const VoucherId voucher = counter.bucket.voucher;
  for (bool loaded = false, refilled = false;;) {
    const auto asked_at = Steady::now();
    redis::Reply reply = co_await run_script(counter, batch, false);
    if (reply[0].text == "screen") {
      reply =
          co_await screen_and_run(counter, batch, {voucher, {reply[1].integer()}, reply[2].integer() == 1});
      if (batch.empty()) co_return std::nullopt;
    }
    const std::string& state = reply[0].text;
    if (state == "open") {
      for (std::size_t i = 0; i < batch.size(); ++i) batch[i]->verdict = verdict_of(reply[2].text.at(i));
      std::erase_if(batch, [](const Buyer* buyer) { return buyer->verdict.has_value(); });
      if (reply[1].integer() > 0 || (batch.empty() && counter.buckets > 1)) co_return std::nullopt;
      if (counter.buckets == 1 || !co_await refill(counter))
        co_return put_up_sign(voucher, Verdict::sold_out, asked_at);
      if (!std::exchange(refilled, true)) continue;
    }
    if (state == "split") {
      if (split_sales_.size() >= max_signs) split_sales_.clear();
      split_sales_[voucher] = reply[1].integer();
      for (Buyer* buyer : batch) buyer->in_wrong_line = true;
      co_return std::nullopt;
    }
    if (state == "ended") co_return put_up_sign(voucher, Verdict::ended, asked_at);
    if (state == "paused") co_return put_up_sign(voucher, Verdict::paused, asked_at);
    if (state == "early") {
      co_return put_up_sign(voucher, Verdict::not_started, asked_at, Time{Millis{reply[1].integer()}});
    }
    if (state == "missing" && !std::exchange(loaded, true)) {
      if (const auto refused = co_await load_or_refuse(voucher)) co_return refused;
      continue;
    }
    if (Steady::now() > batch.front()->patient_until) {
      if (state == "busy") throw Unavailable("too many orders are waiting to be stored");
      co_return Verdict::paused;
    }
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

Task<bool> BoxOffice::refill(Counter counter) {
  const auto sale = co_await Snapshot::take(runtime_.redis, counter.bucket.voucher, counter.buckets);
  if (sale && sale->unsold() == 0) co_return false;
  co_await (sale ? sale->refill(runtime_.redis, counter.bucket)
                 : loader_.load_if_missing(counter.bucket.voucher));
  co_return true;
}

Task<redis::Reply> BoxOffice::screen_and_run(Counter counter, Batch& batch, Screening::Sale sale) {
  Screening screening(runtime_, vouchers_, bookkeeper_, sale);
  co_await screening.check(list_of(batch, &Buyer::user));
  for (Buyer* buyer : batch) {
    buyer->verdict = screening.refusal_of(buyer->user);
    buyer->awaits_turn = !buyer->verdict && screening.must_wait(buyer->user);
  }
  std::erase_if(batch, [](const Buyer* buyer) { return buyer->verdict || buyer->awaits_turn; });
  redis::Reply reply;
  if (!batch.empty()) reply = co_await run_script(counter, batch, true);
  co_await best_effort(screening.end_turns());
  co_return reply;
}

Task<redis::Reply> BoxOffice::run_script(Counter counter, const Batch& batch, bool screened) {
  const Bucket bucket = counter.bucket;
  std::int64_t next_id = co_await order_ids_.take(std::ssize(batch));
  redis::Command arguments(bucket.voucher, runtime_.clock.now(), screened ? 1 : 0, counter.buckets,
                           bucket.index == 0 ? "" : fmt::format(":{}", bucket.index), runtime_.max_backlog);
  for (Buyer* buyer : batch) {
    buyer->order = {next_id++};
    arguments.add(buyer->user).add(buyer->order);
  }
  const std::int64_t partition = keys::partition_of(bucket);
  co_return co_await runtime_.redis.run_replicated(
      scripts::buy,
      {keys::sale(bucket), keys::buyers(bucket), keys::hold(bucket), keys::pending(partition),
       keys::log(partition)},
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

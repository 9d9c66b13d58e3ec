#pragma once

#include <deque>
#include <map>

#include "trade/flash_sale/loader.hpp"
#include "trade/flash_sale/screening.hpp"
#include "trade/vouchers/service.hpp"
#include "platform/ids/generator.hpp"

namespace linli::flash_sale {

// Takes one thread's purchases. Each bucket of a sale has a line; those who join it while a script call is in
// flight go together in the next, and so share one round trip and one sync to disk.
class BoxOffice {
 public:
  BoxOffice(Runtime runtime, vouchers::Service& vouchers, Bookkeeper& bookkeeper, Loader& loader,
            ids::Generator& order_ids);

  // If it throws Unavailable, the order may or may not exist.
  Task<Result<OrderId>> buy(VoucherId voucher, UserId user);

  // For when this thread knows that the sale has changed.
  void take_down_sign(VoucherId voucher) { signs_.erase(voucher); }

 private:
  // Lives in the frame of the coroutine that waits for it.
  struct Buyer {
    UserId user;
    Steady::time_point patient_until;
    OrderId order;
    std::optional<Verdict> verdict;
    std::exception_ptr failure;
    bool in_wrong_line = false;
    bool awaits_turn = false;  // Another purchase of theirs at this shop is being decided.
    Resume resume;
  };
  using Batch = std::vector<Buyer*>;

  // A bucket, and how many its sale was taken to have when its buyers were sent there.
  struct Counter {
    Bucket bucket;
    std::int64_t buckets = 1;

    friend auto operator<=>(const Counter&, const Counter&) = default;
  };

  // Says for a moment that a sale cannot be bought from, which spares Redis the crowd that comes too late.
  struct Sign {
    Verdict verdict;
    Steady::time_point trusted_until;
    Time opens_at;
  };

  Result<OrderId> conclude(Verdict verdict, OrderId order) const;
  Task<> serve_line(Counter counter);
  static Task<> answer(Batch batch);

  // These give the verdict for those of the batch who have not been given one, if any need it.
  Task<std::optional<Verdict>> sell(Counter counter, Batch batch);
  Task<std::optional<Verdict>> load_or_refuse(VoucherId voucher);
  // For a bucket that has run out. Returns false if the whole sale has.
  Task<bool> refill(Counter counter);

  // Takes those who do not pass out of the batch, and runs the script for the rest.
  Task<redis::Reply> screen_and_run(Counter counter, Batch& batch, Screening::Sale sale);
  Task<redis::Reply> run_script(Counter counter, const Batch& batch, bool screened);
  std::optional<Verdict> read_sign(VoucherId voucher) const;
  Verdict put_up_sign(VoucherId voucher, Verdict verdict, Steady::time_point as_of,
                      Time opens_at = Time::max());

  Runtime runtime_;
  vouchers::Service& vouchers_;
  Bookkeeper& bookkeeper_;
  Loader& loader_;
  ids::Generator& order_ids_;
  std::map<Counter, std::deque<Buyer*>> lines_;
  std::map<VoucherId, std::int64_t> split_sales_;  // Their buckets, as Redis has told.
  std::map<VoucherId, Sign> signs_;
  std::size_t waiting_ = 0;
  std::vector<metrics::Counter> verdicts_;  // In the order of Verdict.
};

}  // namespace linli::flash_sale

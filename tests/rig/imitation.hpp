#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>

#include "app/settings.hpp"
#include "core/clock.hpp"
#include "core/day.hpp"
#include "core/money.hpp"
#include "rig/files.hpp"
#include "rig/http_client.hpp"

namespace linli::test {

// What the imitations of WeChat Pay and Alipay share: the trades, the clock, and the faults. Thread-safe.
class Imitation {
 public:
  using Form = std::map<std::string, std::string>;

  enum class Fault {
    none,
    busy,               // It answers that the outcome is unknown, and does nothing.
    loses_one_refund,   // It takes a refund on and then answers that the outcome is unknown.
    signs_with_our_key  // It is not the provider.
  };

  struct Transfer {
    std::string number;
    Money amount;
    Time time;
    std::string status = "SUCCESS";  // Or PROCESSING, CLOSED or ABNORMAL.
  };

  struct Trade {
    std::string number;
    Money amount;
    std::string status;  // In the provider's words.
    std::string trade_no;
    std::optional<Time> paid_at;
    std::vector<Transfer> refunds;
    std::string sub_merchant;
    std::vector<Transfer> shares;  // One of nothing only ends the freeze.
    std::vector<Transfer> share_returns;

    Money paid() const { return paid_at ? amount : Money{0}; }
    Money refunded() const;
  };

  virtual ~Imitation() = default;

  // The site's, which must outlive its calls. Until then it is the machine's.
  void follow(const Clock& clock) { clock_ = &clock; }
  // It then posts a notice of each payment to that port on loopback, once. Otherwise, or if that fails, the
  // notice is lost.
  void send_notices_to(std::uint16_t port) { notice_port_ = port; }
  void set(Fault fault) { fault_ = fault; }
  // With an error's code, until it is given the empty text.
  void refuse_refunds(std::string code);

  // A payment that some other program of the same account took.
  void add_paid(const std::string& number, Money amount);

  Trade trade(const std::string& number) const;
  std::vector<Trade> trades() const;
  // Of a method, or of a path's beginning.
  int calls_of(const std::string& name) const;
  // New refunds that came sooner after the trade's last than the provider allows.
  int hasty_refunds() const { return hasty_refunds_; }

  // Its fee is 0.6%, and comes back with a refund.
  static Money fee_on(Money amount) { return {(amount.fen * 6 + 500) / 1000}; }

 protected:
  struct BillEntry {
    const Trade* trade;
    const Transfer* refund;  // Null for the payment.
  };

  Time now() const { return clock_.load()->now(); }
  static std::string in_beijing(Time time);
  // A bill is ready at ten the next morning.
  bool is_ready(Day day) const;
  bool take_fault(Fault once) { return fault_.compare_exchange_strong(once, Fault::none); }
  void post_notice(const Call& notice) const;
  static Form form_in(std::string_view target);
  static const Transfer* find_in(const std::vector<Transfer>& transfers, std::string_view number);
  static Money sum_of(const std::vector<Transfer>& transfers);

  // These need the lock.
  void mark_paid(Trade& trade);
  void add_refund(Trade& trade, Transfer refund, Millis least_pause);
  std::vector<BillEntry> entries_of(Day day) const;

  virtual std::string paid_status() const = 0;

  TemporaryFolder keys_;
  mutable std::recursive_mutex mutex_;
  std::map<std::string, Trade> trades_;
  std::map<std::string, int> calls_;
  std::string refund_refusal_;
  std::atomic<Fault> fault_ = Fault::none;

 private:
  const Clock machine_clock_;
  std::atomic<const Clock*> clock_ = &machine_clock_;
  std::atomic<std::uint16_t> notice_port_ = 0;
  std::atomic<int> hasty_refunds_ = 0;
  std::int64_t paid_count_ = 0;
};

// The flags by which `linli` gets what differs from the defaults.
std::vector<std::string> flags_for(const app::Settings& settings);

// From UTF-8.
std::string encoded_as(const char* encoding, std::string_view text);
// Of files, each with its name.
std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files);

}  // namespace linli::test

#include "drill/trader.hpp"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>

#include "app/books.hpp"

namespace linli::test::drill {
namespace {

constexpr Millis pause_between_deeds{60};

bool is_ok(const Reply& reply) {
  return reply.status == 200 && reply.code() == "ok";
}

struct Recorded {
  Money paid;
  Money refunded;
};
BOOST_DESCRIBE_STRUCT(Recorded, (), (paid, refunded))

struct StoredCard {
  std::string status;
  std::int64_t visits = 0;
};
BOOST_DESCRIBE_STRUCT(StoredCard, (), (status, visits))

}  // namespace

Trader::Trader(Crowd& crowd, AlipayGateway& alipay)
    : crowd_(crowd),
      alipay_(alipay),
      voucher_(crowd.create(
          "/voucher", R"({"shopId":1,"title":"演习卡","payValue":1003,"actualValue":2000,"uses":3})")) {}

void Trader::start(std::uint32_t seed) {
  thread_ = std::jthread([this, seed](const std::stop_token& stop) {
    for (std::minstd_rand dice(seed); !stop.stop_requested();
         std::this_thread::sleep_for(pause_between_deeds)) {
      const auto roll = dice() % 6;
      if (roll == 0 || in_hand_.empty()) {
        buy_and_pay(1 + static_cast<std::int64_t>(dice() % 2));
        continue;
      }
      const std::int64_t order = in_hand_.at(dice() % in_hand_.size());
      Card& card = cards_.at(order);
      if (roll < 5) {
        use(order, card);
      } else {
        card.was_refund_accepted =
            is_ok(crowd_.send_as_admin({"POST", fmt::format("/voucher-order/{}/refund", order)}));
      }
      if (card.was_refund_accepted || card.uses_answered == 3) std::erase(in_hand_, order);
    }
  });
}

void Trader::buy_and_pay(std::int64_t count) {
  const Reply bought = crowd_.send_as_admin(
      {"POST", fmt::format("/voucher/{}/orders", voucher_), "", fmt::format(R"({{"count":{}}})", count)});
  if (!is_ok(bought)) return;
  const Json ids = bought.data();
  const Reply way = crowd_.send_as_admin(
      {"POST", "/payment", "", fmt::format(R"({{"orderIds":{}}})", boost::json::serialize(ids))});
  if (!is_ok(way)) return;
  alipay_.pay(way.data().at("url").as_string().c_str());
  for (const Json& id : ids.as_array()) {
    in_hand_.push_back(std::stoll(id.as_string().c_str()));
    cards_.try_emplace(in_hand_.back());
  }
}

void Trader::use(std::int64_t order, Card& card) {
  const Reply shown = crowd_.send_as_admin({"GET", fmt::format("/voucher-order/{}", order)});
  if (!is_ok(shown) || !shown.data().as_object().contains("code")) return;
  const std::string code = boost::json::serialize(shown.data().at("code"));
  const Reply reply = crowd_.send_as_admin({"POST", "/redeem", "", fmt::format(R"({{"code":{}}})", code)});
  if (is_ok(reply)) ++card.uses_answered;
  if (reply.status != 200) ++card.uses_unknown;
}

std::vector<std::string> Trader::differences(sql::Connection& db) const {
  std::vector<std::string> wrong;
  compare_trades(db, wrong);
  compare_cards(db, wrong);
  if (!wrong.empty()) return wrong;
  app::audit_books(db, [&](std::string fault) { wrong.push_back(std::move(fault)); });
  for (const std::string& kind :
       db.query<std::string>("SELECT kind FROM money_problem WHERE NOT is_resolved"))
    wrong.push_back("money waits for a person: " + kind);
  if (alipay_.hasty_refunds() > 0) wrong.emplace_back("refunds of one payment came less than 3 s apart");
  return wrong;
}

void Trader::compare_trades(sql::Connection& db, std::vector<std::string>& wrong) const {
  std::int64_t at_provider = 0;
  for (const Imitation::Trade& trade : alipay_.trades()) {
    const auto ours =
        db.query_one<Recorded>(
              "SELECT IF(state = 'paid', amount, 0), (SELECT COALESCE(SUM(amount), 0) FROM transfer "
              "WHERE payment_id = payment.id AND transfer.state = 'done') FROM payment WHERE number = ?",
              trade.number)
            .value_or(Recorded{});
    if (ours.paid != trade.paid() || ours.refunded != trade.refunded()) {
      wrong.push_back(fmt::format("payment {}: Alipay took {} fen and gave back {}, but Linli has {} and {}",
                                  trade.number, trade.paid().fen, trade.refunded().fen, ours.paid.fen,
                                  ours.refunded.fen));
    }
    at_provider += trade.paid().fen - trade.refunded().fen;
  }
  const std::int64_t booked =
      db.query_one<std::int64_t>(
            "SELECT COALESCE(SUM(IF(from_account = 'provider', amount, -amount)), 0) FROM voucher_order JOIN ledger_entry "
            "ON order_id = voucher_order.id WHERE voucher_id = ? AND 'provider' IN (from_account, to_account)",
            voucher_)
          .value();
  if (booked != at_provider)
    wrong.push_back(fmt::format("Alipay holds {} fen, but the ledger says {}", at_provider, booked));
}

void Trader::compare_cards(sql::Connection& db, std::vector<std::string>& wrong) const {
  for (const auto& [order, card] : cards_) {
    const StoredCard stored =
        db.query_one<StoredCard>("SELECT status, visits FROM voucher_order WHERE id = ?", order).value();
    const bool is_settled =
        stored.status == "refunded" ||
        (!card.was_refund_accepted && (stored.status == "paid" || stored.status == "used"));
    if (!is_settled) wrong.push_back(fmt::format("the paid order {} is {}", order, stored.status));
    if (stored.visits < card.uses_answered || stored.visits > card.uses_answered + card.uses_unknown)
      wrong.push_back(fmt::format("order {} has {} uses, but {} were answered", order, stored.visits,
                                  card.uses_answered));
  }
}

std::string Trader::summary() const {
  std::int64_t uses = 0;
  std::int64_t refunds = 0;
  for (const auto& [order, card] : cards_) {
    uses += card.uses_answered;
    refunds += card.was_refund_accepted ? 1 : 0;
  }
  return fmt::format("{} cards paid, {} uses and {} refunds", cards_.size(), uses, refunds);
}

}  // namespace linli::test::drill

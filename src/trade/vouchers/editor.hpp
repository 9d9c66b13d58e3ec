#pragma once

#include "common/audit_trail/store.hpp"
#include "common/receipts/receipt.hpp"
#include "core/actor.hpp"
#include "trade/vouchers/model.hpp"
#include "trade/vouchers/sales.hpp"
#include "trade/vouchers/service.hpp"

namespace linli::vouchers {

// How a merchant publishes and changes vouchers, of either kind. Each change is checked against the actor's
// rights, and entered in the audit trail.
class Editor {
 public:
  using Insert = std::function<Result<VoucherId>(sql::Connection&, const Voucher&)>;

  using Changes = std::vector<audit_trail::Change>;

  struct Edit {
    audit_trail::Action action{};
    // Changes the locked voucher, and gives the changes that it has made elsewhere. With none of either,
    // nothing is saved.
    std::function<Result<Changes>(sql::Connection&, Voucher&)> apply;
    std::optional<std::int64_t> seen_revision;
    receipts::Receipt<> receipt;
  };

  Editor(Runtime runtime, Service& vouchers, Sales& sales)
      : runtime_(runtime), vouchers_(vouchers), sales_(sales) {}

  Task<Result<VoucherId>> create_plain(UserId actor, NewPlainVoucher input,
                                       receipts::Receipt<VoucherId> receipt);
  Task<Result<>> replace(UserId actor, VoucherId id, Draft draft, std::optional<std::int64_t> seen_revision);
  Task<Result<>> patch(UserId actor, VoucherId id, Patch patch, std::optional<std::int64_t> seen_revision);
  Task<Result<>> set_listed(UserId actor, VoucherId id, bool listed);
  Task<Result<>> set_paused(UserId actor, VoucherId id, bool paused);
  // Of a flash sale, or of a plain voucher that has a stock.
  Task<Result<>> add_stock(UserId actor, VoucherId id, std::int64_t units, receipts::Receipt<> receipt);
  Task<Result<>> raise_total(UserId actor, VoucherId id, std::int64_t total);
  // As Module::follow_shop.
  Task<bool> follow(ShopId shop);

  // The general forms of those.
  Task<Result<VoucherId>> create(Actor actor, NewVoucher input, Kind kind, Insert insert,
                                 receipts::Receipt<VoucherId> receipt);
  Task<Result<>> revise(UserId actor, VoucherId id, Edit edit);

 private:
  struct Saved {
    Voucher voucher;
    Touched touched;
  };

  Result<Saved> save(sql::Connection& db, UserId actor, VoucherId id, const Edit& edit) const;

  Runtime runtime_;
  Service& vouchers_;
  Sales& sales_;
};

}  // namespace linli::vouchers

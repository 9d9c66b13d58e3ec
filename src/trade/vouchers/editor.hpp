#pragma once

#include "common/audit_trail/store.hpp"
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

  struct Change {
    audit_trail::Action action{};
    std::function<Result<Voucher>(sql::Connection&, Voucher)> apply;  // To the locked voucher.
    std::string remark;  // Follows the voucher's title in the audit trail.
  };

  Editor(Runtime runtime, Service& vouchers, Sales& sales)
      : runtime_(runtime), vouchers_(vouchers), sales_(sales) {}

  Task<Result<VoucherId>> create_plain(UserId actor, NewVoucher input);
  Task<Result<>> edit(UserId actor, VoucherId id, Draft draft);
  Task<Result<>> set_listed(UserId actor, VoucherId id, bool listed);
  Task<Result<>> set_paused(UserId actor, VoucherId id, bool paused);

  // The general forms of those.
  Task<Result<VoucherId>> create(Actor actor, NewVoucher input, Kind kind, Insert insert);
  Task<Result<>> revise(UserId actor, VoucherId id, Change change);

 private:
  Runtime runtime_;
  Service& vouchers_;
  Sales& sales_;
};

}  // namespace linli::vouchers

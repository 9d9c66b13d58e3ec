#include "rig/wechat_gateway.hpp"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>

#include "core/random.hpp"

namespace linli::test {
namespace {

using Members = boost::json::object;

constexpr const char* wechat_app_id = WechatService::app_id;

constexpr const char* wechat_merchant_id = "1900000001";
constexpr const char* wechat_api_key = "0123456789abcdefghijklmnopqrstuv";
constexpr const char* wechat_key_id = "PUB_KEY_ID_0119000000012031050100000000000001";
constexpr std::uint64_t merchant_serial = 0x3775'b6a4'5acd'5888;
constexpr std::uint64_t platform_serial = 0x5157'f09e'fdc0'96de;

std::string text_at(const Members& members, std::string_view name) {
  const Json* found = members.if_contains(name);
  return found != nullptr ? std::string(found->as_string()) : "";
}

bool is_well_signed(const http::Request& request) {
  const auto part = [&](std::string_view name) {
    const std::size_t start = request.authorization.find(fmt::format("{}=\"", name)) + name.size() + 2;
    return request.authorization.substr(start, request.authorization.find('"', start) - start);
  };
  return request.authorization.starts_with("WECHATPAY2-SHA256-RSA2048 ") &&
         !request.header("User-Agent").empty() && part("mchid") == wechat_merchant_id &&
         part("serial_no") == fmt::format("{:X}", merchant_serial) &&
         part("signature") ==
             KeyPair::of_site().sign(fmt::format("{}\n{}\n{}\n{}\n{}\n", request.method, request.target,
                                                 part("timestamp"), part("nonce_str"), request.body));
}

Members sealed_resource(const std::string& text, const std::string& kind) {
  const std::string nonce = random_token().substr(0, 12);
  return {{"algorithm", "AEAD_AES_256_GCM"},
          {"nonce", nonce},
          {"associated_data", kind},
          {"ciphertext", seal(text, wechat_api_key, nonce, kind)}};
}

// The merchant is listed first, for the rest.
Members share_view(const Imitation::Trade& trade, const Imitation::Transfer& share) {
  const bool has_ended = share.status != "PROCESSING";
  boost::json::array receivers;
  receivers.emplace_back(Members{{"account", trade.sub_merchant}, {"result", "SUCCESS"}});
  if (share.amount > Money{0})
    receivers.emplace_back(
        Members{{"account", wechat_merchant_id}, {"result", has_ended ? share.status : "PENDING"}});
  return {{"state", has_ended ? "FINISHED" : "PROCESSING"}, {"receivers", receivers}};
}

}  // namespace

app::Settings WechatGateway::added_to(app::Settings settings, Mode mode, Keys keys) {
  const std::scoped_lock lock(mutex_);
  mode_ = mode;
  kind_of_keys_ = keys;
  settings.payment = "wechat";
  settings = service_.added_to(settings);
  settings.wechat_gateway = server_.url();
  settings.wechat_merchant_id = wechat_merchant_id;
  settings.wechat_api_key = wechat_api_key;
  settings.wechat_private_key = save_as(keys_.path() / "apiclient_key.pem", KeyPair::of_site().private_key());
  settings.wechat_certificate = save_as(keys_.path() / "apiclient_cert.pem",
                                        KeyPair::of_site().certificate(wechat_merchant_id, merchant_serial));
  if (keys == Keys::public_key) {
    settings.wechat_public_key = save_as(keys_.path() / "pub_key.pem", KeyPair::of_provider().public_key());
    settings.wechat_public_key_id = wechat_key_id;
  }
  if (mode == Mode::partner) {
    settings.wechat_mode = "partner";
    settings.wechat_partner_name = partner_name;
  }
  return settings;
}

std::string WechatGateway::pay(const Json& way) {
  std::string link = text_at(way.as_object(), "url") + text_at(way.as_object(), "qrCode");
  if (const Json* bridge = way.as_object().if_contains("bridge")) {
    const auto part = [&](std::string_view name) { return text_at(bridge->as_object(), name); };
    link = "?" + part("package");
    if (part("appId") != wechat_app_id || part("signType") != "RSA" ||
        part("paySign") !=
            KeyPair::of_site().sign(fmt::format("{}\n{}\n{}\n{}\n", part("appId"), part("timeStamp"),
                                                part("nonceStr"), part("package"))))
      throw std::runtime_error("the bridge's call is not well signed");
  }
  std::string number = form_in(link).at("prepay_id").substr(2);
  {
    const std::scoped_lock lock(mutex_);
    Trade& trade = trades_.at(number);
    if (trade.status == "CLOSED") throw std::runtime_error("the trade is closed");
    if (!trade.paid_at) mark_paid(trade);
  }
  post_notice(notice(number));
  return number;
}

Json WechatGateway::order_of(const std::string& number) const {
  const std::scoped_lock lock(mutex_);
  return orders_.at(number);
}

void WechatGateway::refund_in_console(const std::string& number, Money amount) {
  const std::scoped_lock lock(mutex_);
  Trade& trade = trades_.at(number);
  trade.refunds.push_back({.number = fmt::format("{}{}", trade.trade_no, trade.refunds.size() + 1),
                           .amount = amount,
                           .time = now()});
  trade.status = "REFUND";
}

void WechatGateway::end_next_refund_as(std::string status) {
  const std::scoped_lock lock(mutex_);
  next_ending_ = std::move(status);
}

void WechatGateway::refuse_shares(std::string code) {
  const std::scoped_lock lock(mutex_);
  share_refusal_ = std::move(code);
}

std::vector<WechatGateway::Exchange> WechatGateway::requests() const {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

const KeyPair& WechatGateway::signer() const {
  if (fault_ == Fault::signs_with_our_key) return KeyPair::of_site();
  return is_rotated_ ? KeyPair::spare() : KeyPair::of_provider();
}

std::string WechatGateway::serial() const {
  if (kind_of_keys_ == Keys::public_key && !is_rotated_) return wechat_key_id;
  return fmt::format("{:X}", platform_serial + (is_rotated_ ? 1 : 0));
}

std::string WechatGateway::signature_headers(const std::string& body) const {
  const std::int64_t time = epoch_ms(now()) / 1000;
  const std::string nonce = random_token();
  return fmt::format(
      "Wechatpay-Timestamp: {}\r\nwechatpay-nonce: {}\r\nWechatpay-Serial: {}\r\nWechatpay-Signature: {}\r\n",
      time, nonce, serial(), signer().sign(fmt::format("{}\n{}\n{}\n", time, nonce, body)));
}

Call WechatGateway::notice_of(std::string_view event, const Members& content) const {
  const std::string body = boost::json::serialize(
      Members{{"id", random_token()},
              {"event_type", event},
              {"resource", sealed_resource(boost::json::serialize(content),
                                           event.starts_with("REFUND") ? "refund" : "transaction")}});
  return {
      .method = "POST", .target = "/payment/notice/wechat", .body = body, .headers = signature_headers(body)};
}

Members WechatGateway::parties_of(const Trade& trade) const {
  Members members{{"out_trade_no", trade.number}, {"transaction_id", trade.trade_no}};
  members[mode_ == Mode::partner ? "sp_mchid" : "mchid"] = wechat_merchant_id;
  if (mode_ == Mode::partner) members["sub_mchid"] = trade.sub_merchant;
  return members;
}

// The buyer has used a coupon of WeChat's, of one fen.
Members WechatGateway::transaction_of(const Trade& trade) const {
  Members members = parties_of(trade);
  members["trade_state"] = trade.status;
  members["amount"] = Members{{"total", trade.amount.fen}, {"payer_total", trade.amount.fen - 1}};
  if (trade.paid_at) members["success_time"] = in_beijing(*trade.paid_at).replace(10, 1, "T") + "+08:00";
  return members;
}

Call WechatGateway::notice(const std::string& number, const Members& changes) const {
  const std::scoped_lock lock(mutex_);
  Members content = transaction_of(trades_.at(number));
  for (const auto& [name, value] : changes) content[name] = value;
  return notice_of("TRANSACTION.SUCCESS", content);
}

Call WechatGateway::refund_notice(const std::string& number) {
  const std::scoped_lock lock(mutex_);
  Trade& trade = trades_.at(number);
  Transfer& latest = trade.refunds.at(trade.refunds.size() - 1);
  settle(latest);
  Members content = parties_of(trade);
  content["out_refund_no"] = latest.number;
  content["refund_status"] = latest.status;
  content["amount"] = Members{{"total", trade.amount.fen}, {"refund", latest.amount.fen}};
  return notice_of("REFUND." + latest.status, content);
}

void WechatGateway::settle(Transfer& transfer) {
  transfer.status = endings_.contains(transfer.number) ? endings_.at(transfer.number) : "SUCCESS";
}

WechatGateway::Outcome WechatGateway::error(unsigned status, std::string_view code) {
  return {status, {{"code", code}, {"message", "请求未被受理"}}};
}

http::Response WechatGateway::answer(const http::Request& request) {
  const std::string path = request.target.substr(0, request.target.find('?'));
  const Form query = form_in(request.target);
  const std::scoped_lock lock(mutex_);
  ++calls_[path];

  requests_.push_back({request.method, request.target, request.authorization, request.body});
  Members input = request.body.empty() ? Members() : parse_json(request.body).as_object();
  for (const auto& [name, value] : query) input[name] = value;
  Outcome outcome;
  if (!is_well_signed(request)) {
    outcome = error(401, "SIGN_ERROR");
  } else if (fault_ == Fault::busy) {
    outcome = error(500, "SYSTEM_ERROR");
  } else if (path == "/v3/billdownload/file") {
    return {.content_type = "text/plain", .body = bill(parse_day(query.at("token")).value())};
  } else {
    outcome = route(request, path, input);
  }
  const std::string body = outcome.status == 204 ? "" : boost::json::serialize(outcome.body);
  return {.status = outcome.status, .headers = signature_headers(body), .body = body};
}

WechatGateway::Outcome WechatGateway::route(const http::Request& request, const std::string& path,
                                            const Members& input) {
  const bool is_get = request.method == "GET";
  const std::string last = path.substr(path.rfind('/') + 1);
  if (path == "/v3/certificates") return list_certificates();
  if (path == "/v3/bill/tradebill") return bill_address(parse_day(text_at(input, "bill_date")).value());
  if (path.starts_with("/v3/refund/domestic/refunds"))
    return is_get ? find_transfer(&Trade::refunds, last, input) : refund(input);
  if (path == "/v3/profitsharing/receivers/add")
    return add_receiver(input, request.header("Wechatpay-Serial"));
  if (path == "/v3/profitsharing/return-orders") return return_share(input);
  if (path.starts_with("/v3/profitsharing/orders")) {
    if (!is_get && input.contains("receivers") == (last == "unfreeze")) return error(400, "PARAM_ERROR");
    return is_get ? find_transfer(&Trade::shares, last, input) : share(input);
  }

  const std::string base = mode_ == Mode::partner ? "/v3/pay/partner/transactions/" : "/v3/pay/transactions/";
  if (!path.starts_with(base) ||
      text_at(input, mode_ == Mode::partner ? "sp_mchid" : "mchid") != wechat_merchant_id)
    return error(403, "NO_AUTH");
  const std::string by_number = base + "out-trade-no/";
  if (!path.starts_with(by_number)) return make_trade(last, input);
  const std::string rest = path.substr(by_number.size());
  Trade* trade = trade_for(input, rest.substr(0, rest.find('/')));
  if (trade == nullptr) return error(404, "ORDER_NOT_EXIST");
  if (is_get) return {200, transaction_of(*trade)};
  if (trade->paid_at) return error(400, "ORDERPAID");
  trade->status = "CLOSED";
  return {204};
}

// By either of its numbers.
Imitation::Trade* WechatGateway::trade_for(const Members& request, std::string_view number) {
  for (auto& [key, trade] : trades_) {
    if ((key == number || (trade.paid_at && trade.trade_no == number)) &&
        trade.sub_merchant == text_at(request, "sub_mchid"))
      return &trade;
  }
  return nullptr;
}

WechatGateway::Outcome WechatGateway::make_trade(std::string_view product, const Members& order) {
  const std::string prefix = mode_ == Mode::partner ? "sp_" : "";
  const std::string number = text_at(order, "out_trade_no");
  const bool has_emoji = text_at(order, "description").contains('\xf0');
  const bool has_payer = order.contains("payer") && order.at("payer").as_object().contains(prefix + "openid");
  if (text_at(order, prefix + "appid") != wechat_app_id || number.size() < 6 || number.size() > 32 ||
      has_emoji || has_payer != (product == "jsapi") || (product == "h5" && !order.contains("scene_info")))
    return error(400, "PARAM_ERROR");
  if (orders_.try_emplace(number, order).first->second != order) return error(400, "INVALID_REQUEST");
  const Trade& trade = trades_
                           .try_emplace(number, Trade{.number = number,
                                                      .amount = {order.at("amount").at("total").as_int64()},
                                                      .status = "NOTPAY",
                                                      .sub_merchant = text_at(order, "sub_mchid")})
                           .first->second;
  if (trade.status != "NOTPAY") return error(400, trade.paid_at ? "ORDERPAID" : "ORDER_CLOSED");

  Outcome outcome;
  if (product == "jsapi") outcome.body["prepay_id"] = "wx" + number;
  if (product == "native") outcome.body["code_url"] = "weixin://wxpay/bizpayurl?prepay_id=wx" + number;
  if (product == "h5") outcome.body["h5_url"] = "https://wechat.example/checkmweb?prepay_id=wx" + number;
  return outcome;
}

WechatGateway::Outcome WechatGateway::refund(const Members& request) {
  Trade* trade = trade_for(request, text_at(request, "out_trade_no"));
  if (trade == nullptr || !trade->paid_at) return error(404, "RESOURCE_NOT_EXISTS");
  const std::string number = text_at(request, "out_refund_no");
  const Money amount{request.at("amount").at("refund").as_int64()};
  if (find_in(trade->refunds, number) == nullptr) {
    if (!refund_refusal_.empty()) return error(403, refund_refusal_);
    if (request.at("amount").at("total") != trade->amount.fen ||
        trade->refunded().fen + amount.fen > trade->amount.fen)
      return error(400, "INVALID_REQUEST");
    add_refund(*trade, {.number = number, .amount = amount, .time = now(), .status = "PROCESSING"},
               std::chrono::minutes{1});
    trade->status = "REFUND";
    if (!next_ending_.empty()) endings_[number] = std::exchange(next_ending_, "");
  }
  if (take_fault(Fault::loses_one_refund)) return error(500, "SYSTEM_ERROR");
  return {200, {{"out_refund_no", number}, {"status", find_in(trade->refunds, number)->status}}};
}

WechatGateway::Outcome WechatGateway::find_transfer(std::vector<Transfer> Trade::* kind,
                                                    std::string_view number, const Members& query) {
  for (auto& [key, trade] : trades_) {
    for (Transfer& transfer : trade.*kind) {
      if (transfer.number != number || trade.sub_merchant != text_at(query, "sub_mchid")) continue;
      settle(transfer);
      if (kind == &Trade::shares) return {200, share_view(trade, transfer)};
      return {200, {{"status", transfer.status}, {"result", transfer.status}}};
    }
  }
  return error(404, "RESOURCE_NOT_EXISTS");
}

WechatGateway::Outcome WechatGateway::add_receiver(const Members& request, std::string_view key_serial) {
  if (key_serial != serial() || signer().decrypt(text_at(request, "name")) != partner_name ||
      text_at(request, "account") != wechat_merchant_id)
    return error(400, "PARAM_ERROR");
  merchants_with_receiver_.insert(text_at(request, "sub_mchid"));
  return {200, request};
}

WechatGateway::Outcome WechatGateway::share(const Members& request) {
  Trade* trade = trade_for(request, text_at(request, "transaction_id"));
  if (trade == nullptr || !orders_.at(trade->number).contains("settle_info"))
    return error(400, "INVALID_REQUEST");
  const std::string number = text_at(request, "out_order_no");
  if (const Transfer* earlier = find_in(trade->shares, number)) return {200, share_view(*trade, *earlier)};
  if (!share_refusal_.empty()) return error(403, share_refusal_);

  const Millis age = now() - trade->paid_at.value();
  if (age < std::chrono::minutes{1}) return error(400, "INVALID_REQUEST");
  if (age > std::chrono::days{30} || !trade->shares.empty()) return error(403, "NOT_ENOUGH");
  Money amount;
  if (request.contains("receivers")) {
    amount = {request.at("receivers").at(0).at("amount").as_int64()};
    const bool is_over_cap = amount.fen * 100 > trade->amount.fen * 30;
    if (is_over_cap || !merchants_with_receiver_.contains(trade->sub_merchant) ||
        request.at("unfreeze_unsplit") != true)
      return error(400, "INVALID_REQUEST");
  }
  trade->shares.push_back({.number = number, .amount = amount, .time = now(), .status = "PROCESSING"});
  return {200, share_view(*trade, trade->shares.back())};
}

WechatGateway::Outcome WechatGateway::return_share(const Members& request) {
  const std::string number = text_at(request, "out_return_no");
  if (Outcome earlier = find_transfer(&Trade::share_returns, number, request); earlier.status == 200)
    return earlier;
  const Money amount{request.at("amount").as_int64()};
  for (auto& [key, trade] : trades_) {
    const Transfer* shared = find_in(trade.shares, text_at(request, "out_order_no"));
    if (shared == nullptr || sum_of(trade.share_returns).fen + amount.fen > shared->amount.fen) continue;
    trade.share_returns.push_back(
        {.number = number, .amount = amount, .time = now(), .status = "PROCESSING"});
    return {200, {{"out_return_no", number}, {"result", "PROCESSING"}}};
  }
  return error(400, "INVALID_REQUEST");
}

WechatGateway::Outcome WechatGateway::list_certificates() const {
  if (serial() == wechat_key_id) return error(404, "RESOURCE_NOT_EXISTS");
  Outcome outcome;
  boost::json::array& list = outcome.body["data"].emplace_array();
  const auto add = [&](const KeyPair& key, std::uint64_t number, std::chrono::days lifetime) {
    list.emplace_back(Members{{"serial_no", fmt::format("{:X}", number)},
                              {"encrypt_certificate",
                               sealed_resource(key.certificate("Tenpay", number, lifetime), "certificate")}});
  };
  add(KeyPair::of_provider(), platform_serial, std::chrono::days{100});
  if (is_rotated_) add(KeyPair::spare(), platform_serial + 1, std::chrono::days{1000});
  return outcome;
}

WechatGateway::Outcome WechatGateway::bill_address(Day day) const {
  if (!is_ready(day)) return error(400, "STATEMENT_CREATING");
  if (entries_of(day).empty()) return error(400, "NO_STATEMENT_EXIST");
  return {200,
          {{"hash_type", "SHA1"},
           {"hash_value", hash_by("SHA1", bill(day))},
           {"download_url", server_.url() + "/v3/billdownload/file?token=" + format_day(day)}}};
}

std::string WechatGateway::bill(Day day) const {
  std::string text =
      "\xef\xbb\xbf交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,"
      "货币种类,应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,"
      "商户数据包,手续费,费率,订单金额,申请退款金额,费率备注\r\n";
  Money all_paid;
  Money all_refunded;
  Money fees;
  const std::scoped_lock lock(mutex_);
  const auto entries = entries_of(day);
  for (const auto& [trade, refund] : entries) {
    const bool is_refund = refund != nullptr;
    const Money paid = is_refund ? Money{0} : trade->amount;
    const Money refunded = is_refund ? refund->amount : Money{0};
    const Money fee{fee_on(paid).fen - fee_on(refunded).fen};
    text += fmt::format(
        "`{0},`{1},`{2},`{3},`,`{4},`{5},`openid,`NATIVE,`{6},`OTHERS,`CNY,`{7},`0.00,`0,`{8},`{9},`0.00,`{10},`十元券,`,`{11}000,`0.60%,`{7},`{9},`\r\n",
        in_beijing(is_refund ? refund->time : *trade->paid_at), wechat_app_id, wechat_merchant_id,
        trade->sub_merchant.empty() ? "0" : trade->sub_merchant, trade->trade_no, trade->number,
        is_refund ? "REFUND" : "SUCCESS", format_yuan(paid), is_refund ? refund->number : "0",
        format_yuan(refunded), is_refund ? "ORIGINAL,`SUCCESS" : ",`", format_yuan(fee));
    all_paid.fen += paid.fen;
    all_refunded.fen += refunded.fen;
    fees.fen += fee.fen;
  }
  return text +
         fmt::format(
             "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额\r\n"
             "`{0},`{1},`{2},`0.00,`{3}000,`{1},`{2}\r\n",
             entries.size(), format_yuan(all_paid), format_yuan(all_refunded), format_yuan(fees));
}

}  // namespace linli::test

#include "rig/alipay_gateway.hpp"

#include <fmt/format.h>

#include "platform/fetch/fetch.hpp"
#include "rig/keys.hpp"

namespace linli::test {
namespace {

constexpr const char* alipay_app_id = "2021000000000001";
constexpr const char* alipay_seller_id = "2088000000000001";
constexpr const char* alipay_is_busy = R"("code":"20000","sub_code":"ACQ.SYSTEM_ERROR")";
constexpr std::uint64_t app_serial = 0xf031'0501'0000'0001;

std::string text_to_sign(const Imitation::Form& form) {
  std::string text;
  for (const auto& [name, value] : form) text += fmt::format("&{}={}", name, value);
  return text.substr(1);
}

std::string certificate_name(std::uint64_t serial) {
  return hash_by("MD5", fmt::format("{}{}", KeyPair::issuer, serial));
}

std::string content_member(const Json& content, const char* name) {
  return std::string(content.at(name).as_string());
}

std::string business_failure(std::string_view code) {
  return fmt::format(R"("code":"40004","sub_code":"{}","sub_msg":"业务处理失败")", code);
}

}  // namespace

app::Settings AlipayGateway::added_to(app::Settings settings, Keys keys) {
  kind_of_keys_ = keys;
  settings.payment = settings.payment == "wechat" ? "wechat,alipay" : "alipay";
  settings.public_url = "https://linli.example/";
  settings.alipay_gateway = server_.url() + "/gateway.do";
  settings.alipay_app_id = alipay_app_id;
  settings.alipay_seller_id = alipay_seller_id;
  settings.alipay_private_key = save_as(keys_.path() / "site.pem", KeyPair::of_site().private_key());
  const KeyPair& alipay = KeyPair::of_provider();
  if (keys == Keys::plain) {
    settings.alipay_public_key = save_as(keys_.path() / "alipay.pem", alipay.public_key());
    return settings;
  }
  settings.alipay_app_certificate =
      save_as(keys_.path() / "app.crt", KeyPair::of_site().certificate(alipay_seller_id, app_serial));
  settings.alipay_certificate = save_as(keys_.path() / "alipay.crt", alipay.certificate("Alipay", 7));
  settings.alipay_root_certificate = save_as(
      keys_.path() / "root.crt", alipay.certificate("Root", 1) + "\n" + alipay.certificate("Root 2", 2));
  return settings;
}

Imitation::Form AlipayGateway::checked_request(const std::string& address) const {
  Form form = form_in(address);
  const std::string signature = form.extract("sign").mapped();
  const bool names_certificates =
      kind_of_keys_ == Keys::plain ||
      (form.at("app_cert_sn") == certificate_name(app_serial) &&
       form.at("alipay_root_cert_sn") == certificate_name(1) + "_" + certificate_name(2));
  if (signature != KeyPair::of_site().sign(text_to_sign(form)) || form.at("app_id") != alipay_app_id ||
      form.at("sign_type") != "RSA2" || !names_certificates) {
    throw std::runtime_error("the request is not well signed");
  }
  return form;
}

std::string AlipayGateway::open(const std::string& address) {
  const Json content = parse_json(checked_request(address).at("biz_content"));
  std::string number = content_member(content, "out_trade_no");
  const std::scoped_lock lock(mutex_);
  trades_.try_emplace(number, Trade{.number = number,
                                    .amount = parse_yuan(content_member(content, "total_amount")).value(),
                                    .status = "WAIT_BUYER_PAY"});
  return number;
}

std::string AlipayGateway::pay(const std::string& address) {
  std::string number;
  {
    const std::scoped_lock lock(mutex_);
    number = open(address);
    if (Trade& trade = trades_.at(number); !trade.paid_at) mark_paid(trade);
  }
  post_notice({.method = "POST", .target = "/payment/notice", .body = notice(number)});
  return number;
}

void AlipayGateway::refund_in_console(const std::string& number, Money amount) {
  const std::scoped_lock lock(mutex_);
  Trade& trade = trades_.at(number);
  trade.refunds.push_back({.number = fmt::format("{}{}", trade.trade_no, trade.refunds.size() + 1),
                           .amount = amount,
                           .time = now()});
  if (trade.refunded() == trade.amount) trade.status = "TRADE_CLOSED";
}

std::string AlipayGateway::notice(const std::string& number, const Form& changes) const {
  const Trade subject = trade(number);
  Form form = changes;
  form.insert({{"app_id", alipay_app_id},
               {"seller_id", alipay_seller_id},
               {"out_trade_no", number},
               {"trade_no", subject.trade_no},
               {"total_amount", format_yuan(subject.amount)},
               {"trade_status", subject.status},
               {"subject", "十元券 + 100% &"},
               {"passback_params", ""}});
  if (subject.paid_at) form.emplace("gmt_payment", in_beijing(*subject.paid_at));
  if (!subject.refunds.empty()) form.emplace("refund_fee", format_yuan(subject.refunded()));
  form["sign"] = KeyPair::of_provider().sign(text_to_sign(form));
  form["sign_type"] = "RSA2";
  std::string body = fetch::encode({form.rbegin(), form.rend()});
  // Alipay's forms have a plus for a space.
  for (std::size_t at = 0; (at = body.find("%20")) != std::string::npos;) body.replace(at, 3, "+");
  return body;
}

http::Response AlipayGateway::answer(const http::Request& request) {
  if (request.target.starts_with("/bill?"))
    return {.content_type = "application/zip",
            .body = bill(parse_day(form_in(request.target).at("day")).value())};
  const Form form = checked_request(request.target);
  std::string name = form.at("method");
  // The spaces and the escape do not survive parsing, so only the raw text has this signature.
  const std::string reply =
      fmt::format(R"({{ "msg": "a\/b", {} }})", outcome_of(name, parse_json(form.at("biz_content"))));
  const KeyPair& key = fault_ == Fault::signs_with_our_key ? KeyPair::of_site() : KeyPair::of_provider();
  const std::string certificate =
      kind_of_keys_ == Keys::plain ? "" : fmt::format(R"("alipay_cert_sn":"{}",)", certificate_name(7));
  std::ranges::replace(name, '.', '_');
  return {.body = fmt::format(R"({{"{}_response":{},{}"sign":"{}"}})", name, reply, certificate,
                              key.sign(reply))};
}

std::string AlipayGateway::outcome_of(const std::string& method, const Json& content) {
  const std::scoped_lock lock(mutex_);
  ++calls_[method];
  if (fault_ == Fault::busy) return alipay_is_busy;
  if (method == "alipay.data.dataservice.bill.downloadurl.query")
    return bill_address(parse_day(content_member(content, "bill_date")).value());
  const auto found = trades_.find(content_member(content, "out_trade_no"));
  if (found == trades_.end()) return business_failure("ACQ.TRADE_NOT_EXIST");

  Trade& trade = found->second;
  if (method == "alipay.trade.refund")
    return refund(trade, content_member(content, "out_request_no"),
                  parse_yuan(content_member(content, "refund_amount")).value());
  const std::string handled = fmt::format(R"("code":"10000","out_trade_no":"{}")", trade.number);
  if (method == "alipay.trade.fastpay.refund.query") {
    const bool is_made = find_in(trade.refunds, content_member(content, "out_request_no")) != nullptr;
    return handled + (is_made ? R"(,"refund_status":"REFUND_SUCCESS")" : "");
  }
  if (method == "alipay.trade.close") {
    if (trade.status != "WAIT_BUYER_PAY") return business_failure("ACQ.TRADE_STATUS_ERROR");
    trade.status = "TRADE_CLOSED";
  }
  return fmt::format(
      R"({},"trade_status":"{}","total_amount":"{}","trade_no":"{}"{})", handled, trade.status,
      format_yuan(trade.amount), trade.trade_no,
      trade.paid_at ? fmt::format(R"(,"send_pay_date":"{}")", in_beijing(*trade.paid_at)) : "");
}

std::string AlipayGateway::refund(Trade& trade, const std::string& number, Money amount) {
  const Transfer* earlier = find_in(trade.refunds, number);
  const bool is_new = earlier == nullptr;
  if (!is_new && earlier->amount != amount) return business_failure("ACQ.DISCORDANT_REPEAT_REQUEST");
  if (is_new) {
    if (!refund_refusal_.empty()) return business_failure(refund_refusal_);
    if (trade.status == "TRADE_CLOSED") return business_failure("ACQ.TRADE_HAS_CLOSE");
    if (!trade.paid_at) return business_failure("ACQ.TRADE_STATUS_ERROR");
    if (trade.refunded().fen + amount.fen > trade.amount.fen)
      return business_failure("ACQ.REASON_TRADE_REFUND_FEE_ERR");
    add_refund(trade, {.number = number, .amount = amount, .time = now()}, std::chrono::seconds{3});
    if (trade.refunded() == trade.amount) trade.status = "TRADE_CLOSED";
  }
  if (take_fault(Fault::loses_one_refund)) return alipay_is_busy;
  return fmt::format(R"("code":"10000","out_trade_no":"{}","fund_change":"{}","refund_fee":"{}")",
                     trade.number, is_new ? "Y" : "N", format_yuan(trade.refunded()));
}

std::string AlipayGateway::bill_address(Day day) const {
  if (!is_ready(day)) return business_failure("BILL_NOT_EXIST");
  if (entries_of(day).empty()) return business_failure("NO_BILL_DATA");
  return fmt::format(R"("code":"10000","bill_download_url":"{}/bill?day={}")", server_.url(),
                     format_day(day));
}

std::string AlipayGateway::bill_text(Day day) const {
  std::string text = fmt::format(
      "#支付宝业务明细查询\r\n#账号：[{}0156]\r\n#起始日期：[{} 00:00:00]\r\n#------------业务明细列表------------\r\n"
      "支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,订单金额（元）,"
      "商家实收（元）,支付宝红包（元）,集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,券名称,"
      "商家红包消费金额（元）,卡消费金额（元）,退款批次号/请求号,服务费（元）,分润（元）,备注\r\n",
      alipay_seller_id, format_day(day));
  struct Total {
    int count = 0;
    Money amount;
  };
  Total payments;
  Total refunds;
  const std::scoped_lock lock(mutex_);
  for (const auto& [trade, refund] : entries_of(day)) {
    const bool is_refund = refund != nullptr;
    const Money amount = is_refund ? Money{-refund->amount.fen} : trade->amount;
    const Money fee = is_refund ? fee_on(refund->amount) : Money{-fee_on(trade->amount).fen};
    text += fmt::format(
        "{0}\t,{1}\t,{2}\t,十元券,{3},{4},\t,\t,\t,\t,*明(138****0001)\t,{5},{5},0.00,0.00,0.00,0.00,0.00,\t,0.00,0.00\t,{6}\t,{7},0.00,\r\n",
        trade->trade_no, trade->number, is_refund ? "退款" : "交易", in_beijing(*trade->paid_at),
        in_beijing(is_refund ? refund->time : *trade->paid_at), format_yuan(amount),
        is_refund ? refund->number : "", format_yuan(fee));
    Total& total = is_refund ? refunds : payments;
    ++total.count;
    total.amount.fen += amount.fen;
  }
  return text +
         fmt::format(
             "#------------业务明细列表结束------------\r\n#交易合计：{}笔，商家实收共{}元，商家优惠共0.00元\r\n"
             "#退款合计：{}笔，商家实收退款共{}元，商家优惠退款共0.00元\r\n#导出时间：[{}]\r\n",
             payments.count, format_yuan(payments.amount), refunds.count, format_yuan(refunds.amount),
             in_beijing(now()));
}

std::string AlipayGateway::bill(Day day) const {
  const auto in_gbk = [](const std::string& text) { return encoded_as("GBK", text); };
  return zip_of(
      {{in_gbk("业务明细(汇总).csv"), in_gbk("#支付宝业务汇总查询\r\n门店编号,门店名称,交易订单总笔数\r\n")},
       {in_gbk("业务明细.csv"), in_gbk(bill_text(day))}});
}

}  // namespace linli::test

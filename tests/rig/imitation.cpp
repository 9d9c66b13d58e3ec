#include "rig/imitation.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>

#include "core/lists.hpp"
#include "core/log.hpp"
#include "core/zone.hpp"
#include "platform/fetch/fetch.hpp"

namespace linli::test {

Money Imitation::Trade::refunded() const {
  return sum_of(refunds);
}

Money Imitation::sum_of(const std::vector<Transfer>& transfers) {
  Money sum;
  for (const Transfer& transfer : transfers) sum.fen += transfer.status == "CLOSED" ? 0 : transfer.amount.fen;
  return sum;
}

void Imitation::refuse_refunds(std::string code) {
  const std::scoped_lock lock(mutex_);
  refund_refusal_ = std::move(code);
}

void Imitation::add_paid(const std::string& number, Money amount) {
  const std::scoped_lock lock(mutex_);
  mark_paid(trades_[number] = {.number = number, .amount = amount});
}

Imitation::Trade Imitation::trade(const std::string& number) const {
  const std::scoped_lock lock(mutex_);
  return trades_.at(number);
}

std::vector<Imitation::Trade> Imitation::trades() const {
  const std::scoped_lock lock(mutex_);
  return list_of(trades_, [](const auto& entry) { return entry.second; });
}

int Imitation::calls_of(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  int count = 0;
  for (const auto& [called, times] : calls_) count += called.starts_with(name) ? times : 0;
  return count;
}

std::string Imitation::in_beijing(Time time) {
  static const Zone beijing = Zone::find("Asia/Shanghai").value();
  return beijing.format_precisely(time).substr(0, 19);
}

bool Imitation::is_ready(Day day) const {
  return in_beijing(now()) >= format_day(day + std::chrono::days{1}) + " 10";
}

void Imitation::post_notice(const Call& notice) const {
  if (notice_port_ == 0) return;
  try {
    Client{notice_port_}.call(notice);
  } catch (const std::exception& error) {
    log::debug("a notice was lost: {}", error.what());
  }
}

Imitation::Form Imitation::form_in(std::string_view target) {
  const fetch::Fields fields = fetch::decode(target.contains('?') ? target.substr(target.find('?') + 1) : "");
  return {fields.begin(), fields.end()};
}

const Imitation::Transfer* Imitation::find_in(const std::vector<Transfer>& transfers,
                                              std::string_view number) {
  const auto found = std::ranges::find(transfers, number, &Transfer::number);
  return found == transfers.end() ? nullptr : &*found;
}

void Imitation::mark_paid(Trade& trade) {
  trade.status = paid_status();
  trade.paid_at = now();
  trade.trade_no = fmt::format("{}{:022}1", paid_status() == "SUCCESS" ? 42000 : 20310, ++paid_count_);
}

void Imitation::add_refund(Trade& trade, Transfer refund, Millis least_pause) {
  if (!trade.refunds.empty() && refund.time - trade.refunds.back().time < least_pause) ++hasty_refunds_;
  trade.refunds.push_back(std::move(refund));
}

std::vector<Imitation::BillEntry> Imitation::entries_of(Day day) const {
  const Time start = Time(day) - std::chrono::hours{8};
  const auto is_that_day = [&](Time time) { return time >= start && time < start + std::chrono::days{1}; };
  std::vector<BillEntry> entries;
  for (const auto& [number, trade] : trades_) {
    if (trade.paid_at && is_that_day(*trade.paid_at)) entries.push_back({&trade, nullptr});
    for (const Transfer& refund : trade.refunds) {
      if (refund.status != "CLOSED" && is_that_day(refund.time)) entries.push_back({&trade, &refund});
    }
  }
  return entries;
}

std::vector<std::string> flags_for(const app::Settings& settings) {
  std::vector<std::string> flags;
  for (const app::Setting& setting : app::all_settings()) {
    if (setting.value_in(settings) != setting.value_in({}))
      flags.push_back(setting.flag() + "=" + setting.value_in(settings));
  }
  return flags;
}

std::string encoded_as(const char* encoding, std::string_view text) {
  const std::unique_ptr<void, decltype(&iconv_close)> converter(iconv_open(encoding, "UTF-8"), iconv_close);
  std::string source(text);
  std::string encoded(2 * text.size() + 2, '\0');
  char* from = source.data();
  char* to = encoded.data();
  std::size_t left = source.size();
  std::size_t room = encoded.size();
  if (iconv(converter.get(), &from, &left, &to, &room) != 0) throw std::runtime_error("it cannot be encoded");
  encoded.resize(encoded.size() - room);
  return encoded;
}

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files) {
  std::string zip;
  const std::unique_ptr<::archive, decltype(&archive_free)> writer(archive_write_new(), archive_free);
  archive_write_set_format_zip(writer.get());
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  const auto append = [](::archive*, void* target, const void* bytes, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer.get(), &zip, nullptr, append, nullptr);
  for (const auto& [name, content] : files) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_copy_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), content.data(), content.size());
  }
  archive_write_close(writer.get());
  return zip;
}

}  // namespace linli::test

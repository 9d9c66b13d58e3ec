#include "tools/import_shops/import.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>

#include "common/audit_trail/store.hpp"
#include "common/blocked_words/store.hpp"
#include "core/lists.hpp"
#include "platform/json/write.hpp"
#include "platform/sql/facts.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/identity.hpp"
#include "shops/shops/store.hpp"

namespace linli::import_shops {
namespace {

constexpr std::size_t rows_per_batch = 512;
constexpr std::size_t rows_previewed = 20;
constexpr std::size_t problems_kept = 50;

using shops::Identity;
using shops::identity_of;

shops::ShopEdit edit_from(const shops::NewShop& row) {
  shops::ShopEdit edit{.type_id = row.type_id, .x = row.x, .y = row.y};
  static_cast<shops::Extras&>(edit) = row;
  return edit;
}

// Reads the sheet twice, to check it and then to write it, and so never holds all its shops.
class Importer {
 public:
  Importer(sql::Connection& db, const Job& job) : db_(db), job_(job) {}

  Outcome run(const Sheet& sheet) {
    outcome_.ignored_headings = sheet.ignored_headings();
    sheet.read({[this](std::int64_t row, const shops::NewShop& shop) { check(row, in_gcj02(shop)); },
                [this](Problem problem) { note(std::move(problem)); }});
    if (outcome_.problem_count > 0) return std::move(outcome_);

    find_existing();
    sheet.read(
        {[this](std::int64_t row, const shops::NewShop& shop) { take(row, in_gcj02(shop)); }, nullptr});
    write_batch();
    job_.on_progress(rows_, rows_);
    return std::move(outcome_);
  }

  std::int64_t rows() const { return rows_; }

 private:
  struct Known {
    std::int64_t first_row = 0;
    std::size_t values = 0;
    ShopId existing;
  };

  shops::NewShop in_gcj02(shops::NewShop shop) const {
    const shops::Point point = shops::to_gcj02({shop.x.value, shop.y.value}, job_.coordinates);
    shop.x.value = point.longitude;
    shop.y.value = point.latitude;
    return shop;
  }

  void note(Problem problem) {
    if (std::cmp_less(outcome_.problem_count++, problems_kept))
      outcome_.problems.push_back(std::move(problem));
  }

  void check(std::int64_t row, const shops::NewShop& shop) {
    if (++rows_ % rows_per_batch == 0) job_.on_progress(rows_, 0);
    const shops::Shop made = shops::make_shop(shop, job_.now);
    if (outcome_.preview.size() < rows_previewed) outcome_.preview.push_back(made);
    if (const auto allowed = blocked_words::store::screen(db_, blocked_, texts_of(made)); !allowed)
      note({.row = row, .column = "", .zh = allowed.error().zh, .en = allowed.error().en});
    const std::size_t values =
        std::hash<std::string>()(json::encode(shops::apply({}, edit_from(shop), {}), Zone()));
    const Known& first =
        known_.try_emplace(identity_of(shop.name.value, shop.address.value), Known{row, values, {}})
            .first->second;
    if (first.values != values) {
      note({.row = row,
            .column = "",
            .zh = fmt::format("名称和地址与第 {} 行相同，其他内容却不同", first.first_row),
            .en = fmt::format(
                "it has the name and address of row {}, and other values; remove one, or tell them apart",
                first.first_row)});
    }
  }

  void find_existing() {
    const auto wanted = list_of(known_, [](const auto& entry) { return entry.first.front(); });
    const auto ids = shops::store::possibly_identified_by(db_, wanted);
    for (Page part{0, rows_per_batch}; part.skip < std::ssize(ids); part.skip += part.count) {
      for (const shops::Shop& shop : shops::store::find_all(db_, part.of(ids))) {
        const auto found = known_.find(identity_of(shop.name, shop.address));
        if (found != known_.end() && found->second.existing == ShopId{}) found->second.existing = shop.id;
      }
    }
  }

  void take(std::int64_t row, const shops::NewShop& shop) {
    const Known& known = known_.at(identity_of(shop.name.value, shop.address.value));
    if (known.first_row != row) {
      ++outcome_.counts.repeated;
    } else if (known.existing == ShopId{}) {
      new_shops_.push_back(shops::make_shop(shop, job_.now));
    } else {
      edits_.emplace(known.existing, edit_from(shop));
    }
    if (++taken_ % rows_per_batch != 0) return;
    write_batch();
    job_.on_progress(taken_, rows_);
  }

  void write_batch() {
    outcome_.counts.added += std::ssize(new_shops_);
    if (!job_.is_dry_run) shops::store::insert_all(db_, new_shops_);
    for (const shops::Shop& shop :
         shops::store::find_all(db_, list_of(edits_, [](const auto& entry) { return entry.first.value; }))) {
      update(shop, edits_.at(shop.id));
    }
    new_shops_.clear();
    edits_.clear();
  }

  void update(const shops::Shop& shop, const shops::ShopEdit& edit) {
    if (json::encode(shops::apply(shop, edit, shop.update_time), Zone()) == json::encode(shop, Zone())) {
      ++outcome_.counts.unchanged;
    } else if (!staff::owners_of(db_, shop.id).empty()) {
      ++outcome_.counts.owned;
    } else {
      ++outcome_.counts.updated;
      if (!job_.is_dry_run)
        shops::store::update(db_, shops::apply(shops::store::lock(db_, shop.id).value(), edit, job_.now));
    }
  }

  sql::Connection& db_;
  const Job& job_;
  const blocked_words::Matcher blocked_ = blocked_words::store::matcher(db_);
  Outcome outcome_;
  boost::unordered_flat_map<Identity, Known> known_;
  std::int64_t rows_ = 0;
  std::int64_t taken_ = 0;
  std::vector<shops::Shop> new_shops_;
  std::map<ShopId, shops::ShopEdit> edits_;
};

}  // namespace

Result<Outcome> run(sql::Connection& db, const Job& job) {
  if (job.bytes.size() > max_file_bytes) return file_too_large();
  if (!sql::facts::try_lock(db, "shop_import")) {
    return refuse("import_running", "另一个导入正在进行，请稍后再试",
                  "another import is running; try again when it has finished");
  }
  const auto text = decode(job.bytes, job.encoding);
  if (!text) return std::unexpected(text.error());
  const auto sheet = Sheet::open(*text, index_types(shops::store::types(db)));
  if (!sheet) return std::unexpected(sheet.error());

  Importer importer(db, job);
  Outcome outcome = importer.run(*sheet);
  if (outcome.problem_count > 0) return outcome;
  if (importer.rows() == 0)
    return refuse("invalid_file", "表头下面没有店铺", "there is no shop below the header");
  if (job.is_dry_run) return outcome;
  shops::store::note_inserts(db);
  audit_trail::record(db,
                      {.actor = job.actor,
                       .action = audit_trail::Action::shops_imported,
                       .subject = 0,
                       .detail = fmt::format("+{} ~{}", outcome.counts.added, outcome.counts.updated)},
                      job.now);
  return outcome;
}

std::string describe(const Problem& problem, bool in_english) {
  if (in_english)
    return fmt::format("row {}{}: {}", problem.row,
                       problem.column.empty() ? "" : ", column " + problem.column, problem.en);
  return fmt::format("第 {} 行{}：{}", problem.row,
                     problem.column.empty() ? "" : "“" + problem.column + "”列", problem.zh);
}

}  // namespace linli::import_shops

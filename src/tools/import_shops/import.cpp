#include "tools/import_shops/import.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>

#include "common/audit_trail/store.hpp"
#include "common/blocked_words/store.hpp"
#include "core/lists.hpp"
#include "platform/sql/facts.hpp"
#include "shops/shops/identity.hpp"
#include "shops/shops/store.hpp"
#include "tools/import_shops/writer.hpp"

namespace linli::import_shops {
namespace {

constexpr std::size_t rows_per_batch = 512;
constexpr std::size_t rows_previewed = 20;
constexpr std::size_t problems_kept = 50;
constexpr std::size_t unknown_types_kept = 100;

using shops::Identity;
using shops::identity_of;

std::size_t hash_of(const std::optional<std::string>& source_id) {
  return std::hash<std::optional<std::string>>()(source_id);
}

// Reads the sheet twice, to check it and then to write it, and so never holds all its shops.
class Importer {
 public:
  Importer(sql::Connection& db, const Job& job) : db_(db), job_(job) {}

  Outcome run(const Sheet& sheet) {
    outcome_.ignored_headings = sheet.ignored_headings();
    coordinates_ = sheet.coordinates().value_or(job_.coordinates);
    sheet.read({[this](std::int64_t row, const ListedShop& shop) { check(row, in_gcj02(shop)); },
                [this](Problem problem) { note(std::move(problem)); }});
    if (outcome_.problem_count > 0) return std::move(outcome_);

    Writer writer(db_, job_, outcome_.counts, find_existing());
    sheet.read({[&](std::int64_t row, const ListedShop& shop) { take(writer, row, in_gcj02(shop)); },
                [](const Problem&) {}});
    writer.write_batch();
    writer.warn_of_duplicates([this](Problem warning) { note(std::move(warning)); });
    job_.on_progress(rows_, rows_);
    return std::move(outcome_);
  }

  std::int64_t rows() const { return rows_; }

 private:
  struct Known {
    std::int64_t first_row = 0;
    std::int64_t values = 0;
    std::size_t source = 0;
    ShopId existing;
  };

  // A source may list two shops with one name and one street, and then gives them different ids.
  Identity identify(const ListedShop& row) const {
    const Identity plain = identity_of(row.name.value, row.address.value, {row.x.value, row.y.value});
    const auto first = known_.find(plain);
    if (!row.source_id || first == known_.end() || first->second.source == hash_of(row.source_id) ||
        first->second.values == digest_of(row))
      return plain;
    return identity_of(row.name.value, row.address.value + "\n" + *row.source_id);
  }

  ListedShop in_gcj02(ListedShop shop) const {
    const shops::Point point = shops::to_gcj02({shop.x.value, shop.y.value}, coordinates_);
    shop.x.value = point.longitude;
    shop.y.value = point.latitude;
    return shop;
  }

  void note(Problem problem) {
    auto& unknown = outcome_.unknown_types;
    if (problem.unknown_type &&
        (unknown.size() < unknown_types_kept || unknown.contains(*problem.unknown_type)))
      ++unknown[*problem.unknown_type];
    ++(problem.is_warning ? outcome_.warning_count : outcome_.problem_count);
    std::vector<Problem>& kept = problem.is_warning ? outcome_.warnings : outcome_.problems;
    if (kept.size() < problems_kept) kept.push_back(std::move(problem));
  }

  void check(std::int64_t row, const ListedShop& shop) {
    if (++rows_ % rows_per_batch == 0) job_.on_progress(rows_, 0);
    const shops::Shop made = shops::make_shop(shop, job_.now);
    if (outcome_.preview.size() < rows_previewed) outcome_.preview.push_back(made);
    if (const auto allowed = blocked_words::store::screen(db_, blocked_, texts_of(made)); !allowed)
      note({.row = row, .column = "", .zh = allowed.error().zh, .en = allowed.error().en});
    const std::int64_t values = digest_of(shop);
    const Known& first =
        known_.try_emplace(identify(shop), Known{row, values, hash_of(shop.source_id), {}}).first->second;
    if (first.values != values) {
      note({.row = row,
            .column = "",
            .zh = fmt::format("名称和地址与第 {} 行相同，其他内容却不同", first.first_row),
            .en = fmt::format(
                "it has the name and address of row {}, and other values; remove one, or tell them apart",
                first.first_row)});
    }
  }

  // Gives the ids of the shops that it found.
  boost::unordered_flat_set<std::int64_t> find_existing() {
    boost::unordered_flat_set<std::int64_t> matched;
    const auto wanted = list_of(known_, [](const auto& entry) { return entry.first.front(); });
    const auto ids = shops::store::possibly_identified_by(db_, wanted);
    for (Page part{0, rows_per_batch}; part.skip < std::ssize(ids); part.skip += part.count) {
      for (const shops::Shop& shop : shops::store::find_all(db_, part.of(ids))) {
        const auto found = known_.find(identity_of(shop.name, shop.address, {shop.x, shop.y}));
        if (found == known_.end() || found->second.existing != ShopId{}) continue;
        found->second.existing = shop.id;
        matched.insert(shop.id.value);
      }
    }
    return matched;
  }

  void take(Writer& writer, std::int64_t row, ListedShop shop) {
    const Known& known = known_.at(identify(shop));
    if (known.first_row == row) {
      writer.take(row, std::move(shop),
                  known.existing == ShopId{} ? std::nullopt : std::optional(known.existing));
    } else {
      ++outcome_.counts.repeated;
    }
    if (++taken_ % rows_per_batch != 0) return;
    writer.write_batch();
    job_.on_progress(taken_, rows_);
  }

  sql::Connection& db_;
  const Job& job_;
  const blocked_words::Matcher blocked_ = blocked_words::store::matcher(db_);
  shops::Coordinates coordinates_{};
  Outcome outcome_;
  boost::unordered_flat_map<Identity, Known> known_;
  std::int64_t rows_ = 0;
  std::int64_t taken_ = 0;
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
  auto categories = Categories::of(shops::store::types(db), job.types);
  if (!categories) return std::unexpected(categories.error());
  const auto sheet = Sheet::open(*text, std::move(*categories));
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

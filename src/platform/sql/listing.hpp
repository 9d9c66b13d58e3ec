#pragma once

#include "core/page.hpp"
#include "platform/sql/connection.hpp"

// Pages of a large table, newest first, at a cost that does not depend on the table's size.
namespace linli::sql {

// Counting costs as much as it counts, so it stops some way past the page.
struct Total {
  std::int64_t total = 0;
  bool has_more = false;  // Whether it stopped before the end.

  // How many rows to look for, and the total once that many or fewer are found.
  static std::int64_t rows_to_seek(Page page, std::int64_t ahead = 1000);
  static Total of(std::int64_t found, std::int64_t sought);
};
BOOST_DESCRIBE_STRUCT(Total, (), (total, has_more))

template <class Item>
struct Table : Total {
  std::vector<Item> rows;
  BOOST_DESCRIBE_CLASS(Table, (Total), (rows), (), ())
};

// `rows` is what follows FROM.
Total count_ahead(Connection& db, std::string_view rows, const std::vector<Value>& parameters, Page page);

// Its columns are the leading ones, then the time if it has one, then `id`.
struct Index {
  std::string table;
  std::string name;
  std::vector<std::string> leading = {};
  std::optional<std::string> time = std::nullopt;
};

// Where a row stands in a listing.
struct Place {
  std::optional<Time> time;
  std::int64_t id = 0;

  friend auto operator<=>(const Place&, const Place&) = default;
};
BOOST_DESCRIBE_STRUCT(Place, (), (time, id))

// Finds rows through one index. That has a sorted run for each combination of values of its leading columns.
// MySQL would sort all the rows of several runs, so they are merged here, and read only as far as needed.
class Listing {
 public:
  explicit Listing(Index index) : index_(std::move(index)) {}

  // Every leading column needs this, once. Without values, no row is found.
  template <class T>
  Listing& among(const std::string& column, const std::vector<T>& values) {
    std::vector<Value> choices;
    append_parameters(choices, values);
    choose(column, std::move(choices));
    return *this;
  }

  // The condition is ours, and has one placeholder. Without a value it does not apply.
  template <class T>
  Listing& where(std::string_view condition, const std::optional<T>& value) {
    if (value) filter_.add(condition, {to_value(*value)});
    return *this;
  }

  // The first rows, or the first that follow a place. Call it outside a transaction.
  std::vector<Place> next(Connection& db, std::int64_t count, const std::optional<Place>& after = {}) const;
  Total total(Connection& db, Page page) const;

 private:
  struct Conditions {
    std::string text;
    std::vector<Value> parameters;

    void add(std::string_view condition, const std::vector<Value>& values);
  };
  struct Run;

  void choose(const std::string& column, std::vector<Value> choices);
  std::string rows_where(const Conditions& conditions) const;
  void read_on(Connection& db, Run& run, std::int64_t count, const std::optional<Place>& after) const;
  std::vector<Place> merge(Connection& db, std::int64_t count, const std::optional<Place>& after) const;

  Index index_;
  Conditions filter_;
  Conditions any_run_;
  std::vector<Conditions> runs_{1};
};

}  // namespace linli::sql

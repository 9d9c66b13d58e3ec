#pragma once

#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include "shops/shops/model.hpp"
#include "trade/vouchers/model.hpp"

// A made-up town to search in, the same on every run.
namespace linli::test::town {

// A file's lines, split at " | ". Those that begin with # are left out.
std::vector<std::vector<std::string>> rows_of(const std::filesystem::path& file);

// With the ids and names that a new site has.
const std::vector<shops::ShopType>& types();

struct Trade {
  std::vector<shops::Shop> shops;
  std::vector<vouchers::Voucher> deals;
};

// The landmarks of that file lie at random among shops whose names are made of much the same characters. They
// get no better place or rating than those. Every second shop has a deal.
Trade generate(std::int64_t shops, const std::filesystem::path& landmarks);

// Writes with words whose frequencies fall as in real text.
class Writer {
 public:
  Writer();

  std::string text(int words);

 private:
  std::minstd_rand dice_{7};
  std::vector<std::string> vocabulary_;
};

}  // namespace linli::test::town

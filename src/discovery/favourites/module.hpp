#pragma once

#include "common/module/module.hpp"
#include "shops/shops/service.hpp"
#include "social/blogs/pages.hpp"
#include "trade/vouchers/offers.hpp"

// The shops, vouchers and blogs that a person has saved.
namespace linli::favourites {

// What turns their ids into rows of a list.
struct Sources {
  shops::Service& shops;
  vouchers::Offers& offers;
  blogs::Service& blogs;
  blogs::Pages& pages;
};

Module install(const Runtime& runtime, Sources sources);
void add_routes(http::Routes& routes, const Runtime& runtime, Sources sources);

}  // namespace linli::favourites

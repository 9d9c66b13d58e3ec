#pragma once

#include "shops/merchants/staff.hpp"
#include "trade/flash_sale/service.hpp"
#include "trade/orders/steps.hpp"

// An invented neighbourhood to try Linli on.
namespace linli::demo {

struct Login {
  std::string phone;
  std::string nick_name;
  std::string icon;
  bool is_admin = false;
  std::optional<staff::Role> role;
};
BOOST_DESCRIBE_STRUCT(Login, (), (phone, nick_name, icon, is_admin, role))

// The accounts that the login page offers, the admin's first.
std::vector<Login> logins();

Task<bool> is_demo(sql::Pool& sql);

// Fills an empty database. Throws SetupError for one that holds anything but the demo, since in the demo
// anyone can log in as anyone.
Task<> seed(Runtime runtime, const orders::Steps& steps);

// Publishes sales as needed for one to be open and one about to start.
Task<> keep_sales_running(Runtime runtime, flash_sale::Service& sales);

}  // namespace linli::demo

#include "tools/demo/module.hpp"

#include "core/log.hpp"
#include "tools/demo/demo.hpp"
#include "tools/demo/passers_by.hpp"

namespace linli::demo {
namespace {

constexpr Millis demo_pause{2000};

Task<> open_up(const Runtime& runtime, flash_sale::Service& sales, const orders::Steps& steps,
               PassersBy& passers_by, trending::Service& trending) {
  co_await seed(runtime, steps);
  co_await keep_sales_running(runtime, sales);
  co_await passers_by.keep_coming();
  co_await trending.keep_up();
}

Task<> warn_of_demo_data(const Runtime& runtime) {
  if (co_await is_demo(runtime.sql))
    log::warn(
        "this database holds the demo's data and its admin; give a real site its own --data or --mysql");
}

}  // namespace

Module install(const Runtime& runtime, flash_sale::Service& sales, const orders::Steps& steps,
               views::Service& views, trending::Service& trending, search::HotTerms& hot_terms) {
  const auto passers_by = std::make_shared<PassersBy>(runtime, views, trending, hot_terms);
  return {
      .prepare = [&, passers_by] { return open_up(runtime, sales, steps, *passers_by, trending); },
      .jobs = {{.name = "keeping the demo's sales running",
                .pause = demo_pause,
                .run = [&] { return keep_sales_running(runtime, sales); }},
               {.name = "sending the demo's visitors",
                .pause = demo_pause,
                .run = [passers_by] { return passers_by->keep_coming(); }}},
      .personal_data = PersonalData::none(),
  };
}

Module install_warning(const Runtime& runtime) {
  return {.prepare = [&] { return warn_of_demo_data(runtime); }, .personal_data = PersonalData::none()};
}

}  // namespace linli::demo

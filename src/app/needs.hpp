#pragma once

#include <fmt/format.h>

#include "app/settings.hpp"
#include "core/errors.hpp"

namespace linli::app {

// Gives the settings that one choice, such as "--payment alipay", cannot do without.
struct Needs {
  const Settings& settings;
  std::string_view choice;

  std::string operator()(std::string Settings::* member) const {
    if ((settings.*member).empty())
      throw SetupError(fmt::format("{} needs {}", choice, setting_of(member).flag()));
    return settings.*member;
  }
};

}  // namespace linli::app

#pragma once

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/worker.hpp"
#include "core/errors.hpp"

namespace linli::app::commands {

// The site and one worker, for the length of a command. Ctrl-C fails the next SQL job, which ends the
// command.
struct Workbench {
  explicit Workbench(const Invocation& call)
      : site(call.settings),
        worker(site),
        on_interrupt(call.interrupt.token(), [this] { site.sql.close(); }) {}

  template <class T>
  T run(Task<T> task) {
    return worker.loop.run(std::move(task));
  }

  Site site;
  Worker worker;
  std::stop_callback<std::function<void()>> on_interrupt;
};

// For a command that only reads: a mistyped folder would otherwise become a new, empty site.
inline void require_site(const Settings& settings) {
  if (settings.mysql.empty() && !std::filesystem::exists(settings.data + "/mysql")) {
    throw SetupError(
        fmt::format("there is no site in the folder '{}'; give --data that of a site", settings.data));
  }
}

}  // namespace linli::app::commands

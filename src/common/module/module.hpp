#pragma once

#include "common/module/personal_data.hpp"
#include "platform/events/listener.hpp"
#include "platform/http/routes.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli {

// Work that is done again after every pause. Any number of processes may do it at once.
struct RepeatedJob {
  std::string_view name;  // For the log, as in "storing orders failed".
  Millis pause{};
  std::function<Task<>()> run;
  std::function<Task<>()> at_shutdown;  // Optional. It runs once, after the last request.
};

// All that a part of the business adds to a site. Its install() gives one, and app/wiring.cpp lists those.
// Every member but the last may be left out. What install() is given outlives the module, so its functions
// may capture that by reference.
struct Module {
  // Runs once in each process, before it serves.
  std::function<Task<>()> prepare;
  std::function<void(http::Routes&)> routes;
  std::vector<events::Listener> listeners;
  // For the background thread.
  std::vector<RepeatedJob> jobs;
  // For each thread that serves HTTP, to pass on what that thread has gathered.
  std::vector<RepeatedJob> thread_jobs;
  // Deletes some of the rows that have been kept long enough, and returns whether there may be more.
  std::function<bool(sql::Connection&, Time now)> remove_some_expired;
  // For a shop that has been suspended, reopened, closed, merged or given to another merchant: brings a
  // bounded part of what the module keeps of it into line, and returns whether there may be more. A module's
  // turn comes when those before it are done.
  std::function<Task<bool>(ShopId)> follow_shop;
  PersonalData personal_data;
};

}  // namespace linli

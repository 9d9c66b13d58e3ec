#pragma once

#include "platform/jobs/job.hpp"
#include "platform/runtime/runtime.hpp"
#include "trade/bills/model.hpp"
#include "trade/payments/gateway.hpp"
#include "trade/payments/settling.hpp"

namespace linli::bills {

// Gets the providers' bills and has them matched. That may take a minute, so it is done as a report.
class Service {
 public:
  Service(Runtime runtime, payments::Gateway& gateway, const payments::Settling& settling);

  Task<Result<Matched>> check(Actor actor, std::string provider, Day day);
  // The file must outlive the task.
  Task<Result<Matched>> check_upload(UserId actor, std::string provider, Day day, std::string_view file);

  // Fetches the bills of the last days that have not been matched. One that stays away becomes a problem.
  Task<> catch_up();
  // Once an hour, in one of all the processes.
  Task<> catch_up_if_due();

 private:
  Result<const payments::Provider*> provider_for(const std::string& name, Day day) const;
  Task<> catch_up_with(std::string provider);
  Task<Result<Matched>> check_or_say_why(std::string provider, Day day);

  Runtime runtime_;
  payments::Gateway& gateway_;
  const payments::Settling& settling_;
  jobs::Job hourly_;
};

}  // namespace linli::bills

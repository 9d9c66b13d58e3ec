#pragma once

#include <string>

#include "core/task.hpp"

namespace linli::sms {

enum class Delivery { sent, throttled };

// Implementations are shared by all threads.
class Sender {
 public:
  virtual ~Sender() = default;

  // Throws Unavailable if the provider fails.
  virtual Task<Delivery> send_code(std::string phone, std::string code) = 0;
};

// Sends nothing: the code goes to the log, for development.
class LogSender final : public Sender {
 public:
  Task<Delivery> send_code(std::string phone, std::string code) override;
};

}  // namespace linli::sms

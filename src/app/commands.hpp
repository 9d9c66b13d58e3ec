#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/interrupt.hpp"
#include "app/settings.hpp"

// Each gives the exit code, or throws. Results go to standard output, logs and progress to standard error.
namespace linli::app::commands {

struct Invocation {
  Settings settings;
  Interrupt& interrupt;
};

int serve(const Invocation& call);

int user_token(const Invocation& call, const std::string& phone, bool as_admin, const std::string& role);
int user_code(const Invocation& call, const std::string& phone);
int user_tokens(const Invocation& call, std::int64_t count);
int sale_create(const Invocation& call, std::int64_t shop, std::int64_t stock, std::int64_t buckets);
int audit(const Invocation& call, bool repair);
int bill_check(const Invocation& call, const std::string& day);
int dead_letters_list(const Invocation& call);
// Without ids, all of them.
enum class Disposal { retry, discard };
int dead_letters_dispose(const Invocation& call, Disposal disposal, std::vector<std::int64_t> ids);
int import_hmdp(const Invocation& call, const std::string& from_mysql, const std::string& from_redis,
                const std::string& images);

struct SheetOptions {
  std::string file;
  std::string encoding = "utf-8";
  std::string coordinates = "gcj02";
  std::optional<std::string> type;
  std::vector<std::string> type_mappings;
  bool is_dry_run = false;
};
int import_shops(const Invocation& call, const SheetOptions& options);
int backup(const Invocation& call, const std::string& file);
int restore(const Invocation& call, const std::string& file);
int doctor(const Invocation& call);

int redis_cli(const Invocation& call, const std::vector<std::string>& arguments);
int sql_cli(const Invocation& call, const std::vector<std::string>& arguments);

}  // namespace linli::app::commands

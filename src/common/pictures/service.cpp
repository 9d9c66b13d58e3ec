#include "common/pictures/service.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/pictures/model.hpp"
#include "common/pictures/store.hpp"
#include "core/log.hpp"
#include "core/sizes.hpp"
#include "platform/http/multipart.hpp"
#include "platform/limits/limiter.hpp"

namespace linli::pictures {
namespace {

constexpr std::chrono::days quota_window{1};
constexpr std::chrono::days kept_for_draft{30};

std::string upload_count_key(UserId user) {
  return fmt::format("limit:uploads:{}", user.value);
}

std::string upload_bytes_key(UserId user) {
  return fmt::format("limit:upload-bytes:{}", user.value);
}

std::unexpected<Refusal> not_yours() {
  return not_allowed("只能删除自己上传的图片", "Only its uploader may delete a picture");
}

std::unexpected<Refusal> out_of_room(std::int64_t bytes_per_day) {
  return refuse("too_many_uploads", fmt::format("今天上传的图片已达 {} MB 的上限", bytes_per_day >> 20),
                fmt::format("Your pictures have taken the {} MB allowed in a day", bytes_per_day >> 20));
}

}  // namespace

Task<Result<std::string>> Service::upload(UserId user, const http::Request& request,
                                          receipts::Receipt<std::string> receipt) {
  const Result<images::Drawn> drawn = co_await draw_within_quota(user, request);
  if (!drawn) co_return std::unexpected(drawn.error());

  // The row comes first, so that the sweep finds whatever a crash leaves behind.
  const std::string name = new_name(images::format_of(drawn->full).value().extension);
  co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { store::insert(db, name, user, runtime_.clock.now()); });
  co_await resources_.files.run([&] { files_.put(name, *drawn); });
  // The receipt comes last, so that it never names a file that was not written. Without one, the sweep takes
  // it.
  co_return co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return receipt.keep(db, "/" + name); });
}

Task<std::vector<std::string>> Service::keep_for_draft(UserId user, std::string addresses) {
  const Time counts_as_idle_from = runtime_.clock.now() + kept_for_draft - options_.kept_unused;
  co_return co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return store::put_off_sweep(db, addresses, user, counts_as_idle_from); });
}

Task<Result<images::Drawn>> Service::draw_within_quota(UserId user, const http::Request& request) {
  const Turns::Turn turn = co_await resources_.turns.wait_for(user.value);
  if (!turn) co_return http::too_many_uploads_at_once();
  if (!co_await limits::take(runtime_.redis, upload_count_key(user),
                             {options_.uploads_per_day, quota_window})) {
    co_return refuse("too_many_uploads", "今天上传的图片已达上限",
                     "You have uploaded all the pictures allowed in a day");
  }
  const std::string room_key = upload_bytes_key(user);
  const limits::Rate room{options_.stored_bytes_per_day, quota_window};
  if (!co_await limits::has_room(runtime_.redis, room_key, room)) co_return out_of_room(room.limit);

  Result<images::Drawn> drawn = co_await resources_.drawing.run([&] {
    const auto file = http::uploaded_file(request);
    return file ? draw(*file) : std::unexpected(file.error());
  });
  if (!drawn) co_return drawn;
  const std::int64_t stored_bytes = std::ssize(drawn->full) + std::ssize(drawn->thumbnail);
  if (!co_await limits::take_amount(runtime_.redis, room_key, room, stored_bytes))
    co_return out_of_room(room.limit);
  co_return drawn;
}

Task<Result<bool>> Service::adopt(std::string name, std::size_t size, std::function<std::string()> read) {
  if (co_await resources_.files.run([&] { return files_.has(name); })) co_return false;
  if (size > options_.max_bytes) co_return too_large();
  const Result<images::Drawn> drawn = co_await resources_.drawing.run([&] { return draw(read()); });
  if (!drawn) co_return std::unexpected(drawn.error());
  co_await resources_.files.run([&] { files_.put(name, *drawn); });
  co_return true;
}

std::unexpected<Refusal> Service::too_large() const {
  const std::string limit = format_size(options_.max_bytes);
  return refuse("too_large", "图片不能超过 " + limit, "A picture may be at most " + limit,
                Refusal::Kind::too_large);
}

Result<images::Drawn> Service::draw(std::string_view bytes) const {
  if (bytes.size() > options_.max_bytes) return too_large();
  return images::draw(bytes, options_.drawing);
}

Task<Result<>> Service::remove(UserId user, std::string address) {
  const auto name = name_in(address);
  if (!name || !name->starts_with("blogs/") || !name->contains('.')) {
    co_return refuse_field("name", "不是上传图片的地址", "is not the address of an uploaded picture");
  }
  const Result<bool> removed = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<bool> {
    const auto upload = store::lock(db, *name);
    if (!upload) return false;
    if (upload->owner != user) return not_yours();
    if (!upload->idle_since) {
      return refuse("picture_in_use", "图片正在使用中，请先从笔记或资料中移除",
                    "The picture is in use; first take it out of the blog or profile");
    }
    store::remove(db, *name);
    return true;
  });
  if (!removed) co_return std::unexpected(removed.error());
  if (*removed) {
    co_await best_effort(delete_files({*name}));
  } else if (co_await resources_.files.run([&] { return resources_.storage->has(*name); })) {
    co_return not_yours();
  }
  co_return Result<>();
}

Task<> Service::move_files() {
  const auto move = [this](const store::Move& due) {
    due.is_withheld ? files_.withhold(due.name) : files_.show_again(due.name);
  };
  while (!runtime_.tasks.stopping()) {
    const auto moves = co_await runtime_.sql.read(store::some_moves_due);
    if (moves.empty()) co_return;
    std::exception_ptr failure;  // One file that cannot be moved must not leave the others in sight.
    for (const store::Move& due : moves) {
      try {
        co_await resources_.files.run([&] { move(due); });
        co_await runtime_.sql.transaction([&](sql::Connection& db) { store::note_moved(db, due); });
      } catch (const Unavailable&) {
        failure = std::current_exception();
      }
      if (runtime_.tasks.stopping()) break;
    }
    if (failure) std::rethrow_exception(failure);
  }
}

Task<> Service::sweep() {
  return runtime_.in_batches([this](sql::Connection& db, Time now) {
    const auto names = store::lock_some_idle_before(db, now - options_.kept_unused);
    for (const std::string& name : names) store::remove(db, name);
    return !names.empty();
  });
}

Task<> Service::forget(UserId user) {
  return runtime_.redis.unlink({upload_count_key(user), upload_bytes_key(user)});
}

Task<> Service::delete_files(std::vector<std::string> names) {
  // A backup that is under way still needs them, but nobody else may see them.
  const bool are_kept = co_await runtime_.sql.read(store::are_files_kept);
  try {
    co_await resources_.files.run([&] {
      for (const std::string& name : names) are_kept ? files_.withhold(name) : files_.remove(name);
    });
    if (!are_kept) co_return;
  } catch (const Unavailable& outage) {
    // Thrown on, it would hold up every other event until the store is back.
    log::warn("some pictures will be deleted later: {}", outage.what());
  }
  co_await runtime_.sql.transaction([&](sql::Connection& db) { store::put_off_deleting(db, names); });
}

}  // namespace linli::pictures

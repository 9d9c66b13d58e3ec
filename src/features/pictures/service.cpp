#include "features/pictures/service.hpp"

#include <fmt/core.h>

#include "core/log.hpp"
#include "features/pictures/model.hpp"
#include "features/pictures/store.hpp"
#include "platform/fetch/fetch.hpp"
#include "platform/http/multipart.hpp"
#include "platform/images/images.hpp"
#include "platform/limits/limiter.hpp"

namespace linli::pictures {
namespace {

constexpr int full_side = 2560;
constexpr int thumbnail_side = 480;

std::unexpected<Refusal> no_such_picture() {
  return refuse("not_found", "图片不存在", "There is no such picture", Refusal::Kind::no_route);
}

std::unexpected<Refusal> not_yours() {
  return not_allowed("只能删除自己上传的图片", "Only its uploader may delete a picture");
}

}  // namespace

Task<Result<std::string>> Service::upload(UserId user, const http::Request& request) {
  if (!co_await limits::take(runtime_.redis, fmt::format("limit:uploads:{}", user.value),
                             {options_.uploads_per_day, std::chrono::days{1}})) {
    co_return refuse("too_many_uploads", "今天上传的图片已达上限",
                     "You have uploaded all the pictures allowed in a day");
  }
  const Result<Drawn> drawn = co_await studio_.drawing.run([&]() -> Result<Drawn> {
    const auto file = http::uploaded_file(request);
    return file ? draw(*file) : std::unexpected(file.error());
  });
  if (!drawn) co_return std::unexpected(drawn.error());

  // The row comes first, so that the sweep finds whatever a crash leaves behind.
  const std::string name = new_name(images::format_of(drawn->full).value().extension);
  co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { store::insert(db, name, user, runtime_.clock.now()); });
  co_await put(name, *drawn);
  co_return "/" + name;
}

Task<Result<bool>> Service::adopt(std::string name, std::size_t size, std::function<std::string()> read) {
  if (co_await studio_.files.run([&] { return studio_.storage->has(name); })) co_return false;
  if (size > options_.max_bytes) co_return too_large();
  const Result<Drawn> drawn = co_await studio_.drawing.run([&] { return draw(read()); });
  if (!drawn) co_return std::unexpected(drawn.error());
  co_await put(name, *drawn);
  co_return true;
}

std::unexpected<Refusal> Service::too_large() const {
  return refuse("too_large", fmt::format("file 不能超过 {} 字节", options_.max_bytes),
                fmt::format("file may have at most {} bytes", options_.max_bytes), Refusal::Kind::too_large);
}

Result<Service::Drawn> Service::draw(std::string_view bytes) const {
  if (bytes.size() > options_.max_bytes) return too_large();
  auto full = images::redraw(bytes, full_side, options_.max_megapixels);
  if (!full) return std::unexpected(full.error());
  auto thumbnail = images::redraw(*full, thumbnail_side, options_.max_megapixels);
  if (!thumbnail) return std::unexpected(thumbnail.error());
  return Drawn{std::move(*full), std::move(*thumbnail)};
}

Task<> Service::put(const std::string& name, const Drawn& drawn) {
  return studio_.files.run([&] {
    const std::string_view media_type = images::format_of(drawn.full).value().media_type;
    studio_.storage->put(thumbnail_of(name), drawn.thumbnail, media_type);
    studio_.storage->put(name, drawn.full, media_type);
  });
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
    co_await best_effort(delete_files({&*name, 1}));
  } else if (co_await studio_.files.run([&] { return studio_.storage->has(*name); })) {
    co_return not_yours();
  }
  co_return Result<>();
}

Task<Result<http::Response>> Service::serve(std::string name, Size size, std::string_view if_none_match) {
  if (!storage::is_valid_name(name)) co_return no_such_picture();
  if (!options_.public_url.empty()) {
    const std::string file = fetch::encode_path(size == Size::thumbnail ? thumbnail_of(name) : name);
    co_return http::Response{
        .status = 302,
        .content_type = "text/plain",
        .headers = fmt::format("Location: {}/{}\r\nCache-Control: public, max-age=86400\r\n",
                               options_.public_url, file)};
  }
  co_return co_await studio_.files.run([&]() -> Result<http::Response> {
    std::optional<std::string> bytes;
    if (size == Size::thumbnail) bytes = studio_.storage->get(thumbnail_of(name));
    if (!bytes) bytes = studio_.storage->get(name);
    // The folder may be shared with a web server, and hold other things.
    const auto format = bytes ? images::format_of(*bytes) : std::nullopt;
    if (!format) return no_such_picture();

    const std::string tag = fmt::format("\"{:x}\"", std::hash<std::string>()(*bytes));
    return http::Response{
        .status = if_none_match.contains(tag) ? 304U : 200U,
        .content_type = format->media_type,
        .headers =
            "Cache-Control: public, max-age=31536000, immutable\r\nX-Content-Type-Options: nosniff\r\nETag: " +
            tag + "\r\n",
        .body = std::move(*bytes)};
  });
}

Task<> Service::sweep() {
  const auto remove_some = [this](sql::Connection& db) {
    const auto names = store::lock_some_idle_before(db, runtime_.clock.now() - options_.kept_unused);
    for (const std::string& name : names) store::remove(db, name);
    return !names.empty();
  };
  while (!runtime_.tasks.stopping() && co_await runtime_.sql.transaction(remove_some)) {
  }
}

std::vector<events::Topic> Service::topics() {
  return {{std::string(store::picture_deleted), [this](auto names) { return delete_files(names); }}};
}

Task<> Service::delete_files(std::span<const std::string> names) {
  const auto remove_all = [this, names] {
    for (const std::string& name : names) {
      studio_.storage->remove(name);
      studio_.storage->remove(thumbnail_of(name));
    }
  };
  if (!co_await runtime_.sql.read(store::are_files_kept)) {
    try {
      co_return co_await studio_.files.run(remove_all);
    } catch (const Unavailable& outage) {
      // Thrown on, it would hold up every other event until the store is back.
      log::warn("some pictures will be deleted later: {}", outage.what());
    }
  }
  co_await runtime_.sql.transaction([names](sql::Connection& db) { store::put_off_deleting(db, names); });
}

}  // namespace linli::pictures

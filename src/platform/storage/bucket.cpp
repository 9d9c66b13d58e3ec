#include "platform/storage/bucket.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <glib.h>

#include <boost/algorithm/string/replace.hpp>
#include <vector>

#include "core/errors.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/fetch/fetch.hpp"

namespace linli::storage {
namespace {

// The text of each element of that name.
std::vector<std::string> elements_in(const std::string& xml, std::string_view name) {
  struct Harvest {
    std::string_view name;
    std::vector<std::string> texts;
  } harvest{name, {}};
  const GMarkupParser parser{
      .text = [](GMarkupParseContext* context, const char* text, gsize size, void* state, GError**) {
        auto& [wanted, texts] = *static_cast<Harvest*>(state);
        if (g_markup_parse_context_get_element(context) == wanted) texts.emplace_back(text, size);
      }};
  const std::unique_ptr<GMarkupParseContext, decltype(&g_markup_parse_context_free)> context(
      g_markup_parse_context_new(&parser, GMarkupParseFlags{}, &harvest, nullptr),
      g_markup_parse_context_free);
  const bool is_whole =
      g_markup_parse_context_parse(context.get(), xml.data(), std::ssize(xml), nullptr) != 0 &&
      g_markup_parse_context_end_parse(context.get(), nullptr) != 0;
  return is_whole ? harvest.texts : std::vector<std::string>();
}

std::string root_of(const BucketAccount& account) {
  using enum BucketAccount::Addressing;
  if (account.addressing == virtual_host)
    return boost::replace_first_copy(account.endpoint, "://", "://" + account.bucket + ".");
  return account.addressing == path ? account.endpoint + "/" + account.bucket : account.endpoint;
}

bool is_absent(const fetch::Reply& reply) {
  return reply.status == 404 && !reply.body.contains("NoSuchBucket");
}

class Bucket final : public Storage {
 public:
  explicit Bucket(BucketAccount account) : account_(std::move(account)), root_(root_of(account_)) {}

  void put(const std::string& name, std::string_view bytes, std::string_view media_type) override {
    check(send({.method = "PUT",
                .url = url_of(name),
                .headers = {fmt::format("Content-Type: {}", media_type),
                            fmt::format("Cache-Control: public, max-age={}", account_.cache_seconds)},
                .body = std::string(bytes)}));
  }

  std::optional<std::string> get(const std::string& name) override {
    fetch::Reply reply = send({.url = url_of(name)});
    if (is_absent(reply)) return std::nullopt;
    check(reply);
    return std::move(reply.body);
  }

  std::optional<Part> read(const std::string& name, std::size_t offset) override {
    constexpr std::size_t part_bytes = 1 << 20;  // Each costs a request.
    constexpr long partial = 206;
    constexpr long past_the_end = 416;
    fetch::Reply reply =
        send({.url = url_of(name),
              .headers = {fmt::format("Range: bytes={}-{}", offset, offset + part_bytes - 1)}});
    if (is_absent(reply)) return std::nullopt;
    if (reply.status == past_the_end) return Part{.is_last = true};
    check(reply);
    // A store may ignore a range, and give the whole file.
    if (reply.status != partial)
      reply.body = reply.body.substr(std::min(offset, reply.body.size()), part_bytes);
    const bool is_last = reply.body.size() < part_bytes;
    return Part{std::move(reply.body), is_last};
  }

  bool has(const std::string& name) override {
    const fetch::Reply reply = send({.method = "HEAD", .url = url_of(name)});
    if (reply.status != 404) check(reply);
    return reply.status != 404;
  }

  void remove(const std::string& name) override {
    if (const fetch::Reply reply = send({.method = "DELETE", .url = url_of(name)}); reply.status != 404)
      check(reply);
  }

  void for_each(const std::function<void(const std::string& name)>& visit) override {
    // libcurl signs the query as it stands, so its fields must be in order.
    for (fetch::Fields query{{"list-type", "2"}};;) {
      const fetch::Reply page = send({.url = root_ + "/?" + fetch::encode(query)});
      check(page);
      const auto has_more = elements_in(page.body, "IsTruncated");
      if (has_more.empty()) throw Unavailable("the picture store gave no list of its files");
      for (const std::string& name : elements_in(page.body, "Key")) {
        if (is_valid_name(name)) visit(name);
      }
      if (has_more.front() != "true") return;
      query = {{"continuation-token", elements_in(page.body, "NextContinuationToken").at(0)}, query.back()};
    }
  }

 private:
  std::string url_of(const std::string& name) const { return root_ + "/" + fetch::encode_path(name); }

  fetch::Reply send(fetch::Request request) const {
    request.headers.push_back("x-amz-content-sha256: " + crypto::to_hex(crypto::sha256(request.body)));
    request.signer = {"aws:amz:" + account_.region + ":s3", account_.key_id, account_.key_secret};
    request.timeout = std::chrono::seconds{20};
    request.max_reply_bytes = 1 << 27;
    return fetch::send(request);
  }

  void check(const fetch::Reply& reply) const {
    if (reply.status / 100 == 2) return;
    const auto codes = elements_in(reply.body, "Code");
    throw Unavailable(fmt::format("the picture store at {} answered {} {}", fetch::host_of(root_),
                                  reply.status, codes.empty() ? "" : codes.front()));
  }

  const BucketAccount account_;
  const std::string root_;
};

}  // namespace

std::unique_ptr<Storage> make_bucket(BucketAccount account) {
  return std::make_unique<Bucket>(std::move(account));
}

}  // namespace linli::storage

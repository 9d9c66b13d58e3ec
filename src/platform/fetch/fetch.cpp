#include "platform/fetch/fetch.hpp"

#include <curl/curl.h>

#include <boost/url/encode.hpp>
#include <boost/url/parse_query.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <memory>

#include <boost/url/parse.hpp>
#include "core/errors.hpp"

namespace linli::fetch {
namespace {

constexpr std::size_t max_head_bytes = 1 << 16;

struct Sink {
  std::string bytes;
  std::size_t room = 0;
  const ScratchFile* file = nullptr;
  std::exception_ptr failure = nullptr;  // It must not pass through libcurl.
};

std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* target) {
  auto& sink = *static_cast<Sink*>(target);
  if (count > sink.room) return 0;
  sink.room -= count;
  try {
    if (sink.file != nullptr) {
      sink.file->append({bytes, count});
    } else {
      sink.bytes.append(bytes, count);
    }
    return count;
  } catch (const std::exception&) {
    sink.failure = std::current_exception();
    return 0;
  }
}

}  // namespace

Reply send(const Request& request) {
  // A new connection each time: on a reused one that has gone stale, libcurl would send again.
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(), curl_easy_cleanup);
  CURL* curl = owner.get();
  // The second keeps libcurl from waiting for "100 Continue", but it would sign that header without sending
  // it.
  const char* first = request.signer ? "User-Agent: linli" : "Expect:";
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(curl_slist_append(nullptr, first),
                                                                            curl_slist_free_all);
  for (const std::string& header : request.headers) curl_slist_append(headers.get(), header.c_str());

  Sink sink{.room = request.max_reply_bytes, .file = request.download_to};
  Sink head{.room = max_head_bytes};
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &sink);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, receive);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &head);
  curl_easy_setopt(curl, CURLOPT_NOBODY, request.method == "HEAD" ? 1L : 0L);
  if (request.signer) {
    curl_easy_setopt(curl, CURLOPT_AWS_SIGV4, request.signer->scope.c_str());
    curl_easy_setopt(curl, CURLOPT_USERNAME, request.signer->key_id.c_str());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, request.signer->key_secret.c_str());
  }
  if (request.method == "POST" || request.method == "PUT") {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.data());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
  }
  if (const CURLcode error = curl_easy_perform(curl); error != CURLE_OK) {
    if (sink.failure) std::rethrow_exception(sink.failure);
    throw Unavailable(host_of(request.url) + ": " + curl_easy_strerror(error));
  }
  Reply reply{.body = std::move(sink.bytes), .headers = std::move(head.bytes)};
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  return reply;
}

std::string encode(const Fields& fields) {
  const auto escaped = [](const std::string& text) {
    return boost::urls::encode(text, boost::urls::unreserved_chars);
  };
  std::string form;
  for (const auto& [name, value] : fields)
    form += (form.empty() ? "" : "&") + escaped(name) + "=" + escaped(value);
  return form;
}

Fields decode(std::string_view form) {
  Fields fields;
  const auto parsed = boost::urls::parse_query(form);
  if (!parsed) return fields;
  boost::urls::encoding_opts options;
  options.space_as_plus = true;
  for (const auto field : *parsed)
    fields.emplace_back(field.key.decode(options), field.value.decode(options));
  return fields;
}

std::string encode_path(std::string_view path) {
  return boost::urls::encode(path, boost::urls::unreserved_chars + '/');
}

std::string host_of(std::string_view url) {
  const auto parsed = boost::urls::parse_uri(url);
  return parsed ? std::string(parsed->encoded_host_and_port()) : "";
}

}  // namespace linli::fetch

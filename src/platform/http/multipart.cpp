#include "platform/http/multipart.hpp"

#include <gmime/gmime.h>

#include <algorithm>
#include <memory>
#include <mutex>

namespace linli::http {
namespace {

// GMime builds objects for every header and part, which a body of nothing else would multiply.
constexpr std::size_t max_lines_with_headers = 200;

template <class T>
auto own(T* object) {
  return std::unique_ptr<T, decltype(&g_object_unref)>(object, g_object_unref);
}

std::size_t occurrences(std::string_view text, std::string_view of) {
  std::size_t count = 0;
  for (auto at = text.find(of); at != std::string_view::npos; at = text.find(of, at + 1)) ++count;
  return count;
}

std::string content_of(GMimePart* part) {
  GMimeDataWrapper* content = g_mime_part_get_content(part);
  if (content == nullptr) return {};
  const auto sink = own(g_mime_stream_mem_new());
  g_mime_data_wrapper_write_to_stream(content, sink.get());
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(reinterpret_cast<GMimeStreamMem*>(sink.get()));
  return {bytes->data, bytes->data + bytes->len};
}

}  // namespace

Result<std::string> uploaded_file(const Request& request) {
  static std::once_flag started;
  std::call_once(started, g_mime_init);

  if (occurrences(request.body, "\n--") > max_lines_with_headers) {
    return refuse("malformed", "表单的字段太多", "The form has too many parts", Refusal::Kind::malformed);
  }
  const auto source = own(g_mime_stream_mem_new());
  g_mime_stream_write_string(source.get(), ("Content-Type: " + request.content_type + "\r\n\r\n").c_str());
  g_mime_stream_write(source.get(), request.body.data(), request.body.size());
  g_mime_stream_reset(source.get());
  const auto parser = own(g_mime_parser_new_with_stream(source.get()));
  const auto body = own(g_mime_parser_construct_part(parser.get(), nullptr));

  if (body && GMIME_IS_MULTIPART(body.get())) {
    auto* form = reinterpret_cast<GMimeMultipart*>(body.get());
    for (int index = 0; index < g_mime_multipart_get_count(form); ++index) {
      GMimeObject* part = g_mime_multipart_get_part(form, index);
      const char* name = g_mime_object_get_content_disposition_parameter(part, "name");
      if (g_strcmp0(name, "file") == 0 && GMIME_IS_PART(part)) {
        return content_of(reinterpret_cast<GMimePart*>(part));
      }
    }
  }
  return refuse_field("file", "必须是 multipart/form-data 中的文件",
                      "must be a file in a multipart/form-data body");
}

}  // namespace linli::http

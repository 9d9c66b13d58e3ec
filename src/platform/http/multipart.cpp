#include "platform/http/multipart.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <gmime/gmime.h>

#include <memory>
#include <mutex>
#include <optional>

namespace linli::http {
namespace {

template <class T>
auto own(T* object) {
  return std::unique_ptr<T, decltype(&g_object_unref)>(object, g_object_unref);
}

struct FileStart {
  std::size_t offset = 0;
  std::string boundary;
};

// GMime copies what it reads, and builds objects for every header and part. So it gets only the form's start.
std::optional<FileStart> find_file(std::string_view content_type, std::string_view body) {
  static std::once_flag started;
  std::call_once(started, g_mime_init);

  const std::string header = fmt::format("Content-Type: {}\r\n\r\n", content_type);
  const std::string start = header + std::string(body.substr(0, max_form_bytes));
  const auto source = own(g_mime_stream_mem_new_with_buffer(start.data(), start.size()));
  const auto parser = own(g_mime_parser_new_with_stream(source.get()));
  g_mime_parser_set_persist_stream(parser.get(), TRUE);  // A part's content is then a range of the source.
  const auto whole = own(g_mime_parser_construct_part(parser.get(), nullptr));
  if (!whole || !GMIME_IS_MULTIPART(whole.get())) return std::nullopt;

  auto* form = reinterpret_cast<GMimeMultipart*>(whole.get());
  for (int index = 0; index < g_mime_multipart_get_count(form); ++index) {
    GMimeObject* part = g_mime_multipart_get_part(form, index);
    const char* name = g_mime_object_get_content_disposition_parameter(part, "name");
    if (g_strcmp0(name, "file") != 0 || !GMIME_IS_PART(part)) continue;
    GMimeDataWrapper* content = g_mime_part_get_content(reinterpret_cast<GMimePart*>(part));
    if (content == nullptr) break;
    return FileStart{.offset = g_mime_data_wrapper_get_stream(content)->bound_start - header.size(),
                     .boundary = g_mime_multipart_get_boundary(form)};
  }
  return std::nullopt;
}

}  // namespace

Result<std::string_view> uploaded_file(const Request& request) {
  const std::string_view body = request.whole_body();
  if (const auto start = find_file(request.content_type, body)) {
    if (const std::size_t end = body.find("\n--" + start->boundary, start->offset); end != body.npos) {
      std::string_view file = body.substr(start->offset, end - start->offset);
      if (file.ends_with('\r')) file.remove_suffix(1);
      return file;
    }
  }
  return refuse_field("file", "必须是 multipart/form-data 中的文件",
                      "must be a file in a multipart/form-data body");
}

}  // namespace linli::http

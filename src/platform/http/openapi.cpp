#include "platform/http/openapi.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

namespace linli::http {
namespace {

using boost::json::array;
using boost::json::object;
using json::Schema;

object to_json(const Schema& schema) {
  object out;
  out["type"] = schema.type;
  const bool text = schema.type == "string";
  if (!schema.description.empty()) out["description"] = schema.description;
  if (schema.min) out[text ? "minLength" : "minimum"] = *schema.min;
  if (schema.max) out[text ? "maxLength" : "maximum"] = *schema.max;
  if (!schema.choices.empty()) out["enum"] = array(schema.choices.begin(), schema.choices.end());
  if (schema.type == "array") out["items"] = to_json(schema.children.front());
  if (schema.type != "object") return out;

  object properties;
  array required;
  for (const Schema& member : schema.children) {
    properties[member.name] = to_json(member);
    if (member.required) required.emplace_back(member.name);
  }
  out["properties"] = std::move(properties);
  if (!required.empty()) out["required"] = std::move(required);
  return out;
}

object as_content(const Schema& schema, std::string_view media_type = "application/json") {
  object content;
  content[media_type].emplace_object()["schema"] = to_json(schema);
  return content;
}

object describe_reply(const Routes::Entry& entry) {
  object reply;
  reply["description"] = entry.enveloped
                             ? "The envelope. A refusal has `code` and `errorMsg` in place of `data`."
                             : "A document without the envelope.";
  if (!entry.enveloped) return reply;
  Schema envelope{.type = "object",
                  .children = {{.type = "boolean", .name = "success"},
                               {.type = "string", .name = "code", .required = false},
                               {.type = "string", .name = "errorMsg", .required = false}}};
  if (entry.data) {
    Schema& data = envelope.children.emplace_back(*entry.data);
    data.name = "data";
    data.required = false;
  }
  reply["content"] = as_content(envelope);
  return reply;
}

object describe_operation(const Routes::Entry& entry) {
  const Route& route = entry.route;
  const bool sends_file = route.trait == Trait::file || route.trait == Trait::upload;
  const bool takes_body = route.method != "GET" && route.method != "DELETE" && !sends_file;
  array parameters;
  Schema body{.type = "object"};
  for (const Schema& member : entry.input.children) {
    const bool in_path = route.path.contains("{" + member.name + "}");
    if (takes_body && !in_path) {
      body.children.push_back(member);
      continue;
    }
    parameters.push_back(object{{"name", member.name},
                                {"in", in_path ? "path" : "query"},
                                {"required", member.required},
                                {"schema", to_json(member)}});
  }

  object operation;
  operation["summary"] = route.summary;
  if (route.access.rank != nullptr) operation["description"] = route.access.rank->description;
  if (route.access.needs_login) {
    operation["security"].emplace_array().emplace_back(object()).as_object()["token"] = array();
  }
  if (!parameters.empty()) operation["parameters"] = std::move(parameters);
  if (route.trait == Trait::upload) {
    body.children.push_back({.type = "string", .description = "The file's bytes", .name = "file"});
    operation["requestBody"] =
        object{{"required", true}, {"content", as_content(body, "multipart/form-data")}};
  } else if (route.trait == Trait::file) {
    operation["requestBody"] =
        object{{"required", true}, {"content", as_content({.type = "string"}, "application/octet-stream")}};
  } else if (!body.children.empty()) {
    operation["requestBody"] = object{{"required", true}, {"content", as_content(body)}};
  }
  operation["responses"].emplace_object()["200"] = describe_reply(entry);
  return operation;
}

}  // namespace

std::string describe(const Routes& routes, std::string_view title, std::string_view version) {
  object paths;
  for (const Routes::Entry& entry : routes.entries()) {
    std::string method(entry.route.method);
    for (char& letter : method) letter = static_cast<char>(std::tolower(letter));
    paths.emplace(entry.route.path, object()).first->value().as_object()[method] = describe_operation(entry);
  }
  object document;
  document["openapi"] = "3.0.3";
  document["info"] = object{{"title", title}, {"version", version}};
  document["paths"] = std::move(paths);
  document["components"].emplace_object()["securitySchemes"].emplace_object()["token"] =
      object{{"type", "http"}, {"scheme", "bearer"}};
  return boost::json::serialize(document);
}

}  // namespace linli::http

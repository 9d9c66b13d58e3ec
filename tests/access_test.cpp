#include <boost/json/serialize.hpp>

#include "core/text.hpp"
#include "platform/fetch/fetch.hpp"
#include "support/pictures.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

// The writes that touch only what is the caller's, or that anyone may add to. Every other write, and so every
// new one, is aimed at what belongs to someone else and must be refused.
const std::set<std::string> open_writes{"POST /user/code",
                                        "POST /user/login",
                                        "POST /user/logout",
                                        "POST /user/logout/all",
                                        "PUT /user/password",
                                        "POST /user/delete",
                                        "POST /report",
                                        "PUT /user/me",
                                        "POST /user/sign",
                                        "POST /user/sign/make-up",
                                        "POST /upload/blog",
                                        "POST /blog",
                                        "PUT /blog/like/{id}",
                                        "POST /blog-comments",
                                        "PUT /follow/{id}/{isFollow}",
                                        "POST /review",
                                        "POST /notifications/read",
                                        "POST /merchant/applications",
                                        "PUT /voucher/{id}/alert",
                                        "POST /voucher-order",
                                        "POST /voucher-order/seckill/{id}",
                                        "PUT /cart/{voucherId}",
                                        "DELETE /cart/{voucherId}",
                                        "PUT /cart/selection",
                                        "POST /cart/checkout",
                                        "POST /payment/notice",
                                        "PUT /shop/{id}/subscription",
                                        "DELETE /shop/{id}/subscription",
                                        "PUT /voucher/{id}/reminder",
                                        "DELETE /voucher/{id}/reminder",
                                        "PUT /lottery/{id}/entry"};

// A merchant may read these, and finds only their own shops' rows.
const std::set<std::string> scoped_lists{"GET /admin/shops", "GET /admin/vouchers", "GET /admin/orders",
                                         "GET /admin/trail"};

const std::set<std::string> cashiers_work{"GET /redeem/{code}", "POST /redeem"};

// Ann and the first shop own the first of everything, so an id of 1 is theirs.
class Access : public TradeTest {
 protected:
  Access() {
    new_sale(5, shop);
    order_id = paid_order(ann, new_voucher());
    code = code_of(ann, order_id);
    upload_name = client.call(upload(picture(8, 8), ann.token)).text();
    post(ann);
    client.post("/blog-comments", ann.token, R"({"blogId":1,"content":"好"})").number();
    client.post("/review", ann.token, R"({"shopId":1,"stars":5})").number();
    client
        .post("/merchant/applications", ann.token,
              R"({"name":"新店","typeId":1,"address":"路","x":1,"y":1,"contact":"only for admins"})")
        .number();
    client.post("/shop/1/news", owner.token, R"({"text":"公告"})").number();
    client.post("/lottery", owner.token, R"({"voucherId":2,"prizes":1)" + time_member("drawTime", 1h) + "}")
        .number();
    wait_for_events();
  }

  // A good value that points at what is Ann's or the first shop's.
  Json value_for(std::string_view path, std::string_view name, const Json& schema) const {
    const auto& type = schema.at("type").as_string();
    if (name == "code") return code.c_str();
    if (name == "phone") return "13800000002";
    if (name == "name" && path.starts_with("/upload")) return upload_name.c_str();
    if (name == "id" && type == "string") return order_id.c_str();
    if (name == "userId") return path.starts_with("/shop") ? owner.id : ann.id;
    if (name == "id" && (path.contains("/user") || path.starts_with("/follow"))) return ann.id;
    if (name == "beginTime") return "2090-01-01T00:00";
    if (name.ends_with("Time")) return "2091-01-01T00:00";
    if (name == "from") return "2020-01-01";
    if (name == "to") return "2020-01-02";
    if (type == "boolean") return true;
    if (const Json* choices = schema.as_object().if_contains("enum")) return choices->at(0);
    return type == "string" ? Json("1") : Json(name == "total" ? 9 : 1);
  }

  Call call_of(const std::string& method, const std::string& path, const Json& operation) const {
    Call call{method, path};
    fetch::Fields query;
    for (const Json& parameter : member_or_empty(operation, "parameters")) {
      const std::string name(parameter.at("name").as_string());
      const Json value = value_for(path, name, parameter.at("schema"));
      const std::string text = value.is_string() ? value.as_string().c_str() : boost::json::serialize(value);
      if (const auto at = call.target.find("{" + name + "}"); at != std::string::npos) {
        call.target.replace(at, name.size() + 2, text);
      } else if (parameter.at("required") == true || name == "shopId") {
        query.emplace_back(name, text);
      }
    }
    call.target += "?" + fetch::encode(query);

    boost::system::error_code none;
    if (const Json* schema = operation.find_pointer("/requestBody/content/application~1json/schema", none)) {
      boost::json::object body;
      for (const auto& member : schema->at("properties").as_object()) {
        const bool is_required =
            std::ranges::count(member_or_empty(*schema, "required"), Json(member.key())) > 0;
        if (is_required || member.key().ends_with("Time"))
          body[member.key()] = value_for(path, member.key(), member.value());
      }
      call.body = boost::json::serialize(body);
    }
    return call;
  }

  static boost::json::array member_or_empty(const Json& object, const char* name) {
    const Json* member = object.as_object().if_contains(name);
    return member != nullptr ? member->as_array() : boost::json::array();
  }

  std::vector<std::string> checksums() const {
    sql::Connection db = connect();
    const auto tables = db.query<std::string>(
        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() "
        "AND table_name NOT IN ('feed_reader', 'like_tally', 'outbox', 'view_tally', 'job_run', 'trending_blog') ORDER BY table_name");
    return list_of(tables, [&](const std::string& table) {
      const auto row = db.query_one<Checksum>("CHECKSUM TABLE " + table).value();
      return fmt::format("{} {}", row.table, row.sum);
    });
  }

  void check(const std::string& route, const Json& operation, Call call, const Person& intruder) const {
    call.token = intruder.token;
    const Reply reply = client.call(call);
    SCOPED_TRACE(
        fmt::format("{} {} as {}: {}", call.target, call.body, intruder.id, reply.body.substr(0, 200)));
    EXPECT_LT(reply.status, 500);
    if (route != "GET /openapi.json") {
      for (const std::string& secret :
           {order_id, code, std::string("13800000001"), std::string("only for admins")}) {
        EXPECT_FALSE(reply.body.contains(secret)) << secret;
      }
    }

    const bool needs_rank = operation.as_object().contains("description");
    const bool is_private = needs_rank || !route.starts_with("GET ") ||
                            route.contains("/voucher-order/{id}") || route.ends_with("/delete");
    if (intruder.token.empty() && operation.as_object().contains("security")) {
      EXPECT_EQ(reply.status, 401);
    } else if (intruder.id == rival.id && scoped_lists.contains(route)) {
      for (const Json& row : member_or_empty(reply.data(), "rows")) EXPECT_EQ(row.at("id"), other_shop);
    } else if (is_private && !open_writes.contains(route)) {
      // Another's order is not even admitted to exist.
      const char* refusal = route.contains("/voucher-order/") ? "not_found" : "not_allowed";
      EXPECT_EQ(reply.code(),
                intruder.id == rival.id && cashiers_work.contains(route) ? "other_shop" : refusal);
    }
  }

  struct Checksum {
    std::string table;
    std::int64_t sum = 0;
    BOOST_DESCRIBE_CLASS(Checksum, (), (table, sum), (), ())
  };

  std::string order_id;
  std::string code;
  std::string upload_name;
};

TEST_F(Access, NobodyReadsOrChangesWhatIsNotTheirs) {
  const auto before = checksums();
  const Json paths = parse_json(client.get("/openapi.json").body).at("paths");
  std::set<std::string> walked;
  for (const auto& path : paths.as_object()) {
    for (const auto& operation : path.value().as_object()) {
      std::string method = operation.key();
      for (char& letter : method) letter = static_cast<char>(std::toupper(letter));
      const std::string route = method + " " + std::string(path.key());
      const Call call = call_of(method, path.key(), operation.value());
      walked.insert(route);
      EXPECT_TRUE(operation.value().as_object().contains("description") || !route.contains(" /admin"))
          << route;

      const bool is_open = open_writes.contains(route);
      if (!is_open || operation.value().as_object().contains("security"))
        check(route, operation.value(), call, {});
      if (is_open) continue;
      for (const Person& intruder : {bob, rival}) check(route, operation.value(), call, intruder);
      if (!cashiers_work.contains(route)) check(route, operation.value(), call, cashier);
    }
  }
  EXPECT_THAT(open_writes, testing::IsSubsetOf(walked));
  EXPECT_EQ(checksums(), before);
}

TEST_F(Access, OpenWritesLeaveOtherPeoplesThingsAlone) {
  client.put("/cart/2", ann.token, "{}");
  const auto anns = [&] {
    std::string seen;
    for (const char* target :
         {"/user/me", "/user/account", "/cart", "/review/mine?id=1", "/voucher-order/of/me",
          "/merchant/applications", "/voucher/1/alert", "/user/sign/streak"}) {
      seen += client.get(target, ann.token).body;
    }
    return seen + std::to_string(count(fmt::format("notification WHERE is_read AND user_id = {}", ann.id)));
  };
  const std::string before = anns();
  const Json paths = parse_json(client.get("/openapi.json").body).at("paths");
  for (const std::string& route : open_writes) {
    const auto words = split(route, " ");
    std::string method(words[0]);
    for (char& letter : method) letter = static_cast<char>(std::tolower(letter));
    Call call = call_of(std::string(words[0]), std::string(words[1]), paths.at(words[1]).at(method));
    call.target += fmt::format("&userId={}", ann.id);
    call.token = log_in("13800000002");
    EXPECT_LT(client.call(call).status, 500) << route;
  }
  EXPECT_EQ(anns(), before);
}

}  // namespace
}  // namespace linli::test

#include <gmock/gmock.h>

#include <fstream>

#include "support/program.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

class ShopImport : public TradeTest {
 protected:
  static constexpr std::string_view header =
      "name,type,address,longitude,latitude,area,average price,hours,pictures\n";
  const std::string clean =
      std::string(header) +
      "桂花糕铺,美食,\"河坊街 1 号, 后门\",120.17,30.24,上城,1280,10:00-22:00,\"https://a.example/1.jpg,/imgs/2.jpg\"\n"
      "Joe's 12\" Pizza,3,Main St,120.5,30.5,,,,\n";

  Reply send(const std::string& file, const std::string& query = "") const {
    return client.post("/admin/shop-import?" + query, boss, file);
  }

  // The shops that it would make, without their times.
  Json preview(const std::string& file, const std::string& query = "") const {
    const Json summary = send(file, "dryRun=true&" + query).data();
    EXPECT_EQ(summary.at("problems"), Json(boost::json::array()));
    Json shops = summary.at("preview");
    for (Json& one : shops.as_array()) {
      for (const char* time : {"createTime", "updateTime"}) one.as_object().erase(time);
    }
    return shops;
  }

  std::string complaint(const std::string& file) const {
    return client.call({"POST", "/admin/shop-import", boss, file, "X-Lang: en\r\n"}).message();
  }

  Finished command(const std::string& file, Arguments more = {}) const {
    std::ofstream(folder.path() / "店.csv", std::ios::binary) << file;
    more.insert(more.begin(), {"import", "shops", folder.path() / "店.csv"});
    return run_linli(on(site.settings, more));
  }

  const TemporaryFolder folder;
};

TEST_F(ShopImport, ReadsAFileAsPeopleSaveIt) {
  const Json expected = preview(clean);
  EXPECT_EQ(expected.at(0),
            parse_json(R"({"id":0,"name":"桂花糕铺","typeId":1,"images":"https://a.example/1.jpg,/imgs/2.jpg",
      "area":"上城","address":"河坊街 1 号, 后门","x":120.17,"y":30.24,"avgPrice":1280,"sold":0,"comments":0,"score":0,"openHours":"10:00-22:00","revision":1,"status":"open"})"));
  EXPECT_EQ(expected.at(1).at("name"), "Joe's 12\" Pizza");
  for (
      const char* saved :
      {"\ufeff名称;类型;地址;经度;纬度;商圈;人均（元）;营业时间;图片;\r\n;;;;\r\n"
       "桂花糕铺;1.0;\"河坊街 1 号,\r\n后门\";120,17;30,24;上城;1.280,00;10:00-22:00;\"https://a.example/1.jpg; /imgs/2.jpg\";\r\n\r\n"
       "\"Joe's 12\"\" Pizza\";丽人 美发;Main St;120,5;30,5",
       "Shops, by name; 2026\r\r LATITUDE \tNote\tLongitude\tName\tTYPE\tAddress\tAvg_Price\tPictures\tArea\tOpening Hours\r"
       "３０.２４\tx\t 120.17°\t\u3000桂花糕铺\u00a0\t 美食\t河坊街  1 号, 后门\t¥1,280\thttps://a.example/1.jpg /imgs/2.jpg\t上城\t10:00-22:00\r"
       "30.5\t\t1.205E+2\tJoe's 12\" Pizza\t丽人·美发\tMain St\r\t\t\r"}) {
    EXPECT_EQ(preview(saved), expected) << saved;
  }
  EXPECT_EQ(count("shop"), 2) << "a dry run writes nothing";
}

TEST_F(ShopImport, ShiftsOtherCoordinates) {
  const auto place = [&](const std::string& pair, const std::string& system) {
    const Json one = preview(std::string(header) + "店,1,路," + pair, "coordinates=" + system).at(0);
    return std::pair(one.at("x").as_double(), one.at("y").as_double());
  };
  const auto is_near = [](double x, double y) {
    return testing::Pair(testing::DoubleNear(x, 2e-6), testing::DoubleNear(y, 2e-6));
  };
  EXPECT_THAT(place("116.214443,39.904458", "wgs84"), is_near(116.220513, 39.905696));
  EXPECT_THAT(place("116.404,39.915", "bd09"), is_near(116.397627, 39.908657));
}

TEST_F(ShopImport, NamesRowAndColumnAndThenWritesNothing) {
  for (const auto& [rows, cause] :
       {std::pair("\n\"a\nb\",1,路,1,1\n店,1,路,30.2,120.1",
                  "row 6, column latitude: \"120.1\" is beyond ±85; are longitude and latitude swapped?"),
        {"店,1,路,0,0", "row 4: its position is 0,0"},
        {"店,书店,路,1,1", "row 4, column type: \"书店\" is not the name or the id of a shop type"},
        {" ,1,路,1,1", "row 4, column name: it is empty"},
        {"店,1,路,东经,1", "row 4, column longitude"},
        {"店,1,路,1,1,,,,,多余", "row 4: it has more cells than the header"},
        {"\"店,1,路,1,1\n", "row 4: a quotation mark is never closed"},
        {"\"店,1,路,1,1\n\"馆\",1,路,1,1", "row 4: a quotation mark is never closed"},
        {"店,1,路,1,1\n店 ,1,路,1,2", "row 5: it has the name and address of row 4"}}) {
    EXPECT_THAT(complaint(clean + rows), testing::StartsWith(cause));
  }
  EXPECT_EQ(complaint("名称,类型,地址\n"), "the header in row 1 lacks longitude (经度), latitude (纬度)");
  EXPECT_THAT(complaint("名称," + clean), testing::HasSubstr("two columns for name"));
  EXPECT_THAT(complaint(""), testing::StartsWith("there is no header"));
  EXPECT_THAT(complaint(std::string(header)), testing::StartsWith("there is no shop"));
  EXPECT_THAT(complaint("PK\3\4"), testing::HasSubstr("Excel workbook"));
  EXPECT_EQ(count("shop"), 2);
}

TEST_F(ShopImport, AnOptionalCellThatCannotBeReadIsAWarning) {
  const Json summary = send(std::string(header) + "店,1,路,1,1,,1.280,看心情,javascript:x").data();
  EXPECT_THAT(
      list_of(summary.at("warnings").as_array(), [](const Json& warning) { return warning.at("column"); }),
      testing::ElementsAre("average price", "hours", "pictures"));
  EXPECT_EQ(count("shop WHERE name = '店' AND avg_price IS NULL AND images = '' AND open_hours = '看心情'"),
            1);
}

TEST_F(ShopImport, ReadsListsAsMapsExportThem) {
  const Json shops = preview(
      "POI名称,POI类型,address,location,tel,district,business_area,cost\n"
      "甲酒楼,餐饮服务;中餐厅;综合酒楼,甲路,\"120.1501,30.3342\",0571-1000001;13700000001,拱墅区,大关,人均￥58\n"
      "乙歌城,体育休闲服务;娱乐场所;KTV|餐饮服务;冷饮店,[],\"{'lat': 30.5, 'lng': 120.5}\",[],-,暂无,null\n"
      "丙小酒,美食;酒吧,丙路,\"120.2,30.2\",-,,,58元/位\n");
  EXPECT_THAT(list_of(shops.as_array(), [](const Json& one) { return one.at("typeId"); }),
              testing::ElementsAre(1, 2, 8));
  EXPECT_EQ(std::tuple(shops.at(0).at("y"), shops.at(0).at("area"), shops.at(0).at("avgPrice")),
            std::tuple(Json(30.3342), Json("大关"), Json(58)));
  EXPECT_EQ(shops.at(0).at("phone"), "0571-1000001;13700000001");
  EXPECT_EQ(
      shops.at(1),
      parse_json(
          R"({"id":0,"name":"乙歌城","typeId":2,"images":"","address":"","x":120.5,"y":30.5,"sold":0,"comments":0,"score":0,"revision":1,"status":"open"})"));
  EXPECT_EQ(shops.at(2).at("avgPrice"), 58);
  // A bullet is in GB18030, and not in GBK.
  EXPECT_EQ(
      preview(std::string(header) + "\xb5\xea\x81\x36\xa6\x31,1,a,1,1", "encoding=gbk").at(0).at("name"),
      "店•");
}

TEST_F(ShopImport, ReadsEachLevelOfACategoryAndTheSystemThatAHeadingNames) {
  const Json baidu =
      preview(
          "title,大类,中类,小类,address,百度经度,百度纬度\n甲,餐饮服务,中餐厅,四川菜(川菜),路,116.404,39.915")
          .at(0);
  EXPECT_EQ(baidu.at("typeId"), 1);
  EXPECT_NEAR(baidu.at("x").as_double(), 116.397627, 2e-6);
  EXPECT_EQ(
      preview(
          "name,detail_info.tag,address,wgs84_lng,wgs84_lat,gcj02_lng,gcj02_lat\n甲,美食,路,116,39,116.5,39.5")
          .at(0)
          .at("x"),
      116.5);
  EXPECT_THAT(complaint(std::string(header) + "甲,宠物;美容,路,1,1"),
              testing::HasSubstr("is not the name or the id of a shop type"));
}

TEST_F(ShopImport, LetsTheOperatorSettleTheTypes) {
  const std::string file =
      std::string(header) + "甲,购物服务;书店,路,1,1\n乙,购物服务;书店,路,2,2\n丙,科教;驾校,路,3,3\n";
  EXPECT_EQ(send(file, "dryRun=true").data().at("unknownTypes"),
            parse_json(R"([{"name":"科教;驾校","rows":1},{"name":"购物服务;书店","rows":2}])"));
  EXPECT_EQ(preview(file, "mapTypes=购物服务%3D酒吧%0A科教;驾校%3D4").at(2).at("typeId"), 4);
  EXPECT_THAT(command(file, {"--map-type", "书店=没有"}).errors, testing::HasSubstr("no shop type \"没有\""));
  EXPECT_EQ(command(file, {"--map-type", "书店=酒吧", "--type", "KTV"}).exit_code, 0);
  EXPECT_EQ(std::pair(count("shop WHERE type_id = 8"), count("shop WHERE type_id = 2")),
            std::pair(std::int64_t{2}, std::int64_t{1}));
  EXPECT_EQ(send("name,address,x,y\n丁,路,4,4").code(), "type_needed");
  EXPECT_EQ(send("name,address,x,y\n丁,路,4,4", "type=美食").data().at("added"), 1);
}

TEST_F(ShopImport, KnowsACorrectedShopByItsSourcesIdButNotByARowsNumber) {
  const auto import = [&](const std::string& rows) {
    const Json summary = send("id,name,type,address,x,y\n" + rows).data();
    return fmt::format("+{} ~{} ={}", summary.at("added").as_int64(), summary.at("updated").as_int64(),
                       summary.at("unchanged").as_int64());
  };
  EXPECT_EQ(import("X1,错名,1,甲路,100,20\n1,阿婆面馆,1,乙路,101,21\n1000001,甲面馆,1,戊路,102,22"),
            "+3 ~0 =0");
  EXPECT_EQ(import("X1,正名,1,丙路,100,20.001\n1,阿婆老面馆,1,乙路,101,21"), "+0 ~2 =0");
  EXPECT_EQ(import("1,别家烧烤,1,丁路,101,21\n1000001,乙歌城,2,己路,110,30"), "+2 ~0 =0");
  client.put("/shop", boss, R"({"id":3,"name":"人工改的"})");
  EXPECT_EQ(import("X1,正名,1,丙路,100,20.001"), "+0 ~0 =1");
  EXPECT_EQ(count("shop WHERE name = '人工改的' AND address = '丙路'"), 1);
  EXPECT_EQ(import("A,沙县小吃,1,人民路,103,23\nB,沙县小吃,1,人民路,103,23.04"), "+2 ~0 =0");
  EXPECT_EQ(import("B,沙县小吃,1,人民路,103,23.04\nA,沙县小吃,1,人民路,103,23"), "+0 ~0 =2");
}

TEST_F(ShopImport, WarnsOfLikeNamesCloseByInTheFileAndOnTheSite) {
  const std::string file =
      std::string(header) +
      "街角面馆(总店),1,甲,120.1505,30.3305\n街角面馆,1,远处,120.16,30.33\n红灯笼火锅,1,乙,100,20\n红灯笼老火锅,1,丙,100.001,20.001";
  for (const char* query : {"dryRun=true", ""}) {
    const Json warnings = send(file, query).data().at("warnings");
    EXPECT_THAT(list_of(warnings.as_array(), [](const Json& warning) { return warning.at("row"); }),
                testing::ElementsAre(2, 5))
        << query;
  }
}

TEST_F(ShopImport, MakesNoDuplicatesAndUpdatesOnlyShopsWithoutAnOwner) {
  std::string file = clean;
  for (int i = 0; i < 1200; ++i) file += fmt::format("分店 {},2,路,121,31\n", i % 1100);
  EXPECT_EQ(command(file).output,
            "1102 added, 0 updated, 0 already there, 0 left to their owners, 100 repeated in the file\n");
  wait_for_events();
  EXPECT_EQ(client.get("/search?q=糕铺").data().at("shops").at(0).at("id"), 3);
  EXPECT_EQ(client.get("/shop/of/type?typeId=3&x=120.5&y=30.5").data().at(0).at("id"), 4);
  EXPECT_EQ(send(file).data().at("unchanged"), 1102);

  EXPECT_EQ(
      command(std::string(header) + "JOE'S 12\" pizza,3,Main  St,120.5,30.5,West\n街角面馆,1,一号路,1,1")
          .output,
      "0 added, 1 updated, 0 already there, 1 left to their owners, 0 repeated in the file\n");
  EXPECT_EQ(count("shop"), 1104);
  EXPECT_EQ(count("shop WHERE area = 'West' OR longitude = 1"), 1);
}

TEST_F(ShopImport, AsksForTheEncodingAndRefusesAHugeFileUnread) {
  const std::string gbk = std::string(header) + "\xb5\xea,\xc3\xc0\xca\xb3,\xc2\xb7,1,1\n";
  const Finished refused = command(gbk);
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.errors, testing::HasSubstr("--encoding gbk"));
  EXPECT_EQ(command(gbk, {"--encoding", "gbk"}).exit_code, 0);
  EXPECT_EQ(count("shop WHERE name = '店' AND type_id = 1"), 1);

  EXPECT_THAT(run_linli(on(site.settings, {"import", "shops", "/dev/zero"})).errors,
              testing::HasSubstr("more than 50 MB"));
  const auto announce = [&](const std::string& token, int length) {
    Connection connection(client.port);
    connection.send(
        fmt::format("POST /admin/shop-import HTTP/1.1\r\nauthorization: {}\r\nContent-Length: {}\r\n\r\n",
                    token, length));
    return connection.receive().status;
  };
  EXPECT_EQ(announce(boss, 50'000'001), 413);
  EXPECT_EQ(announce(owner.token, 40'000'000), 403);
}

TEST_F(ShopImport, RefusesARowWithABlockedWord) {
  client.put("/admin/blocked-words", boss, R"({"words":["pizza"]})");
  EXPECT_THAT(command(clean).errors + command(clean).output, testing::ContainsRegex("row 3: .*\"pizza\""));
  EXPECT_EQ(count("shop"), 2);
}

TEST_F(ShopImport, KnowsAShopByItsPresentNameBeforeAndAfterItsEvent) {
  const auto added_by = [&](const std::string& name) {
    return send("name,type,address,x,y\n" + name + ",1,一号路,120.15,30.33\n", "dryRun=true")
        .data()
        .at("added");
  };
  wait_for_events();
  client.put("/shop", boss, R"({"id":1,"name":"新·面馆"})");
  EXPECT_EQ(added_by("新 面馆"), 0);
  wait_for_events();
  EXPECT_EQ(count("shop WHERE identity IS NULL"), 0);
  EXPECT_EQ(added_by("新 面馆"), 0);
  EXPECT_EQ(added_by("老面馆"), 1);
  const auto found_as = [&](int type) {
    return ids_in(client.get(fmt::format("/admin/shops?name=新&typeId={}", type), boss).data().at("rows"))
        .size();
  };
  EXPECT_EQ(found_as(1), 1);
  client.put("/shop", boss, R"({"id":1,"typeId":10})");
  wait_for_events();
  EXPECT_EQ(std::pair(found_as(1), found_as(10)), std::pair(std::size_t{0}, std::size_t{1}));
}

}  // namespace
}  // namespace linli::test

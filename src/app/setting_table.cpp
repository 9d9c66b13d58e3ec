// Every setting, with what it is for and what it may be.

#include <array>

#include "app/settings.hpp"
#include "core/log.hpp"
#include "core/zone.hpp"
#include "shops/shops/geography.hpp"
#include "platform/crypto/jwt.hpp"
#include "platform/fetch/fetch.hpp"
#include "platform/http/proxies.hpp"

namespace linli::app {
namespace {

using Complaint = std::optional<std::string_view>;

Complaint unless(bool good, std::string_view wanted) {
  return good ? std::nullopt : Complaint(wanted);
}

Complaint check_filled(const std::string& text) {
  return unless(!text.empty(), "something other than the empty text");
}

Complaint check_zone(const std::string& text) {
  return unless(Zone::find(text).has_value(), "a time zone such as Asia/Shanghai");
}

Complaint check_log_level(const std::string& text) {
  return unless(log::parse_level(text).has_value(), "debug, info, warn or error");
}

Complaint check_proxies(const std::string& text) {
  return unless(http::Proxies::parse(text).has_value(), "addresses or ranges such as 127.0.0.1,10.0.0.0/8");
}

Complaint check_policy(const std::string& text) {
  return unless(text == "mutex" || text == "logical-expiry", "mutex or logical-expiry");
}

Complaint check_role(const std::string& text) {
  return unless(text == "all" || text == "http" || text == "background", "all, http or background");
}

Complaint check_point(const std::string& text) {
  return unless(shops::parse_point(text).has_value(), "a longitude and a latitude, such as 120.15,30.33");
}

Complaint check_coordinates(const std::string& text) {
  return unless(text == "gcj02" || text == "wgs84", "gcj02 or wgs84");
}

Complaint check_payment(const std::string& text) {
  return unless(text == "counter" || text == "sandbox" || text == "alipay", "counter, sandbox or alipay");
}

bool is_web_address(const std::string& text) {
  return (text.starts_with("https://") || text.starts_with("http://")) && !fetch::host_of(text).empty();
}
Complaint check_webhook(const std::string& text) {
  return unless(is_web_address(text), "an address such as https://example.com/sms");
}
Complaint check_web_address(const std::string& text) {
  return unless(is_web_address(text) && !text.contains('?'),
                "an address such as https://example.com, without a query");
}

Complaint check_log_format(const std::string& text) {
  return unless(text == "text" || text == "json", "text or json");
}
Complaint check_sms(const std::string& text) {
  return unless(text.empty() || text == "none" || text == "log" || text == "aliyun" || text == "webhook",
                "aliyun, webhook, none or log");
}
Complaint check_addressing(const std::string& text) {
  return unless(text == "virtual-host" || text == "path" || text == "domain", "virtual-host, path or domain");
}
Complaint check_own_secret(const std::string& text) {
  return unless(text.size() >= 16, "16 characters or more, as from 'openssl rand -hex 32'");
}
Complaint check_jwt_keys(const std::string& text) {
  return unless(crypto::JwtKeys::parse(text).has_value(),
                "a list of name:secret, each with a name of its own and a secret of 32 characters or more");
}

constexpr Setting secret(Setting setting) {
  setting.is_secret = true;
  return setting;
}

using S = Settings;
constexpr std::array settings_table{
    Setting{"data", &S::data, "Folder for the pictures and the private MariaDB and Redis", 0, 0,
            check_filled},
    secret(Setting{"mysql", &S::mysql,
                   "mysql://user:password@host:3306/database, in place of the private MariaDB"}),
    secret(Setting{
        "redis", &S::redis,
        "redis://[:password@]host:6379[/db], redis+sentinel://host:26379,host:26380/master or redis+cluster://host:7000,host:7001, in place of the private Redis"}),
    secret(
        Setting{"amqp", &S::amqp,
                "amqp://user:password@host:5672/vhost, to carry orders, likes and events through RabbitMQ"}),
    Setting{"mysqld", &S::mysqld,
            "MariaDB's or MySQL's server program for the private database, in place of the one on PATH"},
    Setting{"pictures", &S::pictures,
            "Folder of what is served under /imgs, in place of pictures/ in the data folder"},
    Setting{"zone", &S::zone, "Time zone of the site", 0, 0, check_zone},
    Setting{"log_level", &S::log_level, "debug, info, warn or error", 0, 0, check_log_level},
    Setting{"log_format", &S::log_format, "text, or json for one object a line", 0, 0, check_log_format},
    secret({"metrics_token", &S::metrics_token, "A token for /metrics, which otherwise takes an admin's", 0,
            0, check_own_secret}),
    Setting{"host", &S::host, "Address to listen on", 0, 0, check_filled},
    Setting{"port", &S::port, "Port to listen on; 0 takes a free one", 0, 65'535},
    Setting{"threads", &S::threads, "Threads that serve HTTP; 0 takes half the cores", 0, 256},
    Setting{"role", &S::role, "What this process does: all, http or background", 0, 0, check_role},
    Setting{"demo", &S::demo, "Fill an empty database with demo data, and let anyone log in as anyone"},
    Setting{"web", &S::web, "Folder of the built web app, in place of the one that came with the program"},
    Setting{"site_name", &S::site_name, "The name that the web app shows", 0, 0, check_filled},
    Setting{"site_logo", &S::site_logo, "Address of its logo, such as /imgs/logo.png"},
    Setting{"site_icp", &S::site_icp, "ICP filing number"},
    Setting{"site_terms", &S::site_terms, "Terms of use, as plain text"},
    Setting{"site_privacy", &S::site_privacy, "Privacy policy, as plain text"},
    Setting{"site_centre", &S::site_centre,
            "Longitude,latitude in GCJ-02, for people who do not share their position", 0, 0, check_point},
    Setting{"map_tiles", &S::map_tiles,
            "Address of map tiles, with {z}, {x} and {y}; without one, maps show only the shops"},
    Setting{"map_coordinates", &S::map_coordinates, "What the tiles use: gcj02 or wgs84", 0, 0,
            check_coordinates},
    Setting{"map_attribution", &S::map_attribution, "The credit that the tiles' provider asks for"},
    Setting{"payment", &S::payment,
            "counter, sandbox or alipay; unless given, counter, and sandbox in the demo", 0, 0,
            check_payment},
    Setting{"payment_timeout_seconds", &S::payment_timeout_seconds,
            "How long an order waits to be paid online", 1, 15 * 86'400},
    Setting{"public_url", &S::public_url, "The address at which buyers and Alipay reach this site", 0, 0,
            check_web_address},
    Setting{"alipay_gateway", &S::alipay_gateway, "Address of Alipay's gateway", 0, 0, check_web_address},
    Setting{"alipay_app_id", &S::alipay_app_id, "Id of the site's application at Alipay"},
    Setting{"alipay_seller_id", &S::alipay_seller_id, "Id of the account that takes the money, 2088..."},
    Setting{"alipay_private_key", &S::alipay_private_key, "File with the application's private key"},
    Setting{"alipay_public_key", &S::alipay_public_key,
            "File with Alipay's public key, not the application's"},
    Setting{
        "sms", &S::sms,
        "How login codes are sent: aliyun, webhook, none, or for development log; empty is none, and log in the demo",
        0, 0, check_sms},
    Setting{"sms_daily_cap", &S::sms_daily_cap, "Codes that a provider sends for the whole site in a day", 1},
    Setting{"sms_challenge_percent", &S::sms_challenge_percent,
            "Share of that cap from which a code takes a proof of work", 0, 100},
    Setting{"sms_aliyun_endpoint", &S::sms_aliyun_endpoint, "Address of Aliyun's SMS service", 0, 0,
            check_web_address},
    Setting{"sms_aliyun_key_id", &S::sms_aliyun_key_id, "AccessKey ID"},
    secret({"sms_aliyun_key_secret", &S::sms_aliyun_key_secret, "AccessKey secret"}),
    Setting{"sms_aliyun_sign_name", &S::sms_aliyun_sign_name, "The approved sender name"},
    Setting{"sms_aliyun_template", &S::sms_aliyun_template,
            "Code of an approved template with the variable ${code}"},
    secret({"sms_webhook_url", &S::sms_webhook_url, "Address to which each code is posted", 0, 0,
            check_webhook}),
    secret({"sms_webhook_secret", &S::sms_webhook_secret, "Key with which those posts are signed", 0, 0,
            check_own_secret}),

    Setting{"s3_endpoint", &S::s3_endpoint,
            "Address of an S3-compatible store for the pictures, in place of a folder", 0, 0,
            check_web_address},
    Setting{"s3_bucket", &S::s3_bucket, "A bucket there, for this site alone"},
    Setting{"s3_addressing", &S::s3_addressing,
            "virtual-host, path, or domain if the endpoint is the bucket's own", 0, 0, check_addressing},
    Setting{"s3_region", &S::s3_region, "The region in its signatures", 0, 0, check_filled},
    Setting{"s3_key_id", &S::s3_key_id, "Id of its access key"},
    secret({"s3_key_secret", &S::s3_key_secret, "Secret of that key"}),
    Setting{"s3_public_url", &S::s3_public_url,
            "Public address of the bucket, to which /imgs then sends readers", 0, 0, check_web_address},

    secret({"jwt_keys", &S::jwt_keys,
            "name:secret,... makes new tokens JWTs; the first key signs, and all are accepted", 0, 0,
            check_jwt_keys}),
    Setting{"login_lifetime_seconds", &S::login_lifetime_seconds, "How long a login lasts after its last use",
            1},
    Setting{"code_lifetime_seconds", &S::code_lifetime_seconds, "How long a login code lasts", 1, 3600},
    Setting{"code_cooldown_seconds", &S::code_cooldown_seconds, "Least time between codes to one phone", 0,
            3600},
    Setting{"codes_per_phone_per_day", &S::codes_per_phone_per_day, "Codes to one phone in a calendar day",
            1},
    Setting{"codes_per_address_per_hour", &S::codes_per_address_per_hour,
            "Codes for one client; 0 is no limit"},
    Setting{"trusted_proxies", &S::trusted_proxies, "Addresses and ranges whose X-Forwarded-For is believed",
            0, 0, check_proxies},
    Setting{"limit_window_seconds", &S::limit_window_seconds, "Window of the three limits below", 1, 3600},
    Setting{"limit_per_user", &S::limit_per_user, "Requests of one user in a window; 0 is no limit"},
    Setting{"limit_per_address", &S::limit_per_address, "Requests of one client in a window; 0 is no limit"},
    Setting{"limit_per_hot_id", &S::limit_per_hot_id,
            "Requests for one shop or sale in a window; 0 is no limit"},
    Setting{"max_header_bytes", &S::max_header_bytes, "Largest request line and headers", 1024, 1 << 20},
    Setting{"max_json_bytes", &S::max_json_bytes, "Largest JSON body", 1024, 1 << 26},
    Setting{"max_json_depth", &S::max_json_depth, "Deepest JSON nesting", 2, 256},
    Setting{"max_page_rows", &S::max_page_rows, "Most rows on a page", 1, 1000},
    Setting{"max_list_rows", &S::max_list_rows, "How far into a list its numbered pages reach", 1},
    Setting{"max_search_rows", &S::max_search_rows, "The same for searches, and for the shops of a type", 1},
    Setting{"max_picture_bytes", &S::max_picture_bytes, "Largest picture file", 1024, 1 << 27},
    Setting{"max_picture_megapixels", &S::max_picture_megapixels, "Largest picture", 1, 1000},
    Setting{"max_drawing_megabytes", &S::max_drawing_megabytes,
            "Most memory that redrawing one picture may take", 16, 65'536},
    Setting{"max_drawing_seconds", &S::max_drawing_seconds, "Most time that it may take", 1, 3600},
    Setting{"pictures_drawn_at_once", &S::pictures_drawn_at_once,
            "How many are redrawn at once, each for another user", 1, 256},
    Setting{"picture_cache_seconds", &S::picture_cache_seconds,
            "How long browsers and CDNs may keep a picture, and so show one that was hidden"},
    Setting{"max_stored_picture_bytes", &S::max_stored_picture_bytes,
            "Size to which a picture is brought down for storing", 100'000, 1 << 27},
    Setting{"max_connections", &S::max_connections, "Most open HTTP connections", 1},
    Setting{"max_buffered_megabytes", &S::max_buffered_megabytes,
            "Most memory for requests and replies that wait for slow clients", 1, 1 << 20},
    Setting{"max_spooled_megabytes", &S::max_spooled_megabytes,
            "Most disk for uploads under way, in TMPDIR or /var/tmp", 1, 1 << 20},
    Setting{"transfer_timeout_seconds", &S::transfer_timeout_seconds,
            "Time for a client to send a request, or to take a reply", 1, 3600},
    Setting{"idle_timeout_seconds", &S::idle_timeout_seconds, "Time that an idle connection stays open", 1,
            86'400},
    Setting{"redis_timeout_ms", &S::redis_timeout_ms, "Silence after which Redis counts as down", 50,
            600'000},
    Setting{"redis_wait_replicas", &S::redis_wait_replicas,
            "Replicas that must acknowledge a purchase or a lock", 0, 8},
    Setting{"max_backlog", &S::max_backlog,
            "Orders, or likes, of one of 16 partitions that may wait to be stored", 1},
    Setting{"mysql_timeout_seconds", &S::mysql_timeout_seconds,
            "Time for a statement, or for a free connection", 1, 3600},
    Setting{"mysql_connections", &S::mysql_connections, "Connections for all but cache loads and reports", 1,
            256},
    Setting{"report_connections", &S::report_connections,
            "Connections for the console's tables, statistics and exports", 1, 256},
    Setting{"reports_at_once_per_user", &S::reports_at_once_per_user,
            "How many of those one user may have under way; they run one after another", 1},
    Setting{"cache_policy", &S::cache_policy, "When an entry expires: mutex or logical-expiry", 0, 0,
            check_policy},
    Setting{"cache_lifetime_seconds", &S::cache_lifetime_seconds, "How long an entry in Redis is fresh", 1},
    Setting{"cache_local_megabytes", &S::cache_local_megabytes, "Memory for each cache on each thread", 1,
            65'536},
    Setting{"cache_connections", &S::cache_connections, "MySQL connections for cache loads", 1, 256},
    Setting{"audit_interval_seconds", &S::audit_interval_seconds,
            "Time between audits, which repair what differs", 1},
    Setting{"uploads_per_user_per_day", &S::uploads_per_user_per_day,
            "Pictures of one user in 24 hours; 0 is no limit"},
    Setting{"upload_megabytes_per_user_per_day", &S::upload_megabytes_per_user_per_day,
            "Room that those may take once stored; 0 is no limit"},
    Setting{"uploads_at_once_per_user", &S::uploads_at_once_per_user,
            "Uploads that one user may have under way", 1},
    Setting{"unused_upload_seconds", &S::unused_upload_seconds,
            "How long an upload that nothing uses is kept", 1},
    Setting{"blogs_per_user_per_day", &S::blogs_per_user_per_day,
            "Blogs that one user may post at once, and regains in a day; 0 is no limit"},
    Setting{"comments_per_user_per_day", &S::comments_per_user_per_day, "The same for comments"},
    Setting{"reviews_per_user_per_day", &S::reviews_per_user_per_day, "The same for reviews, new or changed"},
    Setting{"exports_per_user_per_hour", &S::exports_per_user_per_hour,
            "Downloads of one's own data in an hour; 0 is no limit"},
    Setting{"guest_devices_per_address", &S::guest_devices_per_address,
            "Guests' devices behind one address that count as visitors in an hour"},
    Setting{"searches_counted_per_visitor", &S::searches_counted_per_visitor,
            "One visitor's searches of a day that count towards the hot searches", 1},
    Setting{"searches_counted_per_day", &S::searches_counted_per_day, "The same for all visitors together",
            1},
    Setting{"notification_days", &S::notification_days, "How long a notification is kept", 1, 36'500},
    Setting{"view_tally_days", &S::view_tally_days, "How long a day's views and visitors are kept", 1,
            36'500},
    Setting{"phone_hash_days", &S::phone_hash_days,
            "How long a deleted account's limited offers and ban still count for its phone", 1, 36'500},
    Setting{"blog_deadline_ms", &S::blog_deadline_ms, "Time for the parts of a blog's page to load", 1,
            600'000},
    Setting{"blog_serial_loading", &S::blog_serial_loading, "Load those parts one after another, to compare"},
    Setting{"feed_big_author_followers", &S::feed_big_author_followers,
            "Followers from which an author's posts are pulled, and pushed only to active readers", 1},
    Setting{"feed_active_seconds", &S::feed_active_seconds,
            "How long after reading their feed someone counts as active", 1},
    Setting{"feed_inbox_length", &S::feed_inbox_length,
            "Posts in a reader's inbox; older pages come from MySQL", 1, 10'000},
    Setting{"make_ups_per_month", &S::make_ups_per_month,
            "Missed days that one user can check in for in a month", 0, 31},
};

}  // namespace

std::span<const Setting> all_settings() {
  return settings_table;
}

}  // namespace linli::app

#include "platform/amqp/connection.hpp"

#include <amqp.h>
#include <amqp_tcp_socket.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace linli::amqp {
namespace {

constexpr amqp_channel_t channel = 1;
constexpr int heartbeat_seconds = 5;
constexpr Millis reply_timeout{5000};

timeval timeval_of(Millis time) {
  return {time.count() / 1000, time.count() % 1000 * 1000};
}

amqp_bytes_t bytes_of(std::string_view text) {
  return {text.size(), const_cast<char*>(text.data())};
}

std::string text_of(amqp_bytes_t bytes) {
  return {static_cast<const char*>(bytes.bytes), bytes.len};
}

[[noreturn]] void fail(std::string_view cause) {
  throw Unavailable(fmt::format("RabbitMQ: {}", cause));
}

void check(int status) {
  if (status < 0) fail(amqp_error_string2(status));
}

std::string cause_in(const amqp_method_t& method) {
  if (method.id == AMQP_CONNECTION_CLOSE_METHOD)
    return text_of(static_cast<amqp_connection_close_t*>(method.decoded)->reply_text);
  if (method.id == AMQP_CHANNEL_CLOSE_METHOD)
    return text_of(static_cast<amqp_channel_close_t*>(method.decoded)->reply_text);
  return fmt::format("it answered with {}", amqp_method_name(method.id));
}

void check(const amqp_rpc_reply_t& reply) {
  if (reply.reply_type == AMQP_RESPONSE_SERVER_EXCEPTION) fail(cause_in(reply.reply));
  if (reply.reply_type != AMQP_RESPONSE_NORMAL) fail(amqp_error_string2(reply.library_error));
}

}  // namespace

Connection::Connection(const Address& address) : state_(amqp_new_connection(), amqp_destroy_connection) {
  amqp_socket_t* socket = state_ ? amqp_tcp_socket_new(state_.get()) : nullptr;
  if (socket == nullptr) throw std::bad_alloc();
  const timeval timeout = timeval_of(reply_timeout);
  check(amqp_set_handshake_timeout(state_.get(), &timeout));
  check(amqp_set_rpc_timeout(state_.get(), &timeout));
  check(amqp_socket_open_noblock(socket, address.host.c_str(), address.port, &timeout));
  // A broker that is short of memory stops reading, and the library would wait for it without end.
  const auto stall_ms = static_cast<unsigned>(2 * reply_timeout.count());
  setsockopt(amqp_get_sockfd(state_.get()), IPPROTO_TCP, TCP_USER_TIMEOUT, &stall_ms, sizeof stall_ms);
  const amqp_rpc_reply_t login =
      amqp_login(state_.get(), address.virtual_host.c_str(), 0, AMQP_DEFAULT_FRAME_SIZE, heartbeat_seconds,
                 AMQP_SASL_METHOD_PLAIN, address.user.c_str(), address.password.c_str());
  if (login.reply_type == AMQP_RESPONSE_SERVER_EXCEPTION) throw Refused("RabbitMQ: " + cause_in(login.reply));
  check(login);
  amqp_channel_open(state_.get(), channel);
  check_reply();
  amqp_confirm_select(state_.get(), channel);
  check_reply();
}

void Connection::check_reply() {
  check(amqp_get_rpc_reply(state_.get()));
}

void Connection::declare(const std::string& queue) {
  if (!declared_.insert(queue).second) return;
  amqp_table_entry_t type{bytes_of("x-queue-type"),
                          {.kind = AMQP_FIELD_KIND_UTF8, .value = {.bytes = bytes_of("quorum")}}};
  constexpr amqp_boolean_t durable = 1;
  amqp_queue_declare(state_.get(), channel, bytes_of(queue), 0, durable, 0, 0, {1, &type});
  check_reply();
}

void Connection::publish(const std::string& queue, const std::vector<std::string>& bodies) {
  declare(queue);
  constexpr amqp_boolean_t mandatory = 1;  // A message for a queue that was deleted comes back.
  const amqp_basic_properties_t properties{._flags = AMQP_BASIC_DELIVERY_MODE_FLAG,
                                           .delivery_mode = AMQP_DELIVERY_PERSISTENT};
  std::set<std::uint64_t> unconfirmed;
  for (const std::string& body : bodies) {
    check(amqp_basic_publish(state_.get(), channel, amqp_empty_bytes, bytes_of(queue), mandatory, 0,
                             &properties, bytes_of(body)));
    unconfirmed.insert(++published_);
  }
  while (!unconfirmed.empty()) {
    amqp_frame_t frame{};
    const timeval timeout = timeval_of(reply_timeout);
    check(amqp_simple_wait_frame_noblock(state_.get(), &frame, &timeout));
    if (frame.frame_type != AMQP_FRAME_METHOD) continue;
    if (frame.payload.method.id != AMQP_BASIC_ACK_METHOD) fail(cause_in(frame.payload.method));
    const auto* confirm = static_cast<amqp_basic_ack_t*>(frame.payload.method.decoded);
    unconfirmed.erase(
        confirm->multiple != 0 ? unconfirmed.begin() : unconfirmed.lower_bound(confirm->delivery_tag),
        unconfirmed.upper_bound(confirm->delivery_tag));
  }
  amqp_maybe_release_buffers(state_.get());
}

void Connection::consume(const std::string& queue, std::uint16_t prefetch) {
  declare(queue);
  amqp_basic_qos(state_.get(), channel, 0, prefetch, 0);
  check_reply();
  amqp_basic_consume(state_.get(), channel, bytes_of(queue), bytes_of(queue), 0, 0, 0, amqp_empty_table);
  check_reply();
}

std::vector<Delivery> Connection::receive(Millis wait) {
  // With no time at all, the library would not look at the socket.
  constexpr Millis moment{1};
  std::vector<Delivery> deliveries;
  for (timeval timeout = timeval_of(wait);; timeout = timeval_of(moment)) {
    amqp_maybe_release_buffers(state_.get());
    amqp_envelope_t envelope{};
    const amqp_rpc_reply_t reply = amqp_consume_message(state_.get(), &envelope, &timeout, 0);
    if (reply.reply_type == AMQP_RESPONSE_LIBRARY_EXCEPTION && reply.library_error == AMQP_STATUS_TIMEOUT)
      return deliveries;
    check(reply);
    deliveries.push_back(
        {text_of(envelope.consumer_tag), envelope.delivery_tag, text_of(envelope.message.body)});
    amqp_destroy_envelope(&envelope);
  }
}

void Connection::acknowledge_up_to(std::uint64_t tag) {
  check(amqp_basic_ack(state_.get(), channel, tag, 1));
}

}  // namespace linli::amqp

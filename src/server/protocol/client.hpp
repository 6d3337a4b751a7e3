#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>

#include "support/json_writer.hpp"
#include "support/serial_queue.hpp"

namespace afv::server {

enum class ErrorCode : int32_t {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  NotInitialized = -32002,
  Cancelled = -32800,
  RequestFailed = -32803,
};

/// A message that breaks the protocol.
struct ProtocolError : std::runtime_error {
  ProtocolError(ErrorCode errorCode, const std::string& message) : std::runtime_error(message), code(errorCode) {}

  ErrorCode code;
};

using WriteJson = std::function<void(JsonWriter&)>;

/// The editor, as something to send to. Any thread may use it, and none waits for an editor that is slow to read.
class Client {
 public:
  explicit Client(std::ostream& output);

  void notify(std::string_view method, const WriteJson& writeParams);
  /// A request whose answer does not matter.
  void ask(std::string_view method, const WriteJson& writeParams = {});
  /// Whether `id`, as JSON, is that of such a request.
  static bool isOwnId(std::string_view id) { return id.starts_with("\"server/"); }
  void logError(std::string_view message);
  /// A request that has not started will be answered as cancelled. `id` is JSON.
  void cancel(const std::string& id);

 private:
  friend class Reply;

  void send(const WriteJson& writeFields);

  std::ostream& output_;
  std::atomic<uint64_t> asked_ = 0;
  std::mutex mutex_;
  std::map<std::string, bool> isCancelledById_;
  SerialQueue writer_;  ///< If writing fails, there is nobody left to tell.
};

/// The answer that one request is owed. Copies stand for the same request.
class Reply {
 public:
  /// `id` is JSON.
  Reply(Client& client, std::string id);

  void send(const WriteJson& writeResult) const;
  void sendNull() const;
  void fail(ErrorCode code, std::string_view message) const;
  /// Runs `work`, which answers or passes the reply on. If it throws, or the request was cancelled, that is the answer.
  void attempt(const std::function<void()>& work) const;

 private:
  void finish(std::string_view key, const WriteJson& writeValue) const;

  Client* client_;
  std::string id_;
};

}  // namespace afv::server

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
  /// A request whose result does not matter. If it fails, `onRefusal` runs on the thread that calls `noteAnswer`.
  void ask(std::string_view method, const WriteJson& writeParams = {}, std::function<void()> onRefusal = {});
  /// `id` is JSON. An answer to nothing that was asked is dropped.
  void noteAnswer(const std::string& id, bool isRefusal);
  void showWarning(std::string_view message);
  void logError(std::string_view message);
  /// A request that has not started will be answered as cancelled. `id` is JSON.
  void cancel(const std::string& id);

 private:
  friend class Reply;

  void send(const WriteJson& writeFields);
  void sendMessage(std::string_view method, int type, std::string_view message);

  std::ostream& output_;
  std::atomic<uint64_t> asked_ = 0;
  std::mutex mutex_;
  std::map<std::string, bool> isCancelledById_;
  std::map<std::string, std::function<void()>> onRefusalById_;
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

// Sends notifications, requests and answers to the editor, and turns an exception into an error answer.
#include "server/protocol/client.hpp"

#include <fmt/core.h>

#include <utility>

#include "server/protocol/transport.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

// The protocol's MessageType.
constexpr int errorMessage = 1;
constexpr int warningMessage = 2;

}  // namespace

Client::Client(std::ostream& output) : output_(output) {}

void Client::send(const WriteJson& writeFields) {
  std::string body;
  JsonWriter json(body);
  json.object([&] {
    json.field("jsonrpc", "2.0");
    writeFields(json);
  });
  writer_.post([this, body = std::move(body)] { writeFrame(output_, body); });
}

void Client::notify(std::string_view method, const WriteJson& writeParams) {
  send([&](JsonWriter& json) {
    json.field("method", method);
    writeParams(json.key("params"));
  });
}

void Client::ask(std::string_view method, const WriteJson& writeParams, std::function<void()> onRefusal) {
  const std::string id = fmt::format(R"("server/{}")", ++asked_);
  if (onRefusal) {
    const std::scoped_lock lock(mutex_);
    onRefusalById_[id] = std::move(onRefusal);
  }
  send([&](JsonWriter& json) {
    json.key("id").raw(id);
    json.field("method", method);
    if (writeParams) writeParams(json.key("params"));
  });
}

void Client::noteAnswer(const std::string& id, bool isRefusal) {
  std::unique_lock lock(mutex_);
  const auto asked = onRefusalById_.extract(id);
  lock.unlock();
  if (asked && isRefusal) asked.mapped()();
}

void Client::sendMessage(std::string_view method, int type, std::string_view message) {
  notify(method, [&](JsonWriter& json) {
    json.object([&] {
      json.field("type", type);
      json.field("message", validUtf8(message));
    });
  });
}

void Client::showWarning(std::string_view message) { sendMessage("window/showMessage", warningMessage, message); }

void Client::logError(std::string_view message) { sendMessage("window/logMessage", errorMessage, message); }

void Client::cancel(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (const auto request = isCancelledById_.find(id); request != isCancelledById_.end()) request->second = true;
}

Reply::Reply(Client& client, std::string id) : client_(&client), id_(std::move(id)) {
  const std::scoped_lock lock(client_->mutex_);
  client_->isCancelledById_[id_] = false;
}

void Reply::finish(std::string_view key, const WriteJson& writeValue) const {
  {
    const std::scoped_lock lock(client_->mutex_);
    client_->isCancelledById_.erase(id_);
  }
  client_->send([&](JsonWriter& json) {
    json.key("id").raw(id_);
    writeValue(json.key(key));
  });
}

void Reply::send(const WriteJson& writeResult) const { finish("result", writeResult); }

void Reply::sendNull() const { send(&JsonWriter::null); }

void Reply::fail(ErrorCode code, std::string_view message) const {
  finish("error", [&](JsonWriter& json) {
    json.object([&] {
      json.field("code", static_cast<int>(code));
      json.field("message", validUtf8(message));
    });
  });
}

void Reply::attempt(const std::function<void()>& work) const {
  try {
    {
      const std::scoped_lock lock(client_->mutex_);
      const auto request = client_->isCancelledById_.find(id_);
      if (request != client_->isCancelledById_.end() && request->second)
        throw ProtocolError(ErrorCode::Cancelled, "cancelled");
    }
    work();
  } catch (const ProtocolError& error) {
    fail(error.code, error.what());
  } catch (const UserError& error) {
    fail(ErrorCode::RequestFailed, error.what());
  } catch (const std::exception& error) {
    fail(ErrorCode::InternalError, fmt::format("internal error: {}", error.what()));
  }
}

}  // namespace afv::server

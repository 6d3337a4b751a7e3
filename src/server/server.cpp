// The protocol's life cycle from `initialize` to `exit`, and the routing of each message to its handler.
#include "server/server.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "server/protocol/transport.hpp"
#include "server/protocol/uri.hpp"
#include "server/requests/methods.hpp"
#include "support/paths.hpp"
#include "version.hpp"

namespace afv::server {
namespace {

/// Older editors name one folder, in one of two ways.
std::vector<std::string> foldersAtStart(const Params& params) {
  std::vector<std::string> folders = foldersOf(params["workspaceFolders"]);
  std::optional<std::string> root;
  if (params["rootUri"])
    root = params["rootUri"].path();
  else if (const std::string path = params["rootPath"].textOrEmpty(); isAbsolute(path))
    root = pathOfUri(uriOfPath(toUtf8(toNativePath(path))));
  if (folders.empty() && root) folders = {*root};
  return folders;
}

/// The protocol's life cycle, and the routing of messages.
class Session {
 public:
  Session(std::ostream& output, ServerSettings settings) : settings_(std::move(settings)), client_(output) {
    if (settings_.pathsIgnoreCase && !settings_.root.empty()) settings_.root = spellAsOnDisk(settings_.root);
  }

  bool hasExited() const { return hasExited_; }
  bool isShutDown() const { return isShutDown_; }

  void receive(const MessageFrame& frame) {
    // A message that is too damaged to show its id is answered under the id null.
    const Reply anonymous(client_, "null");
    anonymous.attempt([&] {
      if (!frame.problem.empty()) throw ProtocolError(ErrorCode::ParseError, frame.problem);
      const Params message = Params::parse(frame.body);
      // To answer an answer, even a wrong one, could start an endless exchange of errors.
      if (!message["method"] && (message["result"].isWritten() || message["error"].isWritten())) {
        if (service_ && message["id"]) client_.noteAnswer(message["id"].id(), static_cast<bool>(message["error"]));
        return;
      }
      if (!message["id"].isWritten()) {
        notification(message["method"].text(), message["params"]);
        return;
      }
      const Reply reply(client_, message["id"].id());
      reply.attempt([&] { request(message["method"].text(), message["params"], reply); });
    });
  }

 private:
  void request(const std::string& method, const Params& params, const Reply& reply) {
    if (isShutDown_) throw ProtocolError(ErrorCode::InvalidRequest, "the server has been shut down");
    if (method == "initialize") {
      initialize(params, reply);
      return;
    }
    if (!service_) throw ProtocolError(ErrorCode::NotInitialized, "send initialize first");
    if (method == "shutdown") {
      isShutDown_ = true;
      service_.reset();
      reply.sendNull();
      return;
    }
    const RequestHandler standard = findStandardRequest(method);
    const RequestHandler handler = standard ? standard : findCustomRequest(method);
    if (!handler) throw ProtocolError(ErrorCode::MethodNotFound, fmt::format("unknown method {}", method));
    handler(*service_, params, reply);
  }

  void notification(const std::string& method, const Params& params) {
    hasExited_ = method == "exit";
    if (!service_) return;
    try {
      if (method == "$/cancelRequest") client_.cancel(params["id"].id());
      if (const NotificationHandler handler = findNotification(method)) handler(*service_, params);
    } catch (const std::exception& error) {
      client_.logError(fmt::format("{}: {}", method, error.what()));
    }
  }

  void initialize(const Params& params, const Reply& reply) {
    if (service_) throw ProtocolError(ErrorCode::InvalidRequest, "the server is already initialized");
    const std::vector<std::string> folders = foldersAtStart(params);
    const EditorTraits editor = readEditorTraits(params);
    service_.emplace(client_, settings_, editor);
    reply.send([&](JsonWriter& json) {
      json.object([&] {
        writeCapabilities(json.key("capabilities"), editor);
        json.key("serverInfo").object([&] {
          json.field("name", "autoflowview");
          json.field("version", programVersion);
        });
      });
    });
    service_->changeFolders(folders, {});
  }

  ServerSettings settings_;
  Client client_;
  std::optional<Service> service_;
  bool isShutDown_ = false;
  bool hasExited_ = false;
};

}  // namespace

int serve(std::istream& input, std::ostream& output, const ServerSettings& settings) {
  Session session(output, settings);
  while (!session.hasExited()) {
    const std::optional<MessageFrame> frame = readFrame(input);
    if (!frame) break;
    session.receive(*frame);
  }
  return session.isShutDown() ? 0 : 1;
}

}  // namespace afv::server

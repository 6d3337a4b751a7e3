#pragma once

// Each method of the protocol: it reads its parameters and calls the service.

#include <string_view>

#include "server/protocol/client.hpp"
#include "server/protocol/params.hpp"
#include "server/session/service.hpp"

namespace afv::server {

using NotificationHandler = void (*)(Service&, const Params&);
using RequestHandler = void (*)(Service&, const Params&, const Reply&);

/// These are null for a method that is not theirs.
NotificationHandler findNotification(std::string_view method);
RequestHandler findStandardRequest(std::string_view method);
RequestHandler findCustomRequest(std::string_view method);
RequestHandler findRunRequest(std::string_view method);

/// The `uris` and `declarations` of a custom request.
features::EditorTarget targetOf(const Service& service, const Params& params);

/// The paths of a list of workspace folders.
std::vector<std::string> foldersOf(const Params& list);

/// The path of a message's `textDocument`, in the editor's spelling; empty if it is no file.
std::string documentOf(const Params& params);

}  // namespace afv::server

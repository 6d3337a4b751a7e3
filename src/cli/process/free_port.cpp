// Finds a port on the loopback address that nothing listens on, and notices when something does.
#include "cli/process/free_port.hpp"

#include <uv.h>

#include "support/error.hpp"

namespace afv::cli {
namespace {

/// The port that was bound, or 0. For the port 0, the system chooses one.
uint16_t tryPort(uint16_t port) {
  uv_loop_t loop;
  uv_loop_init(&loop);
  uv_tcp_t socket;
  uv_tcp_init(&loop, &socket);
  sockaddr_in address{};
  uv_ip4_addr("127.0.0.1", port, &address);
  auto* anyAddress = reinterpret_cast<sockaddr*>(&address);
  int size = sizeof address;
  // libuv holds "address in use" back until the second call.
  const bool isFree = uv_tcp_bind(&socket, anyAddress, 0) == 0 && uv_tcp_getsockname(&socket, anyAddress, &size) == 0;
  uv_close(reinterpret_cast<uv_handle_t*>(&socket), nullptr);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_loop_close(&loop);
  return isFree ? ntohs(address.sin_port) : 0;
}

}  // namespace

uint16_t findDebugPort() {
  constexpr uint16_t usualPort = 5005;
  for (const uint16_t wanted : {usualPort, uint16_t{0}})
    if (const uint16_t port = tryPort(wanted)) return port;
  throw UserError("--debug found no free port on 127.0.0.1");
}

bool DebugPortWatch::hasOpened() {
  const auto now = std::chrono::steady_clock::now();
  if (now < nextLook_) return false;
  nextLook_ = now + std::chrono::milliseconds(200);
  timesSeenOpen_ = tryPort(port_) == 0 ? timesSeenOpen_ + 1 : 0;
  // A JVM that is ending listens once more for a moment.
  return timesSeenOpen_ == 2;
}

}  // namespace afv::cli

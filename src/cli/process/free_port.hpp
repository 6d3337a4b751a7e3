#pragma once

#include <cstdint>

namespace afv::cli {

/// A port of this computer for a JVM to wait for its debugger on: the usual 5005, unless that is taken.
/// Throws UserError if there is none.
uint16_t findDebugPort();

}  // namespace afv::cli

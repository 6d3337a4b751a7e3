#pragma once

#include <iosfwd>

#include "server/settings.hpp"

namespace afv::server {

/// Speaks the language server protocol until `exit` or the end of the input, and answers all that came before.
/// Returns the exit status: 0 after `shutdown`, and otherwise 1.
int serve(std::istream& input, std::ostream& output, const ServerSettings& settings = {});

}  // namespace afv::server

#pragma once

#include "lang/java/body_tokens.hpp"

namespace afv::java {

/// Whether the code around this variable is ready to find it unset: it tests it and goes on, or it expects that. A test
/// that only serves to fail, as `assertNotNull(id)` or `if (id == null) throw`, is no guard.
bool isGuard(const BodyTokens& tokens, TokenRange variable);

}  // namespace afv::java

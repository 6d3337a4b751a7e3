#pragma once

#include <optional>

#include "build/maven/reactor.hpp"
#include "model/diagnostic.hpp"

namespace afv::build {

/// A warning if the module's parents or its dependencies lead round in a circle.
std::optional<Diagnostic> findCircle(const Reactor& reactor, const EffectivePom& module);

}  // namespace afv::build

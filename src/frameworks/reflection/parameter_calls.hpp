#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::reflection {

/// The methods of this name, other than abstract ones, in a class and its supertypes. Overridden ones are among them,
/// since `super` can reach them.
std::vector<const MethodDecl*> implementationsOf(const ClassDecl& type, std::string_view name);

/// The names of the methods that may be called on the first parameter of these methods of `type`, also by the helper
/// methods that it is handed to. Nothing if it may reach code that was not read. Only `methods` may return it.
std::optional<std::vector<std::string_view>> callsOnFirstParameter(const ClassDecl& type,
                                                                   std::span<const MethodDecl* const> methods);

}  // namespace afv::reflection

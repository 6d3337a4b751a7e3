#pragma once

#include <map>
#include <string_view>

#include "launch/test_filter.hpp"

namespace afv::launch {

/// The parameters that the scope's suite gives the filter's tests, with one value for each name, as system properties
/// have. Throws UserError if the methods that will run need different values.
std::map<std::string_view, std::string_view> parametersOf(const Scope& scope, const TestFilter& filter);

}  // namespace afv::launch

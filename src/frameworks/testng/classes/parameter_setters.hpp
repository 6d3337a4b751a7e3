#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace afv::testng {

/// The names of the parameters that this Java text may give a value, on a suite or as system properties. `*` stands for
/// any, where the name is computed.
std::vector<std::string> parametersSetBy(std::string_view source);

}  // namespace afv::testng

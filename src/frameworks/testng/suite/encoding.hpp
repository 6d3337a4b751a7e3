#pragma once

#include <string>
#include <string_view>

namespace afv::testng {

/// Converts XML in UTF-16 or ISO-8859-1, and leaves any other as it is.
std::string suiteAsUtf8(std::string_view bytes);

}  // namespace afv::testng

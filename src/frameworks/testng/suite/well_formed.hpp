#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace afv::testng {

struct XmlMistake {
  size_t offset = 0;
  std::string problem;  ///< A phrase.
};

/// The first thing for which a conforming parser, such as TestNG's, refuses the text. It must have been decoded
/// already.
std::optional<XmlMistake> findXmlMistake(std::string_view text);

}  // namespace afv::testng

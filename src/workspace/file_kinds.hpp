// What kind of file a path or a text is.

#pragma once

#include <optional>
#include <string_view>

namespace afv::workspace {

bool isJavaFile(std::string_view path);

/// An XML file that the user names is taken for a suite file. One that we find counts only if it has a suite element.
bool isXmlFile(std::string_view path);

/// The offset of the root element of a suite file; nothing for other XML. It need not be well-formed beyond that.
std::optional<size_t> findSuiteElement(std::string_view xml);

}  // namespace afv::workspace

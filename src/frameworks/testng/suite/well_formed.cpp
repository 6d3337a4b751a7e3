// Has Expat judge whether a suite file is well-formed, as pugixml forgives much that TestNG's parser does not. The
// everyday mistakes get plainer words than Expat's.
#include "frameworks/testng/suite/well_formed.hpp"

#include <expat.h>
#include <utf8.h>

#include <algorithm>
#include <memory>

#include "support/text.hpp"

namespace afv::testng {
namespace {

XmlMistake explainXmlError(XML_Error error, std::string_view text, size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view rest = text.substr(offset);
  const size_t lineStart = before.find_last_of("\r\n") + 1;
  if (trim(text).empty()) return {0, "the file is empty"};
  if (text.substr(lineStart).starts_with("<<<<<<<")) return {lineStart, "this is the marker of a merge conflict"};
  if (error == XML_ERROR_MISPLACED_XML_PI) return {offset, "nothing may come before <?xml, not even a blank line"};
  if (!rest.empty() && utf8::find_invalid(rest.begin(), rest.end()) == rest.begin())
    return {offset, "this letter is not in the encoding that <?xml states, or in UTF-8 if it states none"};
  if (error != XML_ERROR_INVALID_TOKEN) return {offset, XML_ErrorString(error)};
  if (before.ends_with("--")) return {offset - 2, "a comment may not contain --"};
  if (const size_t sign = before.find_last_of("&;<>\"' \t\r\n"); sign != std::string_view::npos && text[sign] == '&')
    return {sign, "write & as &amp;"};
  if (before.ends_with('<')) return {offset - 1, "write < as &lt;"};
  return {offset, rest.starts_with('<') ? "a quote or a > is missing before this <, or it must be written as &lt;"
                                        : "this character is not allowed here"};
}

}  // namespace

std::optional<XmlMistake> findXmlMistake(std::string_view text) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate("UTF-8"), XML_ParserFree);
  // With a default handler, entities are not expanded.
  XML_SetDefaultHandler(parser.get(), nullptr);
  if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), XML_TRUE) == XML_STATUS_OK) return {};
  const auto offset = static_cast<size_t>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser.get()), 0));
  return explainXmlError(XML_GetErrorCode(parser.get()), text, std::min(offset, text.size()));
}

}  // namespace afv::testng

// Reads the headers of methods and classes from their sources, for an exported page.

#include "render/panel/method_quotes.hpp"

#include <algorithm>
#include <map>
#include <string_view>

#include "render/shareable_source.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr uint32_t mostQuotedLines = 30;
/// Finding a column takes as long as the text before it, and generated code can have all its methods on one line.
constexpr uint32_t lastQuotedColumn = 1000;

std::string quoteHeader(const std::vector<std::string_view>& lines, const Span& span) {
  if (span.line == 0 || span.endLine > lines.size() || span.column > lastQuotedColumn) return {};
  const auto offsetOf = [](std::string_view line, uint32_t column) {
    return bytesOfUtf16Units(line, std::min(column - 1, lastQuotedColumn));
  };
  std::string quote;
  for (uint32_t number = span.line; number <= span.endLine; ++number) {
    if (number == span.line + mostQuotedLines) return quote + "…";
    std::string_view line = lines[number - 1];
    line = line.substr(0, offsetOf(line, number == span.endLine ? span.endColumn : lastQuotedColumn));
    size_t start = offsetOf(line, span.column);
    if (number > span.line) start = std::min(start, line.find_first_not_of(" \t"));
    quote.append(line.substr(start)).append(number < span.endLine ? "\n" : "");
  }
  return quote;
}

}  // namespace

Location headerOf(const MethodDecl& method) { return {method.owner->file, method.headerSpan}; }

Location headerOf(const ClassDecl& type) {
  if (type.annotations.empty()) return {};
  const Span& first = type.annotations.front().span;
  return {type.file, {first.line, first.column, type.nameSpan.endLine, type.nameSpan.endColumn}};
}

std::vector<std::string> quoteHeaders(const std::vector<Location>& headers, const TextSource& readSource) {
  std::map<std::string_view, std::vector<size_t>> byFile;
  for (size_t header = 0; header < headers.size(); ++header)
    if (!headers[header].file.empty()) byFile[headers[header].file].push_back(header);
  const std::vector<std::pair<std::string_view, std::vector<size_t>>> files(byFile.begin(), byFile.end());
  std::vector<std::string> quotes(headers.size());
  parallelFor(files.size(), [&](size_t file) {
    const FileText source = readSource(files[file].first);
    if (!source.ok()) return;
    const std::vector<std::string_view> lines = splitLines(withoutByteOrderMark(source.text));
    for (const size_t header : files[file].second)
      quotes[header] = shareableSource(quoteHeader(lines, headers[header].span));
  });
  return quotes;
}

}  // namespace afv::render

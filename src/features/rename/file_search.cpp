// Reads and searches files in parallel, and gives the places in the order of the files.
#include "features/rename/file_search.hpp"

#include <utility>

#include "diagnostics/line_counter.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::features {

std::vector<Location> searchFiles(const workspace::Workspace& workspace, std::span<const std::string> files,
                                  bool (*isWanted)(std::string_view file), const TextSearch& search) {
  std::vector<std::vector<Location>> byFile(files.size());
  parallelFor(files.size(), [&](size_t index) {
    const std::string& file = files[index];
    if (!isWanted(file)) return;
    const FileText read = workspace.read(file);
    const std::string_view text = withoutByteOrderMark(read.text);
    const std::vector<size_t> offsets = search(file, text);
    if (offsets.empty()) return;
    LineCounter lines(text);
    for (const size_t offset : offsets) byFile[index].push_back({file, lines.spanOf(offset, offset)});
  });
  std::vector<Location> places;
  for (std::vector<Location>& found : byFile) append(places, std::move(found));
  return places;
}

}  // namespace afv::features
